#include "view/lod/terrain_lod.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "world/pipeline.h"
#include "world/progress.h"

enum {
    WINDOW_SLOTS = LOD_WINDOW_TILES * LOD_WINDOW_TILES,
    JOB_LIMIT = 96, // enough to keep the threads busy through a slow frame
    CHANGES_PER_ADVANCE = 4,
    PRIORITY_BIAS = 128, // in a level's texels; coarse levels go first, since finer ones are drawn
                         // only within them
};

typedef enum { SLOT_EMPTY, SLOT_BUILDING, SLOT_BUILT, SLOT_TAKEN } slot_state_t;

typedef struct {
    chunk_pos_t position; // in tiles
    slot_state_t state;
} slot_t;

typedef struct {
    int level;
    chunk_pos_t position;
    float priority; // lower is sooner
} tile_request_t;

struct terrain_lod {
    listener_t listener;
    world_t *world;
    int distance;
    job_queue_t *pool;
    atomic_bool is_closing;
    block_colours_t colours;
    lod_builder_t builder; // for the owner's thread

    map_t stored; // chunks that may differ from the generator's; complete once `is_listed`
    bool is_listed;
    map_t changed; // chunks whose texels are out of date

    slot_t slots[LOD_LEVEL_COUNT][WINDOW_SLOTS];
    // The tiles in range that have not been taken, in order of priority.
    ARRAY_OF(tile_request_t) requests;
    int request_total;
    bool has_plan;
    double planned_at[2];
    lod_tile_t *first_built, **end_built;
};

typedef struct {
    job_t job;
    terrain_lod_t *lod;
    const store_t *store;
    chunk_list_t chunks; // the stored chunks in `tile`, or for the listing job, in the world
    lod_tile_t *tile;
} lod_job_t;

static slot_t *slot_for(const terrain_lod_t *lod, int level, chunk_pos_t position) {
    assert(level >= 0 && level < LOD_LEVEL_COUNT);
    const int column = (position.x % LOD_WINDOW_TILES + LOD_WINDOW_TILES) % LOD_WINDOW_TILES;
    const int row = (position.z % LOD_WINDOW_TILES + LOD_WINDOW_TILES) % LOD_WINDOW_TILES;
    return (slot_t *)&lod->slots[level][row * LOD_WINDOW_TILES + column];
}

static slot_state_t state_of(const terrain_lod_t *lod, int level, chunk_pos_t position) {
    const slot_t *slot = slot_for(lod, level, position);
    return chunk_equals(slot->position, position) ? slot->state : SLOT_EMPTY;
}

static chunk_pos_t position_of(const lod_tile_t *tile) {
    return (chunk_pos_t){tile->x >> LOD_TILE_SHIFT, tile->z >> LOD_TILE_SHIFT};
}

static float distance_to(int level, chunk_pos_t position, const double eye[AXIS_COUNT]) {
    return (float)distance_to_square(eye, position, LOD_TILE_SIDE << level);
}

static lod_builder_t builder_for(terrain_lod_t *lod) {
    return (lod_builder_t){.colours.shared = &lod->colours,
                           .registry = lod->world->registry,
                           .extent = lod->world->extent};
}

static void add_column(lod_tile_t *tile, lod_builder_t *builder, chunk_pos_t chunk,
                       const block_column_t *column) {
    lod_samples_t samples;
    block_column_lod_samples(column, builder->registry, builder->extent.min_y, &samples);
    lod_tile_set_chunk(tile, builder, chunk, &samples);
}

// A damaged chunk is left as the generator has it. The view reports it, if it comes near.
static void run_tile(job_t *job, arena_t *scratch) {
    (void)scratch;
    const lod_job_t *lod_job = (lod_job_t *)job;
    lod_builder_t builder = builder_for(lod_job->lod);
    lod_tile_generate(lod_job->tile, &builder, lod_job->lod->world->generator);
    for (int i = 0; i < lod_job->chunks.count && !lod_job->lod->is_closing; i++) {
        block_column_t *column = NULL;
        const store_t *failed_store = NULL;
        cr_error ignored;
        if (store_load(lod_job->store, lod_job->chunks.items[i], &column, &failed_store,
                       &ignored) &&
            column)
            add_column(lod_job->tile, &builder, lod_job->chunks.items[i], column);
        block_column_release(column);
    }
}

static void queue_tile(terrain_lod_t *lod, lod_tile_t *tile) {
    tile->next = NULL;
    *lod->end_built = tile;
    lod->end_built = &tile->next;
}

