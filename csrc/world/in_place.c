#include "world/in_place.h"

#include <assert.h>

#include "base/numbers.h"
#include "content/block/state_name.h"
#include "storage/upgrade/convert.h"

static bool refuse(const world_t *world, chunk_pos_t chunk, const char *cause, cr_error *error) {
    if (!world->store)
        return fail(error, CR_REFUSED, "the recorded chunk (%d, %d) %s", chunk.x, chunk.z, cause);
    return fail(error, CR_REFUSED, "%s: chunk (%d, %d) %s",
                world->store->file_of(world->store, chunk).text, chunk.x, chunk.z, cause);
}

static const block_column_t *column_of(const world_t *world, chunk_pos_t chunk) {
    const int slot = chunk_table_find(&world->chunks, chunk);
    assert(slot != NO_SLOT);
    return world->chunks.blocks[slot];
}

bool in_place_check_chunk(const world_t *world, chunk_pos_t chunk, cr_error *error) {
    if (!world_is_edited_in_place(world)) return true;
    const block_column_t *column = column_of(world, chunk);
    if (!column)
        return refuse(world, chunk,
                      "is missing or unfinished, and Craton generates nothing in Minecraft's "
                      "worlds; go there in Minecraft first",
                      error);
    if (column->tags_version < VERSION_1_18)
        return refuse(world, chunk,
                      "is older than Minecraft 1.18; go there in a later version first, or edit "
                      "a converted copy",
                      error);
    if (column->is_unfinished)
        return refuse(world, chunk, "is unfinished; go there in Minecraft first", error);
    return true;
}

static bool refuse_newer(const world_t *world, chunk_pos_t chunk, const char *name,
                         cr_error *error) {
    const path_t cause = path_format("was last saved by Minecraft %s, which cannot hold %s",
                                     release_name(column_of(world, chunk)->tags_version), name);
    return refuse(world, chunk, cause.text, error);
}

static bool check_state(const world_t *world, chunk_pos_t chunk, state_t state, cr_error *error) {
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    if (state_exists_in(upgrades, world->registry, state, column_of(world, chunk)->tags_version))
        return true;
    buffer_t name = {0};
    state_format(world->registry, state, &name);
    const char *text = buffer_string(&name);
    refuse_newer(world, chunk, text ? text : "that block", error);
    buffer_free(&name);
    return false;
}

bool in_place_check_block(const world_t *world, block_pos_t at, state_t state, cr_error *error) {
    if (!world_is_edited_in_place(world)) return true;
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    if (!in_place_check_chunk(world, chunk, error)) return false;
    return check_state(world, chunk, state, error);
}

// What a chunk had already stays, even if its release had it only as an experiment.
static bool check_new_states(const world_t *world, chunk_pos_t chunk, const state_t *before,
                             const state_t *after, cr_error *error) {
    enum { CACHE_SIZE = 64 };
    state_t passed[CACHE_SIZE] = {STATE_AIR};
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const state_t state = after[cell];
        if (state == before[cell] || state == passed[state % CACHE_SIZE]) continue;
        if (!check_state(world, chunk, state, error)) return false;
        passed[state % CACHE_SIZE] = state;
    }
    return true;
}

static bool check_new_biomes(const world_t *world, chunk_pos_t chunk, const biome_t *before,
                             const biome_t *after, cr_error *error) {
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    const int version = column_of(world, chunk)->tags_version;
    int passed = BIOME_DEFAULT;
    for (int i = 0; i < SECTION_BIOMES; i++) {
        if (after[i] == before[i] || after[i] == passed) continue;
        const char *name = world->registry->biome_names[after[i]];
        if (!biome_exists_in(upgrades, name, version))
            return refuse_newer(world, chunk, name, error);
        passed = after[i];
    }
    return true;
}

bool in_place_check_changes(const world_t *world, chunk_pos_t chunk, const block_column_t *before,
                            const block_column_t *after, cr_error *error) {
    if (!world_is_edited_in_place(world)) return true;
    for (uint64_t sections = columns_differing_sections(before, after); sections;) {
        const int section = take_lowest_bit(&sections);
        state_t spare[2][SECTION_CELLS];
        if (!check_new_states(world, chunk, block_column_states(before, section, spare[0]),
                              block_column_states(after, section, spare[1]), error))
            return false;
    }
    for (uint64_t sections = columns_differing_biomes(before, after); sections;) {
        const int section = take_lowest_bit(&sections);
        if (!check_new_biomes(world, chunk, block_column_biomes(before, section),
                              block_column_biomes(after, section), error))
            return false;
    }
    return true;
}
