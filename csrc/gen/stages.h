// The stages of the default generator, and what they share.
#pragma once

#include "gen/generator.h"
#include "gen/noise.h"

enum { SEA_LEVEL = 64 }; // the lowest y that is above the water

#define FOR_EACH_MATERIAL(DO) \
    DO(stone, "stone") \
    DO(dirt, "dirt") \
    DO(grass, "grass_block") \
    DO(sand, "sand") \
    DO(gravel, "gravel") \
    DO(snow, "snow_block") \
    DO(bedrock, "bedrock") \
    DO(water, "water") \
    DO(lava, "lava") \
    DO(coal_ore, "coal_ore") \
    DO(iron_ore, "iron_ore") \
    DO(gold_ore, "gold_ore") \
    DO(diamond_ore, "diamond_ore") \
    DO(short_grass, "short_grass") \
    DO(fern, "fern") \
    DO(dandelion, "dandelion") \
    DO(poppy, "poppy") \
    DO(cornflower, "cornflower") \
    DO(daisy, "oxeye_daisy") \
    DO(oak_log, "oak_log") \
    DO(birch_log, "birch_log") \
    DO(spruce_log, "spruce_log") \
    DO(oak_leaves, "oak_leaves[distance=1]") \
    DO(birch_leaves, "birch_leaves[distance=1]") \
    DO(spruce_leaves, "spruce_leaves[distance=1]")

typedef struct {
#define DECLARE_MATERIAL(field, name) state_t field;
    FOR_EACH_MATERIAL(DECLARE_MATERIAL)
} materials_t;

typedef enum { GENERATOR_DEFAULT, GENERATOR_FLAT, GENERATOR_VOID } generator_kind_t;

struct generator {
    generator_kind_t kind;
    uint64_t seed;
    extent_t extent;
    const registry_t *registry;
    materials_t materials;
};

// Each use of the seed has its own stream, so that changing one leaves the others as they were.
typedef enum {
    STREAM_CONTINENTS,
    STREAM_HILLS,
    STREAM_RIDGES,
    STREAM_RANGES,
    STREAM_FOREST,
    STREAM_MEADOW,
    STREAM_TUNNEL_A,
    STREAM_TUNNEL_B,
    STREAM_CAVERNS,
    STREAM_CAVE_WALLS,
    STREAM_BEDROCK,
    STREAM_ORES,
    STREAM_TREES,
    STREAM_PLANTS,
} stream_id_t;

uint64_t stream_seed(const generator_t *generator, stream_id_t stream);
uint64_t stream_seed_at(const generator_t *generator, stream_id_t stream, int32_t x, int32_t z);

// The lie of the land over a chunk and a margin, for the trees that reach in from outside. Indexed
// by relief_index, with x and z relative to the chunk.
enum { RELIEF_MARGIN = 4, RELIEF_SIDE = SECTION_SIZE + 2 * RELIEF_MARGIN };

typedef struct {
    int ground[RELIEF_SIDE * RELIEF_SIDE]; // the y of the top block
    float forest[RELIEF_SIDE * RELIEF_SIDE];
    float meadow[RELIEF_SIDE * RELIEF_SIDE];
} relief_t;

static inline int relief_index(int x, int z) {
    return (z + RELIEF_MARGIN) * RELIEF_SIDE + x + RELIEF_MARGIN;
}

void relief_sample(const generator_t *generator, chunk_pos_t chunk, relief_t *relief);

// These look at a column's neighbours, so they serve all but the outermost ring of the margin.
int relief_lowest_around(const relief_t *relief, int x, int z);
state_t relief_surface(const generator_t *generator, const relief_t *relief, int x, int z);

// A chunk under construction: whole planes of states, from the bottom of the world up to `top`.
typedef struct {
    const generator_t *generator;
    chunk_pos_t chunk;
    relief_t relief;
    int bottom;
    int top;
    int highest_ground;
    state_t *cells;
} draft_t;

// NULL outside the draft.
static inline state_t *draft_cell(const draft_t *draft, int x, int y, int z) {
    if ((x | z) & ~SECTION_MASK || y < draft->bottom || y >= draft->top) return NULL;
    return &draft->cells[(y - draft->bottom) * PLANE_CELLS + z * SECTION_SIZE + x];
}

static inline void draft_replace(const draft_t *draft, int x, int y, int z, state_t old,
                                 state_t state) {
    state_t *cell = draft_cell(draft, x, y, z);
    if (cell && *cell == old) *cell = state;
}

enum { TALLEST_TREE = 14 };

void lay_strata(const draft_t *draft);
void scatter_ores(const draft_t *draft);
bool carve_caves(const draft_t *draft, arena_t *scratch);
void plant_trees(const draft_t *draft);
void plant_undergrowth(const draft_t *draft);

// Whether a cave takes the top block of a column, which may lie in the margin.
bool cave_opens_at(const draft_t *draft, int x, int z);