static bool tile_contains(const lod_tile_t *tile, chunk_pos_t chunk) {
    const chunk_pos_t corner = lod_tile_corner(tile);
    const uint32_t side = (uint32_t)lod_tile_chunks(tile);
    return (uint32_t)(chunk.x - corner.x) < side && (uint32_t)(chunk.z - corner.z) < side;
}

static void add_unsaved_edits(terrain_lod_t *lod, lod_tile_t *tile) {
    world_t *world = lod->world;
    const chunk_table_t *chunks = &world->chunks;
    for (int slot = 0; slot < chunks->count; slot++)
        if (chunks->flags[slot] & CHUNK_EDITED && tile_contains(tile, chunks->position[slot]))
            add_column(tile, &lod->builder, chunks->position[slot], chunks->blocks[slot]);
    for (int i = 0; i < world->spill.entries.count; i++) {
        const spill_entry_t *entry = &world->spill.entries.items[i];
        if (!entry->is_evicted || !tile_contains(tile, entry->chunk)) continue;
        block_column_t *column =
            spill_file_read(world->spill.file, entry->record, &world->job_failure);
        if (column) add_column(tile, &lod->builder, entry->chunk, column);
        block_column_release(column);
    }
}

static void finish_tile(job_t *job) {
    lod_job_t *lod_job = (lod_job_t *)job;
    terrain_lod_t *lod = lod_job->lod;
    lod_tile_t *tile = lod_job->tile;
    const bool is_current = state_of(lod, tile->level, position_of(tile)) == SLOT_BUILDING;
    if (is_current)
        slot_for(lod, tile->level, position_of(tile))->state =
            job->has_run ? SLOT_BUILT : SLOT_EMPTY;
    if (is_current && job->has_run && !lod->is_closing) {
        add_unsaved_edits(lod, tile);
        queue_tile(lod, tile);
    } else {
        free(tile);
    }
    free(lod_job->chunks.items);
    free(lod_job);
}

static bool list_stored_in(const terrain_lod_t *lod, const lod_tile_t *tile, chunk_list_t *chunks) {
    const int side = lod->world->store && lod->stored.count ? lod_tile_chunks(tile) : 0;
    for (int i = 0; i < side * side; i++) {
        const chunk_pos_t chunk = chunk_offset(lod_tile_corner(tile), i % side, i / side);
        if (map_get(&lod->stored, chunk_key(chunk)) == MAP_ABSENT) continue;
        if (!array_push(chunks, chunk)) return false;
    }
    return true;
}

static void start_tile(terrain_lod_t *lod, tile_request_t request) {
    lod_job_t *lod_job = calloc(1, sizeof *lod_job);
    lod_tile_t *tile = malloc(sizeof *tile);
    if (tile) {
        tile->level = request.level;
        tile->x = request.position.x * LOD_TILE_SIDE;
        tile->z = request.position.z * LOD_TILE_SIDE;
        tile->side = LOD_TILE_SIDE;
    }
    if (!lod_job || !tile || !list_stored_in(lod, tile, &lod_job->chunks)) {
        allocated(NULL, &lod->world->job_failure);
        if (lod_job) free(lod_job->chunks.items);
        free(lod_job);
        free(tile);
        return;
    }
    lod_job->job =
        (job_t){.run = run_tile, .finish = finish_tile, .priority = (int)request.priority};
    lod_job->lod = lod;
    lod_job->store = lod->world->store;
    lod_job->tile = tile;
    *slot_for(lod, request.level, request.position) = (slot_t){request.position, SLOT_BUILDING};
    job_queue_submit(lod->pool, &lod_job->job);
}

static void run_listing(job_t *job, arena_t *scratch) {
    (void)scratch;
    lod_job_t *lod_job = (lod_job_t *)job;
    damages_t unlisted = {0};
    cr_error ignored;
    store_list(lod_job->store, &lod_job->chunks, &unlisted, &ignored);
    damages_free(&unlisted);
}

static void finish_listing(job_t *job) {
    lod_job_t *lod_job = (lod_job_t *)job;
    for (int i = 0; i < lod_job->chunks.count; i++)
        if (!map_put(&lod_job->lod->stored, chunk_key(lod_job->chunks.items[i]), 0))
            allocated(NULL, &lod_job->lod->world->job_failure);
    lod_job->lod->is_listed = true;
    free(lod_job->chunks.items);
    free(lod_job);
}

static int compare_requests(const void *a, const void *b) {
    const float first = ((const tile_request_t *)a)->priority;
    const float second = ((const tile_request_t *)b)->priority;
    return (first > second) - (first < second);
}

