#include "chunk/overlap_copy.h"

#include <string.h>

// The functions that take `size`, which is that of one cell, are inlined for each size, so that the
// compiler can vectorize their loops.

enum { COLUMNS_WORTH_TRANSPOSING = 48, CELLS_WORTH_UNPACKING = 256 };

// A perfect shuffle: interleaves the two halves of a plane.
ALWAYS_INLINE void interleave(const void *restrict from, void *restrict to, size_t size) {
    enum { HALF = PLANE_CELLS / 2 };
    if (size == 1) {
        const uint8_t *in = from;
        uint8_t *out = to;
        for (int i = 0; i < HALF; i++) {
            out[2 * i] = in[i];
            out[2 * i + 1] = in[HALF + i];
        }
    } else {
        const state_t *in = from;
        state_t *out = to;
        for (int i = 0; i < HALF; i++) {
            out[2 * i] = in[i];
            out[2 * i + 1] = in[HALF + i];
        }
    }
}

// Each shuffle rotates the eight bits of a cell's index by one, so four of them swap x and z.
// `from` may be `to`.
ALWAYS_INLINE void transpose(const void *from, void *to, size_t size) {
    state_t odd[PLANE_CELLS];
    state_t even[PLANE_CELLS];
    interleave(from, odd, size);
    interleave(odd, even, size);
    interleave(even, odd, size);
    interleave(odd, to, size);
}

ALWAYS_INLINE void copy_row(const uint8_t *from, size_t step, int count, uint8_t *to, size_t size) {
    if (step == 1 && count == SECTION_SIZE) memcpy(to, from, SECTION_SIZE * size);
    else if (step == 1) memcpy(to, from, (size_t)count * size);
    else
        for (size_t k = 0; k < (size_t)count; k++)
            memcpy(&to[k * size], &from[k * step * size], size);
}

ALWAYS_INLINE void read_cells(const overlap_t *part, const uint8_t *cells, uint8_t *array,
                              size_t size) {
    const overlap_t box = *part; // a copy, which the stores cannot alias
    if (box.count[AXIS_X] * box.count[AXIS_Z] < COLUMNS_WORTH_TRANSPOSING) {
        FOR_EACH_ROW (row, &box)
            copy_row(&cells[(size_t)row_cell(row, 0) * size], (size_t)row.step * SECTION_SIZE,
                     row.count, &array[row.index * size], size);
        return;
    }
    state_t plane[PLANE_CELLS];
    FOR_EACH_ROW (row, &box) {
        if (row.i == 0) transpose(&cells[(size_t)cell_index(0, row.y, 0) * size], plane, size);
        const size_t start = (size_t)row_start_transposed(row) % PLANE_CELLS;
        copy_row((const uint8_t *)plane + start * size, (size_t)row.step, row.count,
                 &array[row.index * size], size);
    }
}

// Looks up only the part's cells. A plane's four-bit indices are all in one half of their bytes.
static void pick_states(const overlap_t *part, const block_section_t *section,
                        state_t *restrict array) {
    const overlap_t box = *part;
    const bool has_nibbles = section->form == SECTION_NIBBLES;
    const int stride = box.step[AXIS_Z] * SECTION_SIZE;
    for (int j = 0; j < box.count[AXIS_Y]; j++) {
        const int first = row_cell(overlap_row(&box, 0, j), 0);
        const int shift = has_nibbles && first >= HALF_SECTION ? 4 : 0;
        const int mask = has_nibbles ? 15 : UINT8_MAX;
        const uint8_t *indices = &section->data[has_nibbles ? first % HALF_SECTION : first];
        state_t *out = &array[box.first + (size_t)j * box.strides[AXIS_Y]];
        for (int i = 0; i < box.count[AXIS_X]; i++) {
            const uint8_t *from = &indices[i * box.step[AXIS_X]];
            state_t *to = &out[(size_t)i * box.strides[AXIS_X]];
            for (int k = 0; k < box.count[AXIS_Z]; k++)
                to[k] = section->palette.states[from[k * stride] >> shift & mask];
        }
    }
}

void overlap_read_states(const overlap_t *part, const block_section_t *section, state_t *array) {
    const int count = part->count[AXIS_X] * part->count[AXIS_Y] * part->count[AXIS_Z];
    if (section->form != SECTION_FLAT && count < CELLS_WORTH_UNPACKING) {
        pick_states(part, section, array);
        return;
    }
    state_t spare[SECTION_CELLS];
    read_cells(part, (const uint8_t *)section_states(section, spare), (uint8_t *)array,
               sizeof *array);
}

void overlap_read_bytes(const overlap_t *part, const uint8_t cells[SECTION_CELLS], uint8_t *array) {
    read_cells(part, cells, array, sizeof *array);
}

ALWAYS_INLINE void repeat_row(const overlap_t *part, const void *values, uint8_t *array,
                              size_t size) {
    const overlap_t box = *part;
    FOR_EACH_ROW (row, &box) copy_row(values, 1, row.count, &array[row.index * size], size);
}

void overlap_fill_states(const overlap_t *part, state_t value, state_t *array) {
    state_t values[SECTION_SIZE];
    for (int k = 0; k < SECTION_SIZE; k++) values[k] = value;
    repeat_row(part, values, (uint8_t *)array, sizeof *array);
}

void overlap_fill_bytes(const overlap_t *part, uint8_t value, uint8_t *array) {
    uint8_t values[SECTION_SIZE];
    memset(values, value, sizeof values);
    repeat_row(part, values, array, sizeof *array);
}

void plane_transpose(const uint16_t from[PLANE_CELLS], uint16_t to[PLANE_CELLS]) {
    transpose(from, to, sizeof *to);
}

void overlap_transpose(const overlap_t *part, state_t cells[SECTION_CELLS]) {
    for (int j = 0; j < part->count[AXIS_Y]; j++) {
        state_t *plane = &cells[cell_index(0, part->low[AXIS_Y] + j * part->step[AXIS_Y], 0)];
        plane_transpose(plane, plane);
    }
}
