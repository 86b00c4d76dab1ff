// Puts a section's translucent quads in order from back to front.
//
// A ray from the eye meets cells in order of their Manhattan distance from the eye's cell. So that
// order is exact between cells, needs no floats, and holds until the eye enters another cell.
#pragma once

#include "mesh/quad.h"

typedef struct {
    block_pos_t sorted_for; // the eye's cell, as sorting_viewpoint gives it
    int count;
    packed_quad_t quads[]; // as they were meshed
} sortable_t;

// Quads that lie side by side in one plane, as on a calm sea, cannot hide each other.
bool sorting_is_needed(const models_t *models, const packed_quad_t *quads, int count);

// NULL if memory ran out. Release it with free().
sortable_t *sortable_create(const packed_quad_t *quads, int count);

// The eye's cell relative to a section. Beyond the section's sides, all places are alike.
block_pos_t sorting_viewpoint(block_pos_t eye, block_pos_t origin);

// Fills `sorted`. `keys` is scratch, with room for one for each quad.
void sort_back_to_front(const models_t *models, const sortable_t *sortable, block_pos_t viewpoint,
                        uint16_t *keys, packed_quad_t *sorted);
