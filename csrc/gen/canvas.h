// A chunk under construction, and the stages that work on it. x and z count from its corner.
#pragma once

#include "gen/features/structures.h"
#include "gen/terrain/relief.h"

// What the strata left at the top of a column.
typedef struct {
    const biome_def_t *biome;
    int y;
    state_t state;
    bool is_soil; // the biome's own ground, not its shore, bed or cliff
} surface_t;

// Whole planes of states, from the bottom of the world up to `top`.
typedef struct {
    const generator_t *generator;
    chunk_pos_t chunk;
    int bottom;
    int top;
    state_t *cells;

    const relief_t *relief;
    building_site_t site;
    surface_t surfaces[PLANE_CELLS];
    uint8_t biomes[BIOME_CELLS];
} canvas_t;

// Makes room for whole sections up to `highest`, as far as the world goes.
bool canvas_open(canvas_t *canvas, int highest, arena_t *scratch);

// NULL if memory ran out.
block_column_t *canvas_finish(const canvas_t *canvas);

// NULL outside the canvas.
static inline state_t *canvas_cell(const canvas_t *canvas, int x, int y, int z) {
    if ((x | z) & ~SECTION_MASK || y < canvas->bottom || y >= canvas->top) return NULL;
    return &canvas->cells[(y - canvas->bottom) * PLANE_CELLS + z * SECTION_SIZE + x];
}

// Air outside the canvas.
static inline state_t canvas_get(const canvas_t *canvas, int x, int y, int z) {
    const state_t *cell = canvas_cell(canvas, x, y, z);
    return cell ? *cell : STATE_AIR;
}

static inline void canvas_set(const canvas_t *canvas, int x, int y, int z, state_t state) {
    state_t *cell = canvas_cell(canvas, x, y, z);
    if (cell) *cell = state;
}

static inline bool canvas_replace(const canvas_t *canvas, int x, int y, int z, state_t old,
                                  state_t state) {
    state_t *cell = canvas_cell(canvas, x, y, z);
    if (!cell || *cell != old) return false;
    *cell = state;
    return true;
}

static inline uint64_t canvas_hash(const canvas_t *canvas, uint64_t seed, int x, int y, int z) {
    return hash_place(seed, canvas->chunk.x * SECTION_SIZE + x, y,
                      canvas->chunk.z * SECTION_SIZE + z);
}

// A tree, or a cactus or a boulder, that has been given its place.
typedef struct {
    const tree_def_t *def;
    int x, y, z;  // of its lowest block
    state_t soil; // that the ground beneath it becomes
    uint64_t seed;
} tree_t;

// A tree's shape from afar: round, and with heights that count from its lowest block.
typedef struct {
    float reach;
    float peak, rim;
    bool is_cone;
} tree_outline_t;

tree_outline_t tree_outline(const tree_def_t *def, uint64_t seed);

// At a share of its reach from the trunk.
static inline int tree_outline_top(const tree_outline_t *outline, float share) {
    const float drop = outline->is_cone ? share : 1 - sqrtf(1 - share * share);
    return (int)(outline->peak + (outline->rim - outline->peak) * drop);
}

enum {
    PLOT_SIZE = 4,
    PLOT_MARGIN = 12,
    PLOTS_ACROSS = (SECTION_SIZE + 2 * PLOT_MARGIN) / PLOT_SIZE
};

// The trees that may reach into a chunk, in the order in which every chunk grows them.
typedef struct {
    int count;
    tree_t trees[PLOTS_ACROSS * PLOTS_ACROSS];
} stand_t;

int canvas_highest(const canvas_t *canvas, const stand_t *stand);

void choose_trees(const canvas_t *canvas, stand_t *stand);
bool lay_strata(canvas_t *canvas, arena_t *scratch);
void scatter_ores(const canvas_t *canvas);
bool carve_caves(const canvas_t *canvas, arena_t *scratch);
void grow_cave_life(const canvas_t *canvas);
void build_structure(const canvas_t *canvas);
void grow_tree(const canvas_t *canvas, const tree_t *tree);
void grow_plants(const canvas_t *canvas);
void lay_snow_and_ice(const canvas_t *canvas);

// Whether a cave takes a cell, which may lie in the margin.
bool cave_takes(const canvas_t *canvas, int x, int y, int z);
