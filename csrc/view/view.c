#include "view/view.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "world/progress.h"

enum {
    JOB_LIMIT = 384,     // enough to keep the workers busy through a slow frame
    WAITING_LIMIT = 512, // chunks that one advance looks at and finds unfinished
    UPDATE_LIMIT = 512,  // meshes that may wait for the renderer
    QUIET_CHUNKS = 2048, // settling no more than these reports no progress
};

// What the view knows of one chunk.
typedef struct {
    chunk_pos_t chunk;
    bool in_view;
    bool shown;      // a mesh of it has been posted
    bool is_taken;   // and the renderer has some mesh of it
    uint64_t stale;  // the sections that need meshing
    uint64_t job_id; // of the job that is meshing them, or 0
} cell_t;

typedef struct {
    view_update_t *first;
    view_update_t **end;
} update_queue_t;

struct view {
    listener_t listener;
    world_t *world;
    view_def_t def;
    ticket_t *ticket; // which has the centre, and the order of the chunks around it
    int finished;     // this many of its chunks are known to need no work
    int side;
    cell_t *cells; // a square that wraps around, so that moving copies nothing
    uint64_t last_job_id;
    update_queue_t edits, arrivals;
    int update_count;
    arena_t scratch;
};

typedef struct {
    mesh_job_t base;
    view_t *view;
    uint64_t id;
} view_job_t;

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
    const bool is_current = cell && cell->job_id == own->id;
    if (job->has_run && !meshing->succeeded) allocated(NULL, &view->world->job_failure);
    if (is_current) cell->job_id = 0;
    if (is_current && meshing->succeeded) post(view, &view->arrivals, cell, &meshing->mesh);
    else chunk_mesh_free(&meshing->mesh);
    neighbourhood_release(&meshing->around);
    free(own);
}

static void start_mesh(view_t *view, cell_t *cell, int priority) {
    world_t *world = view->world;
    const int slot = chunk_table_find(&world->chunks, cell->chunk);
    if (!world->chunks.blocks[slot]) {
        const cr_error *damage = world->chunks.damage[slot];
        if (damage) report_fault(view->def.reporter, damage);
        cell->stale = 0;
        return;
    }
    view_job_t *meshing = allocated(calloc(1, sizeof *meshing), &world->job_failure);
    if (!meshing) return;
    meshing->base.job = (job_t){.finish = finish_mesh, .priority = priority};
    meshing->base.merges = view->def.merges;
    meshing->view = view;
    meshing->id = ++view->last_job_id;
    cell->job_id = meshing->id;
    world_submit_mesh(world, &meshing->base, cell->chunk, cell->stale);
}

// Works on the ticket's first `count` chunks, and moves `finished` past those that are done.
static void start_jobs(view_t *view, int count) {
    int waiting = 0;
    for (int i = view->finished; i < count && waiting < WAITING_LIMIT; i++) {
        const chunk_pos_t chunk = ticket_chunk(view->ticket, i);
        cell_t *cell = cell_for(view, chunk);
        if (!cell->in_view) *cell = (cell_t){.chunk = chunk, .in_view = true, .stale = UINT64_MAX};
        assert(chunk_equals(cell->chunk, chunk));
        if (cell->stale && job_queue_pending(view->world->workers) >= JOB_LIMIT) return;
        const bool needs_job = cell->stale && !cell->job_id;
        if (needs_job && world_want(view->world, chunk, STAGE_MESHABLE, i))
            start_mesh(view, cell, i);
        waiting += cell->stale != 0;
        if (waiting == 0) view->finished = i + 1;
    }
}

// Queued jobs are withdrawn. Those that are still wanted start again, with their new priorities.
static void move_to(view_t *view, chunk_pos_t centre) {
    if (chunk_equals(centre, view->ticket->centre)) return;
    job_queue_withdraw(view->world->workers);
    ticket_move(view->ticket, centre);
    view->finished = 0;
    for (cell_t *cell = view->cells; cell < view->cells + view->side * view->side; cell++) {
        const chunk_pos_t offset = chunk_offset(cell->chunk, -centre.x, -centre.z);
        if (!cell->in_view || offset_is_within(offset, view->def.distance)) continue;
        if (cell->shown) post(view, &view->arrivals, cell, NULL);
        cell->in_view = false;
    }
}

void view_advance(view_t *view, chunk_pos_t centre) {
    job_queue_collect(view->world->workers);
    move_to(view, centre);
    if (view->update_count < UPDATE_LIMIT) start_jobs(view, view->ticket->offsets.count);
}

