#include "apps/game/audio/bank.h"

#include <math.h>
#include <stdlib.h>

#include "apps/game/audio/ogg.h"
#include "os/system.h"

enum { TAKE_FRAME_LIMIT = 1 << 17 };

static bool read_material(sound_bank_t *bank, text_t name, yml_t words) {
    const char *copy = arena_string(&bank->names, name);
    bool ok = copy && array_push(&bank->materials, copy);
    for (int i = 0; ok && i < yml_count(words); i++)
        ok = name_map_put(&bank->material_by_word, yml_text(yml_item(words, i)),
                          bank->materials.count - 1);
    return ok;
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
    return ok || fail_no_memory(error);
}

// The takes lie end to end in the recording, in the order of the index.
static bool read_takes(takes_t *takes, yml_t entry, ogg_t *recording, int16_t *samples,
                       cr_error *error) {
    int count = 0, frames = 0;
    if (!yml_read_int(entry, "takes", 1, TAKE_LIMIT, &count, error) ||
        !yml_read_int(entry, "frames", 1, TAKE_FRAME_LIMIT, &frames, error))
        return false;
    while (takes->count < count) {
        if (ogg_read(recording, 1, samples, frames) != frames)
            return yml_fail(entry, error, "the recording ends before this sound");
        int peak = 0;
        for (int i = 0; i < frames; i++) peak = abs(samples[i]) > peak ? abs(samples[i]) : peak;
        takes->peak = fmaxf(takes->peak, (float)peak / INT16_MAX);
        ALuint *buffer = &takes->buffers[takes->count++];
        alGenBuffers(1, buffer);
        alBufferData(*buffer, AL_FORMAT_MONO16, samples, frames * (int)sizeof *samples,
                     recording->rate);
    }
    return true;
}

static bool read_sounds(sound_bank_t *bank, yml_t index, ogg_t *recording, cr_error *error) {
    int16_t *samples = allocated(malloc(TAKE_FRAME_LIMIT * sizeof *samples), error);
    bool ok = samples != NULL;
    for (int i = 0; ok && i < yml_count(index); i++) {
        ok = (array_push(&bank->sounds, (takes_t){0}) &&
              name_map_put(&bank->sound_by_name, yml_text(yml_key(index, i)), i)) ||
             fail_no_memory(error);
        ok =
            ok && read_takes(&bank->sounds.items[i], yml_item(index, i), recording, samples, error);
    }
    free(samples);
    return ok;
}

bool sound_bank_load(sound_bank_t *bank, cr_error *error) {
    path_t assets;
    yml_file_t file;
    yml_t index;
    if (!system_asset_folder(&assets, error) || !load_materials(bank, assets.text, error) ||
        !yml_open(&file, path_format("%s/sounds/effects.yml", assets.text).text, &index, error))
        return false;
    ogg_t recording;
    const bool ok =
        ogg_open(&recording, path_format("%s/sounds/effects.ogg", assets.text).text, error) &&
        read_sounds(bank, index, &recording, error);
    ogg_close(&recording);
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

// The whole name decides, or else the last of its words that is known.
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

takes_t *sound_bank_find(sound_bank_t *bank, const char *sound, const char *block_name) {
    const char *material = sound_bank_material(bank, block_name);
    if (!material) return NULL;
    int index =
        name_map_get(&bank->sound_by_name, text_of(path_format("%s.%s", material, sound).text));
    if (index == MAP_ABSENT) index = name_map_get(&bank->sound_by_name, text_of(sound));
    if (index == MAP_ABSENT || bank->sounds.items[index].count == 0) return NULL;
    return &bank->sounds.items[index];
}
