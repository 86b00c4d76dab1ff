// The default generator's settings, as its stages read them. docs/generator.md describes each key.
#pragma once

#include "gen/settings/schema.h"

enum {
    OCTAVE_LIMIT = 8,
    BIOME_KIND_LIMIT = 128,
    ORES_PER_SECTION_LIMIT = 64,
    VEIN_STEP_LIMIT = 64,
    TREE_REACH = 7,
    TREE_SPACING_LIMIT = 6,
    TALLEST_TREE = 48
};

// The first COARSE_FIELD_COUNT fields are sampled at every fourth block, and the rest at every
// block.
typedef enum {
    FIELD_CONTINENTS,
    FIELD_EROSION,
    FIELD_RIDGES,
    FIELD_HILLS,
    FIELD_RIVERS,
    FIELD_CLIFFS,
    FIELD_TEMPERATURE,
    FIELD_HUMIDITY,
    FIELD_WOODS,
    FIELD_PATCHES,
    COARSE_FIELD_COUNT,
    FIELD_DETAIL = COARSE_FIELD_COUNT,
    FIELD_LEAN_X,
    FIELD_LEAN_Z,
    FIELD_TUNNELS_A,
    FIELD_TUNNELS_B,
    FIELD_CAVERNS,
    FIELD_CAVE_WALLS,
    FIELD_COUNT,
} field_id_t;

typedef struct {
    float wavelength, vertical_wavelength;
    int octaves;
    float persistence;
    bool is_ridged;
} field_def_t;

typedef struct {
    int sea_level; // the lowest y that is above the water
    curve_t elevation, inland;
    curve_t mountains, ridges, mountain_overhangs;
    curve_t rivers, river_reach;
    float river_depth;
    curve_t rugged, cliffs, cliff_overhangs;
    curve_t woods;
    float detail, blend;
    float coast;
    int deep_ocean_below, slopes_above, peaks_above;
    state_t rock, deep_rock, bedrock, water;
    int deep_rock_below;
} terrain_def_t;

typedef struct {
    float tunnel_width, roughness;
    curve_t caverns;
    int highest, lava_depth;
    state_t lava;
} caves_def_t;

typedef enum {
    ZONE_LAND,
    ZONE_DEEP_OCEAN,
    ZONE_OCEAN,
    ZONE_RIVER,
    ZONE_BEACH,
    ZONE_SLOPES,
    ZONE_PEAKS,
    ZONE_COUNT
} zone_t;

typedef struct {
    int zone;
    float temperature, humidity;
    float lift, hills;
    block_list_t ground, shore, bed, cliff; // each from the top down
    int steepest;
    state_t patch;
    float patch_cover;
    bool is_snowy, is_frozen, suits_spawning;
    chances_t trees, structures, plants, water_plants, cave_life;
    block_list_t flowers;
    float flower_cover, reeds;
    tint_t colours[TINT_KINDS]; // TINT_FIXED's is unused; -1 keeps that of data/biomes.yml
} biome_def_t;

typedef enum { TREE_ROUND, TREE_DOME, TREE_CONE, TREE_COLUMN, TREE_BOULDER } tree_shape_t;

typedef struct {
    int shape;
    block_list_t trunk;
    state_t leaves;
    span_t height, radius, branches;
    float depth, raggedness, vines;
    int width, lean, spread, spacing;
} tree_def_t;

typedef struct {
    state_t block, deep_block;
    span_t y;
    float per_section;
    int steps, radius;
} ore_def_t;

typedef struct {
    state_t floor, ceiling;       // the blocks that replace them
    block_list_t rising, hanging; // from the root to the tip
    float density;
} cave_life_def_t;

typedef enum {
    STRUCTURE_RUIN,
    STRUCTURE_TOWER,
    STRUCTURE_DUNGEON,
    STRUCTURE_PLAN_COUNT
} structure_plan_t;

typedef struct {
    int plan;
    block_list_t walls, floors;
    state_t timber, light;
    int unevenness;
} structure_def_t;

typedef struct {
    field_def_t fields[FIELD_COUNT];
    terrain_def_t terrain;
    caves_def_t caves;
    int structure_spacing; // in chunks
    table_t biomes, trees, ores, cave_life, structures;
} gen_settings_t;

// The tables live in the reader's arena.
bool gen_settings_read(const schema_reader_t *reader, gen_settings_t *settings, cr_error *error);

static inline const biome_def_t *gen_settings_biome(const gen_settings_t *settings, int index) {
    return (const biome_def_t *)settings->biomes.entries + index;
}
