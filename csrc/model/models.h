// The baked look of every state, as the flat tables that the mesher and the renderer index.
#pragma once

#include "block/registry.h"
#include "model/elements.h"

// A section's quads are grouped so that the renderer can skip those that face away. The solid and
// cut-out layers each have a bucket for every facing and one for the rest; translucent has one.
enum {
    BUCKETS_PER_LAYER = FACE_COUNT + 1,
    BUCKET_TRANSLUCENT = LAYER_TRANSLUCENT * BUCKETS_PER_LAYER,
    BUCKET_COUNT,
};

// Where a quad's light is sampled: its facing in the low bits, and these flags.
enum {
    SAMPLE_FACING_MASK = 7,
    SAMPLE_OUTSIDE = 8, // around the neighbour that it looks at, not around its own cell
    SAMPLE_FLAT = 16,   // the one cell only
    SAMPLE_KINDS = 32,
};

enum { TEMPLATE_LIMIT = 1 << 20, SLOTS_PER_STATE = FACE_COUNT + 1 };

// What the mesher needs to emit a quad, in eight bytes.
typedef struct {
    uint32_t template_index;
    uint16_t tint; // RGB 5:6:5
    uint8_t bucket;
    uint8_t sampling;
} face_entry_t;

// The entries of one state that the same neighbour hides, or, in slot FACE_NONE, that none does.
typedef struct {
    uint32_t first;
    uint16_t count;
    bool hidden_by_own_kind;
} face_slot_t;

typedef struct {
    int placeholder; // the row of the tables that serves every state from this id on
    face_slot_t *slots;
    ARRAY_OF(face_entry_t) entries;
    int most_quads_per_state;
    template_list_t templates;
    atlas_t atlas;
} models_t;

// The result is constant and reference-counted (base/shared.h), since meshes may outlive a world.
const models_t *models_bake(const registry_t *registry, const pack_stack_t *packs, cr_error *error);
void models_release(const models_t *models);

static inline face_slot_t models_slot(const models_t *models, state_t state, int face) {
    const int row = state < models->placeholder ? state : models->placeholder;
    return models->slots[row * SLOTS_PER_STATE + face];
}
