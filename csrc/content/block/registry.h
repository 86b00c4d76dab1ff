// Every block state and biome that a world can hold, as tables by id.
//
// The definitions of a set of packs are loaded once, into a registry that then never changes. Each
// world has a copy of that, which shares its memory, and to which it appends the states and biomes
// that only its save names. The tables have a fixed slot for each possible id, so they never move:
// workers read them with no lock while a loader appends.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/map.h"
#include "content/block/block.h"
#include "content/block/shape.h"
#include "content/block/tint.h"
#include "content/pack/findings.h"
#include "os/memory_image.h"

enum { FALLING_LEVEL = 8 }; // a fluid at this level or above is falling

enum { LIGHT_MAX = 15 };

// The built-in biomes and the generator's take the first ids, and have climates. Those that only a
// save names follow, and look like the default.
typedef uint16_t biome_t;
enum { BIOME_DEFAULT = 0, CLIMATE_LIMIT = 256, BIOME_LIMIT = UINT16_MAX };

// The boolean attributes that the vector kernels use. Each section keeps a bit mask for each trait.
typedef enum {
    TRAIT_STOPS_LIGHT,   // light filter 15
    TRAIT_DIMS_SKY,      // light filter 1 or 15
    TRAIT_FULL_EMISSION, // emission 15
    TRAIT_UNUSUAL_LIGHT, // any other emission, or a face closed to light
    TRAIT_VISIBLE,
    TRAIT_OPAQUE, // hides its neighbours' faces
    TRAIT_WATER,  // water with no block in it
    TRAIT_LAVA,   // lava with no block in it
    TRAIT_WET,    // it is a fluid, or holds one
    TRAIT_COUNT,
} trait_t;

typedef uint16_t traits_t; // a bit for each

// How a state counts towards a column's height. Cover is plants, leaves and fluids.
typedef enum { HEIGHT_CLASS_AIR, HEIGHT_CLASS_COVER, HEIGHT_CLASS_GROUND } height_class_t;

// What a definition says of one state.
typedef struct {
    int emission;
    int light_filter;
    uint8_t closed_faces;
    fluid_t fluid; // the fluid that it is, or is waterlogged with
    uint8_t fluid_level;
    tint_t tint;
    height_class_t height_class;
    bool opaque;
    bool has_model;
    bool replaceable;
    bool hides_own_faces;
    shape_t shape;
    shape_t collision;
} state_attributes_t;

typedef struct {
    double temperature, downfall;
    tint_t colours[TINT_KINDS]; // a fixed colour, or the kind of colour map to read
} climate_t;

typedef struct registry {
    // By state id.
    traits_t traits[STATE_LIMIT];
    uint8_t emission[STATE_LIMIT];
    uint8_t light_filter[STATE_LIMIT];
    uint8_t closed_faces[STATE_LIMIT];
    uint8_t fluid[STATE_LIMIT];
    uint8_t fluid_level[STATE_LIMIT]; // 0 for a source
    tint_t tint[STATE_LIMIT];
    uint8_t height_class[STATE_LIMIT];
    bool has_model[STATE_LIMIT]; // false for air and fluids
    bool replaceable[STATE_LIMIT];
    bool hides_own_faces[STATE_LIMIT];
    uint16_t block_of[STATE_LIMIT];
    shape_t shape[STATE_LIMIT];
    shape_t collision[STATE_LIMIT];
    state_t fallback_state[STATE_LIMIT]; // the defined state that an unknown one looks like, or air

    block_t blocks[STATE_LIMIT];
    name_map_t block_by_name; // defined blocks only, so it is constant after loading
    int defined_block_count;
    int defined_state_count;
    name_map_t shapes; // by their boxes' bytes, so that equal ones share memory
    climate_t climates[CLIMATE_LIMIT];
    const char *biome_names[BIOME_LIMIT];
    memory_image_t image;            // the shared memory that holds the original
    const struct registry *original; // NULL in the original itself

    // States and biomes that a save names but no definition covers. Each unknown state is a block
    // of its own.
    bool has_all_stored_names; // the whole save has been searched for them
    pthread_mutex_t mutex;     // guards the rest
    name_map_t unknown_by_text;
    name_map_t biome_by_name; // in a copy, those that the original lacks
    atomic_int biome_count;
    int block_count;
    atomic_int state_count;
    arena_t arena;
} registry_t;

// Holds only air. content/block/definition/load.h adds the rest.
registry_t *registry_create(cr_error *error);
void registry_destroy(registry_t *registry);

// Makes a loaded registry read-only. It can then be copied, and must outlive its copies.
void registry_seal(registry_t *registry);
registry_t *registry_copy(const registry_t *original, cr_error *error);

// Adds a block whose states are numbered from 0, and gives them the next free ids. The caller must
// then set or copy their attributes.
block_t *registry_add_block(registry_t *registry, block_t block, cr_error *error);
bool registry_set_attributes(registry_t *registry, state_t state,
                             const state_attributes_t *attributes);
void registry_copy_attributes(registry_t *registry, state_t to, state_t from, int count);

static inline const block_t *registry_block(const registry_t *registry, state_t state) {
    return &registry->blocks[registry->block_of[state]];
}

static inline bool state_has(const registry_t *registry, state_t state, trait_t trait) {
    return registry->traits[state] >> trait & 1;
}
