#include <string.h>

#include "content/block/state_name.h"
#include "os/system.h"
#include "storage/level/craton_dat.h"
#include "storage/level/foreign_edits.h"

static void put_player(buffer_t *out, const registry_t *registry, const player_record_t *player) {
    nbt_begin_compound(out, "Player");
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        nbt_put_double(out, PLAYER_AXIS_KEYS[axis], player->position[axis]);
    nbt_put_double(out, "Yaw", player->yaw);
    nbt_put_double(out, "Pitch", player->pitch);
    nbt_put_integer(out, "Mode", NBT_INT, player->mode);
    nbt_put_integer(out, "HeldSlot", NBT_INT, player->held_slot);
    nbt_put_integer(out, "Health", NBT_INT, player->health);
    nbt_put_integer(out, "Air", NBT_INT, player->air);
    nbt_begin_list(out, "Hotbar", NBT_STRING, HOTBAR_SLOTS);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        buffer_t name = {0};
        state_format(registry, player->hotbar[slot], &name);
        const char *text = buffer_string(&name);
        if (text) nbt_put_string(out, NULL, text);
        else out->failed = true;
        buffer_free(&name);
    }
    nbt_end_compound(out);
}

static void put_bytes(buffer_t *out, const char *name, const char *string) {
    const text_t text = text_of(string);
    uint8_t *bytes = nbt_put_array(out, name, NBT_BYTE_ARRAY, (int)text.length);
    if (bytes) memcpy(bytes, text.data, text.length);
}

static void put_generator(buffer_t *out, const level_t *level) {
    if (level->has_seed) nbt_put_integer(out, "Seed", NBT_LONG, level->seed);
    nbt_put_string(out, "Generator", level->generator);
    nbt_put_integer(out, "GeneratorVersion", NBT_INT, level->generator_version);
    nbt_put_integer(out, "GeneratorMinY", NBT_INT, level->generator_extent.min_y);
    nbt_put_integer(out, "GeneratorHeight", NBT_INT, level->generator_extent.height);
    if (level->settings) put_bytes(out, "GeneratorSettings", level->settings);
}

static void put_source(buffer_t *out, const source_link_t *source) {
    put_bytes(out, "Source", source->path);
    nbt_put_string(out, "SourceIds", source->id_table);
    nbt_put_integer(out, "SourceTime", NBT_LONG, source->minecraft_time);
    int32_t ints[LANDMARK_LIMIT * 4];
    int count = 0;
    for (int i = 0; i < source->landmark_count; i++) {
        const landmark_t *landmark = &source->landmarks[i];
        ints[count++] = landmark->at.x;
        ints[count++] = landmark->at.y;
        ints[count++] = landmark->at.z;
        ints[count++] = landmark->name_hash;
    }
    nbt_put_ints(out, "SourceLandmarks", ints, count);
}

bool craton_dat_write(const char *folder, bool with_spare, const registry_t *registry,
                      const level_t *level, const region_records_t *regions, cr_error *error) {
    buffer_t out = {0};
    nbt_begin_compound(&out, "");
    nbt_put_integer(&out, "FormatVersion", NBT_INT, SAVE_FORMAT_VERSION);
    nbt_put_integer(&out, "DataVersion", NBT_INT, level->data_version);
    nbt_put_integer(&out, "LastPlayed", NBT_LONG, system_unix_microseconds() / 1000);
    nbt_put_integer(&out, "MinY", NBT_INT, level->extent.min_y);
    nbt_put_integer(&out, "Height", NBT_INT, level->extent.height);
    nbt_put_integer(&out, "Time", NBT_LONG, level->time);
    nbt_put_integer(&out, "Harmless", NBT_BYTE, level->harmless);
    nbt_put_integer(&out, "Skyless", NBT_BYTE, level->is_skyless);
    nbt_put_integer(&out, "Imported", NBT_BYTE, level->is_imported);
    nbt_put_integer(&out, "InPlace", NBT_BYTE, !level->is_native);
    nbt_begin_list(&out, "Packs", NBT_BYTE_ARRAY, level->packs.count);
    for (int i = 0; i < level->packs.count; i++) put_bytes(&out, NULL, level->packs.items[i]);
    put_generator(&out, level);
    if (level->source.path) put_source(&out, &level->source);
    if (level->has_player) put_player(&out, registry, &level->player);
    if (regions) region_records_put(&out, "Regions", regions);
    nbt_end_compound(&out);
    const bool ok = level_file_write(folder, CRATON_DAT_NAME, with_spare, &out, error);
    buffer_free(&out);
    return ok;
}
