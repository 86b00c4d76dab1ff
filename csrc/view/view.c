#include "view/view.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "world/progress.h"

enum {
    JOB_LIMIT = 384,                // enough to keep the workers busy through a slow frame
    WAITING_LIMIT = 512,            // an advance stops after this many unfinished chunks
    UPDATE_LIMIT = 512,             // meshes that may wait for the renderer
    MIN_CHUNKS_FOR_PROGRESS = 2048, // settling reports progress only for more chunks than this
};

// What the view knows of one chunk.
typedef struct {
    chunk_pos_t chunk;
    bool in_view;
    bool is_queued;  // its latest update was a mesh, and not a removal
    bool is_taken;   // the renderer has some mesh of it
    uint64_t stale;  // the sections that need meshing
    uint64_t job_id; // of the job that is meshing them, or 0
} view_chunk_t;

typedef struct {
    view_update_t *first;
    view_update_t **end;
} update_queue_t;

struct view {
    listener_t listener;
    world_t *world;
    view_def_t def;
    ticket_t *ticket;   // which has the centre, and the order of the chunks; NULL while paused
    int finished_count; // the ticket's first this many chunks need no work
    int side;
    view_chunk_t *entries; // a toroidal grid, `side` by `side`, so that moving copies nothing
    uint64_t last_job_id;
    update_queue_t edits, streamed;
    int update_count;
    arena_t scratch;
    chunk_pos_t paused_centre;
    uint64_t paused_at; // by the chunk table's clock
};

typedef struct {
    mesh_job_t base;
    view_t *view;
    uint64_t id;
} view_job_t;

static view_chunk_t *entry_for(const view_t *view, chunk_pos_t chunk) {
    const int side = view->side;
    return &view->entries[(chunk.z % side + side) % side * side + (chunk.x % side + side) % side];
}

