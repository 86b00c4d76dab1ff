#include "stream/horizon.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "stream/pipeline.h"
#include "stream/progress.h"

enum {
    WINDOW_SLOTS = FAR_WINDOW_TILES * FAR_WINDOW_TILES,
    JOB_LIMIT = 96, // enough to keep the threads busy through a slow frame
    CHANGES_PER_ADVANCE = 4,
    HEAD_START = 128, // in its own texels: a level is drawn only within a coarser one
};

typedef enum { SLOT_EMPTY, SLOT_BUILDING, SLOT_BUILT, SLOT_TAKEN } slot_state_t;

typedef struct {
    chunk_pos_t place; // in tiles
    slot_state_t state;
} slot_t;

typedef struct {
    int level;
    chunk_pos_t place;
    float urgency;
} want_t;

struct horizon {
    world_t *world;
    int distance;
    job_pool_t *pool;
    atomic_bool is_closing;
    coats_t coats;
    far_painter_t painter; // the owner's

    map_t stored; // chunks that the generator may not give, once `is_listed`
    bool is_listed;
    map_t changed; // chunks whose texels are out of date

    slot_t slots[FAR_LEVEL_COUNT][WINDOW_SLOTS];
    ARRAY_OF(want_t) wants; // the tiles within reach that have not been taken, most urgent first
    int want_total;
    bool has_plan;
    double planned_at[2];
    far_tile_t *first_built, **end_built;
};

typedef struct {
    job_t job;
    horizon_t *horizon;
    const store_t *store;
    chunk_list_t chunks; // that are stored: in its tile, or with no tile, in the world
    far_tile_t *tile;
} far_job_t;

static slot_t *slot_for(const horizon_t *horizon, int level, chunk_pos_t place) {
    const int column = (place.x % FAR_WINDOW_TILES + FAR_WINDOW_TILES) % FAR_WINDOW_TILES;
    const int row = (place.z % FAR_WINDOW_TILES + FAR_WINDOW_TILES) % FAR_WINDOW_TILES;
    return (slot_t *)&horizon->slots[level][row * FAR_WINDOW_TILES + column];
}

static slot_state_t state_of(const horizon_t *horizon, int level, chunk_pos_t place) {
    const slot_t *slot = slot_for(horizon, level, place);
    return chunk_equals(slot->place, place) ? slot->state : SLOT_EMPTY;
}

static chunk_pos_t place_of(const far_tile_t *tile) {
    return (chunk_pos_t){tile->x >> FAR_TILE_SHIFT, tile->z >> FAR_TILE_SHIFT};
}

static float distance_to(int level, chunk_pos_t place, const double eye[AXIS_COUNT]) {
    return (float)distance_to_square(eye, place, FAR_TILE_SIDE << level);
}

static far_painter_t painter_for(horizon_t *horizon) {
    return (far_painter_t){.coats.shared = &horizon->coats,
                           .registry = horizon->world->registry,
                           .extent = horizon->world->level.extent};
}

static void paint_column(far_tile_t *tile, far_painter_t *painter, chunk_pos_t chunk,
                         const block_column_t *column) {
    glimpses_t glimpses;
    block_column_glimpse(column, painter->registry, painter->extent.min_y, &glimpses);
    far_tile_paint_chunk(tile, painter, chunk, &glimpses);
}

// A damaged chunk is left as the generator has it. The view reports it, if it comes near.
static void run_tile(job_t *job, arena_t *scratch) {
    (void)scratch;
    const far_job_t *far = (far_job_t *)job;
    far_painter_t painter = painter_for(far->horizon);
    far_tile_sketch(far->tile, &painter, far->horizon->world->generator);
    for (int i = 0; i < far->chunks.count && !far->horizon->is_closing; i++) {
        block_column_t *column = NULL;
        const store_t *culprit = NULL;
        cr_error ignored;
        if (store_load(far->store, far->chunks.items[i], &column, &culprit, &ignored) && column)
            paint_column(far->tile, &painter, far->chunks.items[i], column);
        block_column_release(column);
    }
}

static void post(horizon_t *horizon, far_tile_t *tile) {
    tile->next = NULL;
    *horizon->end_built = tile;
    horizon->end_built = &tile->next;
}

