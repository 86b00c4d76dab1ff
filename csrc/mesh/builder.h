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
    const state_t *states;
    face_t *faces; // by the neighbour that hides them, and then by cell
    int face_count;
    sample_steps_t steps[SAMPLE_KINDS];
} mesh_builder_t;

// The first pass: fills `faces`.
void find_faces_scalar(mesh_builder_t *builder);
void find_faces_vector(mesh_builder_t *builder);

// The second pass: writes each face's quad where its bucket's cursor points, and moves that on.
void light_faces_scalar(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]);
void light_faces_vector(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]);

// For glass, ice and fluids. False if a neighbour of the same kind hides these faces; otherwise
// `drops` is the lie of a fluid's surface.
bool shows_beside_own_kind(const mesh_builder_t *builder, int cell, int face, uint32_t *drops);

// The tables that append_faces reads. A kernel holds them by value, so that they stay in registers.
typedef struct {
    const mesh_builder_t *builder;
    const state_t *states;
    const face_slot_t *slots;
    const face_entry_t *entries;
    int placeholder;
} face_tables_t;

static inline face_tables_t face_tables(const mesh_builder_t *builder) {
    const models_t *models = builder->models;
    return (face_tables_t){builder, builder->states, models->slots, models->entries.items,
                           models->placeholder};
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

// Appends a cell's faces in one slot, which no opaque neighbour hides, and returns the new end.
ALWAYS_INLINE face_t *append_faces(face_tables_t tables, face_t *end, int cell, int face) {
    const int row = min_int(tables.states[cell], tables.placeholder);
    const face_slot_t *slot = &tables.slots[row * SLOTS_PER_STATE + face];
    const face_entry_t *entries = &tables.entries[slot->first];
    const int count = slot->count;
    if (__builtin_expect(count == 1 && !slot->hidden_by_own_kind, true)) { // a side of a plain cube
        *end = make_face(entries, cell, 0);
        return end + 1;
    }
    uint32_t drops = 0;
    if (count == 0 ||
        (slot->hidden_by_own_kind && !shows_beside_own_kind(tables.builder, cell, face, &drops)))
        return end;
    for (int i = 0; i < count; i++) *end++ = make_face(&entries[i], cell, drops);
    return end;
}
