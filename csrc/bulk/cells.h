// Visits the chunks that a strided box of cells (cr_cells) lies in. The cells must be within the
// world.
#pragma once

#include "chunk/overlap.h"
#include "world/visit.h"

// Receives up to VISIT_BATCH chunks at a time.
typedef bool batch_handler_t(world_t *world, const chunk_pos_t *chunks, int count, void *context,
                             cr_error *error);

// Passes the positions of the chunks to `handler`, and reports progress. It loads nothing, and
// ignores `only_existing`.
bool world_batch_cells(world_t *world, const cr_cells *cells, batch_handler_t *handler,
                       void *context, cr_error *error);

// Loads and visits the chunks. With `only_existing`, it skips those that the world does not have.
bool world_visit_cells(world_t *world, const cr_cells *cells, visit_t visit, cr_error *error);

// The same, for a visitor that edits the chunks. If it fails or is cancelled, all edits are undone.
bool world_edit_cells(world_t *world, const cr_cells *cells, visit_t visit, cr_error *error);

static inline overlap_t overlap_at(const world_t *world, int slot, const cr_cells *cells) {
    return overlap_of(cells, world->extent, world->chunks.position[slot]);
}
