#include "view/view.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "world/eviction.h"
#include "world/pipeline.h"
#include "world/progress.h"
#include "world/saving.h"

enum {
    JOB_LIMIT = 384,     // enough to keep the workers busy through a slow frame
    WAITING_LIMIT = 512, // chunks that one advance looks at and finds unfinished
    UPDATE_LIMIT = 512,  // meshes that may wait for the renderer
    UNLOAD_MARGIN = 2,   // a mesh needs its neighbours' light, and that needs their neighbours
    UNLOADS_PER_ADVANCE = 64,
    QUIET_CHUNKS = 2048, // settling no more than these reports no progress
};

typedef struct {
    chunk_pos_t chunk;
    bool in_view;
    bool shown;
    bool is_taken;   // so the renderer has some mesh of it
    uint64_t stale;  // sections
    uint64_t ticket; // of the job that is meshing them, or 0
} cell_t;

typedef struct {
    view_update_t *first;
    view_update_t **end;
} update_queue_t;

struct view {
    view_t *next; // in the world's list
    world_t *world;
    view_def_t def;
    chunk_pos_t centre;
    chunk_list_t offsets; // from the centre, nearest first
    int finished;         // this many of the offsets are known to need no work
    int side;
    cell_t *cells; // a square that wraps around, so that moving copies nothing
    update_queue_t edits, arrivals;
    int update_count;
    bool has_far_chunks;
    arena_t scratch;
};

typedef struct {
    mesh_job_t base;
    view_t *view;
    uint64_t ticket;
} view_job_t;

// Whether any of the chunk can be within `distance` chunks of an eye in the centre one.
static bool is_within(chunk_pos_t offset, int distance) {
    const int64_t dx = max_int(abs(offset.x) - 1, 0);
    const int64_t dz = max_int(abs(offset.z) - 1, 0);
    return dx * dx + dz * dz < (int64_t)distance * distance;
}

static int compare_offsets(const void *a, const void *b) {
    const chunk_pos_t *first = a;
    const chunk_pos_t *second = b;
    return first->x * first->x + first->z * first->z - second->x * second->x -
           second->z * second->z;
}

static bool list_offsets(chunk_list_t *offsets, int distance) {
    for (int z = -distance; z <= distance; z++)
        for (int x = -distance; x <= distance; x++)
            if (is_within((chunk_pos_t){x, z}, distance) &&
                !array_push(offsets, (chunk_pos_t){x, z}))
                return false;
    if (offsets->count > 0)
        qsort(offsets->items, (size_t)offsets->count, sizeof(chunk_pos_t), compare_offsets);
    return true;
}

static cell_t *cell_for(const view_t *view, chunk_pos_t chunk) {
    const int side = view->side;
    return &view->cells[(chunk.z % side + side) % side * side + (chunk.x % side + side) % side];
}

static cell_t *find_cell(const view_t *view, chunk_pos_t chunk) {
    cell_t *cell = cell_for(view, chunk);
    return cell->in_view && chunk_equals(cell->chunk, chunk) ? cell : NULL;
}

static void enqueue(update_queue_t *queue, view_update_t *update) {
    update->next = NULL;
    *queue->end = update;
    queue->end = &update->next;
}

static view_update_t *unlink_at(update_queue_t *queue, view_update_t **link) {
    view_update_t *update = *link;
    *link = update->next;
    if (!*link) queue->end = link;
    return update;
}

// Takes over the mesh, or with none posts a removal.
static void post(view_t *view, update_queue_t *queue, cell_t *cell, chunk_mesh_t *mesh) {
    view_update_t *update = allocated(calloc(1, sizeof *update), &view->world->job_failure);
    if (!update) {
        if (mesh) chunk_mesh_free(mesh);
        return;
    }
    update->chunk = cell->chunk;
    update->is_removal = !mesh;
    if (mesh) update->mesh = *mesh;
    cell->shown = mesh != NULL;
    cell->stale = 0;
    enqueue(queue, update);
    view->update_count++;
}

static void finish_mesh(job_t *job) {
    view_job_t *own = (view_job_t *)job;
    mesh_job_t *meshing = &own->base;
    view_t *view = own->view;
    cell_t *cell = find_cell(view, meshing->around.middle);
    const bool is_current = cell && cell->ticket == own->ticket;
    if (job->has_run && !meshing->succeeded) allocated(NULL, &view->world->job_failure);
    if (is_current) cell->ticket = 0;
    if (is_current && meshing->succeeded) post(view, &view->arrivals, cell, &meshing->mesh);
    else chunk_mesh_free(&meshing->mesh);
    neighbourhood_release(&meshing->around);
    free(own);
}

