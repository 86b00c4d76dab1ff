#include "chunk/section.h"

#include <assert.h>
#include <string.h>

enum { NIBBLE_STATES = 16, MASK_BYTES = sizeof EMPTY_MASK };

_Alignas(SHARED_ALIGNMENT) const uint16_t EMPTY_MASK[PLANE_CELLS] = {0};
_Alignas(SHARED_ALIGNMENT) const uint16_t FULL_MASK[PLANE_CELLS] = {
    [0 ... PLANE_CELLS - 1] = UINT16_MAX};

static block_section_t *allocate(section_form_t form, int mask_count) {
    const size_t cell_bytes = (size_t)form * (SECTION_CELLS / 8);
    block_section_t *section =
        shared_alloc(sizeof *section + cell_bytes + (size_t)mask_count * MASK_BYTES);
    if (section) section->form = (uint8_t)form;
    return section;
}

static uint16_t *own_mask(block_section_t *section, int trait) {
    return (uint16_t *)section_mask(section, (trait_t)trait);
}

// Which masks a section needs. Each trait selects a set of palette entries, and each distinct set
// gets one mask.
typedef struct {
    int count;
    uint64_t entries[TRAIT_COUNT];
    int8_t mask_of[TRAIT_COUNT];
} mask_layout_t;

static mask_layout_t lay_out_masks(const state_palette_t *palette, const traits_t *traits) {
    uint64_t having[TRAIT_COUNT] = {0};
    for (int i = 0; i < palette->size; i++)
#pragma GCC unroll 16
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            having[trait] |= (uint64_t)(traits[palette->states[i]] >> trait & 1) << i;
    mask_layout_t layout = {0};
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        int index = 0;
        while (index < layout.count && layout.entries[index] != having[trait]) index++;
        if (having[trait] == 0) index = MASK_OF_NONE;
        else if (having[trait] == low_bits(palette->size)) index = MASK_OF_ALL;
        else if (index == layout.count) layout.entries[layout.count++] = having[trait];
        layout.mask_of[trait] = (int8_t)index;
    }
    return layout;
}

block_section_t *section_from_indices(const state_palette_t *palette,
                                      const uint8_t indices[SECTION_CELLS],
                                      const traits_t *traits) {
    assert(palette->size > 0 && palette->size <= PALETTE_CAPACITY);
    const mask_layout_t layout = lay_out_masks(palette, traits);
    const section_form_t form = palette->size <= NIBBLE_STATES ? SECTION_NIBBLES : SECTION_BYTES;
    block_section_t *section = allocate(form, layout.count);
    if (!section) return NULL;
    section->palette = *palette;
    memcpy(section->mask_of, layout.mask_of, sizeof layout.mask_of);
    if (form == SECTION_NIBBLES) PICK_KERNEL(pack_nibbles)(indices, section->data);
    else memcpy(section->data, indices, SECTION_CELLS);
    int made = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (layout.mask_of[trait] != made) continue; // it has no mask, or shares an earlier one
        PICK_KERNEL(mask_entries)
        (indices, palette->size, layout.entries[made], own_mask(section, trait));
        made++;
    }
    return section;
}

block_section_t *section_flat(const state_t states[SECTION_CELLS], const traits_t *traits) {
    block_section_t *section = allocate(SECTION_FLAT, TRAIT_COUNT);
    if (!section) return NULL;
    section->palette.size = 0;
    memcpy(section->data, states, SECTION_CELLS * sizeof *states);
    traits_t cell_traits[SECTION_CELLS];
    uint8_t has_trait[SECTION_CELLS];
    for (int cell = 0; cell < SECTION_CELLS; cell++) cell_traits[cell] = traits[states[cell]];
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        const traits_t bit = (traits_t)(1 << trait);
        for (int cell = 0; cell < SECTION_CELLS; cell++)
            has_trait[cell] = (cell_traits[cell] & bit) != 0;
        section->mask_of[trait] = (int8_t)trait;
        PICK_KERNEL(mask_entries)(has_trait, 2, 1 << true, own_mask(section, trait));
    }
    return section;
}

block_section_t *section_from_states(const state_t states[SECTION_CELLS], const traits_t *traits) {
    state_palette_t palette;
    _Alignas(SHARED_ALIGNMENT) uint8_t indices[SECTION_CELLS];
    if (!PICK_KERNEL(index_states)(states, &palette, indices)) return section_flat(states, traits);
    return section_from_indices(&palette, indices, traits);
}

void section_set(block_section_t *section, int cell, state_t state, const traits_t *traits) {
    assert(section->form == SECTION_FLAT && shared_is_unique(section));
    const int bit = cell & SECTION_MASK;
    ((state_t *)section->data)[cell] = state;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        uint16_t *row = &own_mask(section, trait)[cell >> SECTION_SHIFT];
        *row = (uint16_t)((*row & ~(1 << bit)) | (traits[state] >> trait & 1) << bit);
    }
}

const uint8_t *section_indices(const block_section_t *section, uint8_t spare[SECTION_CELLS]) {
    assert(section->form != SECTION_FLAT);
    if (section->form == SECTION_BYTES) return section->data;
    PICK_KERNEL(unpack_nibbles)(section->data, spare);
    return spare;
}

const state_t *section_states(const block_section_t *section, state_t spare[SECTION_CELLS]) {
    if (section->form == SECTION_FLAT) return section_flat_states(section);
    _Alignas(SHARED_ALIGNMENT) uint8_t indices[SECTION_CELLS];
    PICK_KERNEL(expand_indices)(&section->palette, section_indices(section, indices), spare);
    return spare;
}
