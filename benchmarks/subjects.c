#include "subjects.h"

#include <stdlib.h>

#include "content/block/state_name.h"
#include "world/edit.h"
#include "world/listing.h"
#include "world/pipeline.h"

enum { SEED = 1, SPREAD_SIDE = 8, SPREAD_STRIDE = 25, SPREAD_START = -88, BUILT_RADIUS = 3 };

world_t *open_world(const char *folder) {
    cr_world_def def = cr_default_world_def();
    def.path = folder;
    def.threads = 1;
    cr_error error;
    world_t *world = world_open(&def, ACCESS_READ, false, &error);
    must(world, &error);
    return world;
}

world_t *create_world(const char *generator, int threads) {
    cr_world_def def = cr_default_world_def();
    def.seed = SEED;
    def.generator = generator;
    def.threads = threads;
    cr_error error;
    world_t *world = world_create(&def, &error);
    must(world, &error);
    return world;
}

state_t state_named(const world_t *world, const char *name) {
    state_t state = STATE_AIR;
    cr_error error;
    must(state_parse(world->registry, text_of(name), UNKNOWN_REFUSED, &state, &error), &error);
    return state;
}

static subject_t *subject_of(world_t *world) {
    subject_t *subject = calloc(1, sizeof *subject);
    must_have_memory(subject);
    subject->world = world;
    return subject;
}

static subject_t *made_resident(subject_t *subject) {
    cr_error error;
    must(world_bake_models(subject->world, &error) &&
             world_require(subject->world, subject->chunks.items, subject->chunks.count,
                           STAGE_MESHABLE, &error),
         &error);
    return subject;
}

subject_t *subject_stored(const char *folder) {
    subject_t *subject = subject_of(open_world(folder));
    cr_error error;
    must(world_list_chunks(subject->world, &subject->chunks, &error), &error);
    return made_resident(subject);
}

// Spread over 2,800 blocks each way, so that sea, forest and mountain all count.
subject_t *subject_generated(void) {
    subject_t *subject = subject_of(create_world("default", 1));
    for (int i = 0; i < SPREAD_SIDE * SPREAD_SIDE; i++) {
        const chunk_pos_t chunk = {SPREAD_START + i % SPREAD_SIDE * SPREAD_STRIDE,
                                   SPREAD_START + i / SPREAD_SIDE * SPREAD_STRIDE};
        must_have_memory(array_push(&subject->chunks, chunk));
    }
    return made_resident(subject);
}

// What a cell becomes. `pair` is the two blocks that the terrain is built of.
typedef state_t rule_t(const registry_t *registry, block_pos_t at, state_t old,
                       const state_t pair[2]);

static void rebuild(world_t *world, chunk_pos_t chunk, rule_t *rule, const state_t pair[2]) {
    cr_error error;
    must(world_require(world, &chunk, 1, STAGE_BLOCKS, &error), &error);
    const int slot = chunk_table_find(&world->chunks, chunk);
    const block_column_t *old = world->chunks.blocks[slot];
    block_column_t *column = block_column_create(old->section_count);
    must_have_memory(column);
    for (int section = 0; section < old->section_count; section++) {
        state_t states[SECTION_CELLS];
        for (int cell = 0; cell < SECTION_CELLS; cell++) {
            const block_pos_t own = cell_position(cell);
            const block_pos_t at = {chunk.x * SECTION_SIZE + own.x, section * SECTION_SIZE + own.y,
                                    chunk.z * SECTION_SIZE + own.z};
            states[cell] = rule(world->registry, at, block_column_get(old, at.x, at.y, at.z), pair);
        }
        must_have_memory(block_column_set_section(column, world->registry, section, states));
    }
    world_replace_chunk(world, slot, column);
}

static state_t cubes_only(const registry_t *registry, block_pos_t at, state_t old,
                          const state_t pair[2]) {
    (void)at, (void)pair;
    return state_has(registry, old, TRAIT_OPAQUE) ? old : STATE_AIR;
}

subject_t *subject_cubes(const char *folder) {
    subject_t *subject = subject_stored(folder);
    for (int i = 0; i < subject->chunks.count; i++)
        rebuild(subject->world, subject->chunks.items[i], cubes_only, NULL);
    return made_resident(subject);
}

// The four chunks at the origin, within enough of the same that they are like any others.
static subject_t *built(rule_t *rule, const char *first, const char *second) {
    subject_t *subject = subject_of(create_world("void", 1));
    const state_t pair[2] = {state_named(subject->world, first),
                             state_named(subject->world, second)};
    for (int z = -BUILT_RADIUS; z < BUILT_RADIUS; z++)
        for (int x = -BUILT_RADIUS; x < BUILT_RADIUS; x++)
            rebuild(subject->world, (chunk_pos_t){x, z}, rule, pair);
    for (int i = 0; i < 4; i++)
        must_have_memory(array_push(&subject->chunks, (chunk_pos_t){-(i & 1), -(i >> 1)}));
    return made_resident(subject);
}

static state_t checkerboard(const registry_t *registry, block_pos_t at, state_t old,
                            const state_t pair[2]) {
    (void)registry;
    return at.y < WORST_HEIGHT ? pair[(at.x + at.y + at.z) & 1] : old;
}

subject_t *subject_checkerboard(void) { return built(checkerboard, "stone", "air"); }

// Storeys of eight blocks, with a torch on every fourth block of each floor, both ways.
static state_t torch_hall(const registry_t *registry, block_pos_t at, state_t old,
                          const state_t pair[2]) {
    (void)registry;
    if (at.y > WORST_HEIGHT) return old;
    if (at.y % 8 == 0) return pair[0];
    return at.y % 8 == 1 && !((at.x | at.z) & 3) ? pair[1] : old;
}

subject_t *subject_torch_hall(void) { return built(torch_hall, "stone", "torch"); }

// A hollow as wide as the four chunks, and as deep as the land.
static state_t roofed_pit(const registry_t *registry, block_pos_t at, state_t old,
                          const state_t pair[2]) {
    (void)registry;
    const bool is_within = (unsigned)(at.x + SECTION_SIZE) < 2 * SECTION_SIZE &&
                           (unsigned)(at.z + SECTION_SIZE) < 2 * SECTION_SIZE;
    return at.y > PIT_ROOF ? old : pair[is_within && at.y > 0 && at.y < PIT_ROOF];
}

subject_t *subject_roofed_pit(void) { return built(roofed_pit, "stone", "air"); }
