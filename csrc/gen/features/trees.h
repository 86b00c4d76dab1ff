// Trees that have been given a position (trees.c) and are yet to be built (tree_shapes.c). Cacti
// and boulders are placed in the same way, and count as trees.
#pragma once

#include "gen/context.h"

typedef struct {
    const tree_def_t *def;
    int x, y, z;  // of its lowest block
    state_t soil; // the block that replaces the ground beneath it
    uint64_t seed;
} tree_t;

// A tree's rough shape, for the terrain LOD. It is round, and heights count from its lowest block.
typedef struct {
    float reach;     // its radius
    float peak, rim; // its height at the trunk, and at that radius
    bool is_cone;
} tree_outline_t;

tree_outline_t tree_outline(const tree_def_t *def, uint64_t seed);

// The outline's height at `share` of its radius from the trunk.
static inline int tree_outline_top(const tree_outline_t *outline, float share) {
    const float drop = outline->is_cone ? share : 1 - sqrtf(1 - share * share);
    return (int)(outline->peak + (outline->rim - outline->peak) * drop);
}

// The grid of candidates that a chunk evaluates: its own cells, and a margin around them.
enum {
    TREE_CELL_SIZE = 4,
    TREE_GRID_MARGIN = 12,
    TREE_GRID_SIDE = (SECTION_SIZE + 2 * TREE_GRID_MARGIN) / TREE_CELL_SIZE
};

// The trees that may reach into a chunk. Every chunk builds them in the same order.
typedef struct {
    int count;
    tree_t trees[TREE_GRID_SIDE * TREE_GRID_SIDE];
} tree_list_t;