static bool tile_holds(const far_tile_t *tile, chunk_pos_t chunk) {
    const chunk_pos_t corner = far_tile_corner(tile);
    const uint32_t side = (uint32_t)far_tile_chunks(tile);
    return (uint32_t)(chunk.x - corner.x) < side && (uint32_t)(chunk.z - corner.z) < side;
}

static void paint_unsaved_edits(horizon_t *horizon, far_tile_t *tile) {
    world_t *world = horizon->world;
    const chunk_table_t *chunks = &world->chunks;
    for (int slot = 0; slot < chunks->count; slot++)
        if (chunks->flags[slot] & CHUNK_EDITED && tile_holds(tile, chunks->position[slot]))
            paint_column(tile, &horizon->painter, chunks->position[slot], chunks->blocks[slot]);
    for (int i = 0; i < world->spill.entries.count; i++) {
        const spill_entry_t *entry = &world->spill.entries.items[i];
        if (!entry->is_evicted || !tile_holds(tile, entry->chunk)) continue;
        block_column_t *column =
            spill_file_read(world->spill.file, entry->record, &world->job_failure);
        if (column) paint_column(tile, &horizon->painter, entry->chunk, column);
        block_column_release(column);
    }
}

static void finish_tile(job_t *job) {
    far_job_t *far = (far_job_t *)job;
    horizon_t *horizon = far->horizon;
    far_tile_t *tile = far->tile;
    const bool is_current = state_of(horizon, tile->level, place_of(tile)) == SLOT_BUILDING;
    if (is_current)
        slot_for(horizon, tile->level, place_of(tile))->state =
            job->has_run ? SLOT_BUILT : SLOT_EMPTY;
    if (is_current && job->has_run && !horizon->is_closing) {
        paint_unsaved_edits(horizon, tile);
        post(horizon, tile);
    } else {
        free(tile);
    }
    free(far->chunks.items);
    free(far);
}

static bool list_stored_in(const horizon_t *horizon, const far_tile_t *tile, chunk_list_t *chunks) {
    const int side = horizon->world->store && horizon->stored.count ? far_tile_chunks(tile) : 0;
    for (int i = 0; i < side * side; i++) {
        const chunk_pos_t chunk = chunk_offset(far_tile_corner(tile), i % side, i / side);
        if (map_get(&horizon->stored, chunk_key(chunk)) != MAP_ABSENT && !array_push(chunks, chunk))
            return false;
    }
    return true;
}

static void start_tile(horizon_t *horizon, want_t want) {
    far_job_t *far = calloc(1, sizeof *far);
    far_tile_t *tile = malloc(sizeof *tile);
    if (tile) {
        tile->level = want.level;
        tile->x = want.place.x * FAR_TILE_SIDE;
        tile->z = want.place.z * FAR_TILE_SIDE;
        tile->side = FAR_TILE_SIDE;
    }
    if (!far || !tile || !list_stored_in(horizon, tile, &far->chunks)) {
        allocated(NULL, &horizon->world->job_failure);
        if (far) free(far->chunks.items);
        free(far);
        free(tile);
        return;
    }
    far->job = (job_t){.run = run_tile, .finish = finish_tile, .priority = (int)want.urgency};
    far->horizon = horizon;
    far->store = horizon->world->store;
    far->tile = tile;
    *slot_for(horizon, want.level, want.place) = (slot_t){want.place, SLOT_BUILDING};
    job_pool_submit(horizon->pool, &far->job);
}

static void run_listing(job_t *job, arena_t *scratch) {
    (void)scratch;
    far_job_t *far = (far_job_t *)job;
    damages_t unlisted = {0};
    cr_error ignored;
    store_list(far->store, &far->chunks, &unlisted, &ignored);
    damages_free(&unlisted);
}

static void finish_listing(job_t *job) {
    far_job_t *far = (far_job_t *)job;
    for (int i = 0; i < far->chunks.count; i++)
        if (!map_put(&far->horizon->stored, chunk_key(far->chunks.items[i]), 0))
            allocated(NULL, &far->horizon->world->job_failure);
    far->horizon->is_listed = true;
    free(far->chunks.items);
    free(far);
}

static int compare_wants(const void *a, const void *b) {
    const float first = ((const want_t *)a)->urgency;
    const float second = ((const want_t *)b)->urgency;
    return (first > second) - (first < second);
}

