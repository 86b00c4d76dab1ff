#include "bulk/parallel_read.h"

#include <assert.h>
#include <string.h>

#include "base/shared.h"
#include "bulk/lanes.h"
#include "storage/region/region_scan.h"

enum {
    GROUP_SIZE = 8,
    CHUNKS_READ_BY_OWNER = 32, // fewer than this are not worth waking the workers for
    SCANNED_LIMIT = 1024,
};

// A lane's memory. It holds references to its group's columns, since the cache may drop them.
typedef struct {
    const parallel_read_t *read;
    int count;
    read_chunk_t chunks[GROUP_SIZE];
    bool has_failed; // memory ran out in a scan
    _Alignas(max_align_t) unsigned char memory[];
} reader_t;

typedef struct {
    const parallel_read_t *read;
    bool only_existing;
    bool has_scanned;
    lanes_t lanes;
    int current; // the lane whose group is being filled
    bool is_filling;
    int64_t visited;
} dealer_t;

// The chunks of a batch that are scanned.
typedef struct {
    const world_t *world;
    const dealer_t *dealer;
    chunk_pos_t chunks[VISIT_BATCH];
    bool *is_done; // for each of them
    int count;
} scan_batch_t;

static void read_group(void *memory) {
    reader_t *reader = memory;
    for (int i = 0; i < reader->count; i++) {
        reader->read->read(&reader->chunks[i], reader->read->context, reader->memory);
        block_column_release(reader->chunks[i].blocks);
        light_column_release(reader->chunks[i].light);
    }
    reader->count = 0;
}

static void restart_if_full(reader_t *reader) {
    const parallel_read_t *read = reader->read;
    if (!read->is_full || !read->is_full(reader->memory)) return;
    read->end_lane(read->context, reader->memory);
    memset(reader->memory, 0, read->lane_size);
}

static bool deal_chunk(world_t *world, int slot, void *context, cr_error *error) {
    dealer_t *dealer = context;
    const parallel_read_t *read = dealer->read;
    const read_chunk_t chunk = {
        .position = world->chunks.position[slot],
        .blocks = world->chunks.blocks[slot],
        .light = read->stage == STAGE_BLOCKS ? NULL : world->chunks.light[slot],
        .is_listed = world->chunks.flags[slot] & CHUNK_LISTED,
    };
    // Only now, since the jobs that finish during a wait can move chunks to other slots.
    reader_t *reader = allocated(lanes_take(&dealer->lanes, dealer->current), error);
    if (!reader) return false;
    reader->read = read;
    dealer->visited++;
    if (dealer->lanes.count == 1 || dealer->visited <= CHUNKS_READ_BY_OWNER) {
        read->read(&chunk, read->context, reader->memory);
        return true;
    }
    restart_if_full(reader);
    shared_retain(chunk.blocks);
    shared_retain(chunk.light);
    reader->chunks[reader->count++] = chunk;
    dealer->is_filling = reader->count < GROUP_SIZE;
    if (dealer->is_filling) return true;
    lanes_start(&dealer->lanes, dealer->current, read_group);
    dealer->current = (dealer->current + 1) % dealer->lanes.count;
    return true;
}

static void prepare_scan(void *context, void *memory) {
    const scan_batch_t *batch = context;
    reader_t *reader = memory;
    reader->read = batch->dealer->read;
    restart_if_full(reader);
}

static void run_scan(const void *context, int first, int count, void *memory) {
    const scan_batch_t *batch = context;
    reader_t *reader = memory;
    const world_t *world = batch->world;
    // The generator or the base may supply a chunk that is missing or unfinished.
    const bool has_other_source = world->generator || world->store->base;
    region_scan_t scan;
    region_scan_begin(&scan, world->store);
    for (int i = first; i < first + count; i++) {
        if (!region_scan_read(&scan, batch->chunks[i])) continue;
        if (!scan.blocks && has_other_source) continue;
        batch->is_done[i] = true;
        if (!scan.blocks && batch->dealer->only_existing) continue;
        const read_chunk_t chunk = {.position = batch->chunks[i],
                                    .blocks = scan.blocks,
                                    .is_listed = scan.blocks != NULL,
                                    .packed = scan.blocks ? &scan.packed : NULL};
        reader->read->read(&chunk, reader->read->context, reader->memory);
        if (chunk.packed && chunk.packed->has_failed) reader->has_failed = true;
    }
    region_scan_end(&scan);
}

static bool check_scan(void *context, int first, int count, void *memory, cr_error *error) {
    (void)context;
    (void)first;
    (void)count;
    if (((const reader_t *)memory)->has_failed) return fail_no_memory(error);
    return true;
}

// Only the store may have the chunk. One that is read twice in a short time is worth caching.
static bool is_worth_scanning(const world_t *world, chunk_pos_t chunk) {
    return chunk_is_in_world(chunk) && chunk_table_find(&world->chunks, chunk) == NO_SLOT &&
           !spill_find_evicted(&world->spill, chunk) &&
           map_get(&world->dropped, chunk_key(chunk)) == MAP_ABSENT &&
           map_get(&world->scanned, chunk_key(chunk)) == MAP_ABSENT;
}

// If memory runs out, the chunk is merely scanned again.
static void note_scanned(world_t *world, chunk_pos_t chunk) {
    if (world->scanned.count == SCANNED_LIMIT) map_free(&world->scanned);
    map_put(&world->scanned, chunk_key(chunk), 0);
}

static bool scan_batch(world_t *world, chunk_pos_t *chunks, int *count, void *context,
                       cr_error *error) {
    dealer_t *dealer = context;
    if (!dealer->has_scanned && *count <= CHUNKS_READ_BY_OWNER) return true;
    dealer->has_scanned = true;
    bool is_done[VISIT_BATCH] = {false};
    scan_batch_t batch = {.world = world, .dealer = dealer, .is_done = is_done};
    for (int i = 0; i < *count; i++)
        if (is_worth_scanning(world, chunks[i])) batch.chunks[batch.count++] = chunks[i];
    if (batch.count == 0) return true;
    const range_work_t work = {prepare_scan, run_scan, check_scan, .context = &batch};
    if (!lanes_run_ranges(&dealer->lanes, batch.count, &work, error)) return false;
    int kept = 0;
    for (int i = 0, next = 0; i < *count; i++) {
        const bool was_chosen = next < batch.count && chunk_equals(chunks[i], batch.chunks[next]);
        if (was_chosen && is_done[next]) note_scanned(world, chunks[i]);
        else chunks[kept++] = chunks[i];
        next += was_chosen;
    }
    *count = kept;
    return true;
}

static void end_lane(void *context, void *memory) {
    const dealer_t *dealer = context;
    reader_t *reader = memory;
    dealer->read->end_lane(dealer->read->context, reader->memory);
}

bool world_read_in_parallel(world_t *world, const cr_cells *cells, const parallel_read_t *read,
                            cr_error *error) {
    dealer_t dealer = {
        .read = read,
        .only_existing = cells->only_existing,
        .lanes = lanes_make(world->workers, sizeof(reader_t) + read->lane_size),
    };
    visit_t visit = scanning(world, read->stage, deal_chunk, &dealer);
    if (read->may_scan && world->store && store_has_regions(world->store)) {
        assert(read->stage == STAGE_BLOCKS);
        visit.bypass = scan_batch;
        visit.bypass_context = &dealer;
    }
    const bool ok = world_visit_cells(world, cells, visit, error);
    if (dealer.is_filling) lanes_start(&dealer.lanes, dealer.current, read_group);
    lanes_free(&dealer.lanes, end_lane, &dealer);
    return ok;
}
