#include <math.h>
#include <stdio.h>
#include <string.h>

#include "block/state_name.h"
#include "save/level.h"

bool player_record_is_valid(const player_record_t *player) {
    return within_world_radius(player->position[AXIS_X], player->position[AXIS_Z]) &&
           fabs(player->position[AXIS_Y]) <= WORLD_RADIUS && isfinite(player->yaw) &&
           fabs(player->pitch) <= 90 && (unsigned)player->mode < MODE_COUNT &&
           (unsigned)player->held_slot < HOTBAR_SLOTS && (unsigned)player->health <= HEALTH_MAX &&
           (unsigned)player->air <= AIR_MAX;
}

static bool read_player(nbt_t tag, registry_t *registry, player_record_t *player, cr_error *error) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        player->position[axis] = nbt_real(nbt_find(tag, PLAYER_AXIS_KEYS[axis]), NAN);
    player->yaw = nbt_real(nbt_find(tag, "Yaw"), 0);
    player->pitch = nbt_real(nbt_find(tag, "Pitch"), 0);
    player->mode = (move_mode_t)nbt_integer(nbt_find(tag, "Mode"), MODE_WALK);
    player->held_slot = (int)nbt_integer(nbt_find(tag, "HeldSlot"), 0);
    player->health = (int)nbt_integer(nbt_find(tag, "Health"), HEALTH_MAX);
    player->air = (int)nbt_integer(nbt_find(tag, "Air"), AIR_MAX);
    nbt_cursor_t hotbar = nbt_children(nbt_find(tag, "Hotbar"));
    nbt_t item;
    // A name that cannot be understood costs its slot, not the world.
    for (int slot = 0; slot < HOTBAR_SLOTS && nbt_next(&hotbar, &item); slot++) {
        if (state_parse(registry, nbt_string(item), UNKNOWN_KEPT, &player->hotbar[slot], error))
            continue;
        if (!is_tolerable(error)) return false;
        player->hotbar[slot] = STATE_AIR;
    }
    return player_record_is_valid(player) ||
           fail(error, CR_DAMAGED, "the player's place, mode, slot or health is invalid");
}

// Paths and settings are bytes, since an NBT string is short and not quite UTF-8.
static bool read_bytes(nbt_t tag, arena_t *arena, const char **string, cr_error *error) {
    if (tag.type != NBT_BYTE_ARRAY) return true;
    const text_t text = {(const char *)nbt_array_bytes(tag), (size_t)nbt_count(tag)};
    *string = allocated(arena_string(arena, text), error);
    return *string != NULL;
}

static bool read_own_facts(nbt_t own, registry_t *registry, level_t *level, cr_error *error) {
    const int64_t version = nbt_integer(nbt_find(own, "FormatVersion"), 0);
    if (version > SAVE_FORMAT_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "a newer Craton saved this world (format %lld; this one reads up to %d)",
                    (long long)version, SAVE_FORMAT_VERSION);
    const text_t generator = nbt_string(nbt_find(own, "Generator"));
    level->extent.min_y = (int)nbt_integer(nbt_find(own, "MinY"), 0);
    level->extent.height = (int)nbt_integer(nbt_find(own, "Height"), 0);
    level->seed = nbt_integer(nbt_find(own, "Seed"), 0);
    level->time = nbt_integer(nbt_find(own, "Time"), 0);
    level->generator_version = (int)nbt_integer(nbt_find(own, "GeneratorVersion"), 0);
    snprintf(level->generator, sizeof level->generator, "%.*s", TEXT_ARGS(generator));
    if (version < 1 || !level->generator[0] || !extent_is_valid(level->extent))
        return fail(error, CR_DAMAGED,
                    "its format version, generator or height is missing or invalid");
    level->is_native = true;
    level->is_imported = nbt_integer(nbt_find(own, "Imported"), 0) != 0;
    level->harmless = nbt_integer(nbt_find(own, "Harmless"), 0) != 0;
    const nbt_t player = nbt_find(own, "Player");
    level->has_player = player.type == NBT_COMPOUND;
    level->source_has_mccpp_ids = text_equals(nbt_string(nbt_find(own, "SourceIds")), "mccpp");
    return read_bytes(nbt_find(own, "GeneratorSettings"), &registry->arena, &level->settings,
                      error) &&
           read_bytes(nbt_find(own, "Source"), &registry->arena, &level->source, error) &&
           (!level->has_player || read_player(player, registry, &level->player, error));
}

