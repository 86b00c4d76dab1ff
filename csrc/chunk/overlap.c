#include "chunk/overlap.h"

#include <string.h>

#include "base/numbers.h"

int cells_before(int low, int count, int step, int coordinate) {
    return coordinate <= low ? 0 : min_int((coordinate - low - 1) / step + 1, count);
}

// Clips one axis to the 16 coordinates from `start`.
static void clip(overlap_t *overlap, int axis, int start) {
    const int low = overlap->low[axis];
    const int step = overlap->step[axis];
    const int skipped = cells_before(low, overlap->count[axis], step, start);
    const int end = cells_before(low, overlap->count[axis], step, start + SECTION_SIZE);
    overlap->count[axis] = end - skipped;
    overlap->low[axis] += skipped * step;
    overlap->first += (size_t)skipped * overlap->strides[axis];
}

overlap_t overlap_of(const cr_cells *cells, extent_t extent, chunk_pos_t chunk) {
    const size_t row = (size_t)cells->count[AXIS_Z];
    overlap_t overlap = {.strides = {(size_t)cells->count[AXIS_Y] * row, row, 1}};
    memcpy(overlap.low, cells->min, sizeof overlap.low);
    memcpy(overlap.count, cells->count, sizeof overlap.count);
    memcpy(overlap.step, cells->step, sizeof overlap.step);
    overlap.low[AXIS_Y] -= extent.min_y;
    clip(&overlap, AXIS_X, chunk.x * SECTION_SIZE);
    clip(&overlap, AXIS_Z, chunk.z * SECTION_SIZE);
    return overlap;
}

bool overlap_contains(const overlap_t *overlap, block_pos_t at) {
    const int64_t place[AXIS_COUNT] = {at.x, at.y, at.z};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int64_t along = place[axis] - overlap->low[axis];
        if (along < 0 || along % overlap->step[axis] != 0 ||
            along / overlap->step[axis] >= overlap->count[axis])
            return false;
    }
    return true;
}

bool block_column_rewrite(block_column_t *column, const registry_t *registry,
                          const overlap_t *overlap, rewriter_t *rewrite, void *context,
                          bool *changed) {
    FOR_EACH_SECTION (part, overlap) {
        const int section = overlap_section(&part);
        state_t spare[SECTION_CELLS];
        state_t states[SECTION_CELLS];
        const state_t *old = block_column_states(column, section, spare);
        memcpy(states, old, sizeof states);
        rewrite(context, &part, states);
        if (!memcmp(states, old, sizeof states)) continue;
        *changed = true;
        if (!block_column_set_section(column, registry, section, states)) return false;
    }
    return true;
}
