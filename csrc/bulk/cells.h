// Visiting the chunks that a set of cells lies in. The cells must be within the world.
#pragma once

#include "chunk/overlap.h"
#include "world/visit.h"

// Is given the chunks a batch at a time.
typedef bool batch_handler_t(world_t *world, const chunk_pos_t *chunks, int count, void *context,
                             cr_error *error);

// Loads nothing itself, and pays no heed to `only_existing`. Reports its progress.
bool world_batch_cells(world_t *world, const cr_cells *cells, batch_handler_t *handler,
                       void *context, cr_error *error);

bool world_visit_cells(world_t *world, const cr_cells *cells, visit_t visit, cr_error *error);

// The same with a visitor that changes the chunks. If it fails or is stopped, none has changed.
bool world_edit_cells(world_t *world, const cr_cells *cells, visit_t visit, cr_error *error);

static inline overlap_t overlap_at(const world_t *world, int slot, const cr_cells *cells) {
    return overlap_of(cells, world->extent, world->chunks.position[slot]);
}
