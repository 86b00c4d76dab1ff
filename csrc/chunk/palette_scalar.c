// The scalar palette kernels, which are the reference for the vector ones.
#include <string.h>

#include "chunk/palette.h"

bool index_states_scalar(const state_t states[SECTION_CELLS], state_palette_t *palette,
                         uint8_t indices[SECTION_CELLS]) {
    *palette = (state_palette_t){0};
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const int index = palette_entry_for(palette, states[cell]);
        if (index < 0) return false;
        indices[cell] = (uint8_t)index;
    }
    return true;
}

void expand_indices_scalar(const state_palette_t *palette, const uint8_t indices[SECTION_CELLS],
                           state_t states[SECTION_CELLS]) {
    for (int cell = 0; cell < SECTION_CELLS; cell++) states[cell] = palette->states[indices[cell]];
}

void pack_nibbles_scalar(const uint8_t *from, uint8_t *to) {
    for (int i = 0; i < HALF_SECTION; i++) to[i] = (uint8_t)(from[i] | from[HALF_SECTION + i] << 4);
}

void unpack_nibbles_scalar(const uint8_t *from, uint8_t *to) {
    for (int i = 0; i < SECTION_CELLS; i++)
        to[i] = from[i % HALF_SECTION] >> i / HALF_SECTION * 4 & 15;
}

void mask_entries_scalar(const uint8_t indices[SECTION_CELLS], int size, uint64_t entries,
                         uint16_t mask[PLANE_CELLS]) {
    (void)size;
    for (int row = 0; row < PLANE_CELLS; row++) {
        int bits = 0;
        for (int x = 0; x < SECTION_SIZE; x++)
            bits |= (int)(entries >> indices[row * SECTION_SIZE + x] & 1) << x;
        mask[row] = (uint16_t)bits;
    }
}

void measure_columns_scalar(const uint8_t indices[SECTION_CELLS], int size, uint64_t entries,
                            int planes, uint8_t heights[PLANE_CELLS]) {
    (void)size;
    for (int column = 0; column < PLANE_CELLS; column++) {
        int height = planes;
        while (height > 0 && !(entries >> indices[(height - 1) * PLANE_CELLS + column] & 1))
            height--;
        heights[column] = (uint8_t)height;
    }
}

void count_entries_scalar(const uint8_t indices[SECTION_CELLS], int size,
                          uint16_t counts[PALETTE_CAPACITY][SECTION_SIZE]) {
    memset(counts, 0, (size_t)size * sizeof *counts);
    for (int cell = 0; cell < SECTION_CELLS; cell++) counts[indices[cell]][cell / PLANE_CELLS]++;
}
