// The baked look of every state, as the flat tables that the mesher and the renderer index.
#pragma once

#include "content/block/registry.h"
#include "content/model/coverage.h"
#include "content/model/texture/atlas.h"

// A section's quads are filed in buckets, so that the renderer can skip those that face away, and
// detail that is too far off to see. A group has a bucket for every facing, and one for the rest.
enum {
    BUCKETS_PER_GROUP = FACE_COUNT + 1,
    BUCKETS_SOLID = 0,
    BUCKETS_CUTOUT = BUCKETS_PER_GROUP,
    BUCKETS_LEAVES = 2 * BUCKETS_PER_GROUP,
    BUCKETS_INNER_LEAVES = 3 * BUCKETS_PER_GROUP, // those that look into other leaves
    BUCKET_PLANTS = 4 * BUCKETS_PER_GROUP,
    BUCKET_TRANSLUCENT,
    BUCKETS_MERGED, // empty, unless mesh/merge.h fills them
    BUCKET_COUNT = BUCKETS_MERGED + BUCKETS_PER_GROUP,
};

// Where a quad's light is sampled: its facing in the low bits, and these flags. Above them is the
// tint_kind_t of its colour.
enum {
    SAMPLE_FACING_MASK = 7,
    SAMPLE_OUTSIDE = 8, // around the neighbour that it looks at, not around its own cell
    SAMPLE_FLAT = 16,   // the one cell only
    SAMPLE_TINT_SHIFT = 5,
    SAMPLE_KINDS = 1 << SAMPLE_TINT_SHIFT,
};

enum {
    TEMPLATE_LIMIT = 1 << 20,
    BUILT_IN_TEMPLATE_ROOM = 1 << 18, // of which packs cannot take this much
    FLUID_TEMPLATE_ROOM = 1 << 12,    // nor any model this much
    SLOTS_PER_ROW = FACE_COUNT + 1,
    FLOW_DIRECTIONS = 8,
    ROLL_BITS = 16,
    LAST_ROLL = (1 << ROLL_BITS) - 1,
};

// A face that is ready to draw. A mesh's quads point at templates, and add only what depends on the
// place: the cell, light and tint.
typedef struct {
    int geometry;
    int sprite;
    uint8_t layer;
    bool smooth; // takes smooth light and ambient occlusion
} template_t;

// What the mesher needs to emit a quad. It is laid out as one (mesh/quad.h), with all that the quad
// does without in the two words of its light. The mesher copies it, and fills in `cell` and
// `drops`.
typedef struct {
    uint32_t cell : 12;
    uint32_t template_index : 20;
    uint8_t bucket;
    uint8_t sampling;
    coverage_t needs;
    union {
        // Each cell has a roll, fixed by its position. Of weighted models, that picks one.
        struct {
            uint16_t first_roll, last_roll;
        };
        uint16_t padded_cell;
    };
    uint16_t tint; // RGB 5:6:5, in the default biome
    uint16_t drops;
} face_entry_t;

// Most faces are plain: solid, smoothly lit, and looking at the neighbour that would hide them.
static inline bool face_is_plain(const face_entry_t *face, int slot) {
    return slot != FACE_NONE && face->bucket == BUCKETS_SOLID + slot &&
           face->sampling % SAMPLE_KINDS == (slot | SAMPLE_OUTSIDE);
}

// The entries of one look that the same neighbour hides, or, in slot FACE_NONE, that none does.
typedef struct {
    uint32_t first;
    uint16_t count;
    // The entries are equal runs, of which the roll, less this many low bits, picks one.
    uint8_t roll_shift;
    bool is_even : 1;
    bool is_plain : 1;  // it is even, with runs of one plain entry, and has no fluid
    bool is_single : 1; // the same, but no entry is plain
    bool has_fluid : 1; // in slot FACE_NONE, that is its surface
} face_slot_t;

// The faces of a fluid: by FACE_*, with a level surface, and then surfaces that flow south,
// south-west and so on round.
typedef struct {
    face_entry_t faces[FACE_COUNT];
    face_entry_t flowing[FLOW_DIRECTIONS];
} fluid_model_t;

// A row is one distinct look.
typedef struct {
    face_slot_t slots[SLOTS_PER_ROW];
    coverage_t covers[FACE_COUNT];
    uint16_t fluid_model;
    bool hides_own_faces;
    bool is_leaves : 1;
    bool leaks : 1; // it is opaque, yet its model has gaps
} model_row_t;

// What a row that hides its own faces covers of another cell of the same block.
typedef struct {
    coverage_t faces[FACE_COUNT];
} kin_cover_t;

typedef struct {
    int state_count;        // the defined ones
    int *row_of;            // by state
    uint8_t *pack_level_of; // by state: the highest pack whose models or textures it shows
    ARRAY_OF(model_row_t) rows;
    ARRAY_OF(kin_cover_t) kin_covers; // by row, and apart from them since few need it
    ARRAY_OF(face_entry_t) entries;
    ARRAY_OF(fluid_model_t) fluid_models;
    int most_quads_per_state;
    bool has_leaks;
    ARRAY_OF(template_t) templates;
    ARRAY_OF(geometry_t) geometry;
    coverage_table_t covers;
    atlas_t atlas;
    uint32_t biome_colours[TINT_KINDS][CLIMATE_LIMIT]; // 0xRRGGBB
    int colour_map_levels[TINT_KINDS];                 // the packs that those came from
} models_t;

// The result is constant and reference-counted (base/shared.h), since meshes may outlive a world.
// Faults in the packs go into the stack's findings.
const models_t *models_bake(const registry_t *registry, pack_stack_t *packs, cr_error *error);
void models_release(const models_t *models);

static inline const model_row_t *models_row(const models_t *models, const registry_t *registry,
                                            state_t state) {
    if (__builtin_expect(state >= models->state_count, false)) state = registry->stand_in[state];
    return &models->rows.items[models->row_of[state]];
}

static inline const geometry_t *models_geometry(const models_t *models, int template_index) {
    return &models->geometry.items[models->templates.items[template_index].geometry];
}

static inline uint16_t pack_tint(uint32_t rgb) {
    const uint32_t red = ((rgb >> 16 & 0xff) * 31 + 127) / 255;
    const uint32_t green = ((rgb >> 8 & 0xff) * 63 + 127) / 255;
    const uint32_t blue = ((rgb & 0xff) * 31 + 127) / 255;
    return (uint16_t)(red << 11 | green << 5 | blue);
}

// Red, green or blue, from 0 to 1.
static inline float tint_channel(uint16_t tint, int channel) {
    return channel == 1 ? (float)(tint >> 5 & 63) / 63
                        : (float)(tint >> (channel ? 0 : 11) & 31) / 31;
}

static inline uint32_t biome_colour(const models_t *models, int tint_kind, biome_t biome) {
    return models->biome_colours[tint_kind][biome < CLIMATE_LIMIT ? biome : BIOME_DEFAULT];
}
