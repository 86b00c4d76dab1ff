// Which of a section's cells show a side, from the trait masks alone. For the vector mesher.
#pragma once

#include "mesh/builder.h"

// One trait of a section and of the six that touch it.
typedef struct {
    const uint16_t *own;
    const uint16_t *beyond[FACE_COUNT];
} masks_t;

typedef struct {
    masks_t visible, opaque, water, lava;
    uint16_t uncovered[PLANE_CELLS]; // the fluid that has no more in the 3 x 3 cells above it
} exposure_t;

void exposure_open(const mesh_builder_t *builder, exposure_t *exposure);

// A bit for each cell of a section, and one for each word of those that is not zero.
typedef struct {
    uint64_t words[SECTION_CELLS / 64];
    uint64_t used_words;
} cell_set_t;

// The cells that no opaque neighbour hides in one slot. A guarded one's neighbour has a model,
// which may cover some of its side. Returns a bit for each plane that has any.
uint16_t exposure_find(const exposure_t *exposure, int face, cell_set_t *open, cell_set_t *guarded);

// In order. It writes up to FACE_LANES more, and returns the true count.
int cell_set_list(const cell_set_t *set, uint32_t *cells);
