#include "storage/level/craton_dat.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/state_name.h"
#include "content/item/stack.h"
#include "os/system.h"
#include "storage/level/foreign_edits.h"
#include "storage/level/rules.h"

static const char *const PLAYER_AXIS_KEYS[AXIS_COUNT] = {"X", "Y", "Z"};

path_t craton_dat_name(const char *dimension) {
    if (!strcmp(dimension, "overworld")) return path_format(CRATON_DAT_NAME);
    path_t escaped = {""};
    for (const char *c = dimension; *c; c++)
        escaped = strchr(":/%", *c) ? path_format("%s%%%02X", escaped.text, (unsigned)*c)
                                    : path_format("%s%c", escaped.text, *c);
    return path_format("craton.%s.dat", escaped.text);
}

bool is_craton_dat_name(const char *name) {
    text_t rest = text_of(name);
    text_take_suffix(&rest, ".tmp");
    text_take_suffix(&rest, SPARE_SUFFIX);
    if (!text_take_suffix(&rest, ".dat")) return false;
    return text_equals(text_split(&rest, '.'), "craton");
}

bool player_record_is_valid(const player_record_t *player) {
    return within_world_radius(player->position[AXIS_X], player->position[AXIS_Z]) &&
           fabs(player->position[AXIS_Y]) <= WORLD_RADIUS && isfinite(player->yaw) &&
           fabs(player->pitch) <= 90 && (unsigned)player->mode < MODE_COUNT &&
           (unsigned)player->held_slot < HOTBAR_SLOTS && (unsigned)player->health <= HEALTH_MAX &&
           (unsigned)player->air <= AIR_MAX;
}

// Format 1 has only a hotbar, of block states. content/item/stack.c reads this form of them.
static bool convert_hotbar(nbt_t hotbar, arena_t *arena, nbt_t *tags, cr_error *error) {
    buffer_t stacks = {0};
    int count = 0;
    nbt_cursor_t cursor = nbt_children(hotbar);
    nbt_t item;
    for (int slot = 0; slot < HOTBAR_SLOTS && nbt_next(&cursor, &item); slot++) {
        state_name_t name;
        cr_error
            ignored; // a name that cannot be parsed empties its slot, and the world still opens
        if (!state_split(nbt_string(item), &name, &ignored)) continue;
        nbt_put_integer(&stacks, "Slot", NBT_BYTE, slot);
        stack_put_state_name(&stacks, name.block, nbt_string(item));
        nbt_end_compound(&stacks);
        count++;
    }
    buffer_t payload = {0};
    nbt_put_compounds(&payload, "Inventory", &stacks, count);
    const bool ok = payload.failed || stacks.failed
                        ? fail_no_memory(error)
                        : nbt_keep(nbt_compound_in(&payload), arena, tags, error);
    buffer_free(&payload);
    buffer_free(&stacks);
    return ok;
}

static bool read_player(nbt_t tag, arena_t *arena, level_t *level, cr_error *error) {
    player_record_t *player = &level->player;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        player->position[axis] = nbt_real(nbt_find(tag, PLAYER_AXIS_KEYS[axis]), NAN);
    player->yaw = nbt_real(nbt_find(tag, "Yaw"), 0);
    player->pitch = nbt_real(nbt_find(tag, "Pitch"), 0);
    player->mode = (move_mode_t)nbt_integer(nbt_find(tag, "Mode"), MODE_WALK);
    player->held_slot = (int)nbt_integer(nbt_find(tag, "HeldSlot"), 0);
    player->health = (int)nbt_integer(nbt_find(tag, "Health"), HEALTH_MAX);
    player->air = (int)nbt_integer(nbt_find(tag, "Air"), AIR_MAX);
    if (!player_record_is_valid(player))
        return fail(error, CR_DAMAGED, "the player's place, mode, slot or health is invalid");
    const nbt_t tags = nbt_find(tag, "Tags");
    if (tags.type == NBT_COMPOUND) return nbt_keep(tags, arena, &level->player_tags, error);
    return convert_hotbar(nbt_find(tag, "Hotbar"), arena, &level->player_tags, error);
}

