// A section is 16 x 16 x 16 blocks, with a bit mask for each of their traits.
//
// Most sections have few distinct states, and store a palette with four or eight bits for each
// cell. A section that has more, or that has been edited cell by cell, is *flat*: it stores each
// cell's state. A section is one reference-counted allocation (base/shared.h). Only a flat one is
// ever modified.
#pragma once

#include "base/shared.h"
#include "chunk/palette.h"

typedef enum { SECTION_NIBBLES = 4, SECTION_BYTES = 8, SECTION_FLAT = 16 } section_form_t;

// A trait that no cell has, or that every cell has, needs no mask. Traits that the same cells have
// share one.
enum { MASK_OF_NONE = -1, MASK_OF_ALL = -2 };

typedef struct {
    uint8_t form;                // a section_form_t, which is also the bits for each cell
    int8_t mask_of[TRAIT_COUNT]; // the index of each trait's mask, or MASK_OF_NONE or MASK_OF_ALL
    state_palette_t palette;
    // The cells, and then the masks.
    _Alignas(SHARED_ALIGNMENT) uint8_t data[];
} block_section_t;

// A mask has one word for each row along x, at [y * 16 + z]. A plane is thus 256 bits.
extern const uint16_t EMPTY_MASK[PLANE_CELLS];
extern const uint16_t FULL_MASK[PLANE_CELLS];

// These return NULL if memory ran out.
block_section_t *section_from_states(const state_t states[SECTION_CELLS], const traits_t *traits);
block_section_t *section_from_indices(const state_palette_t *palette,
                                      const uint8_t indices[SECTION_CELLS], const traits_t *traits);
block_section_t *section_flat(const state_t states[SECTION_CELLS], const traits_t *traits);

// The section must be flat, and not shared.
void section_set(block_section_t *section, int cell, state_t state, const traits_t *traits);

// These unpack into `spare`, unless the section already has that form. A flat section has no
// indices.
const state_t *section_states(const block_section_t *section, state_t spare[SECTION_CELLS]);
const uint8_t *section_indices(const block_section_t *section, uint8_t spare[SECTION_CELLS]);

static inline const state_t *section_flat_states(const block_section_t *section) {
    return (const state_t *)section->data;
}

static inline const block_section_t *section_of_flat_states(const state_t *states) {
    return (const block_section_t *)((const uint8_t *)states - offsetof(block_section_t, data));
}

static inline state_t section_get(const block_section_t *section, int cell) {
    if (section->form == SECTION_FLAT) return section_flat_states(section)[cell];
    if (section->form == SECTION_BYTES) return section->palette.states[section->data[cell]];
    return section->palette
        .states[section->data[cell & (HALF_SECTION - 1)] >> (cell >= HALF_SECTION) * 4 & 15];
}

static inline const uint16_t *section_mask(const block_section_t *section, trait_t trait) {
    const int index = (int)section->mask_of[trait];
    if (index < 0) return index == MASK_OF_NONE ? EMPTY_MASK : FULL_MASK;
    const uint8_t *masks = &section->data[section->form * (SECTION_CELLS / 8)];
    return (const uint16_t *)masks + index * PLANE_CELLS;
}
