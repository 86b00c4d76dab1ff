#include "apps/game/audio/bank.h"

#include <math.h>
#include <stdlib.h>

#include "apps/game/audio/ogg.h"
#include "os/system.h"

enum { SOUND_FRAME_LIMIT = 1 << 17 };

static bool read_material(sound_bank_t *bank, text_t name, yml_t words) {
    const char *copy = arena_string(&bank->names, name);
    if (!copy) return false;
    if (!array_push(&bank->materials, copy)) return false;
    const int material = bank->materials.count - 1;
    for (int i = 0; i < yml_count(words); i++)
        if (!name_map_put(&bank->material_by_word, yml_text(yml_item(words, i)), material))
            return false;
    return true;
}

static bool load_materials(sound_bank_t *bank, const char *assets, cr_error *error) {
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, path_format("%s/data/sounds.yml", assets).text, &root, error))
        return false;
    bool ok = true;
    for (int i = 0; ok && i < yml_count(root); i++)
        ok = read_material(bank, yml_text(yml_key(root, i)), yml_item(root, i));
    yml_close(&file);
    if (!ok) return fail_no_memory(error);
    return true;
}

// All effects are stored in one Ogg file, in the order of the index, with a gap after each variant.
static bool read_variants(variants_t *variants, yml_t entry, ogg_t *source_file, int16_t *samples,
                          cr_error *error) {
    int count = 0, frames = 0, gap = 0;
    if (!yml_read_int(entry, "takes", 1, VARIANT_LIMIT, &count, error)) return false;
    if (!yml_read_int(entry, "frames", 1, SOUND_FRAME_LIMIT, &frames, error)) return false;
    if (!yml_read_int(entry, "gap", 0, SOUND_FRAME_LIMIT - frames, &gap, error)) return false;
    while (variants->count < count) {
        if (ogg_read(source_file, 1, samples, frames + gap) != frames + gap)
            return yml_fail(entry, error, "the recording ends before this sound");
        int peak = 0;
        for (int i = 0; i < frames; i++) peak = abs(samples[i]) > peak ? abs(samples[i]) : peak;
        variants->peak = fmaxf(variants->peak, (float)peak / INT16_MAX);
        ALuint *buffer = &variants->buffers[variants->count++];
        alGenBuffers(1, buffer);
        alBufferData(*buffer, AL_FORMAT_MONO16, samples, frames * (int)sizeof *samples,
                     source_file->rate);
    }
    return true;
}

static bool add_sound(sound_bank_t *bank, text_t name, cr_error *error) {
    if (!array_push(&bank->sounds, (variants_t){0})) return fail_no_memory(error);
    if (!name_map_put(&bank->sound_by_name, name, bank->sounds.count - 1))
        return fail_no_memory(error);
    return true;
}

static bool read_sounds(sound_bank_t *bank, yml_t index, ogg_t *source_file, cr_error *error) {
    int16_t *samples = allocated(malloc(SOUND_FRAME_LIMIT * sizeof *samples), error);
    bool ok = samples != NULL;
    for (int i = 0; ok && i < yml_count(index); i++) {
        ok = add_sound(bank, yml_text(yml_key(index, i)), error);
        if (ok)
            ok = read_variants(&bank->sounds.items[i], yml_item(index, i), source_file, samples,
                               error);
    }
    free(samples);
    return ok;
}

bool sound_bank_load(sound_bank_t *bank, cr_error *error) {
    path_t assets;
    yml_file_t file;
    yml_t index;
    if (!system_asset_folder(&assets, error)) return false;
    if (!load_materials(bank, assets.text, error)) return false;
    if (!yml_open(&file, path_format("%s/sounds/effects.yml", assets.text).text, &index, error))
        return false;
    ogg_t source_file;
    bool ok = ogg_open(&source_file, path_format("%s/sounds/effects.ogg", assets.text).text, error);
    if (ok) ok = read_sounds(bank, index, &source_file, error);
    ogg_close(&source_file);
    yml_close(&file);
    return ok;
}

void sound_bank_free(sound_bank_t *bank) {
    for (int i = 0; i < bank->sounds.count; i++)
        alDeleteBuffers(bank->sounds.items[i].count, bank->sounds.items[i].buffers);
    free(bank->sounds.items);
    free(bank->materials.items);
    name_map_free(&bank->sound_by_name);
    name_map_free(&bank->material_by_word);
    arena_free(&bank->names);
}

// Looks up the block's whole name, and failing that, the last of its words that is listed.
const char *sound_bank_material(const sound_bank_t *bank, const char *block_name) {
    if (bank->materials.count == 0) return NULL;
    text_t state = text_of(block_name ? block_name : "");
    text_t name = text_split(&state, '[');
    if (text_contains(name, ':')) text_split(&name, ':');
    int material = name_map_get(&bank->material_by_word, name);
    if (material != MAP_ABSENT) return bank->materials.items[material];
    for (material = 0; name.length > 0;) {
        const int found = name_map_get(&bank->material_by_word, text_split(&name, '_'));
        if (found != MAP_ABSENT) material = found;
    }
    return bank->materials.items[material];
}

variants_t *sound_bank_find(sound_bank_t *bank, const char *sound, const char *block_name) {
    const char *material = sound_bank_material(bank, block_name);
    if (!material) return NULL;
    int index =
        name_map_get(&bank->sound_by_name, text_of(path_format("%s.%s", material, sound).text));
    if (index == MAP_ABSENT) index = name_map_get(&bank->sound_by_name, text_of(sound));
    if (index == MAP_ABSENT || bank->sounds.items[index].count == 0) return NULL;
    return &bank->sounds.items[index];
}