// Paths and settings are stored as byte arrays, since an NBT string is limited to 64 KiB and is not
// standard UTF-8.
static bool read_bytes(nbt_t tag, arena_t *arena, const char **string, cr_error *error) {
    *string = NULL;
    if (tag.type != NBT_BYTE_ARRAY) return true;
    const text_t text = {(const char *)nbt_array_bytes(tag), (size_t)nbt_count(tag)};
    *string = allocated(arena_string(arena, text), error);
    return *string != NULL;
}

static bool read_flag(nbt_t metadata, const char *name, bool fallback) {
    return nbt_integer(nbt_find(metadata, name), fallback) != 0;
}

static int read_int(nbt_t metadata, const char *name, int fallback) {
    return (int)nbt_integer(nbt_find(metadata, name), fallback);
}

nbt_t craton_dat_metadata(nbt_t root) {
    if (nbt_find(root, "FormatVersion").type != NBT_END) return root;
    return nbt_find(nbt_find(root, "Data"), "Craton");
}

bool craton_dat_check_version(nbt_t metadata, int *version, cr_error *error) {
    const int64_t stated = nbt_integer(nbt_find(metadata, "FormatVersion"), 0);
    if (stated > SAVE_FORMAT_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "a newer Craton saved this world (format %lld; this one reads up to %d)",
                    (long long)stated, SAVE_FORMAT_VERSION);
    if (stated < 1) return fail(error, CR_DAMAGED, "its format version is missing or invalid");
    *version = (int)stated;
    return true;
}

static bool read_generator(nbt_t metadata, arena_t *arena, level_t *level, cr_error *error) {
    const extent_t extent = {read_int(metadata, "MinY", 0), read_int(metadata, "Height", 0)};
    const extent_t generated = {read_int(metadata, "GeneratorMinY", extent.min_y),
                                read_int(metadata, "GeneratorHeight", extent.height)};
    const text_t name = nbt_string(nbt_find(metadata, "Generator"));
    snprintf(level->generator, sizeof level->generator, "%.*s", TEXT_ARGS(name));
    if (!level->generator[0] || !extent_is_valid(extent) || !extent_is_valid(generated) ||
        !extent_equals(extent_union(extent, generated), extent))
        return fail(error, CR_DAMAGED, "its generator or height is missing or invalid");
    level->extent = extent;
    level->generator_extent = generated;
    level->generator_version = read_int(metadata, "GeneratorVersion", 0);
    return read_bytes(nbt_find(metadata, "GeneratorSettings"), arena, &level->settings, error);
}

static bool read_source(nbt_t metadata, arena_t *arena, source_link_t *source, cr_error *error) {
    enum { INTS_PER_LANDMARK = 4 };
    const text_t id_table = nbt_string(nbt_find(metadata, "SourceIds"));
    source->id_table = id_table.length > 0 ? arena_string(arena, id_table) : "minecraft";
    if (!source->id_table) return fail_no_memory(error);
    source->minecraft_time = nbt_integer(nbt_find(metadata, "SourceTime"), 0);
    const nbt_t ints = nbt_find(metadata, "SourceLandmarks");
    const int count = ints.type == NBT_INT_ARRAY ? nbt_count(ints) / INTS_PER_LANDMARK : 0;
    source->landmark_count = min_int(count, LANDMARK_LIMIT);
    for (int i = 0; i < source->landmark_count; i++) {
        const int first = i * INTS_PER_LANDMARK;
        source->landmarks[i] = (landmark_t){
            {nbt_int_at(ints, first), nbt_int_at(ints, first + 1), nbt_int_at(ints, first + 2)},
            nbt_int_at(ints, first + 3)};
    }
    return read_bytes(nbt_find(metadata, "Source"), arena, &source->path, error);
}

