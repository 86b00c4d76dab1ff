// The baked models of all block states, as the flat tables that the mesher and the renderer index.
//
// Each table refers to the one before it, so that what is equal is stored once:
//
//   geometry_t    the corners and UVs of one quad, shared by all textures
//   template_t    a geometry with a sprite and a render layer
//   face_entry_t  a template with a state's tint, draw bucket and lighting mode
//   face_list_t   a state's entries, grouped by the neighbour that can cull them
//
// Nothing here depends on a cell's position, so meshing a block only copies entries.
#pragma once

#include "content/block/registry.h"
#include "content/model/coverage.h"
#include "content/model/texture/atlas.h"

// A section's quads are sorted into draw buckets, so that the renderer can skip those that face
// away from the camera, and detail that is too far off to see. Each BUCKETS_ constant starts a
// group, which has a bucket for each facing and then one for all other quads.
enum {
    BUCKETS_PER_GROUP = FACE_COUNT + 1,
    BUCKETS_SOLID = 0,
    BUCKETS_CUTOUT = BUCKETS_PER_GROUP,
    BUCKETS_LEAVES = 2 * BUCKETS_PER_GROUP,
    BUCKETS_INNER_LEAVES = 3 * BUCKETS_PER_GROUP, // faces between two leaf blocks
    BUCKET_PLANTS = 4 * BUCKETS_PER_GROUP,
    BUCKET_TRANSLUCENT,
    BUCKETS_MERGED, // empty, unless mesh/merge.h fills them
    BUCKET_COUNT = BUCKETS_MERGED + BUCKETS_PER_GROUP,
};

// The bits of face_entry_t.sampling, which says how a quad is lit and tinted. Bits 0-2 are its
// facing, bits 3-4 are the flags below, and bits 5-7 are its tint_kind_t.
enum {
    SAMPLE_FACING_MASK = 7,
    SAMPLE_OUTSIDE = 8, // light is sampled around the neighbour that it faces, not its own cell
    SAMPLE_FLAT = 16,   // no smooth lighting: one cell lights all four corners
    SAMPLE_TINT_SHIFT = 5,
    SAMPLE_KINDS = 1 << SAMPLE_TINT_SHIFT,
};

enum {
    TEMPLATE_LIMIT = 1 << 20,
    BUILT_IN_TEMPLATE_ROOM = 1 << 18, // templates reserved for the built-in pack
    FLUID_TEMPLATE_ROOM = 1 << 12,    // of those, the ones reserved for fluids
    FACE_SLOT_COUNT = FACE_COUNT + 1,
    FLOW_DIRECTIONS = 8,
    // Each cell has a random number, hashed from its position, that chooses among weighted models.
    CELL_RANDOM_BITS = 16,
    CELL_RANDOM_MAX = (1 << CELL_RANDOM_BITS) - 1,
};

// A textured quad. A mesh's quads refer to templates by index, and add only what depends on their
// position: the cell, light and tint.
typedef struct {
    int geometry;
    int sprite;
    uint8_t layer;
    bool smooth;         // takes smooth light and ambient occlusion
    uint8_t model_level; // the highest pack that gives it a model or a shape
    int model;           // a number for its model file, or 0 if it has none
    // Equal for templates that can be merged into one quad, over which their sprite repeats: they
    // have the same sprite, facing and depth in the cell. NO_TILING for all others.
    uint32_t tiling;
} template_t;

enum { NO_TILING = 0, TILING_BITS = 28 };

// One quad of a face list. It has the size and layout of a packed_quad_t (mesh/quad.h), so the
// mesher copies it whole and then sets `cell` and `drops`. The eight bytes from `bucket` to
// `random_max` are needed only while meshing: lighting overwrites them with the quad's `sky` and
// `block_light`.
typedef struct {
    uint32_t cell : 12;
    uint32_t template_index : 20;
    uint8_t bucket;
    uint8_t sampling;
    coverage_t needs; // what the neighbour must cover to cull it
    union {
        // In a face list: the quad is drawn if the cell's random number is in this range.
        struct {
            uint16_t random_min, random_max;
        };
        // In the mesher's copy: the cell's index in the padded light array.
        struct {
            uint16_t unused, padded_cell;
        };
    };
    uint16_t tint;  // RGB 5:6:5, in the default biome
    uint16_t drops; // how far each corner of a fluid's surface is lowered
} face_entry_t;

// A plain face is smoothly lit, faces the neighbour that can cull it, and is in that facing's
// bucket of one of the first groups. Most faces are plain, and the mesher has a fast path for them.
enum { PLAIN_GROUPS = BUCKET_PLANTS / BUCKETS_PER_GROUP, NOT_PLAIN = PLAIN_GROUPS };