static void plan_level(horizon_t *horizon, int level, const double eye[AXIS_COUNT]) {
    const int reach = min_int(FAR_LEVEL_REACH << level, horizon->distance) + (FAR_LEAD << level);
    const int shift = FAR_TILE_SHIFT + level;
    const block_pos_t at = block_containing(eye);
    for (int z = (at.z - reach) >> shift; z <= (at.z + reach) >> shift; z++) {
        for (int x = (at.x - reach) >> shift; x <= (at.x + reach) >> shift; x++) {
            const chunk_pos_t place = {x, z};
            const float distance = distance_to(level, place, eye);
            if (distance >= (float)reach || state_of(horizon, level, place) == SLOT_TAKEN) continue;
            if (!array_push(&horizon->wants,
                            (want_t){level, place, distance - (float)(HEAD_START << level)}))
                allocated(NULL, &horizon->world->job_failure);
        }
    }
}

// The tiles that a plan leaves out stay out of reach until the eye has used up half of the lead.
static void plan(horizon_t *horizon, const double eye[AXIS_COUNT]) {
    const double moved =
        hypot(eye[AXIS_X] - horizon->planned_at[0], eye[AXIS_Z] - horizon->planned_at[1]);
    if (horizon->has_plan && moved < FAR_LEAD / 2.0) return;
    horizon->has_plan = true;
    horizon->planned_at[0] = eye[AXIS_X];
    horizon->planned_at[1] = eye[AXIS_Z];
    if (horizon->is_listed && moved > FAR_LEVEL_REACH) job_pool_withdraw(horizon->pool);
    horizon->wants.count = 0;
    for (int level = 0; level <= far_top_level(horizon->distance); level++)
        plan_level(horizon, level, eye);
    horizon->want_total = horizon->wants.count;
    if (horizon->wants.count > 0)
        qsort(horizon->wants.items, (size_t)horizon->wants.count, sizeof(want_t), compare_wants);
}

static void start_tiles(horizon_t *horizon) {
    int kept = 0;
    for (int i = 0; i < horizon->wants.count; i++) {
        const want_t want = horizon->wants.items[i];
        const slot_state_t state = state_of(horizon, want.level, want.place);
        if (state == SLOT_EMPTY && horizon->is_listed &&
            job_pool_pending(horizon->pool) < JOB_LIMIT)
            start_tile(horizon, want);
        if (state != SLOT_TAKEN) horizon->wants.items[kept++] = want;
    }
    horizon->wants.count = kept;
}

// A tile that is still being built will take the chunk's edits when it is finished.
static void post_change(horizon_t *horizon, chunk_pos_t chunk) {
    const chunk_table_t *chunks = &horizon->world->chunks;
    const int slot = chunk_table_find(chunks, chunk);
    for (int level = 0; level <= far_top_level(horizon->distance); level++) {
        const int32_t x = chunk.x * SECTION_SIZE >> level;
        const int32_t z = chunk.z * SECTION_SIZE >> level;
        const chunk_pos_t place = {x >> FAR_TILE_SHIFT, z >> FAR_TILE_SHIFT};
        if (state_of(horizon, level, place) < SLOT_BUILT) continue;
        far_tile_t *patch = slot != NO_SLOT && chunks->blocks[slot] ? malloc(sizeof *patch) : NULL;
        if (!patch) { // it has gone to the store, so the whole tile is built again
            slot_for(horizon, level, place)->state = SLOT_EMPTY;
            horizon->has_plan = false;
            continue;
        }
        *patch = (far_tile_t){.level = level, .x = x, .z = z, .side = SECTION_SIZE >> level};
        paint_column(patch, &horizon->painter, chunk, chunks->blocks[slot]);
        post(horizon, patch);
    }
}

static void post_changes(horizon_t *horizon) {
    map_t *changed = &horizon->changed;
    for (int i = 0, left = CHANGES_PER_ADVANCE;
         changed->count > 0 && left > 0 && i < changed->capacity; i++) {
        if (changed->slots[i].value == MAP_ABSENT) continue;
        const uint64_t key = changed->slots[i].key;
        post_change(horizon, chunk_from_key(key));
        map_remove(changed, key);
        left--;
    }
}

