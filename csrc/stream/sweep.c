#include "stream/sweep.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "stream/listing.h"
#include "stream/saving.h"

enum {
    BATCH_SIZE = 512,
    SMALL_WORLD_CHUNKS = 1024, // these stay loaded, for the calls that follow
};

static bool report(const cr_progress *progress, int done, int total, cr_error *error) {
    return !progress || !progress->report || progress->report(progress->context, done, total) ||
           fail(error, CR_REFUSED, "stopped by the caller");
}

// The last batch is spared, since the next one borders on it.
static void drop_passed(world_t *world, const map_t *resident_before, uint64_t used_before) {
    const chunk_table_t *chunks = &world->chunks;
    for (int slot = chunks->count - 1; slot >= 0; slot--)
        if (chunks->last_used[slot] <= used_before &&
            map_get(resident_before, chunk_key(chunks->position[slot])) == MAP_ABSENT)
            world_try_unload(world, slot);
}

static bool sweep_listed(world_t *world, const sweep_t *sweep, const chunk_list_t *chunks,
                         const map_t *resident_before, cr_error *error) {
    for (int first = 0; first < chunks->count; first += BATCH_SIZE) {
        const uint64_t used_before = world->clock;
        if (!report(sweep->progress, first, chunks->count, error) ||
            !(sweep->skips_damage ? world_visit_sound : world_visit)(
                world, &chunks->items[first], min_int(BATCH_SIZE, chunks->count - first),
                sweep->stage, sweep->visitor, sweep->context, error) ||
            (sweep->end_batch && !sweep->end_batch(sweep->context, error)))
            return false;
        if (chunks->count > SMALL_WORLD_CHUNKS) drop_passed(world, resident_before, used_before);
    }
    return report(sweep->progress, chunks->count, chunks->count, error);
}

bool world_sweep(world_t *world, const sweep_t *sweep, cr_error *error) {
    chunk_list_t chunks = {0};
    map_t resident_before = {0};
    bool ok = world_list_candidates(world, sweep->skips_damage, &chunks, error);
    for (int slot = 0; ok && slot < world->chunks.count; slot++)
        ok = map_put(&resident_before, chunk_key(world->chunks.position[slot]), 0) ||
             fail_no_memory(error);
    ok = ok && sweep_listed(world, sweep, &chunks, &resident_before, error);
    map_free(&resident_before);
    free(chunks.items);
    return ok;
}

static bool count_chunk(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    uint64_t *counts = context;
    const bool is_listed = world->chunks.flags[slot] & CHUNK_LISTED;
    const block_column_t *column = is_listed ? world->chunks.blocks[slot] : NULL;
    for (int i = 0; column && i < column->section_count; i++) {
        const block_section_t *section = column->sections[i];
        if (!section) counts[column->uniform[i]] += SECTION_CELLS;
        for (int cell = 0; section && cell < SECTION_CELLS; cell++) counts[section->states[cell]]++;
    }
    return true;
}

bool world_count_states(world_t *world, uint64_t counts[STATE_LIMIT], cr_error *error) {
    const sweep_t sweep = {
        .skips_damage = world->skips_damage, .visitor = count_chunk, .context = counts};
    return world_sweep(world, &sweep, error);
}

static bool count_sound(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    *(int *)context += (world->chunks.flags[slot] & CHUNK_LISTED) != 0;
    return true;
}

bool world_check(world_t *world, const cr_progress *progress, int *sound_count, cr_error *error) {
    *sound_count = 0;
    const sweep_t sweep = {
        .skips_damage = true, .visitor = count_sound, .context = sound_count, .progress = progress};
    return world_sweep(world, &sweep, error);
}