static int count_within(const view_t *view, int radius) {
    const chunk_list_t *offsets = &view->ticket->offsets;
    int count = offsets->count;
    while (count > 0 && !offset_is_within(offsets->items[count - 1], radius)) count--;
    return count;
}

double view_progress(const view_t *view, int radius) {
    const int count = count_within(view, radius);
    return (double)min_int(view->finished, count) / count;
}

float view_filled_radius(const view_t *view, const double eye[AXIS_COUNT]) {
    double radius = view->def.distance * SECTION_SIZE;
    const chunk_list_t *offsets = &view->ticket->offsets;
    for (int i = view->update_count ? 0 : view->finished; i < offsets->count; i++) {
        const chunk_pos_t offset = offsets->items[i];
        const double reach = radius / SECTION_SIZE + 2;
        if (offset.x * offset.x + offset.z * offset.z > reach * reach) break;
        const chunk_pos_t chunk = ticket_chunk(view->ticket, i);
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
        job_queue_wait_all(world->workers);
        if (!world_check_jobs(world, error)) return false;
        if (count > QUIET_CHUNKS && !world_report(world, view->finished, count, error))
            return false;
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

// A chunk's earlier updates must not land on top of an edit's, so they jump the queue with it.
static void hurry_updates_of(view_t *view, chunk_pos_t chunk) {
    for (view_update_t **link = &view->arrivals.first; *link;) {
        if (chunk_equals((*link)->chunk, chunk))
            enqueue(&view->edits, unlink_at(&view->arrivals, link));
        else link = &(*link)->next;
    }
}

// If this cannot be done, the cell stays stale, and the workers mesh it later.
static void remesh_now(view_t *view, cell_t *cell) {
    world_t *world = view->world;
    if (!cell->shown || !world_want(world, cell->chunk, STAGE_MESHABLE, 0)) return;
    mesh_job_t meshing = {.around =
                              chunk_table_around(&world->chunks, world->registry, cell->chunk),
                          .models = world->models,
                          .sections = cell->stale,
                          .merges = view->def.merges};
    if (meshing.around.blocks[AROUND_MIDDLE]) mesh_job_run(&meshing.job, &view->scratch);
    if (!meshing.succeeded) return;
    hurry_updates_of(view, cell->chunk);
    post(view, &view->edits, cell, &meshing.mesh);
}

static void on_sections_changed(listener_t *listener, chunk_pos_t chunk, uint64_t sections,
                                remesh_t remesh) {
    view_t *view = (view_t *)listener;
    cell_t *cell = find_cell(view, chunk);
    if (!cell) return;
    cell->stale |= sections;
    cell->job_id = 0;
    view->finished = 0;
    if (remesh == REMESH_NOW) remesh_now(view, cell);
}

static view_t *create(world_t *world, view_def_t def, ticket_t *ticket) {
    const int side = 2 * def.distance + 1;
    view_t *view = malloc(sizeof *view);
    cell_t *cells = calloc((size_t)side * (size_t)side, sizeof *cells);
    if (!view || !cells) {
        free(view);
        free(cells);
        return NULL;
    }
    *view = (view_t){
        .listener.sections_changed = on_sections_changed,
        .world = world,
        .def = def,
        .ticket = ticket,
        .side = side,
        .cells = cells,
        .edits.end = &view->edits.first,
        .arrivals.end = &view->arrivals.first,
    };
    listeners_add(&world->listeners, &view->listener);
    return view;
}

view_t *view_open(world_t *world, view_def_t def, cr_error *error) {
    const ticket_def_t wanted = {.radius = def.distance, .stage = STAGE_MESHABLE};
    ticket_t *ticket = ticket_add(world, wanted, (chunk_pos_t){0}, error);
    if (!ticket) return NULL;
    view_t *view = NULL;
    if (world_bake_models(world, error)) view = allocated(create(world, def, ticket), error);
    if (!view) ticket_remove(ticket);
    return view;
}

void view_close(view_t *view) {
    if (!view) return;
    job_queue_withdraw(view->world->workers);
    job_queue_wait_all(view->world->workers);
    listeners_remove(&view->world->listeners, &view->listener);
    while (view->update_count > 0) view_update_free(view_take_update(view, false));
    ticket_remove(view->ticket);
    free(view->cells);
    arena_free(&view->scratch);
    free(view);
}
