// Hidden-face culling on bit planes, for the vector mesher.
//
// A section's trait masks have a bit for each cell. One 16 x 16 plane is one register, with a lane
// for each z and a bit for each x. Shifting the opaque mask by one cell lines each cell up with its
// neighbour, so `visible & ~shifted` culls 256 faces at once. The shift is of bits along x, of
// lanes along z, and of planes along y, and it takes in the edge of the adjacent section.
//
// The remaining faces form two sets. An *unobstructed* face looks into air or water. An
// *obstructed* one looks at a block that is not opaque but has a model, such as a slab, and needs a
// test of what that model covers.
#pragma once

#include "mesh/builder.h"
#include "simd/dispatch.h"

// One trait of a section and of the six that touch it.
typedef struct {
    const uint16_t *own;
    const uint16_t *beyond[FACE_COUNT];
} masks_t;

typedef struct {
    masks_t visible, opaque, water, lava;
    uint16_t open_surfaces[PLANE_CELLS]; // fluid cells with no fluid in the 3 x 3 cells above
} culling_masks_t;

void VECTOR(culling_masks_init)(const mesh_builder_t *builder, culling_masks_t *masks);

// A bit for each cell of a section. `used_words` has a bit for each word that is not zero.
typedef struct {
    uint64_t words[SECTION_CELLS / 64];
    uint64_t used_words;
} cell_set_t;

// Finds the cells whose faces in one slot are not hidden by an opaque neighbour. Returns a bit for
// each y that has any.
uint16_t VECTOR(cull_faces)(const culling_masks_t *masks, int face, cell_set_t *unobstructed,
                            cell_set_t *obstructed);

// Lists the set's cells in order and returns their count. It may write up to FACE_LANES entries
// past the end.
int VECTOR(cell_set_list)(const cell_set_t *set, uint32_t *cells);
