// An overlap is the part of a strided box of cells (cr_cells) that lies in one chunk or section.
// Bulk calls iterate over it row by row, to copy between the chunk and the caller's arrays.
#pragma once

#include "chunk/column.h"
#include "craton/arrays.h"

// x and z are the world's; y counts from its bottom.
typedef struct {
    int low[AXIS_COUNT], count[AXIS_COUNT], step[AXIS_COUNT];
    size_t first;               // the index of `low` in the caller's arrays
    size_t strides[AXIS_COUNT]; // in the caller's arrays
} overlap_t;

// A run of cells along z, which are adjacent in the caller's arrays.
typedef struct {
    int x, y, z;
    int count, step;
    size_t index;
    int i, j; // its index in the overlap, along x and y
} row_t;

static inline cr_cells cells_of_box(cr_box box) {
    return (cr_cells){{box.min[AXIS_X], box.min[AXIS_Y], box.min[AXIS_Z]},
                      {box.size[AXIS_X], box.size[AXIS_Y], box.size[AXIS_Z]},
                      {1, 1, 1},
                      false};
}

static inline size_t cells_total(const cr_cells *cells) {
    return (size_t)cells->count[AXIS_X] * (size_t)cells->count[AXIS_Y] *
           (size_t)cells->count[AXIS_Z];
}

// How many of an axis's cells lie before a coordinate.
int cells_before(int low, int count, int step, int coordinate);

overlap_t overlap_of(const cr_cells *cells, extent_t extent, chunk_pos_t chunk);
bool overlap_contains(const overlap_t *overlap, block_pos_t at);

static inline bool overlap_is_empty(const overlap_t *overlap) {
    return !overlap->count[AXIS_X] || !overlap->count[AXIS_Y] || !overlap->count[AXIS_Z];
}

// The part of the overlap that follows `part`, up to the top of a section. Past the last, the
// result is empty.
static inline overlap_t overlap_next_section(const overlap_t *overlap, overlap_t part) {
    const int step = overlap->step[AXIS_Y];
    const int last_y = overlap->low[AXIS_Y] + (overlap->count[AXIS_Y] - 1) * step;
    const int64_t y = part.low[AXIS_Y] + (int64_t)part.count[AXIS_Y] * step;
    if (y > last_y) return (overlap_t){0};
    part.first += (size_t)part.count[AXIS_Y] * part.strides[AXIS_Y];
    part.low[AXIS_Y] = (int)y;
    const int span = min_int(last_y, (int)y | SECTION_MASK) - (int)y;
    part.count[AXIS_Y] = 1 + (step == 1 ? span : span / step);
    return part;
}

static inline overlap_t overlap_first_section(const overlap_t *overlap) {
    overlap_t none = *overlap;
    none.count[AXIS_Y] = 0;
    return overlap_next_section(overlap, none);
}

// Splits an overlap into its parts in each section, from the bottom up.
#define FOR_EACH_SECTION(part, overlap) \
    for (overlap_t part = overlap_first_section(overlap); !overlap_is_empty(&(part)); \
         (part) = overlap_next_section(overlap, part))

// The section that such a part lies in.
static inline int overlap_section(const overlap_t *part) {
    return part->low[AXIS_Y] >> SECTION_SHIFT;
}

// Past the last row, the result's count is 0.
static inline row_t overlap_row(const overlap_t *overlap, int i, int j) {
    if (i >= overlap->count[AXIS_X] || j >= overlap->count[AXIS_Y]) return (row_t){0};
    return (row_t){
        .x = overlap->low[AXIS_X] + i * overlap->step[AXIS_X],
        .y = overlap->low[AXIS_Y] + j * overlap->step[AXIS_Y],
        .z = overlap->low[AXIS_Z],
        .count = overlap->count[AXIS_Z],
        .step = overlap->step[AXIS_Z],
        .index = overlap->first + (size_t)i * overlap->strides[AXIS_X] +
                 (size_t)j * overlap->strides[AXIS_Y],
        .i = i,
        .j = j,
    };
}

// x varies faster than y, so that a plane of the section stays in the cache.
static inline row_t overlap_next_row(const overlap_t *overlap, row_t row) {
    return row.i + 1 < overlap->count[AXIS_X] ? overlap_row(overlap, row.i + 1, row.j)
                                              : overlap_row(overlap, 0, row.j + 1);
}

#define FOR_EACH_ROW(row, overlap) \
    for (row_t row = overlap_row(overlap, 0, 0); (row).count; \
         (row) = overlap_next_row(overlap, row))

static inline int row_z(row_t row, int k) { return row.z + k * row.step; }

static inline block_pos_t row_position(row_t row, int k) {
    return (block_pos_t){row.x, row.y, row_z(row, k)};
}

// The index in its section of the row's k-th cell.
static inline int row_cell(row_t row, int k) {
    return cell_index(row.x, row.y, row.z) + k * row.step * SECTION_SIZE;
}

// Changes the states of the part of an overlap that lies in one section.
typedef void rewriter_t(void *context, const overlap_t *part, state_t states[SECTION_CELLS]);

// The column must be safe to write. Sets `*changed` if it changes. False if memory ran out.
bool block_column_rewrite(block_column_t *column, const registry_t *registry,
                          const overlap_t *overlap, rewriter_t *rewrite, void *context,
                          bool *changed);
