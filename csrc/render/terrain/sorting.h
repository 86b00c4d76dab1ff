// Sorts a section's translucent quads from back to front.
//
// A ray from the eye passes through cells in order of their Manhattan distance from the eye's cell.
// Sorting by that distance is therefore exact between cells, and stays valid until the eye enters
// another cell. The distance is a small integer, so a counting sort does it in linear time.
// Sections themselves are ordered by culling.c.
#pragma once

#include "mesh/quad.h"

// A CPU copy of a section's translucent quads.
typedef struct {
    block_pos_t sorted_for; // the eye's cell, as sorting_viewpoint gives it
    int count;
    packed_quad_t quads[]; // as they were meshed
} sortable_t;

// False if all the quads lie in one plane, as on a calm sea, where none can be behind another.
bool sorting_is_needed(const models_t *models, const packed_quad_t *quads, int count);

// NULL if memory ran out. Release it with free().
sortable_t *sortable_create(const packed_quad_t *quads, int count);

// The eye's cell relative to a section, clamped to one cell outside it. Moving farther away does
// not change the order.
block_pos_t sorting_viewpoint(block_pos_t eye, block_pos_t origin);

// Fills `sorted`. `keys` is scratch, with room for one for each quad.
void sort_back_to_front(const models_t *models, const sortable_t *sortable, block_pos_t viewpoint,
                        uint16_t *keys, packed_quad_t *sorted);
