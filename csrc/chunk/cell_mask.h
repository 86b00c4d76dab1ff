// Finds the cells of a section whose states pass a test. The test is made once for each palette
// entry, so a section that has no such state is passed over without reading its cells.
#pragma once

#include <string.h>

#include "chunk/overlap.h"

enum { WORD_CELLS = 64 };

// A bit for each cell, in the order of cell_index().
typedef union {
    uint16_t rows[PLANE_CELLS];
    uint64_t words[SECTION_CELLS / WORD_CELLS];
} cell_mask_t;

typedef bool state_filter_t(void *context, state_t state);

// Clears the cells that are not in `part`, which lies in one section. False if none is left.
bool cell_mask_clip(cell_mask_t *mask, const overlap_t *part);

// Writes the indices of the cells in ascending order, and returns their number.
int cell_mask_list(const cell_mask_t *mask, uint16_t cells[SECTION_CELLS]);

// Gives each cell's bit as a byte.
void cell_mask_expand(const cell_mask_t *mask, uint8_t flags[SECTION_CELLS]);

// The functions that take a test are inlined, so that the test is too.

// The set of the entries that pass.
ALWAYS_INLINE uint64_t palette_select(const state_palette_t *palette, state_filter_t *test,
                                      void *context) {
    uint64_t entries = 0;
    for (int i = 0; i < palette->size; i++)
        entries |= (uint64_t)test(context, palette->states[i]) << i;
    return entries;
}

// If this or the next returns false, no cell passes and the mask is not filled.
ALWAYS_INLINE bool section_select(const block_section_t *section, state_filter_t *test,
                                  void *context, cell_mask_t *mask) {
    _Alignas(SHARED_ALIGNMENT) uint8_t indices[SECTION_CELLS];
    if (section->form == SECTION_FLAT) {
        const state_t *states = section_flat_states(section);
        for (int cell = 0; cell < SECTION_CELLS; cell++)
            indices[cell] = test(context, states[cell]);
        PICK_KERNEL(mask_entries)(indices, 2, 1 << true, mask->rows);
        return true;
    }
    const state_palette_t *palette = &section->palette;
    const uint64_t entries = palette_select(palette, test, context);
    if (entries == 0) return false;
    PICK_KERNEL(mask_entries)
    (section_indices(section, indices), palette->size, entries, mask->rows);
    return true;
}

// Selects among the cells of `part`, which lies in one section. A missing column is air.
ALWAYS_INLINE bool block_column_select(const block_column_t *column, const overlap_t *part,
                                       state_filter_t *test, void *context, cell_mask_t *mask) {
    const int index = overlap_section(part);
    if (column && column->sections[index]) {
        if (!section_select(column->sections[index], test, context, mask)) return false;
    } else {
        if (!test(context, column ? column->uniform[index] : STATE_AIR)) return false;
        memset(mask, UINT8_MAX, sizeof *mask);
    }
    return cell_mask_clip(mask, part);
}
