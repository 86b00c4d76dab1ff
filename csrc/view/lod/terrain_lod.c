#include "view/lod/terrain_lod.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "world/pipeline.h"
#include "world/progress.h"

enum {
    WINDOW_SLOTS = LOD_WINDOW_TILES * LOD_WINDOW_TILES,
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

struct terrain_lod {
    listener_t listener;
    world_t *world;
    int distance;
    job_queue_t *pool;
    atomic_bool is_closing;
    block_colours_t colours;
    lod_painter_t painter; // the owner's

    map_t stored; // chunks that the generator may not give, once `is_listed`
    bool is_listed;
    map_t changed; // chunks whose texels are out of date

    slot_t slots[LOD_LEVEL_COUNT][WINDOW_SLOTS];
    ARRAY_OF(want_t) wants; // the tiles within reach that have not been taken, most urgent first
    int want_total;
    bool has_plan;
    double planned_at[2];
    lod_tile_t *first_built, **end_built;
};

typedef struct {
    job_t job;
    terrain_lod_t *lod;
    const store_t *store;
    chunk_list_t chunks; // that are stored: in its tile, or with no tile, in the world
    lod_tile_t *tile;
} lod_job_t;

static slot_t *slot_for(const terrain_lod_t *lod, int level, chunk_pos_t place) {
    const int column = (place.x % LOD_WINDOW_TILES + LOD_WINDOW_TILES) % LOD_WINDOW_TILES;
    const int row = (place.z % LOD_WINDOW_TILES + LOD_WINDOW_TILES) % LOD_WINDOW_TILES;
    return (slot_t *)&lod->slots[level][row * LOD_WINDOW_TILES + column];
}

static slot_state_t state_of(const terrain_lod_t *lod, int level, chunk_pos_t place) {
    const slot_t *slot = slot_for(lod, level, place);
    return chunk_equals(slot->place, place) ? slot->state : SLOT_EMPTY;
}

static chunk_pos_t place_of(const lod_tile_t *tile) {
    return (chunk_pos_t){tile->x >> LOD_TILE_SHIFT, tile->z >> LOD_TILE_SHIFT};
}

static float distance_to(int level, chunk_pos_t place, const double eye[AXIS_COUNT]) {
    return (float)distance_to_square(eye, place, LOD_TILE_SIDE << level);
}

static lod_painter_t painter_for(terrain_lod_t *lod) {
    return (lod_painter_t){.colours.shared = &lod->colours,
                           .registry = lod->world->registry,
                           .extent = lod->world->extent};
}

static void paint_column(lod_tile_t *tile, lod_painter_t *painter, chunk_pos_t chunk,
                         const block_column_t *column) {
    lod_samples_t samples;
    block_column_lod_samples(column, painter->registry, painter->extent.min_y, &samples);
    lod_tile_paint_chunk(tile, painter, chunk, &samples);
}

// A damaged chunk is left as the generator has it. The view reports it, if it comes near.
static void run_tile(job_t *job, arena_t *scratch) {
    (void)scratch;
    const lod_job_t *far = (lod_job_t *)job;
    lod_painter_t painter = painter_for(far->lod);
    lod_tile_generate(far->tile, &painter, far->lod->world->generator);
    for (int i = 0; i < far->chunks.count && !far->lod->is_closing; i++) {
        block_column_t *column = NULL;
        const store_t *culprit = NULL;
        cr_error ignored;
        if (store_load(far->store, far->chunks.items[i], &column, &culprit, &ignored) && column)
            paint_column(far->tile, &painter, far->chunks.items[i], column);
        block_column_release(column);
    }
}

static void post(terrain_lod_t *lod, lod_tile_t *tile) {
    tile->next = NULL;
    *lod->end_built = tile;
    lod->end_built = &tile->next;
}

static bool tile_holds(const lod_tile_t *tile, chunk_pos_t chunk) {
    const chunk_pos_t corner = lod_tile_corner(tile);
    const uint32_t side = (uint32_t)lod_tile_chunks(tile);
    return (uint32_t)(chunk.x - corner.x) < side && (uint32_t)(chunk.z - corner.z) < side;
}

static void paint_unsaved_edits(terrain_lod_t *lod, lod_tile_t *tile) {
    world_t *world = lod->world;
    const chunk_table_t *chunks = &world->chunks;
    for (int slot = 0; slot < chunks->count; slot++)
        if (chunks->flags[slot] & CHUNK_EDITED && tile_holds(tile, chunks->position[slot]))
            paint_column(tile, &lod->painter, chunks->position[slot], chunks->blocks[slot]);
    for (int i = 0; i < world->spill.entries.count; i++) {
        const spill_entry_t *entry = &world->spill.entries.items[i];
        if (!entry->is_evicted || !tile_holds(tile, entry->chunk)) continue;
        block_column_t *column =
            spill_file_read(world->spill.file, entry->record, &world->job_failure);
        if (column) paint_column(tile, &lod->painter, entry->chunk, column);
        block_column_release(column);
    }
}

static void finish_tile(job_t *job) {
    lod_job_t *far = (lod_job_t *)job;
    terrain_lod_t *lod = far->lod;
    lod_tile_t *tile = far->tile;
    const bool is_current = state_of(lod, tile->level, place_of(tile)) == SLOT_BUILDING;
    if (is_current)
        slot_for(lod, tile->level, place_of(tile))->state = job->has_run ? SLOT_BUILT : SLOT_EMPTY;
    if (is_current && job->has_run && !lod->is_closing) {
        paint_unsaved_edits(lod, tile);
        post(lod, tile);
    } else {
        free(tile);
    }
    free(far->chunks.items);
    free(far);
}

static bool list_stored_in(const terrain_lod_t *lod, const lod_tile_t *tile, chunk_list_t *chunks) {
    const int side = lod->world->store && lod->stored.count ? lod_tile_chunks(tile) : 0;
    for (int i = 0; i < side * side; i++) {
        const chunk_pos_t chunk = chunk_offset(lod_tile_corner(tile), i % side, i / side);
        if (map_get(&lod->stored, chunk_key(chunk)) != MAP_ABSENT && !array_push(chunks, chunk))
            return false;
    }
    return true;
}

static void start_tile(terrain_lod_t *lod, want_t want) {
    lod_job_t *far = calloc(1, sizeof *far);
    lod_tile_t *tile = malloc(sizeof *tile);
    if (tile) {
        tile->level = want.level;
        tile->x = want.place.x * LOD_TILE_SIDE;
        tile->z = want.place.z * LOD_TILE_SIDE;
        tile->side = LOD_TILE_SIDE;
    }
    if (!far || !tile || !list_stored_in(lod, tile, &far->chunks)) {
        allocated(NULL, &lod->world->job_failure);
        if (far) free(far->chunks.items);
        free(far);
        free(tile);
        return;
    }
    far->job = (job_t){.run = run_tile, .finish = finish_tile, .priority = (int)want.urgency};
    far->lod = lod;
    far->store = lod->world->store;
    far->tile = tile;
    *slot_for(lod, want.level, want.place) = (slot_t){want.place, SLOT_BUILDING};
    job_queue_submit(lod->pool, &far->job);
}

static void run_listing(job_t *job, arena_t *scratch) {
    (void)scratch;
    lod_job_t *far = (lod_job_t *)job;
    damages_t unlisted = {0};
    cr_error ignored;
    store_list(far->store, &far->chunks, &unlisted, &ignored);
    damages_free(&unlisted);
}

static void finish_listing(job_t *job) {
    lod_job_t *far = (lod_job_t *)job;
    for (int i = 0; i < far->chunks.count; i++)
        if (!map_put(&far->lod->stored, chunk_key(far->chunks.items[i]), 0))
            allocated(NULL, &far->lod->world->job_failure);
    far->lod->is_listed = true;
    free(far->chunks.items);
    free(far);
}

static int compare_wants(const void *a, const void *b) {
    const float first = ((const want_t *)a)->urgency;
    const float second = ((const want_t *)b)->urgency;
    return (first > second) - (first < second);
}

static void plan_level(terrain_lod_t *lod, int level, const double eye[AXIS_COUNT]) {
    const int reach = min_int(LOD_LEVEL_REACH << level, lod->distance) + (LOD_LEAD << level);
    const int shift = LOD_TILE_SHIFT + level;
    const block_pos_t at = block_containing(eye);
    for (int z = (at.z - reach) >> shift; z <= (at.z + reach) >> shift; z++) {
        for (int x = (at.x - reach) >> shift; x <= (at.x + reach) >> shift; x++) {
            const chunk_pos_t place = {x, z};
            const float distance = distance_to(level, place, eye);
            if (distance >= (float)reach || state_of(lod, level, place) == SLOT_TAKEN) continue;
            if (!array_push(&lod->wants,
                            (want_t){level, place, distance - (float)(HEAD_START << level)}))
                allocated(NULL, &lod->world->job_failure);
        }
    }
}

// The tiles that a plan leaves out stay out of reach until the eye has used up half of the lead.
static void plan(terrain_lod_t *lod, const double eye[AXIS_COUNT]) {
    const double moved = hypot(eye[AXIS_X] - lod->planned_at[0], eye[AXIS_Z] - lod->planned_at[1]);
    if (lod->has_plan && moved < LOD_LEAD / 2.0) return;
    lod->has_plan = true;
    lod->planned_at[0] = eye[AXIS_X];
    lod->planned_at[1] = eye[AXIS_Z];
    if (lod->is_listed && moved > LOD_LEVEL_REACH) job_queue_withdraw(lod->pool);
    lod->wants.count = 0;
    for (int level = 0; level <= lod_top_level(lod->distance); level++) plan_level(lod, level, eye);
    lod->want_total = lod->wants.count;
    if (lod->wants.count > 0)
        qsort(lod->wants.items, (size_t)lod->wants.count, sizeof(want_t), compare_wants);
}

static void start_tiles(terrain_lod_t *lod) {
    int kept = 0;
    for (int i = 0; i < lod->wants.count; i++) {
        const want_t want = lod->wants.items[i];
        const slot_state_t state = state_of(lod, want.level, want.place);
        if (state == SLOT_EMPTY && lod->is_listed && job_queue_pending(lod->pool) < JOB_LIMIT)
            start_tile(lod, want);
        if (state != SLOT_TAKEN) lod->wants.items[kept++] = want;
    }
    lod->wants.count = kept;
}

// A tile that is still being built will take the chunk's edits when it is finished.
static void post_change(terrain_lod_t *lod, chunk_pos_t chunk) {
    const chunk_table_t *chunks = &lod->world->chunks;
    const int slot = chunk_table_find(chunks, chunk);
    for (int level = 0; level <= lod_top_level(lod->distance); level++) {
        const int32_t x = chunk.x * SECTION_SIZE >> level;
        const int32_t z = chunk.z * SECTION_SIZE >> level;
        const chunk_pos_t place = {x >> LOD_TILE_SHIFT, z >> LOD_TILE_SHIFT};
        if (state_of(lod, level, place) < SLOT_BUILT) continue;
        lod_tile_t *patch = slot != NO_SLOT && chunks->blocks[slot] ? malloc(sizeof *patch) : NULL;
        if (!patch) { // it has gone to the store, so the whole tile is built again
            slot_for(lod, level, place)->state = SLOT_EMPTY;
            lod->has_plan = false;
            continue;
        }
        *patch = (lod_tile_t){.level = level, .x = x, .z = z, .side = SECTION_SIZE >> level};
        paint_column(patch, &lod->painter, chunk, chunks->blocks[slot]);
        post(lod, patch);
    }
}

static void post_changes(terrain_lod_t *lod) {
    map_t *changed = &lod->changed;
    for (int i = 0, left = CHANGES_PER_ADVANCE;
         changed->count > 0 && left > 0 && i < changed->capacity; i++) {
        if (changed->slots[i].value == MAP_ABSENT) continue;
        const uint64_t key = changed->slots[i].key;
        post_change(lod, chunk_from_key(key));
        map_remove(changed, key);
        left--;
    }
}

void terrain_lod_advance(terrain_lod_t *lod, const double eye[AXIS_COUNT]) {
    job_queue_collect(lod->pool);
    post_changes(lod);
    plan(lod, eye);
    start_tiles(lod);
}

bool terrain_lod_wait(terrain_lod_t *lod, const double eye[AXIS_COUNT], cr_error *error) {
    for (;;) {
        terrain_lod_advance(lod, eye);
        if (!world_check_jobs(lod->world, error)) return false;
        if (lod->first_built || terrain_lod_is_complete(lod))
            return world_report(lod->world, lod->want_total - lod->wants.count, lod->want_total,
                                error);
        job_queue_wait(lod->pool);
    }
}

lod_tile_t *terrain_lod_take(terrain_lod_t *lod) {
    for (lod_tile_t *tile = NULL; (tile = lod->first_built); free(tile)) {
        lod->first_built = tile->next;
        if (!tile->next) lod->end_built = &lod->first_built;
        if (state_of(lod, tile->level, place_of(tile)) < SLOT_BUILT) continue;
        if (tile->side == LOD_TILE_SIDE)
            slot_for(lod, tile->level, place_of(tile))->state = SLOT_TAKEN;
        return tile;
    }
    return NULL;
}

float terrain_lod_ready_radius(const terrain_lod_t *lod, int level, const double eye[AXIS_COUNT]) {
    float radius = INFINITY;
    for (const want_t *want = lod->wants.items; want < lod->wants.items + lod->wants.count; want++)
        if (want->level == level && state_of(lod, level, want->place) != SLOT_TAKEN)
            radius = fminf(radius, distance_to(level, want->place, eye));
    return radius;
}

bool terrain_lod_is_complete(const terrain_lod_t *lod) {
    return lod->wants.count == 0 && lod->changed.count == 0 && !lod->first_built;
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
    lod_job_t *far = allocated(malloc(sizeof *far), error);
    if (!far) return false;
    *far = (lod_job_t){{.run = run_listing, .finish = finish_listing}, lod, .store = world->store};
    job_queue_submit(lod->pool, &far->job);
    return true;
}

terrain_lod_t *terrain_lod_open(world_t *world, int distance, cr_error *error) {
    terrain_lod_t *lod =
        world_bake_models(world, error) ? allocated(calloc(1, sizeof *lod), error) : NULL;
    if (!lod) return NULL;
    lod->world = world;
    lod->distance = distance;
    lod->colours =
        (block_colours_t){world->models, world->registry, .mutex = PTHREAD_MUTEX_INITIALIZER};
    lod->painter = painter_for(lod);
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
    listeners_remove(&lod->world->listeners, &lod->listener);
    lod->is_closing = true;
    job_queue_destroy(lod->pool);
    for (lod_tile_t *tile = NULL; (tile = terrain_lod_take(lod));) free(tile);
    block_colours_free(&lod->colours);
    map_free(&lod->stored);
    map_free(&lod->changed);
    free(lod->wants.items);
    free(lod);
}
