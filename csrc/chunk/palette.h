// The kernels that work on a section's cells as byte indices into a short list of states.
#pragma once

#include "base/numbers.h"
#include "chunk/coordinates.h"
#include "content/block/registry.h"
#include "simd/dispatch.h"

enum { PALETTE_ROOM = 64 }; // so that a set of entries is one word

// One from a save may have repeats, and entries that no cell uses.
typedef struct {
    state_t states[PALETTE_ROOM];
    int size;
} state_palette_t;

// The state's entry, which is added if it is new. -1 if there is no room for it.
static inline int palette_entry_for(state_palette_t *palette, state_t state) {
    int index = 0;
    while (index < palette->size && palette->states[index] != state) index++;
    if (index == PALETTE_ROOM) return -1;
    if (index == palette->size) palette->states[palette->size++] = state;
    return index;
}

// Lists the states as they first appear. False if there are too many.
typedef bool index_states_t(const state_t states[SECTION_CELLS], state_palette_t *palette,
                            uint8_t indices[SECTION_CELLS]);
index_states_t index_states_scalar, index_states_vector;

typedef void spell_out_t(const state_palette_t *palette, const uint8_t indices[SECTION_CELLS],
                         state_t states[SECTION_CELLS]);
spell_out_t spell_out_scalar, spell_out_vector;

// Two indices below 16 to a byte, with the section's upper half in the high nibbles.
enum { HALF_SECTION = SECTION_CELLS / 2 };
typedef void repack_t(const uint8_t *from, uint8_t *to);
repack_t pack_nibbles_scalar, pack_nibbles_vector, unpack_nibbles_scalar, unpack_nibbles_vector;

// Sets the bit of each cell whose entry is among these, of a palette of `size`.
typedef void mask_entries_t(const uint8_t indices[SECTION_CELLS], int size, uint64_t entries,
                            uint16_t mask[PLANE_CELLS]);
mask_entries_t mask_entries_scalar, mask_entries_vector;

// How many cells of each plane have each of the first `size` entries.
typedef void count_entries_t(const uint8_t indices[SECTION_CELLS], int size,
                             uint16_t counts[PALETTE_ROOM][SECTION_SIZE]);
count_entries_t count_entries_scalar, count_entries_vector;