// The number of a plain face's group, or NOT_PLAIN.
static inline int face_plain_group(const face_entry_t *face, int slot) {
    if (slot == FACE_NONE || face->sampling % SAMPLE_KINDS != (slot | SAMPLE_OUTSIDE))
        return NOT_PLAIN;
    if (face->bucket >= BUCKET_PLANTS || face->bucket % BUCKETS_PER_GROUP != slot) return NOT_PLAIN;
    return face->bucket / BUCKETS_PER_GROUP;
}

// The entries of a face list that one neighbour can cull. Slot FACE_NONE has those that are never
// culled.
typedef struct {
    uint32_t first; // in models_t.entries
    uint16_t count;

    // A slot has equal variants if its weighted models are equally likely, and have the same number
    // of entries and the same `group`. The cell's random number, shifted right by `variant_shift`,
    // is then the index of the one to draw. A slot with a single model counts too.
    uint8_t variant_shift;
    uint8_t group : 3;  // the face_plain_group() of each variant's first entry
    bool is_single : 1; // equal variants of one plain entry each, in one group, and no fluid
    bool has_equal_variants : 1;
    bool has_fluid : 1; // a fluid's face is drawn too; in slot FACE_NONE, its surface
} face_slot_t;

// The faces of a fluid.
typedef struct {
    face_entry_t faces[FACE_COUNT];        // the top one is a level surface
    face_entry_t flowing[FLOW_DIRECTIONS]; // surfaces that flow south, south-west, west and so on
} fluid_model_t;

// All that the mesher needs to draw a state. States that are drawn alike share one face list.
typedef struct {
    face_slot_t slots[FACE_SLOT_COUNT];
    coverage_t covers[FACE_COUNT]; // how much of each side its solid quads cover
    uint16_t fluid_model;          // in models_t.fluid_models, if a slot has a fluid
    bool hides_own_faces;          // against a neighbour of the same block, as glass does
    bool is_leaves : 1;
    bool leaks : 1; // it is opaque, yet its model has gaps
} face_list_t;

// For a face list with hides_own_faces: how much it covers of a neighbour of the same block.
typedef struct {
    coverage_t faces[FACE_COUNT];
} same_block_coverage_t;

typedef struct {
    int state_count;   // of defined states; the unknown ones that a save adds have no entries here
    int *face_list_of; // by state: an index into face_lists
    uint8_t *pack_level_of; // by state: the highest pack whose models or textures it shows
    ARRAY_OF(face_list_t) face_lists;
    // By face list. It is a separate array because few lists need it.
    ARRAY_OF(same_block_coverage_t) same_block_coverage;
    ARRAY_OF(face_entry_t) entries;
    ARRAY_OF(fluid_model_t) fluid_models;
    int max_quads_per_state;
    bool has_leaks; // some face list leaks
    ARRAY_OF(template_t) templates;
    ARRAY_OF(geometry_t) geometry;
    coverage_table_t coverage_masks;
    atlas_t atlas;
    uint32_t biome_colours[TINT_KINDS][CLIMATE_LIMIT]; // 0xRRGGBB
    int colour_map_levels[TINT_KINDS];                 // the pack that each colour map came from
    struct lookalikes *lookalikes;
} models_t;

// Bakes every defined state. The result is constant and reference-counted (base/shared.h), since
// meshes may outlive a world. Problems in the packs are added to the stack's findings.
const models_t *models_bake(const registry_t *registry, pack_stack_t *packs,
                            texture_detail_t detail, cr_error *error);
void models_release(const models_t *models);

// An unknown state is drawn as its fallback state, or else as the placeholder cube.
static inline const face_list_t *models_face_list(const models_t *models,
                                                  const registry_t *registry, state_t state) {
    if (__builtin_expect(state >= models->state_count, false))
        state = registry->fallback_state[state];
    return &models->face_lists.items[models->face_list_of[state]];
}

static inline const geometry_t *models_geometry(const models_t *models, int template_index) {
    return &models->geometry.items[models->templates.items[template_index].geometry];
}

// Converts 0xRRGGBB to RGB 5:6:5.
static inline uint16_t pack_tint(uint32_t rgb) {
    const uint32_t red = ((rgb >> 16 & 0xff) * 31 + 127) / 255;
    const uint32_t green = ((rgb >> 8 & 0xff) * 63 + 127) / 255;
    const uint32_t blue = ((rgb & 0xff) * 31 + 127) / 255;
    return (uint16_t)(red << 11 | green << 5 | blue);
}

// The red, green or blue of a packed tint, from 0 to 1.
static inline float tint_channel(uint16_t tint, int channel) {
    return channel == 1 ? (float)(tint >> 5 & 63) / 63
                        : (float)(tint >> (channel ? 0 : 11) & 31) / 31;
}

static inline uint32_t biome_colour(const models_t *models, int tint_kind, biome_t biome) {
    return models->biome_colours[tint_kind][biome < CLIMATE_LIMIT ? biome : BIOME_DEFAULT];
}