static view_chunk_t *find_entry(const view_t *view, chunk_pos_t chunk) {
    view_chunk_t *entry = entry_for(view, chunk);
    return entry->in_view && chunk_equals(entry->chunk, chunk) ? entry : NULL;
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

// Takes ownership of the mesh. With NULL, it queues a removal.
static void queue_update(view_t *view, update_queue_t *queue, view_chunk_t *entry,
                         chunk_mesh_t *mesh) {
    view_update_t *update = allocated(calloc(1, sizeof *update), &view->world->job_failure);
    if (!update) {
        if (mesh) chunk_mesh_free(mesh);
        return;
    }
    update->chunk = entry->chunk;
    update->is_removal = !mesh;
    if (mesh) update->mesh = *mesh;
    entry->is_queued = mesh != NULL;
    entry->stale = 0;
    enqueue(queue, update);
    view->update_count++;
}

static void finish_mesh(job_t *job) {
    view_job_t *view_job = (view_job_t *)job;
    mesh_job_t *meshing = &view_job->base;
    view_t *view = view_job->view;
    view_chunk_t *entry = find_entry(view, meshing->around.middle);
    const bool is_current = entry && entry->job_id == view_job->id;
    if (job->has_run && !meshing->succeeded) allocated(NULL, &view->world->job_failure);
    if (is_current) entry->job_id = 0;
    if (is_current && meshing->succeeded)
        queue_update(view, &view->streamed, entry, &meshing->mesh);
    else chunk_mesh_free(&meshing->mesh);
    neighbourhood_release(&meshing->around);
    free(view_job);
}

static void start_mesh(view_t *view, view_chunk_t *entry, int priority) {
    world_t *world = view->world;
    const int slot = chunk_table_find(&world->chunks, entry->chunk);
    if (!world->chunks.blocks[slot]) {
        const cr_error *damage = world->chunks.damage[slot];
        if (damage) report_fault(view->def.reporter, damage);
        if (entry->is_queued) queue_update(view, &view->streamed, entry, NULL);
        entry->stale = 0;
        return;
    }
    view_job_t *meshing = allocated(calloc(1, sizeof *meshing), &world->job_failure);
    if (!meshing) return;
    meshing->base.job = (job_t){.finish = finish_mesh, .priority = priority};
    meshing->base.merges = view->def.merges;
    meshing->view = view;
    meshing->id = ++view->last_job_id;
    entry->job_id = meshing->id;
    world_submit_mesh(world, &meshing->base, entry->chunk, entry->stale);
}

// Works on the ticket's first `count` chunks, and moves `finished_count` past those that are done.
static void start_jobs(view_t *view, int count) {
    int waiting = 0;
    for (int i = view->finished_count; i < count && waiting < WAITING_LIMIT; i++) {
        const chunk_pos_t chunk = ticket_chunk(view->ticket, i);
        view_chunk_t *entry = entry_for(view, chunk);
        if (!entry->in_view)
            *entry = (view_chunk_t){.chunk = chunk, .in_view = true, .stale = UINT64_MAX};
        assert(chunk_equals(entry->chunk, chunk));
        if (entry->stale && job_queue_pending(view->world->workers) >= JOB_LIMIT) return;
        const bool needs_job = entry->stale && !entry->job_id;
        if (needs_job && world_want(view->world, chunk, STAGE_MESHABLE, i))
            start_mesh(view, entry, i);
        waiting += entry->stale != 0;
        if (waiting == 0) view->finished_count = i + 1;
    }
}

// Queued jobs are withdrawn. Those that are still wanted start again, with their new priorities.
static void move_to(view_t *view, chunk_pos_t centre) {
    if (chunk_equals(centre, view->ticket->centre)) return;
    job_queue_withdraw(view->world->workers);
    ticket_move(view->ticket, centre);
    view->finished_count = 0;
    for (view_chunk_t *entry = view->entries; entry < view->entries + view->side * view->side;
         entry++) {
        const chunk_pos_t offset = chunk_offset(entry->chunk, -centre.x, -centre.z);
        if (!entry->in_view || offset_is_within(offset, view->def.distance)) continue;
        if (entry->is_queued) queue_update(view, &view->streamed, entry, NULL);
        entry->in_view = false;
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
    return (double)min_int(view->finished_count, count) / count;
}

float view_filled_radius(const view_t *view, const double eye[AXIS_COUNT]) {
    double radius = view->def.distance * SECTION_SIZE;
    const chunk_list_t *offsets = &view->ticket->offsets;
    for (int i = view->update_count ? 0 : view->finished_count; i < offsets->count; i++) {
        const chunk_pos_t offset = offsets->items[i];
        const double reach = radius / SECTION_SIZE + 2;
        if (offset.x * offset.x + offset.z * offset.z > reach * reach) break;
        const chunk_pos_t chunk = ticket_chunk(view->ticket, i);
        const view_chunk_t *entry = find_entry(view, chunk);
        if (!entry || (!entry->is_taken && (entry->stale || entry->is_queued)))
            radius = fmin(radius, distance_to_square(eye, chunk, SECTION_SIZE));
    }
    return (float)radius;
}

int view_waiting_updates(const view_t *view) { return view->update_count; }

bool view_settle(view_t *view, chunk_pos_t centre, int radius, cr_error *error) {
    world_t *world = view->world;
    const int count = count_within(view, radius);
    move_to(view, centre);
    for (start_jobs(view, count); view->finished_count < count; start_jobs(view, count)) {
        job_queue_wait_all(world->workers);
        if (!world_check_jobs(world, error)) return false;
        if (count > MIN_CHUNKS_FOR_PROGRESS &&
            !world_report(world, view->finished_count, count, error))
            return false;
    }
    return true;
}

view_update_t *view_take_update(view_t *view, bool edits_only) {
    update_queue_t *queue = view->edits.first || edits_only ? &view->edits : &view->streamed;
    if (!queue->first) return NULL;
    view_chunk_t *entry = find_entry(view, queue->first->chunk);
    if (entry) entry->is_taken = !queue->first->is_removal;
    assert(view->update_count > 0);
    view->update_count--;
    return unlink_at(queue, &queue->first);
}

void view_update_free(view_update_t *update) {
    chunk_mesh_free(&update->mesh);
    free(update);
}

// A chunk's older updates must not be applied after an edit's, so they move to the edits' queue
// first.
static void promote_updates_of(view_t *view, chunk_pos_t chunk) {
    for (view_update_t **link = &view->streamed.first; *link;) {
        if (chunk_equals((*link)->chunk, chunk))
            enqueue(&view->edits, unlink_at(&view->streamed, link));
        else link = &(*link)->next;
    }
}

// If this fails, the sections stay stale, and the workers mesh them later.
static void remesh_now(view_t *view, view_chunk_t *entry) {
    world_t *world = view->world;
    if (!entry->is_queued || !world_want(world, entry->chunk, STAGE_MESHABLE, 0)) return;
    mesh_job_t meshing = {.around =
                              chunk_table_around(&world->chunks, world->registry, entry->chunk),
                          .models = world->models,
                          .sections = entry->stale,
                          .merges = view->def.merges};
    if (meshing.around.blocks[AROUND_MIDDLE]) mesh_job_run(&meshing.job, &view->scratch);
    if (!meshing.succeeded) return;
    promote_updates_of(view, entry->chunk);
    queue_update(view, &view->edits, entry, &meshing.mesh);
}

static void on_sections_changed(listener_t *listener, chunk_pos_t chunk, uint64_t sections,
                                remesh_t remesh) {
    view_t *view = (view_t *)listener;
    view_chunk_t *entry = find_entry(view, chunk);
    if (!entry) return;
    entry->stale |= sections;
    entry->job_id = 0;
    view->finished_count = 0;
    if (remesh == REMESH_NOW && view->ticket) remesh_now(view, entry);
}

static view_t *create(world_t *world, view_def_t def, ticket_t *ticket) {
    const int side = 2 * def.distance + 1;
    view_t *view = malloc(sizeof *view);
    view_chunk_t *entries = calloc((size_t)side * (size_t)side, sizeof *entries);
    if (!view || !entries) {
        free(view);
        free(entries);
        return NULL;
    }
    *view = (view_t){
        .listener.sections_changed = on_sections_changed,
        .world = world,
        .def = def,
        .ticket = ticket,
        .side = side,
        .entries = entries,
        .edits.end = &view->edits.first,
        .streamed.end = &view->streamed.first,
    };
    listeners_add(&world->listeners, &view->listener);
    return view;
}

static ticket_t *add_ticket(world_t *world, int distance, chunk_pos_t centre, cr_error *error) {
    const ticket_def_t wanted = {.radius = distance, .stage = STAGE_MESHABLE};
    return ticket_add(world, wanted, centre, error);
}

view_t *view_open(world_t *world, view_def_t def, cr_error *error) {
    ticket_t *ticket = add_ticket(world, def.distance, (chunk_pos_t){0}, error);
    if (!ticket) return NULL;
    view_t *view = NULL;
    if (world_bake_models(world, error)) view = allocated(create(world, def, ticket), error);
    if (!view) ticket_remove(ticket);
    return view;
}

static void stop_jobs(view_t *view) {
    job_queue_withdraw(view->world->workers);
    job_queue_wait_all(view->world->workers);
}

void view_pause(view_t *view) {
    assert(view->ticket && view->update_count == 0);
    stop_jobs(view);
    view->paused_centre = view->ticket->centre;
    view->paused_at = view->world->chunks.clock;
    ticket_remove(view->ticket);
    view->ticket = NULL;
}

// A chunk that has left memory tells no listener, yet it may come back different, if another
// program has written to its file.
static bool has_stayed_resident(const view_t *view, chunk_pos_t middle) {
    const chunk_table_t *chunks = &view->world->chunks;
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(chunks, around_chunk(middle, i));
        if (slot == NO_SLOT || chunks->revision[slot] > view->paused_at) return false;
    }
    return true;
}

bool view_resume(view_t *view, fault_reporter_t reporter, cr_error *error) {
    assert(!view->ticket);
    view->ticket = add_ticket(view->world, view->def.distance, view->paused_centre, error);
    if (!view->ticket) return false;
    view->def.reporter = reporter;
    view->finished_count = 0;
    for (view_chunk_t *entry = view->entries; entry < view->entries + view->side * view->side;
         entry++) {
        // A chunk with no mesh is looked at again, so that its damage is reported again.
        const bool is_kept = entry->is_queued && has_stayed_resident(view, entry->chunk);
        if (entry->in_view && !is_kept) entry->stale = UINT64_MAX;
    }
    return true;
}

void view_close(view_t *view) {
    if (!view) return;
    stop_jobs(view);
    listeners_remove(&view->listener);
    while (view->update_count > 0) view_update_free(view_take_update(view, false));
    ticket_remove(view->ticket);
    free(view->entries);
    arena_free(&view->scratch);
    free(view);
}
