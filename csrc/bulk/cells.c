#include "bulk/cells.h"

#include <assert.h>

#include "bulk/full_scan.h"
#include "world/progress.h"
#include "world/rollback.h"

static int chunk_of_cell(const cr_cells *cells, int axis, int index) {
    return (cells->min[axis] + index * cells->step[axis]) >> SECTION_SHIFT;
}

// The index of the first cell along the axis that lies in a later chunk than cell `index`.
static int first_in_next_chunk(const cr_cells *cells, int axis, int index) {
    return cells_before(cells->min[axis], cells->count[axis], cells->step[axis],
                        (chunk_of_cell(cells, axis, index) + 1) * SECTION_SIZE);
}

// How many chunks along the axis hold a cell. A long step skips some.
static int64_t chunks_along(const cr_cells *cells, int axis) {
    if (cells->step[axis] >= SECTION_SIZE) return cells->count[axis];
    return chunk_of_cell(cells, axis, cells->count[axis] - 1) - chunk_of_cell(cells, axis, 0) + 1;
}

bool world_batch_cells(world_t *world, const cr_cells *cells, batch_handler_t *handler,
                       void *context, cr_error *error) {
    if (cells_total(cells) == 0) return true;
    const int64_t total = chunks_along(cells, AXIS_X) * chunks_along(cells, AXIS_Z);
    chunk_pos_t batch[VISIT_BATCH];
    int count = 0;
    int64_t done = 0;
    for (int i = 0; i < cells->count[AXIS_X]; i = first_in_next_chunk(cells, AXIS_X, i)) {
        for (int k = 0; k < cells->count[AXIS_Z]; k = first_in_next_chunk(cells, AXIS_Z, k)) {
            batch[count++] =
                (chunk_pos_t){chunk_of_cell(cells, AXIS_X, i), chunk_of_cell(cells, AXIS_Z, k)};
            done++;
            if (done < total && count < VISIT_BATCH) continue;
            if (!handler(world, batch, count, context, error)) return false;
            if (total > VISIT_BATCH && !world_report(world, done, total, error)) return false;
            count = 0;
        }
    }
    assert(done == total && count == 0);
    return true;
}

static bool visit_batch(world_t *world, const chunk_pos_t *chunks, int count, void *visit,
                        cr_error *error) {
    return world_visit_quietly(world, chunks, count, *(visit_t *)visit, error);
}

// A store's index also lists unfinished chunks, which load with no blocks.
static bool visit_if_present(world_t *world, int slot, void *context, cr_error *error) {
    const visit_t *visit = context;
    if (!world->chunks.blocks[slot] || !visit->visitor) return true;
    return visit->visitor(world, slot, visit->context, error);
}

bool world_visit_cells(world_t *world, const cr_cells *cells, visit_t visit, cr_error *error) {
    if (!cells->only_existing) return world_batch_cells(world, cells, visit_batch, &visit, error);
    full_scan_t scan = {.visit = visit, .within = cells};
    scan.visit.visitor = visit_if_present;
    scan.visit.context = &visit;
    return world_full_scan(world, &scan, error);
}

bool world_edit_cells(world_t *world, const cr_cells *cells, visit_t visit, cr_error *error) {
    undo_log_t log;
    undo_log_begin(world, &log);
    const bool ok = world_visit_cells(world, cells, visit, error);
    undo_log_end(world, !ok);
    return ok;
}
