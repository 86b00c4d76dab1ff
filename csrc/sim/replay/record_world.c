#include "sim/replay/record_world.h"

#include <stdlib.h>
#include <string.h>

#include "content/block/state_name.h"
#include "sim/replay/keyframe.h"
#include "world/entities.h"

// Paths and settings are bytes, as in level.dat.
static void put_bytes(buffer_t *nbt, const char *name, const char *string) {
    const text_t text = text_of(string);
    uint8_t *bytes = nbt_put_array(nbt, name, NBT_BYTE_ARRAY, (int)text.length);
    if (bytes) memcpy(bytes, text.data, text.length);
}

static text_t bytes_of(nbt_t tag) {
    if (tag.type != NBT_BYTE_ARRAY) return text_of("");
    return (text_t){(const char *)nbt_array_bytes(tag), (size_t)nbt_count(tag)};
}

// Some formats cannot store every state, and a replay must refuse the same edits.
static void put_storable_states(buffer_t *nbt, const world_t *world) {
    const int state_count = world->registry->state_count;
    int count = 0;
    for (int state = 0; state < state_count; state++) count += world_holds(world, (state_t)state);
    if (count == state_count) return;
    nbt_begin_list(nbt, "Holds", NBT_STRING, count);
    for (int state = 0; state < state_count; state++)
        if (world_holds(world, (state_t)state))
            record_put_block(nbt, NULL, world->registry, (state_t)state);
}

static void put_limits(buffer_t *nbt, const world_t *world) {
    nbt_put_integer(nbt, "InPlace", NBT_BYTE, world_is_edited_in_place(world));
    nbt_put_integer(nbt, "Alpha", NBT_BYTE, world_is_alpha(world));
    nbt_put_integer(nbt, "LacksEntities", NBT_BYTE, world_lacks_entities(world));
    nbt_put_integer(nbt, "SparesUntouched", NBT_BYTE, world_spares_untouched_chunks(world));
}

static world_limits_t read_limits(nbt_t root) {
    return (world_limits_t){
        .is_edited_in_place = nbt_integer(nbt_find(root, "InPlace"), 0) != 0,
        .is_alpha = nbt_integer(nbt_find(root, "Alpha"), 0) != 0,
        .lacks_entities = nbt_integer(nbt_find(root, "LacksEntities"), 0) != 0,
        .spares_untouched_chunks = nbt_integer(nbt_find(root, "SparesUntouched"), 0) != 0,
    };
}

void record_put_world(buffer_t *nbt, const world_t *world) {
    const level_t *level = &world->save->level;
    nbt_begin_compound(nbt, "");
    nbt_put_string(nbt, "Release", cr_version());
    nbt_put_integer(nbt, "RulesVersion", NBT_INT, RULES_VERSION);
    nbt_put_integer(nbt, "DataVersion", NBT_INT, world->save->items.data_version);
    nbt_put_integer(nbt, "Skyless", NBT_BYTE, level->is_skyless);
    nbt_put_integer(nbt, "MinY", NBT_INT, level->extent.min_y);
    nbt_put_integer(nbt, "Height", NBT_INT, level->extent.height);
    nbt_put_integer(nbt, "Seed", NBT_LONG, level->seed);
    nbt_put_string(nbt, "Generator", record_has_generator(world) ? level->generator : "void");
    nbt_put_integer(nbt, "GeneratorVersion", NBT_INT, GENERATOR_VERSION);
    if (record_has_generator(world) && level->settings)
        put_bytes(nbt, "GeneratorSettings", level->settings);
    nbt_begin_list(nbt, "Packs", NBT_BYTE_ARRAY, level->packs.count);
    for (int i = 0; i < level->packs.count; i++) put_bytes(nbt, NULL, level->packs.items[i]);
    put_storable_states(nbt, world);
    put_limits(nbt, world);
    nbt_end_compound(nbt);
}

