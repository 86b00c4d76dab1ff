// The state and helpers that the scalar and vector meshers share.
//
// A section is meshed in two passes. The first lists the visible faces. It goes through the seven
// *slots* of the baked models: one for each neighbour that can hide a face, and FACE_NONE for faces
// that none can. The second pass computes each face's corner light, and writes it as a quad into
// its bucket.
#pragma once

#include <string.h>

#include "base/numbers.h"
#include "mesh/mesh.h"
#include "simd/dispatch.h"

// The second pass samples light from a *padded* copy of the section, which has a border of one
// cell. An opaque cell holds OPAQUE_SAMPLE. Real light with the same byte (15 in both channels) is
// stored as BRIGHTEST_SAMPLE, which has one level less of block light.
enum {
    PADDED_SIDE = SECTION_SIZE + 2,
    PADDED_PLANE = PADDED_SIDE * PADDED_SIDE,
    PADDED_CELLS = PADDED_PLANE * PADDED_SIDE,
    OPAQUE_SAMPLE = 0xff,
    BRIGHTEST_SAMPLE = 0xfe,
};

static inline int padded_index(int x, int y, int z) {
    return (y + 1) * PADDED_PLANE + (z + 1) * PADDED_SIDE + x + 1;
}

// The padded index of a cell. It is a macro so that it works on integers and on vectors.
#define PADDED_CELL(cell) \
    ((cell) + ((cell) >> SECTION_SHIFT) * (PADDED_SIDE - SECTION_SIZE) + \
     ((cell) >> 2 * SECTION_SHIFT) * (PADDED_PLANE - SECTION_SIZE * PADDED_SIDE) + PADDED_PLANE + \
     PADDED_SIDE + 1)

// A 16-bit random number for a cell, which picks among a state's weighted models. Two rounds of
// multiplication are enough that no pattern shows on flat ground.
#define MIX_BITS(bits) (((bits) ^ (bits) >> 15) * 0x85ebca6bu)
#define CELL_RANDOM(seed, cell) (MIX_BITS(((seed) + (cell)) * 0x9e3779b1u) >> CELL_RANDOM_BITS)

// A quad that has no light yet.
typedef face_entry_t face_t;

_Static_assert(sizeof(face_t) == sizeof(packed_quad_t) &&
                   offsetof(face_t, tint) == offsetof(packed_quad_t, surface),
               "a face is laid out as its quad");

// The vector kernel handles this many faces at a time, so lists of faces and quads need this much
// spare room at their ends.
enum { FACE_LANES = 8 };

// If a cell's first face in a slot is plain (see face_plain_group()), it goes in the list of its
// group. Those need no sorting, since their slot gives their bucket, and they come first in it. All
// other faces go in the list NOT_PLAIN.
//
// Each list is ordered by slot, then with the faces whose neighbour_matters() before the others,
// and then by cell. So a bucket is nearly in the order of its cells, which mesh/merge.c relies on.
enum { FACE_LISTS = PLAIN_GROUPS + 1 };

typedef struct {
    face_t *of[FACE_LISTS];
} face_cursors_t;

// How far a fluid source's surface lies below the top of its cell, in sixteenths of a block.
// STILL_SURFACE is that drop at all four corners.
enum { SOURCE_DROP = 2, STILL_SURFACE = 0x1111 * SOURCE_DROP };

// Locates a face's 3 x 3 samples in the padded copy: the offset from its cell to the middle sample,
// and the strides along the face's two tangents.
typedef struct {
    int middle, u, v;
} sample_steps_t;

ALWAYS_INLINE sample_steps_t sample_steps_of(int kind) {
    static const int STRIDES[AXIS_COUNT] = {
        [AXIS_X] = 1, [AXIS_Y] = PADDED_PLANE, [AXIS_Z] = PADDED_SIDE};
    const int face = kind & SAMPLE_FACING_MASK;
    const int outwards = STRIDES[face_axis(face)] * (face_is_positive(face) ? 1 : -1);
    return (sample_steps_t){
        .middle = kind & SAMPLE_OUTSIDE ? outwards : 0,
        .u = kind & SAMPLE_FLAT ? 0 : STRIDES[FACE_TANGENTS[face][0]],
        .v = kind & SAMPLE_FLAT ? 0 : STRIDES[FACE_TANGENTS[face][1]],
    };
}

typedef struct {
    const neighbourhood_t *around;
    const models_t *models;
    int section;
    uint32_t seed;         // for the cells' random numbers
    const state_t *states; // the section's palette, or a state for every cell
    int state_count;
    const uint8_t *indices;               // into the palette, or NULL
    face_cursors_t first;                 // the start of each list
    face_cursors_t ends[FACE_SLOT_COUNT]; // where each slot's faces end
    sample_steps_t steps[SAMPLE_KINDS];
    uint16_t planes; // a bit for each y that may have faces; only the vector kernels use it
} mesh_builder_t;

// The first pass: fills the lists.
typedef void find_faces_t(mesh_builder_t *builder);
find_faces_t KERNEL_VERSIONS(find_faces);

// The second pass: writes each face's quad at its bucket's cursor, and advances the cursor.
typedef void light_faces_t(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]);
light_faces_t KERNEL_VERSIONS(light_faces);

// Runs between the two passes. It does nothing if the whole neighbourhood has the default biome.
void tint_faces_by_biome(mesh_builder_t *builder);

ALWAYS_INLINE state_t builder_state(const mesh_builder_t *builder, int cell) {
    return builder->states[builder->indices ? builder->indices[cell] : cell];
}

// `at` is relative to the section, and at most one cell outside it.
ALWAYS_INLINE state_t builder_state_at(const mesh_builder_t *builder, block_pos_t at) {
    if (!((at.x | at.y | at.z) & ~SECTION_MASK))
        return builder_state(builder, cell_index(at.x, at.y, at.z));
    at.y += builder->section * SECTION_SIZE;
    return around_state(builder->around, at);
}

// Where a slot's faces begin in a list.
static inline face_t *faces_from(const mesh_builder_t *builder, int list, int slot) {
    return slot ? builder->ends[slot - 1].of[list] : builder->first.of[list];
}

// Whether a neighbour with a model can hide the faces that look at it, or change their bucket.
ALWAYS_INLINE bool neighbour_matters(const face_list_t *neighbour, int face) {
    return (neighbour->covers[face_opposite(face)] != COVERAGE_NONE) | neighbour->hides_own_faces |
           neighbour->is_leaves;
}

// Copies a baked face and sets its cell. The cell is ORed into the whole first word, since
// assigning the bit field compiles to slower code.
ALWAYS_INLINE void put_face(face_t *face, const face_entry_t *entry, uint32_t cell,
                            uint32_t padded) {
    uint32_t place = 0;
    memcpy(&place, entry, sizeof place);
    place |= cell;
    *face = *entry;
    memcpy(face, &place, sizeof place);
    face->padded_cell = (uint16_t)padded;
}

// Appends a cell's visible faces in one slot. The caller has checked that the neighbour is not
// opaque; for FACE_NONE it passes air. This handles every case, and the vector kernel only adds
// fast paths for common ones.
void append_faces(const mesh_builder_t *builder, face_cursors_t *ends, int cell, int face,
                  state_t neighbour);

// The part of that which appends a fluid's face, which is never plain. Returns the new end.
face_t *append_fluid_face(const mesh_builder_t *builder, face_t *end, int cell,
                          const face_list_t *model, int face);
