// Sections whose cells are left packed in their chunk's NBT, for a reader that may not need them
// unpacked. They have been checked, so unpacking one fails only if memory runs out.
#pragma once

#include "chunk/column.h"
#include "storage/anvil/packed.h"

typedef struct {
    state_palette_t palette;
    packed_indices_t indices;
} packed_section_t;

// The column has air in place of each section that is still packed.
typedef struct {
    block_column_t *column;
    const registry_t *registry;
    uint64_t remaining; // a bit for each section that is still packed
    bool has_failed;    // memory ran out
    packed_section_t sections[SECTION_LIMIT];
} packed_sections_t;

// Starts with no section packed.
void packed_sections_init(packed_sections_t *packed, block_column_t *column,
                          const registry_t *registry);

// NULL unless the section is still packed. `packed` may be NULL.
static inline const packed_section_t *packed_section(const packed_sections_t *packed, int section) {
    return packed && packed->remaining >> section & 1 ? &packed->sections[section] : NULL;
}

// Puts the section into the column, if it is still packed. `packed` may be NULL.
void packed_sections_unpack(packed_sections_t *packed, int section);