static bool partition_packs(nbt_t root, arena_t *arena, name_list_t *present,
                            name_list_t *missing) {
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(root, "Packs"));
         present->count + missing->count < PACK_LIMIT && nbt_next(&cursor, &item);) {
        const char *path = arena_string(arena, bytes_of(item));
        name_list_t *list = path && path_kind(path) == PATH_MISSING ? missing : present;
        if (!path || !array_push(list, path)) return false;
    }
    return true;
}

static world_t *create_empty(nbt_t root, const cr_world_def *given, arena_t *arena,
                             cr_error *error) {
    name_list_t present = {0};
    name_list_t missing = {0};
    bool ok = true;
    if (given->pack_count <= 0 && !partition_packs(root, arena, &present, &missing))
        ok = fail_no_memory(error);
    const cr_world_def def = {
        .packs = given->pack_count > 0 ? given->packs : present.items,
        .pack_count = given->pack_count > 0 ? given->pack_count : present.count,
        .threads = given->threads,
        .cache_mb = given->cache_mb,
        .seed = nbt_integer(nbt_find(root, "Seed"), 0),
        .generator = "void",
        .min_y = (int32_t)nbt_integer(nbt_find(root, "MinY"), 0),
        .height = (int32_t)nbt_integer(nbt_find(root, "Height"), 0),
    };
    if (ok && !extent_is_valid((extent_t){def.min_y, def.height}))
        ok = fail(error, CR_DAMAGED, "its world's height is invalid");
    world_t *world = ok ? world_create(&def, error) : NULL;
    for (int i = 0; world && i < missing.count; i++)
        findings_add(&world->save->findings, FINDING_WARNING, missing.items[i], 0,
                     "the recording was made with this pack, which is missing, so it may diverge");
    free(present.items);
    free(missing.items);
    return world;
}

static bool read_generator(nbt_t root, world_t *world, arena_t *arena, cr_error *error) {
    const int64_t version = nbt_integer(nbt_find(root, "GeneratorVersion"), 0);
    if (version != GENERATOR_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "it needs version %lld of the generator, which this Craton lacks",
                    (long long)version);
    const char *name = arena_string(arena, nbt_string(nbt_find(root, "Generator")));
    const char *settings = arena_string(arena, bytes_of(nbt_find(root, "GeneratorSettings")));
    if (!name || !settings) return fail_no_memory(error);
    if (world_restore_generator(world, name, settings[0] ? settings : NULL, error)) return true;
    if (error->status == CR_BAD_ARGUMENT) error->status = CR_DAMAGED;
    return false;
}

static bool read_storable_states(nbt_t list, world_t *world, cr_error *error) {
    if (list.type == NBT_END) return true;
    bool *held = allocated(arena_zeroed(&world->save->names, STATE_LIMIT * sizeof *held), error);
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); held && nbt_next(&cursor, &item);) {
        state_t state = STATE_AIR;
        if (state_parse(world->registry, nbt_string(item), UNKNOWN_KEPT, &state, error))
            held[state] = true;
        else if (!is_tolerable(error)) return false;
    }
    world->held_states = held;
    return held != NULL;
}

static void read_level(nbt_t root, world_t *world) {
    level_t *level = &world->save->level;
    level->data_version = (int)nbt_integer(nbt_find(root, "DataVersion"), DATA_VERSION);
    level->is_skyless = world->chunks.is_skyless = nbt_integer(nbt_find(root, "Skyless"), 0) != 0;
}

world_t *record_read_world(nbt_t root, const cr_world_def *def, cr_error *error) {
    arena_t arena = {0};
    world_t *world = create_empty(root, def, &arena, error);
    bool ok = world != NULL;
    if (ok) read_level(root, world);
    if (ok) world->recorded = read_limits(root);
    if (ok) ok = read_generator(root, world, &arena, error);
    if (ok) ok = read_storable_states(nbt_find(root, "Holds"), world, error);
    arena_free(&arena);
    if (ok) return world;
    world_destroy(world);
    return NULL;
}
