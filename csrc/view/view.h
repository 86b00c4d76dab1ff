// A view keeps the chunks around a moving eye meshed, nearest first. It only reads its world, and
// knows nothing of GL: it queues updates, each a new mesh or a removal, which a renderer takes at
// its own pace.
//
// A ticket loads and lights the chunks. The view tracks which sections of each are stale, and
// starts a mesh job once a chunk is meshable. A result is dropped if the chunk was edited or left
// the view meanwhile. A player's edit is remeshed at once, on the calling thread, and goes into a
// separate queue that the renderer empties first.
#pragma once

#include "mesh/mesh.h"
#include "world/ticket.h"

enum { VIEW_DISTANCE_LIMIT = TICKET_RADIUS_LIMIT };

typedef struct view view_t;

typedef struct {
    int distance;              // in chunks
    bool merges;               // its meshes also get merged quads (mesh/merge.h)
    fault_reporter_t reporter; // receives each damaged chunk that comes into view
} view_def_t;

typedef struct view_update {
    struct view_update *next;
    chunk_pos_t chunk;
    bool is_removal; // the chunk has left the view
    chunk_mesh_t mesh;
} view_update_t;

static inline chunk_pos_t chunk_containing(const double eye[AXIS_COUNT]) {
    const block_pos_t block = block_containing(eye);
    return chunk_at(block.x, block.z);
}

view_t *view_open(world_t *world, view_def_t def, cr_error *error);
void view_close(view_t *view);

// A paused view keeps no chunk resident and does no work, but remembers which meshes its renderer
// has, and notes those that go stale. It can only be resumed or closed. The renderer must have
// taken every update first.
void view_pause(view_t *view);
bool view_resume(view_t *view, fault_reporter_t reporter, cr_error *error);

// Collects finished jobs and starts new ones. Never waits.
void view_advance(view_t *view, chunk_pos_t centre);

// Waits until every chunk within `radius` of the centre has its mesh among the updates.
bool view_settle(view_t *view, chunk_pos_t centre, int radius, cr_error *error);

// The fraction of the chunks within `radius` that are done. Never waits.
double view_progress(const view_t *view, int radius);

// The distance from the eye, in blocks, within which the renderer has taken every chunk's mesh.
float view_filled_radius(const view_t *view, const double eye[AXIS_COUNT]);
int view_waiting_updates(const view_t *view);

// The next update, or NULL. Updates from edits come first, and with `edits_only`, alone.
view_update_t *view_take_update(view_t *view, bool edits_only);
void view_update_free(view_update_t *update);