static void start_mesh(view_t *view, cell_t *cell, int priority) {
    world_t *world = view->world;
    const int slot = chunk_table_find(&world->chunks, cell->chunk);
    if (!world->chunks.blocks[slot]) {
        if (world->chunks.damage[slot] && view->def.report)
            view->def.report(world->chunks.damage[slot], view->def.report_context);
        cell->stale = 0;
        return;
    }
    view_job_t *meshing = allocated(calloc(1, sizeof *meshing), &world->job_failure);
    if (!meshing) return;
    if (view->def.inhabited) world_touch(world, slot);
    meshing->base.job = (job_t){.finish = finish_mesh, .priority = priority};
    meshing->base.merges = view->def.merges;
    meshing->view = view;
    meshing->ticket = cell->ticket = ++world->clock;
    world_submit_mesh(world, &meshing->base, cell->chunk, cell->stale);
}

// Works on the first `count` offsets, and moves `finished` past those that are done.
static void start_jobs(view_t *view, int count) {
    int waiting = 0;
    for (int i = view->finished; i < count && waiting < WAITING_LIMIT; i++) {
        const chunk_pos_t chunk =
            chunk_offset(view->centre, view->offsets.items[i].x, view->offsets.items[i].z);
        cell_t *cell = cell_for(view, chunk);
        if (!cell->in_view) *cell = (cell_t){.chunk = chunk, .in_view = true, .stale = UINT64_MAX};
        if (cell->stale && job_pool_pending(view->world->workers) >= JOB_LIMIT) return;
        if (cell->stale && !cell->ticket && world_want(view->world, chunk, STAGE_MESHABLE, i))
            start_mesh(view, cell, i);
        waiting += cell->stale != 0;
        if (waiting == 0) view->finished = i + 1;
    }
}

// Queued jobs are withdrawn. Those that are still wanted start again, with their new priorities.
static void move_to(view_t *view, chunk_pos_t centre) {
    if (chunk_equals(centre, view->centre)) return;
    job_pool_withdraw(view->world->workers);
    view->centre = centre;
    view->finished = 0;
    view->has_far_chunks = view->def.inhabited;
    for (cell_t *cell = view->cells; cell < view->cells + view->side * view->side; cell++) {
        if (!cell->in_view ||
            is_within(chunk_offset(cell->chunk, -centre.x, -centre.z), view->def.distance))
            continue;
        if (cell->shown) post(view, &view->arrivals, cell, NULL);
        cell->in_view = false;
    }
}

// After a failed save, nothing is retried from here: the game's autosave does that, at its pace.
static void unload_far_chunks(view_t *view) {
    world_t *world = view->world;
    int budget = UNLOADS_PER_ADVANCE;
    bool awaits_save = false;
    for (int slot = world->chunks.count - 1; slot >= 0 && budget > 0; slot--) {
        const chunk_pos_t offset =
            chunk_offset(world->chunks.position[slot], -view->centre.x, -view->centre.z);
        if (max_int(abs(offset.x), abs(offset.z)) <= view->def.distance + UNLOAD_MARGIN) continue;
        if (world_try_evict(world, slot)) budget--;
        else awaits_save = world_has_folder_to_save(world);
    }
    if (awaits_save && world->save_failure.status == CR_OK) world_begin_save(world);
    view->has_far_chunks = awaits_save || budget == 0;
}

void view_advance(view_t *view, chunk_pos_t centre) {
    job_pool_collect(view->world->workers);
    job_pool_collect(view->world->writer);
    move_to(view, centre);
    if (view->update_count < UPDATE_LIMIT) start_jobs(view, view->offsets.count);
    if (view->has_far_chunks) unload_far_chunks(view);
}

static int count_within(const view_t *view, int radius) {
    int count = view->offsets.count;
    while (count > 0 && !is_within(view->offsets.items[count - 1], radius)) count--;
    return count;
}

double view_progress(const view_t *view, int radius) {
    const int count = count_within(view, radius);
    return (double)min_int(view->finished, count) / count;
}

float view_filled_radius(const view_t *view, const double eye[AXIS_COUNT]) {
    double radius = view->def.distance * SECTION_SIZE;
    for (int i = view->update_count ? 0 : view->finished; i < view->offsets.count; i++) {
        const chunk_pos_t offset = view->offsets.items[i];
        const double reach = radius / SECTION_SIZE + 2;
        if (offset.x * offset.x + offset.z * offset.z > reach * reach) break;
        const chunk_pos_t chunk = chunk_offset(view->centre, offset.x, offset.z);
        const cell_t *cell = find_cell(view, chunk);
        if (!cell || (!cell->is_taken && (cell->stale || cell->shown)))
            radius = fmin(radius, distance_to_square(eye, chunk, SECTION_SIZE));
    }
    return (float)radius;
}

