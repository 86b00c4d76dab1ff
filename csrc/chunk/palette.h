// The kernels that pack, unpack and scan a section's cells as byte indices into a palette of
// states.
#pragma once

#include "base/numbers.h"
#include "chunk/coordinates.h"
#include "content/block/registry.h"
#include "simd/dispatch.h"

enum { PALETTE_CAPACITY = 64 }; // so that a set of entries is one word

// A palette that was read from a save may have duplicates, and entries that no cell uses.
typedef struct {
    state_t states[PALETTE_CAPACITY];
    int size;
} state_palette_t;

// The state's entry, which is added if it is new. -1 if there is no room for it.
static inline int palette_entry_for(state_palette_t *palette, state_t state) {
    int index = 0;
    while (index < palette->size && palette->states[index] != state) index++;
    if (index == PALETTE_CAPACITY) return -1;
    if (index == palette->size) palette->states[palette->size++] = state;
    return index;
}

// Builds a palette, in order of first appearance, and each cell's index. Returns false if there are
// too many states.
typedef bool index_states_t(const state_t states[SECTION_CELLS], state_palette_t *palette,
                            uint8_t indices[SECTION_CELLS]);
index_states_t KERNEL_VERSIONS(index_states);

// The reverse: looks up each cell's state.
typedef void expand_indices_t(const state_palette_t *palette, const uint8_t indices[SECTION_CELLS],
                              state_t states[SECTION_CELLS]);
expand_indices_t KERNEL_VERSIONS(expand_indices);

// Converts between byte indices and two 4-bit indices in each byte. The section's upper half is in
// the high nibbles.
enum { HALF_SECTION = SECTION_CELLS / 2 };
typedef void repack_t(const uint8_t *from, uint8_t *to);
repack_t KERNEL_VERSIONS(pack_nibbles), KERNEL_VERSIONS(unpack_nibbles);

// Builds a mask of the cells whose index is in the set `entries`. `size` is the palette's.
typedef void mask_entries_t(const uint8_t indices[SECTION_CELLS], int size, uint64_t entries,
                            uint16_t mask[PLANE_CELLS]);
mask_entries_t KERNEL_VERSIONS(mask_entries);

// For each column of the lowest `planes` planes, one more than the y of its highest cell whose
// index is in the set `entries`, or 0.
typedef void measure_columns_t(const uint8_t indices[SECTION_CELLS], int size, uint64_t entries,
                               int planes, uint8_t heights[PLANE_CELLS]);
measure_columns_t KERNEL_VERSIONS(measure_columns);

// How many cells of each plane have each of the first `size` entries.
typedef void count_entries_t(const uint8_t indices[SECTION_CELLS], int size,
                             uint16_t counts[PALETTE_CAPACITY][SECTION_SIZE]);
count_entries_t KERNEL_VERSIONS(count_entries);
