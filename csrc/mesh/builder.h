// What the two mesh kernels share. A section is meshed in two passes: the first lists the faces
// that can be seen, and the second gives their corners light and files them into buckets.
#pragma once

#include <string.h>

#include "base/numbers.h"
#include "mesh/mesh.h"

// Corners look up light in a copy of the section with a border of one cell. Opaque cells read as
// OPAQUE_SAMPLE there, and the one true light that has the same byte is taken as one level dimmer.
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

// These two serve scalars and vectors alike.
#define PADDED_CELL(cell) \
    ((cell) + ((cell) >> SECTION_SHIFT) * (PADDED_SIDE - SECTION_SIZE) + \
     ((cell) >> 2 * SECTION_SHIFT) * (PADDED_PLANE - SECTION_SIZE * PADDED_SIDE) + PADDED_PLANE + \
     PADDED_SIDE + 1)

// Two rounds of multiplying are enough that no pattern shows across a plain.
#define STIR(bits) (((bits) ^ (bits) >> 15) * 0x85ebca6bu)
#define ROLL_AT(seed, cell) (STIR(((seed) + (cell)) * 0x9e3779b1u) >> ROLL_BITS)

// A quad that has no light yet.
typedef face_entry_t face_t;

_Static_assert(sizeof(face_t) == sizeof(packed_quad_t) &&
                   offsetof(face_t, tint) == offsetof(packed_quad_t, surface),
               "a face is laid out as its quad");

// The vector kernel takes this many faces at a time, so lists of faces and of quads have that to
// spare.
enum { FACE_LANES = 8 };

// Plain faces are listed apart from the rest. They need no sorting, since their slot is their
// bucket, and they come first in it. Each list is by slot; then open before guarded; then by cell.
typedef struct {
    face_t *plain, *rest;
} face_lists_t;

// How far a source's surface lies below its cell's top, in sixteenths, and that at all four
// corners.
enum { SOURCE_DROP = 2, STILL_SURFACE = 0x1111 * SOURCE_DROP };

// Where a face's nine samples lie in the padded copy: their middle, and the steps across it.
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
    uint32_t seed;         // of its cells' rolls
    const state_t *states; // its palette, or else every cell's
    int state_count;
    const uint8_t *indices; // into the palette, or NULL
    face_lists_t first;
    face_lists_t ends[SLOTS_PER_ROW]; // of each slot's faces
    sample_steps_t steps[SAMPLE_KINDS];
    uint16_t planes; // a bit for each that may have faces; only the vector kernels use it
} mesh_builder_t;

// The first pass: fills the lists.
void find_faces_scalar(mesh_builder_t *builder);
void find_faces_vector(mesh_builder_t *builder);

// The second pass: writes each face's quad where its bucket's cursor points, and moves that on.
void light_faces_scalar(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]);
void light_faces_vector(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]);
void gather_samples_vector(const mesh_builder_t *builder, uint8_t samples[PADDED_CELLS]);

// Between the two, where the neighbourhood has any biome but the default.
void tint_faces_by_biome(mesh_builder_t *builder);

ALWAYS_INLINE state_t builder_state(const mesh_builder_t *builder, int cell) {
    return builder->states[builder->indices ? builder->indices[cell] : cell];
}

// Within the section or one cell beyond it.
ALWAYS_INLINE state_t builder_state_at(const mesh_builder_t *builder, block_pos_t at) {
    if (!((at.x | at.y | at.z) & ~SECTION_MASK))
        return builder_state(builder, cell_index(at.x, at.y, at.z));
    at.y += builder->section * SECTION_SIZE;
    return around_state(builder->around, at);
}

// Where a slot's plain faces begin.
static inline const face_t *plain_faces_from(const mesh_builder_t *builder, int slot) {
    return slot ? builder->ends[slot - 1].plain : builder->first.plain;
}

// The cell goes in as part of a whole word, since a compiler takes bit fields apart.
ALWAYS_INLINE void put_face(face_t *face, const face_entry_t *entry, uint32_t cell,
                            uint32_t padded) {
    uint32_t place = 0;
    memcpy(&place, entry, sizeof place);
    place |= cell;
    *face = *entry;
    memcpy(face, &place, sizeof place);
    face->padded_cell = (uint16_t)padded;
}

// Takes the faces that have been appended to the rest, up to `end`, and moves the plain ones over.
ALWAYS_INLINE face_lists_t file_faces(face_lists_t ends, const face_t *end, int slot) {
    for (const face_t *face = ends.rest; face < end; face++) {
        if (face_is_plain(face, slot)) *ends.plain++ = *face;
        else *ends.rest++ = *face;
    }
    return ends;
}

// Refiles the leaves among these faces, which look into other leaves.
ALWAYS_INLINE void mark_inner_leaves(face_t *first, const face_t *end) {
    for (face_t *face = first; face < end; face++)
        if (face->bucket >= BUCKETS_LEAVES && face->bucket < BUCKETS_INNER_LEAVES)
            face->bucket += BUCKETS_INNER_LEAVES - BUCKETS_LEAVES;
}

// Each of the following appends a cell's faces in one slot, which no opaque neighbour hides, and
// returns the new end. These two are the whole rule. `neighbour` is air for slot FACE_NONE.
face_t *append_faces(const mesh_builder_t *builder, face_t *end, int cell, int face,
                     state_t neighbour);
face_t *append_fluid_face(const mesh_builder_t *builder, face_t *end, int cell,
                          const model_row_t *row, int face);