bool craton_dat_parse(nbt_t metadata, registry_t *registry, level_t *level, cr_error *error) {
    arena_t *arena = &registry->arena;
    if (!craton_dat_check_version(metadata, &level->format_version, error)) return false;
    if (!read_generator(metadata, arena, level, error)) return false;
    if (!read_source(metadata, arena, &level->source, error)) return false;
    level->is_native = true;
    level->is_imported = read_flag(metadata, "Imported", false);
    level->is_skyless = read_flag(metadata, "Skyless", false);
    level->time = nbt_integer(nbt_find(metadata, "Time"), 0);
    level->age = nbt_integer(nbt_find(metadata, "Age"), 0);
    if (level->age < 0) return fail(error, CR_DAMAGED, "its age is negative");
    if (!rules_from_nbt(nbt_find(metadata, "Rules"), &level->rules, error)) return false;
    level->has_rules = true;
    if (read_flag(metadata, "Harmless", false)) level->rules.damage = false; // format 1's only rule
    level->data_version = max_int(level->data_version, read_int(metadata, "DataVersion", 0));

    const nbt_t seed = nbt_find(metadata, "Seed");
    level->seed = nbt_integer(seed, 0);
    // Format 1 wrote 0 for an imported world whose seed was not known.
    const bool is_placeholder = level->format_version == 1 && level->is_imported && !level->seed;
    level->has_seed = seed.type != NBT_END && !is_placeholder;

    const nbt_t player = nbt_find(metadata, "Player");
    level->has_player = player.type == NBT_COMPOUND;
    if (level->has_player && !read_player(player, arena, level, error)) return false;
    return nbt_keep(nbt_find(metadata, "Regions"), arena, &level->region_records, error);
}

bool craton_dat_read(const char *path, registry_t *registry, level_t *level, cr_error *error) {
    buffer_t storage = {0};
    nbt_t root;
    bool ok = nbt_read_file(path, &storage, &root, error);
    if (ok && !craton_dat_parse(craton_dat_metadata(root), registry, level, error))
        ok = fail_within(error, "%s", path);
    // Format 1 had this file only in an Alpha world that was played in place.
    if (ok) level->is_native = level->format_version > 1 && !read_flag(root, "InPlace", false);
    buffer_free(&storage);
    return ok;
}

static bool peek_first(const char *folder, const char *const *names, int count, buffer_t *storage,
                       nbt_t *metadata, cr_error *error) {
    for (int i = 0; i < count; i++) {
        nbt_t root;
        if (nbt_read_file(path_format("%s/%s", folder, names[i]).text, storage, &root, error)) {
            *metadata = craton_dat_metadata(root);
            if (nbt_find(*metadata, "Generator").type != NBT_END) return true;
        } else if (error->status != CR_NOT_FOUND && error->status != CR_DAMAGED) {
            return false;
        }
    }
    *metadata = (nbt_t){0};
    return true;
}

// Only a level.dat of format 1 has the metadata. It then takes precedence over craton.dat, as it
// does in level_load.
bool craton_dat_peek(const char *folder, buffer_t *storage, nbt_t *metadata, cr_error *error) {
    static const char *const NAMES[] = {LEVEL_NAME, CRATON_DAT_NAME, CRATON_DAT_NAME SPARE_SUFFIX,
                                        LEVEL_NAME SPARE_SUFFIX};
    return peek_first(folder, NAMES, COUNT_OF(NAMES), storage, metadata, error);
}

static bool peek_dimension(const char *folder, const char *dimension, buffer_t *storage,
                           nbt_t *metadata, cr_error *error) {
    if (!strcmp(dimension, "overworld")) return craton_dat_peek(folder, storage, metadata, error);
    const path_t name = craton_dat_name(dimension);
    const path_t spare = path_format("%s" SPARE_SUFFIX, name.text);
    const char *const names[] = {name.text, spare.text};
    if (!peek_first(folder, names, COUNT_OF(names), storage, metadata, error)) return false;
    if (metadata->type != NBT_END) return true;
    return craton_dat_peek(folder, storage, metadata, error);
}