int view_waiting_updates(const view_t *view) { return view->update_count; }

bool view_settle(view_t *view, chunk_pos_t centre, int radius, cr_error *error) {
    world_t *world = view->world;
    const int count = count_within(view, radius);
    move_to(view, centre);
    for (start_jobs(view, count); view->finished < count; start_jobs(view, count)) {
        job_pool_wait_all(world->workers);
        if (!world_check_jobs(world, error) ||
            (count > QUIET_CHUNKS && !world_report(world, view->finished, count, error)))
            return false;
    }
    while (view->has_far_chunks && world->save_failure.status == CR_OK) {
        unload_far_chunks(view);
        job_pool_wait_all(world->writer);
    }
    return true;
}

view_update_t *view_take_update(view_t *view, bool edits_only) {
    update_queue_t *queue = view->edits.first || edits_only ? &view->edits : &view->arrivals;
    if (!queue->first) return NULL;
    cell_t *cell = find_cell(view, queue->first->chunk);
    if (cell) cell->is_taken = !queue->first->is_removal;
    view->update_count--;
    return unlink_at(queue, &queue->first);
}

void view_update_free(view_update_t *update) {
    chunk_mesh_free(&update->mesh);
    free(update);
}

static cell_t *mark_stale(view_t *view, chunk_pos_t chunk, uint64_t sections) {
    cell_t *cell = find_cell(view, chunk);
    if (!cell) return NULL;
    cell->stale |= sections;
    cell->ticket = 0;
    view->finished = 0;
    return cell;
}

void views_mark_stale(world_t *world, chunk_pos_t chunk, uint64_t sections) {
    for (view_t *view = world->views; view; view = view->next) mark_stale(view, chunk, sections);
}

// A chunk's earlier updates must not land on top of an edit's, so they jump the queue with it.
static void hurry_updates_of(view_t *view, chunk_pos_t chunk) {
    for (view_update_t **link = &view->arrivals.first; *link;) {
        if (chunk_equals((*link)->chunk, chunk))
            enqueue(&view->edits, unlink_at(&view->arrivals, link));
        else link = &(*link)->next;
    }
}

void views_remesh_now(world_t *world, chunk_pos_t chunk, uint64_t sections) {
    for (view_t *view = world->views; view; view = view->next) {
        cell_t *cell = mark_stale(view, chunk, sections);
        if (!cell || !cell->shown || !world_want(world, chunk, STAGE_MESHABLE, 0)) continue;
        mesh_job_t meshing = {.around = chunk_table_around(&world->chunks, world->registry, chunk),
                              .models = world->models,
                              .sections = cell->stale,
                              .merges = view->def.merges};
        if (meshing.around.blocks[AROUND_MIDDLE]) mesh_job_run(&meshing.job, &view->scratch);
        if (!meshing.succeeded) continue;
        hurry_updates_of(view, chunk);
        post(view, &view->edits, cell, &meshing.mesh);
    }
}

view_t *view_open(world_t *world, view_def_t def, cr_error *error) {
    if (def.distance < 1 || def.distance > VIEW_DISTANCE_LIMIT) {
        error_set(error, CR_BAD_ARGUMENT, "the view distance must be from 1 to %d chunks, not %d",
                  VIEW_DISTANCE_LIMIT, def.distance);
        return NULL;
    }
    view_t *view = world_bake_models(world, error) ? allocated(malloc(sizeof *view), error) : NULL;
    if (!view) return NULL;
    const int side = 2 * def.distance + 1;
    *view = (view_t){
        .next = world->views,
        .world = world,
        .def = def,
        .side = side,
        .cells = calloc((size_t)side * (size_t)side, sizeof(cell_t)),
        .edits.end = &view->edits.first,
        .arrivals.end = &view->arrivals.first,
        .has_far_chunks = def.inhabited,
    };
    world->views = view;
    if (view->cells && list_offsets(&view->offsets, def.distance)) return view;
    view_close(view);
    return allocated(NULL, error);
}

void view_close(view_t *view) {
    if (!view) return;
    job_pool_withdraw(view->world->workers);
    job_pool_wait_all(view->world->workers);
    view_t **link = &view->world->views;
    while (*link != view) link = &(*link)->next;
    *link = view->next;
    while (view->update_count > 0) view_update_free(view_take_update(view, false));
    free(view->offsets.items);
    free(view->cells);
    arena_free(&view->scratch);
    free(view);
}