void horizon_advance(horizon_t *horizon, const double eye[AXIS_COUNT]) {
    job_pool_collect(horizon->pool);
    post_changes(horizon);
    plan(horizon, eye);
    start_tiles(horizon);
}

bool horizon_wait(horizon_t *horizon, const double eye[AXIS_COUNT], cr_error *error) {
    for (;;) {
        horizon_advance(horizon, eye);
        if (!world_check_jobs(horizon->world, error)) return false;
        if (horizon->first_built || horizon_is_complete(horizon))
            return world_report(horizon->world, horizon->want_total - horizon->wants.count,
                                horizon->want_total, error);
        job_pool_wait(horizon->pool);
    }
}

far_tile_t *horizon_take(horizon_t *horizon) {
    for (far_tile_t *tile = NULL; (tile = horizon->first_built); free(tile)) {
        horizon->first_built = tile->next;
        if (!tile->next) horizon->end_built = &horizon->first_built;
        if (state_of(horizon, tile->level, place_of(tile)) < SLOT_BUILT) continue;
        if (tile->side == FAR_TILE_SIDE)
            slot_for(horizon, tile->level, place_of(tile))->state = SLOT_TAKEN;
        return tile;
    }
    return NULL;
}

float horizon_ready_radius(const horizon_t *horizon, int level, const double eye[AXIS_COUNT]) {
    float radius = INFINITY;
    for (const want_t *want = horizon->wants.items;
         want < horizon->wants.items + horizon->wants.count; want++)
        if (want->level == level && state_of(horizon, level, want->place) != SLOT_TAKEN)
            radius = fminf(radius, distance_to(level, want->place, eye));
    return radius;
}

bool horizon_is_complete(const horizon_t *horizon) {
    return horizon->wants.count == 0 && horizon->changed.count == 0 && !horizon->first_built;
}

void horizon_note_change(horizon_t *horizon, chunk_pos_t chunk) {
    if (horizon && !(map_put(&horizon->changed, chunk_key(chunk), 0) &&
                     map_put(&horizon->stored, chunk_key(chunk), 0)))
        allocated(NULL, &horizon->world->job_failure);
}

static bool start_listing(horizon_t *horizon, cr_error *error) {
    const world_t *world = horizon->world;
    horizon->is_listed = !world->store;
    if (!world->store) return true;
    for (int slot = 0; slot < world->chunks.count; slot++)
        if (world->chunks.flags[slot] & CHUNK_EDITED &&
            !map_put(&horizon->stored, chunk_key(world->chunks.position[slot]), 0))
            return fail_no_memory(error);
    for (int i = 0; i < world->spill.entries.count; i++)
        if (!map_put(&horizon->stored, chunk_key(world->spill.entries.items[i].chunk), 0))
            return fail_no_memory(error);
    far_job_t *far = allocated(malloc(sizeof *far), error);
    if (!far) return false;
    *far =
        (far_job_t){{.run = run_listing, .finish = finish_listing}, horizon, .store = world->store};
    job_pool_submit(horizon->pool, &far->job);
    return true;
}

horizon_t *horizon_open(world_t *world, int distance, cr_error *error) {
    horizon_t *horizon =
        world_bake_models(world, error) ? allocated(calloc(1, sizeof *horizon), error) : NULL;
    if (!horizon) return NULL;
    horizon->world = world;
    horizon->distance = distance;
    horizon->coats = (coats_t){world->models, world->registry, .mutex = PTHREAD_MUTEX_INITIALIZER};
    horizon->painter = painter_for(horizon);
    horizon->end_built = &horizon->first_built;
    horizon->pool = job_pool_create_idle(max_int(job_pool_worker_count(world->workers), 1), error);
    if (!world->horizon) world->horizon = horizon;
    if (horizon->pool && start_listing(horizon, error)) return horizon;
    horizon_close(horizon);
    return NULL;
}

void horizon_close(horizon_t *horizon) {
    if (!horizon) return;
    if (horizon->world->horizon == horizon) horizon->world->horizon = NULL;
    horizon->is_closing = true;
    job_pool_destroy(horizon->pool);
    for (far_tile_t *tile = NULL; (tile = horizon_take(horizon));) free(tile);
    coats_free(&horizon->coats);
    map_free(&horizon->stored);
    map_free(&horizon->changed);
    free(horizon->wants.items);
    free(horizon);
}
