#include "bulk/full_scan.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "chunk/overlap.h"
#include "storage/region/region.h"
#include "storage/side_check.h"
#include "world/eviction.h"
#include "world/listing.h"
#include "world/progress.h"
#include "world/ticket.h"

enum {
    LARGE_BATCH = 512,         // for a scan that writes after each batch, which costs a sync
    SMALL_WORLD_CHUNKS = 1024, // a world this small stays loaded, for the calls that follow
};

// Unloads the chunks that the scan loaded, unless they were used after `used_before` or have a
// ticket.
static void unload_scanned(world_t *world, const map_t *resident_before, uint64_t used_before) {
    const chunk_table_t *chunks = &world->chunks;
    for (int slot = chunks->count - 1; slot >= 0; slot--) {
        const chunk_pos_t chunk = chunks->position[slot];
        if (chunks->last_used[slot] > used_before || tickets_cover(world, chunk)) continue;
        if (map_get(resident_before, chunk_key(chunk)) == MAP_ABSENT) world_try_unload(world, slot);
    }
}

static bool scan_chunks(world_t *world, const full_scan_t *scan, const chunk_list_t *chunks,
                        const map_t *resident_before, cr_error *error) {
    const int batch_size = scan->end_batch ? LARGE_BATCH : VISIT_BATCH;
    for (int first = 0; first < chunks->count; first += batch_size) {
        const uint64_t batch_start = world->chunks.clock;
        const int count = min_int(batch_size, chunks->count - first);
        if (!world_report(world, first, chunks->count, error)) return false;
        if (!world_visit_quietly(world, &chunks->items[first], count, scan->visit, error))
            return false;
        if (scan->end_batch && !scan->end_batch(scan->visit.context, error)) return false;
        if (chunks->count <= SMALL_WORLD_CHUNKS) continue;
        // Lighting a chunk needs its neighbours, and the next batch borders on this one.
        const bool keeps_batch = scan->visit.stage > STAGE_BLOCKS;
        unload_scanned(world, resident_before, keeps_batch ? batch_start : world->chunks.clock);
    }
    return world_report(world, chunks->count, chunks->count, error);
}

// Keeps the chunks that hold at least one of the cells.
static void filter_chunks(const cr_cells *cells, extent_t extent, chunk_list_t *chunks) {
    int kept = 0;
    for (int i = 0; i < chunks->count; i++) {
        if (!chunk_is_in_world(chunks->items[i])) continue;
        const overlap_t overlap = overlap_of(cells, extent, chunks->items[i]);
        if (!overlap_is_empty(&overlap)) chunks->items[kept++] = chunks->items[i];
    }
    chunks->count = kept;
}

static bool note_resident(const chunk_table_t *chunks, map_t *resident, cr_error *error) {
    for (int slot = 0; slot < chunks->count; slot++)
        if (!map_put(resident, chunk_key(chunks->position[slot]), 0)) return fail_no_memory(error);
    return true;
}

bool world_full_scan(world_t *world, const full_scan_t *scan, cr_error *error) {
    chunk_list_t chunks = {0};
    map_t resident_before = {0};
    bool ok = world_list_candidates(world, scan->visit.skips_damage, &chunks, error);
    if (scan->within) filter_chunks(scan->within, world->extent, &chunks);
    if (ok) ok = note_resident(&world->chunks, &resident_before, error);
    if (ok) ok = scan_chunks(world, scan, &chunks, &resident_before, error);
    map_free(&resident_before);
    free(chunks.items);
    return ok;
}

static bool count_intact(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    *(int *)context += (world->chunks.flags[slot] & CHUNK_LISTED) != 0;
    return true;
}

static bool report_progress(void *world, int done, int total, cr_error *error) {
    return world_report(world, done, total, error);
}

bool world_check(world_t *world, int *intact_count, cr_error *error) {
    *intact_count = 0;
    const full_scan_t scan = {.visit = {.stage = STAGE_BLOCKS,
                                        .skips_damage = true,
                                        .visitor = count_intact,
                                        .context = intact_count}};
    if (!world_full_scan(world, &scan, error)) return false;
    const store_t *store = world->store;
    if (!store) return true;
    if (store_has_regions(store) &&
        !region_report_shadowed(regions_of(store), &world->damages, error))
        return false;
    return side_files_check(store, (side_progress_t){report_progress, world}, &world->damages,
                            error);
}