static void plan_level(terrain_lod_t *lod, int level, const double eye[AXIS_COUNT]) {
    const int radius =
        min_int(LOD_LEVEL_RADIUS << level, lod->distance) + (LOD_PREFETCH_MARGIN << level);
    const int shift = LOD_TILE_SHIFT + level;
    const block_pos_t at = block_containing(eye);
    for (int z = (at.z - radius) >> shift; z <= (at.z + radius) >> shift; z++) {
        for (int x = (at.x - radius) >> shift; x <= (at.x + radius) >> shift; x++) {
            const chunk_pos_t position = {x, z};
            const float distance = distance_to(level, position, eye);
            if (distance >= (float)radius || state_of(lod, level, position) == SLOT_TAKEN) continue;
            if (!array_push(
                    &lod->requests,
                    (tile_request_t){level, position, distance - (float)(PRIORITY_BIAS << level)}))
                allocated(NULL, &lod->world->job_failure);
        }
    }
}

// Lists the tiles in range. The list includes the prefetch margin, so it stays valid until the eye
// has moved half of that.
static void plan_tiles(terrain_lod_t *lod, const double eye[AXIS_COUNT]) {
    const double moved = hypot(eye[AXIS_X] - lod->planned_at[0], eye[AXIS_Z] - lod->planned_at[1]);
    if (lod->has_plan && moved < LOD_PREFETCH_MARGIN / 2.0) return;
    lod->has_plan = true;
    lod->planned_at[0] = eye[AXIS_X];
    lod->planned_at[1] = eye[AXIS_Z];
    if (lod->is_listed && moved > LOD_LEVEL_RADIUS) job_queue_withdraw(lod->pool);
    lod->requests.count = 0;
    for (int level = 0; level <= lod_top_level(lod->distance); level++) plan_level(lod, level, eye);
    lod->request_total = lod->requests.count;
    if (lod->requests.count > 0)
        qsort(lod->requests.items, (size_t)lod->requests.count, sizeof(tile_request_t),
              compare_requests);
}

static void start_tiles(terrain_lod_t *lod) {
    int kept = 0;
    for (int i = 0; i < lod->requests.count; i++) {
        const tile_request_t request = lod->requests.items[i];
        const slot_state_t state = state_of(lod, request.level, request.position);
        if (state == SLOT_EMPTY && lod->is_listed && job_queue_pending(lod->pool) < JOB_LIMIT)
            start_tile(lod, request);
        if (state != SLOT_TAKEN) lod->requests.items[kept++] = request;
    }
    lod->requests.count = kept;
}

// A tile that is still being built needs no patch, since it takes unsaved edits when it finishes.
static void queue_patches(terrain_lod_t *lod, chunk_pos_t chunk) {
    const chunk_table_t *chunks = &lod->world->chunks;
    const int slot = chunk_table_find(chunks, chunk);
    for (int level = 0; level <= lod_top_level(lod->distance); level++) {
        const int32_t x = chunk.x * SECTION_SIZE >> level;
        const int32_t z = chunk.z * SECTION_SIZE >> level;
        const chunk_pos_t position = {x >> LOD_TILE_SHIFT, z >> LOD_TILE_SHIFT};
        if (state_of(lod, level, position) < SLOT_BUILT) continue;
        lod_tile_t *patch = slot != NO_SLOT && chunks->blocks[slot] ? malloc(sizeof *patch) : NULL;
        if (!patch) { // the chunk is no longer resident, so the whole tile is rebuilt
            slot_for(lod, level, position)->state = SLOT_EMPTY;
            lod->has_plan = false;
            continue;
        }
        *patch = (lod_tile_t){.level = level, .x = x, .z = z, .side = SECTION_SIZE >> level};
        add_column(patch, &lod->builder, chunk, chunks->blocks[slot]);
        queue_tile(lod, patch);
    }
}

static void queue_changed_chunks(terrain_lod_t *lod) {
    map_t *changed = &lod->changed;
    for (int i = 0, left = CHANGES_PER_ADVANCE;
         changed->count > 0 && left > 0 && i < changed->capacity; i++) {
        if (changed->slots[i].value == MAP_ABSENT) continue;
        const uint64_t key = changed->slots[i].key;
        queue_patches(lod, chunk_from_key(key));
        map_remove(changed, key);
        left--;
    }
}

void terrain_lod_advance(terrain_lod_t *lod, const double eye[AXIS_COUNT]) {
    job_queue_collect(lod->pool);
    queue_changed_chunks(lod);
    plan_tiles(lod, eye);
    start_tiles(lod);
}

