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

// A bit for each cell of a section, with two levels of summary so that a sparse set is quick to
// list.
typedef struct {
    uint8_t bytes[SECTION_CELLS / 8];
    uint32_t used_bytes[SECTION_SIZE]; // for each plane, a bit for each byte that is not zero
    uint32_t used_planes;
} cell_set_t;

// Finds the cells whose faces in one slot are not hidden by an opaque neighbour. A set with no
// `used_planes` may hold anything else.
void VECTOR(cull_faces)(const culling_masks_t *masks, int face, cell_set_t *unobstructed,
                        cell_set_t *obstructed);

static inline void cell_set_add(cell_set_t *set, unsigned cell) {
    set->bytes[cell / 8] |= (uint8_t)(1 << cell % 8);
    set->used_bytes[cell / PLANE_CELLS] |= 1u << cell / 8 % 32;
    set->used_planes |= 1u << cell / PLANE_CELLS;
}

// Lists the set's cells in order and returns their count. It also writes LIST_OVERRUN zeros past
// the end.
enum { LIST_OVERRUN = 8 };
int VECTOR(cell_set_list)(const cell_set_t *set, uint16_t *cells);