static bool read_packs(nbt_t list, arena_t *arena, name_list_t *packs, cr_error *error) {
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &item);) {
        const char *pack = NULL;
        if (!read_bytes(item, arena, &pack, error)) return false;
        if (pack && !array_push(packs, pack)) return fail_no_memory(error);
    }
    return true;
}

bool craton_dat_read_packs(const char *folder, const char *dimension, arena_t *arena,
                           name_list_t *packs, cr_error *error) {
    buffer_t storage = {0};
    nbt_t metadata;
    bool ok = peek_dimension(folder, dimension, &storage, &metadata, error);
    if (ok) ok = read_packs(nbt_find(metadata, "Packs"), arena, packs, error);
    buffer_free(&storage);
    return ok;
}

static void put_player(buffer_t *out, const level_t *level) {
    const player_record_t *player = &level->player;
    nbt_begin_compound(out, "Player");
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        nbt_put_double(out, PLAYER_AXIS_KEYS[axis], player->position[axis]);
    nbt_put_double(out, "Yaw", player->yaw);
    nbt_put_double(out, "Pitch", player->pitch);
    nbt_put_integer(out, "Mode", NBT_INT, player->mode);
    nbt_put_integer(out, "HeldSlot", NBT_INT, player->held_slot);
    nbt_put_integer(out, "Health", NBT_INT, player->health);
    nbt_put_integer(out, "Air", NBT_INT, player->air);
    nbt_begin_compound(out, "Tags");
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(level->player_tags); nbt_next(&cursor, &tag);)
        nbt_put_copy(out, tag);
    nbt_end_compound(out);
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

void craton_dat_put(buffer_t *out, const level_t *level, const region_records_t *regions) {
    nbt_put_integer(out, "FormatVersion", NBT_INT, SAVE_FORMAT_VERSION);
    nbt_put_integer(out, "DataVersion", NBT_INT, level->data_version);
    nbt_put_integer(out, "LastPlayed", NBT_LONG, system_unix_microseconds() / 1000);
    nbt_put_integer(out, "MinY", NBT_INT, level->extent.min_y);
    nbt_put_integer(out, "Height", NBT_INT, level->extent.height);
    nbt_put_integer(out, "Time", NBT_LONG, level->time);
    nbt_put_integer(out, "Age", NBT_LONG, level->age);
    if (level->has_rules) rules_put(out, "Rules", &level->rules);
    nbt_put_integer(out, "Skyless", NBT_BYTE, level->is_skyless);
    nbt_put_integer(out, "Imported", NBT_BYTE, level->is_imported);
    nbt_put_integer(out, "InPlace", NBT_BYTE, !level->is_native);
    nbt_begin_list(out, "Packs", NBT_BYTE_ARRAY, level->packs.count);
    for (int i = 0; i < level->packs.count; i++) put_bytes(out, NULL, level->packs.items[i]);
    put_generator(out, level);
    if (level->source.path) put_source(out, &level->source);
    if (level->has_player) put_player(out, level);
    if (regions) region_records_put(out, "Regions", regions);
}

bool craton_dat_write(const char *folder, bool with_spare, const level_t *level,
                      const region_records_t *regions, cr_error *error) {
    return craton_dat_write_as(folder, CRATON_DAT_NAME, with_spare, level, regions, error);
}

bool craton_dat_write_as(const char *folder, const char *name, bool with_spare,
                         const level_t *level, const region_records_t *regions, cr_error *error) {
    buffer_t out = {0};
    nbt_begin_compound(&out, "");
    craton_dat_put(&out, level, regions);
    nbt_end_compound(&out);
    const bool ok = level_file_write(folder, name, with_spare, &out, error);
    buffer_free(&out);
    return ok;
}