bool terrain_lod_wait(terrain_lod_t *lod, const double eye[AXIS_COUNT], cr_error *error) {
    for (;;) {
        terrain_lod_advance(lod, eye);
        if (!world_check_jobs(lod->world, error)) return false;
        if (lod->first_built || terrain_lod_is_complete(lod))
            return world_report(lod->world, lod->request_total - lod->requests.count,
                                lod->request_total, error);
        job_queue_wait(lod->pool);
    }
}

lod_tile_t *terrain_lod_take(terrain_lod_t *lod) {
    while (lod->first_built) {
        lod_tile_t *tile = lod->first_built;
        lod->first_built = tile->next;
        if (!tile->next) lod->end_built = &lod->first_built;
        if (state_of(lod, tile->level, position_of(tile)) < SLOT_BUILT) {
            free(tile); // its slot has been reused or reset since
            continue;
        }
        const bool is_patch = tile->side < LOD_TILE_SIDE;
        if (!is_patch) slot_for(lod, tile->level, position_of(tile))->state = SLOT_TAKEN;
        return tile;
    }
    return NULL;
}

float terrain_lod_ready_radius(const terrain_lod_t *lod, int level, const double eye[AXIS_COUNT]) {
    float radius = INFINITY;
    for (const tile_request_t *request = lod->requests.items;
         request < lod->requests.items + lod->requests.count; request++)
        if (request->level == level && state_of(lod, level, request->position) != SLOT_TAKEN)
            radius = fminf(radius, distance_to(level, request->position, eye));
    return radius;
}

bool terrain_lod_is_complete(const terrain_lod_t *lod) {
    return lod->requests.count == 0 && lod->changed.count == 0 && !lod->first_built;
}

static void on_chunk_changed(listener_t *listener, chunk_pos_t chunk, chunk_change_t change) {
    terrain_lod_t *lod = (terrain_lod_t *)listener;
    if (change != CHANGE_BLOCKS) return;
    if (!map_put(&lod->changed, chunk_key(chunk), 0)) allocated(NULL, &lod->world->job_failure);
    if (!map_put(&lod->stored, chunk_key(chunk), 0)) allocated(NULL, &lod->world->job_failure);
}

static bool start_listing(terrain_lod_t *lod, cr_error *error) {
    const world_t *world = lod->world;
    lod->is_listed = !world->store;
    if (!world->store) return true;
    for (int slot = 0; slot < world->chunks.count; slot++)
        if (world->chunks.flags[slot] & CHUNK_EDITED &&
            !map_put(&lod->stored, chunk_key(world->chunks.position[slot]), 0))
            return fail_no_memory(error);
    for (int i = 0; i < world->spill.entries.count; i++)
        if (!map_put(&lod->stored, chunk_key(world->spill.entries.items[i].chunk), 0))
            return fail_no_memory(error);
    lod_job_t *lod_job = allocated(malloc(sizeof *lod_job), error);
    if (!lod_job) return false;
    *lod_job =
        (lod_job_t){{.run = run_listing, .finish = finish_listing}, lod, .store = world->store};
    job_queue_submit(lod->pool, &lod_job->job);
    return true;
}

terrain_lod_t *terrain_lod_open(world_t *world, int distance, cr_error *error) {
    if (!world_bake_models(world, error)) return NULL;
    terrain_lod_t *lod = allocated(calloc(1, sizeof *lod), error);
    if (!lod) return NULL;
    lod->world = world;
    lod->distance = distance;
    lod->colours =
        (block_colours_t){world->models, world->registry, .mutex = PTHREAD_MUTEX_INITIALIZER};
    lod->builder = builder_for(lod);
    lod->end_built = &lod->first_built;
    lod->pool = job_queue_create(THREADS_BACKGROUND,
                                 max_int(job_queue_thread_limit(world->workers), 1), error);
    lod->listener.chunk_changed = on_chunk_changed;
    listeners_add(&world->listeners, &lod->listener);
    if (lod->pool && start_listing(lod, error)) return lod;
    terrain_lod_close(lod);
    return NULL;
}

void terrain_lod_close(terrain_lod_t *lod) {
    if (!lod) return;
    listeners_remove(&lod->listener);
    lod->is_closing = true;
    job_queue_destroy(lod->pool);
    for (lod_tile_t *tile = NULL; (tile = terrain_lod_take(lod));) free(tile);
    block_colours_free(&lod->colours);
    map_free(&lod->stored);
    map_free(&lod->changed);
    free(lod->requests.items);
    free(lod);
}
