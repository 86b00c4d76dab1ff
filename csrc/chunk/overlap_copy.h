// Copies cells between a section and the caller's arrays. Each `part` lies in one section.
//
// x varies fastest in a section, and z in the caller's arrays. So each plane is transposed, and its
// rows are then copied whole.
#pragma once

#include "chunk/overlap.h"

void overlap_read_states(const overlap_t *part, const block_section_t *section, state_t *array);
void overlap_read_bytes(const overlap_t *part, const uint8_t cells[SECTION_CELLS], uint8_t *array);

// These put one value in the part's elements. The part may span sections.
void overlap_fill_states(const overlap_t *part, state_t value, state_t *array);
void overlap_fill_bytes(const overlap_t *part, uint8_t value, uint8_t *array);

// Swaps x and z. `from` may be `to`.
void plane_transpose(const uint16_t from[PLANE_CELLS], uint16_t to[PLANE_CELLS]);

// Swaps x and z in each plane that the part has cells in. Doing it again restores them.
void overlap_transpose(const overlap_t *part, state_t cells[SECTION_CELLS]);

// The index of a row's first cell in a transposed section. The others follow, `row.step` apart.
static inline int row_start_transposed(row_t row) { return cell_index(row.z, row.y, row.x); }
