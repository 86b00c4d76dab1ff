#include "bulk/sweep.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "chunk/overlap.h"
#include "storage/region/region.h"
#include "storage/side_files.h"
#include "world/eviction.h"
#include "world/listing.h"
#include "world/progress.h"
#include "world/ticket.h"

enum {
    LARGE_BATCH = 512,         // where each ends in a write, which costs a sync
    SMALL_WORLD_CHUNKS = 1024, // these stay loaded, for the calls that follow
};

static void drop_passed(world_t *world, const map_t *resident_before, uint64_t used_before) {
    const chunk_table_t *chunks = &world->chunks;
    for (int slot = chunks->count - 1; slot >= 0; slot--) {
        const chunk_pos_t chunk = chunks->position[slot];
        if (chunks->last_used[slot] > used_before || tickets_cover(world, chunk)) continue;
        if (map_get(resident_before, chunk_key(chunk)) == MAP_ABSENT) world_try_unload(world, slot);
    }
}

static bool sweep_listed(world_t *world, const sweep_t *sweep, const chunk_list_t *chunks,
                         const map_t *resident_before, cr_error *error) {
    const int size = sweep->end_batch ? LARGE_BATCH : VISIT_BATCH;
    for (int first = 0; first < chunks->count; first += size) {
        const uint64_t used_before = world->chunks.clock;
        if (!world_report(world, first, chunks->count, error) ||
            !world_visit_quietly(world, &chunks->items[first], min_int(size, chunks->count - first),
                                 sweep->visit, error) ||
            (sweep->end_batch && !sweep->end_batch(sweep->visit.context, error)))
            return false;
        // Light needs neighbours, and the next batch borders on this one.
        const bool spares_batch = sweep->visit.stage > STAGE_BLOCKS;
        if (chunks->count > SMALL_WORLD_CHUNKS)
            drop_passed(world, resident_before, spares_batch ? used_before : world->chunks.clock);
    }
    return world_report(world, chunks->count, chunks->count, error);
}

static void keep_within(const cr_cells *cells, extent_t extent, chunk_list_t *chunks) {
    int kept = 0;
    for (int i = 0; i < chunks->count; i++) {
        if (!chunk_is_in_world(chunks->items[i])) continue;
        const overlap_t overlap = overlap_of(cells, extent, chunks->items[i]);
        if (!overlap_is_empty(&overlap)) chunks->items[kept++] = chunks->items[i];
    }
    chunks->count = kept;
}

bool world_sweep(world_t *world, const sweep_t *sweep, cr_error *error) {
    chunk_list_t chunks = {0};
    map_t resident_before = {0};
    bool ok = world_list_candidates(world, sweep->visit.skips_damage, &chunks, error);
    if (sweep->within) keep_within(sweep->within, world->extent, &chunks);
    for (int slot = 0; ok && slot < world->chunks.count; slot++)
        ok = map_put(&resident_before, chunk_key(world->chunks.position[slot]), 0) ||
             fail_no_memory(error);
    ok = ok && sweep_listed(world, sweep, &chunks, &resident_before, error);
    map_free(&resident_before);
    free(chunks.items);
    return ok;
}

static bool count_intact(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    *(int *)context += (world->chunks.flags[slot] & CHUNK_LISTED) != 0;
    return true;
}

static bool report(void *world, int done, int total, cr_error *error) {
    return world_report(world, done, total, error);
}

bool world_check(world_t *world, int *intact_count, cr_error *error) {
    *intact_count = 0;
    const sweep_t sweep = {.visit = {STAGE_BLOCKS, true, count_intact, intact_count}};
    if (!world_sweep(world, &sweep, error)) return false;
    const store_t *store = world->store;
    if (!store) return true;
    if (store_has_regions(store) &&
        !region_report_shadowed(regions_of(store), &world->damages, error))
        return false;
    return side_files_check(store, (side_progress_t){report, world}, &world->damages, error);
}