// Since 26.1 the seed has a file of its own.
static bool read_seed(nbt_t data, const char *path, level_t *level, cr_error *error) {
    const nbt_t seed = nbt_find(nbt_find(data, "WorldGenSettings"), "seed");
    const nbt_t old_seed = nbt_find(data, "RandomSeed");
    level->seed = nbt_integer(seed, nbt_integer(old_seed, 0));
    if (seed.type != NBT_END || old_seed.type != NBT_END) return true;
    const path_t apart =
        path_format("%s/data/minecraft/world_gen_settings.dat", path_parent(path).text);
    buffer_t storage = {0};
    nbt_t root = {0};
    const bool is_read = nbt_read_file(apart.text, &storage, &root, error);
    if (is_read) level->seed = nbt_integer(nbt_find(nbt_find(root, "data"), "seed"), 0);
    buffer_free(&storage);
    return is_read || is_tolerable(error);
}

static void read_spawn(nbt_t data, level_t *level) {
    static const char *const OLD_KEYS[AXIS_COUNT] = {"SpawnX", "SpawnY", "SpawnZ"};
    const nbt_t array = nbt_find(nbt_find(data, "spawn"), "pos");
    const bool has_array = array.type == NBT_INT_ARRAY && nbt_count(array) == AXIS_COUNT;
    int32_t at[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        at[axis] = has_array ? (int32_t)load_big_endian(nbt_array_bytes(array) + axis * sizeof *at,
                                                        sizeof *at)
                             : (int32_t)nbt_integer(nbt_find(data, OLD_KEYS[axis]), INT32_MAX);
    level->spawn = (block_pos_t){at[AXIS_X], at[AXIS_Y], at[AXIS_Z]};
    level->has_spawn = within_world_radius(at[AXIS_X], at[AXIS_Z]);
}

static bool keep_stored(nbt_t data, arena_t *arena, level_t *level, cr_error *error) {
    const size_t size = (size_t)(data.end - data.payload);
    uint8_t *copy = allocated(arena_alloc(arena, size), error);
    if (!copy) return false;
    memcpy(copy, data.payload, size);
    level->stored = (nbt_t){.type = NBT_COMPOUND, .payload = copy, .end = copy + size};
    return true;
}

bool level_read(const char *path, registry_t *registry, level_t *level, cr_error *error) {
    buffer_t storage = {0};
    nbt_t root;
    bool ok = nbt_read_file(path, &storage, &root, error);
    if (ok) {
        const nbt_t data = nbt_find(root, "Data");
        const nbt_t own = nbt_find(data, "Craton");
        *level = (level_t){.data_version = (int)nbt_integer(nbt_find(data, "DataVersion"), 0)};
        read_spawn(data, level);
        ok = (read_seed(data, path, level, error) &&
              (own.type == NBT_END || (read_own_facts(own, registry, level, error) &&
                                       keep_stored(data, &registry->arena, level, error)))) ||
             fail_within(error, "%s", path);
    }
    buffer_free(&storage);
    return ok;
}

bool level_read_packs(const char *path, const char *spare, arena_t *arena, name_list_t *packs,
                      cr_error *error) {
    buffer_t storage = {0};
    nbt_t root = {0};
    const bool is_read = nbt_read_file(path, &storage, &root, error);
    bool ok = is_read || error->status == CR_NOT_FOUND || error->status == CR_DAMAGED;
    const nbt_t own = is_read ? nbt_find(nbt_find(root, "Data"), "Craton") : (nbt_t){0};
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(own, "Packs"));
         ok && nbt_next(&cursor, &item);) {
        const char *pack = NULL;
        ok = read_bytes(item, arena, &pack, error) &&
             (!pack || array_push(packs, pack) || fail_no_memory(error));
    }
    buffer_free(&storage);
    return ok && (is_read || !spare || level_read_packs(spare, NULL, arena, packs, error));
}
