// What the two mesh kernels share. A section is meshed in two passes: the first lists the faces
// that can be seen, and the second gives their corners light and files them into buckets.
#pragma once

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

// A quad that has no light yet.
typedef struct {
    uint32_t place;
    uint32_t surface;
    uint16_t padded_cell;
    uint8_t bucket;
    uint8_t sampling;
} face_t;

// Where a face's nine samples lie in the padded copy: their middle, and the steps across it.
typedef struct {
    int middle, u, v;
} sample_steps_t;

typedef struct {
    const neighbourhood_t *around;
    const models_t *models;
    int section;
    uint32_t seed; // of its cells' rolls
    const state_t *states;
    face_t *faces; // by the neighbour that hides them; then open before guarded; then by cell
    int face_count;
    uint16_t planes; // a bit for each that may have faces; only the vector kernels use it
    sample_steps_t steps[SAMPLE_KINDS];
} mesh_builder_t;

// The first pass: fills `faces`.
void find_faces_scalar(mesh_builder_t *builder);
void find_faces_vector(mesh_builder_t *builder);

// The second pass: writes each face's quad where its bucket's cursor points, and moves that on.
void light_faces_scalar(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]);
void light_faces_vector(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]);
void gather_samples_vector(const mesh_builder_t *builder, uint8_t samples[PADDED_CELLS]);

// Between the two, where the neighbourhood has any biome but the default.
void tint_faces_by_biome(mesh_builder_t *builder);

// Within the section or one cell beyond it.
ALWAYS_INLINE state_t builder_state_at(const mesh_builder_t *builder, block_pos_t at) {
    if (!((at.x | at.y | at.z) & ~SECTION_MASK))
        return builder->states[cell_index(at.x, at.y, at.z)];
    at.y += builder->section * SECTION_SIZE;
    return around_state(builder->around, at);
}

ALWAYS_INLINE face_t make_face(const face_entry_t *entry, int cell, uint32_t drops) {
    const block_pos_t at = cell_position(cell);
    return (face_t){
        .place = entry->template_index << QUAD_TEMPLATE_SHIFT | (uint32_t)cell,
        .surface = drops << QUAD_DROPS_SHIFT | entry->tint,
        .padded_cell = (uint16_t)padded_index(at.x, at.y, at.z),
        .bucket = entry->bucket,
        .sampling = entry->sampling,
    };
}

// Two rounds of multiplying are enough that no pattern shows across a plain.
ALWAYS_INLINE uint32_t roll_at(uint32_t seed, int cell) {
    const uint32_t bits = (seed + (uint32_t)cell) * 0x9e3779b1u;
    return (bits ^ bits >> 15) * 0x85ebca6bu >> ROLL_BITS;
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
