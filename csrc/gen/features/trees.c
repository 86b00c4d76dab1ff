// Chooses where trees stand. The world is a jittered grid of 4 x 4 cells, each with at most one
// candidate. A candidate becomes a tree if no stronger candidate is too close and the ground suits
// it. A chunk evaluates every candidate that could reach it, with the same result as its
// neighbours, so no tree is ever queued for another chunk.
#include <stdlib.h>

#include "gen/proto_chunk.h"

_Static_assert(TREE_REACH + TREE_SPACING_LIMIT - 1 <= TREE_GRID_MARGIN &&
                   TREE_GRID_MARGIN + COARSE_STEP <= HEIGHTMAP_MARGIN,
               "every competitor of a tree that reaches the chunk must be known");
_Static_assert(TREE_REACH + 1 + WARP_LIMIT + 1 <= HEIGHTMAP_MARGIN,
               "the heightmap must cover the ground under such a tree");

// The candidate of the cell that starts at x and z. Its `def` is NULL if there is none.
static tree_t candidate_at(const proto_chunk_t *proto, int x, int z) {
    const gen_settings_t *settings = &proto->generator->settings;
    const uint64_t hash = proto_chunk_hash(proto, proto->generator->streams[STREAM_TREES], x, 0, z);
    tree_t tree = {.x = x + (int)(hash_fraction(hash, 0) * TREE_CELL_SIZE),
                   .z = z + (int)(hash_fraction(hash, 1) * TREE_CELL_SIZE),
                   .seed = hash_mix(hash)};
    const chances_t *chances = &heightmap_biome(proto->heightmap, tree.x, tree.z)->trees;
    if (chances->count == 0) return tree;
    const float total = chances->ends[chances->count - 1];
    const float density = curve_at(&settings->terrain.woods,
                                   heightmap_field(proto->heightmap, FIELD_WOODS, tree.x, tree.z));
    const int kind = hash_fraction(hash, 2) < total * density
                         ? chances_pick(chances, hash_fraction(hash, 3) * total)
                         : NO_ENTRY;
    if (kind != NO_ENTRY) tree.def = (const tree_def_t *)settings->trees.entries + kind;
    return tree;
}

// Of two candidates that are too close, the one with the larger spacing wins, and seeds break ties.
// Undergrowth only has to keep clear of trunks.
static bool is_crowded_by(const tree_t *tree, const tree_t *other) {
    if (!other->def || other->def->spacing < tree->def->spacing ||
        (other->def->spacing == tree->def->spacing && other->seed <= tree->seed))
        return false;
    const bool is_undergrowth = tree->def->spacing == 1 && other->def->shape < TREE_COLUMN;
    return max_int(abs(other->x - tree->x), abs(other->z - tree->z)) <
           (is_undergrowth ? other->def->width + 1 : other->def->spacing);
}

static bool has_room(const tree_t candidates[TREE_GRID_SIDE][TREE_GRID_SIDE], int column, int row) {
    enum { CELLS_AWAY = (TREE_SPACING_LIMIT + TREE_CELL_SIZE - 1) / TREE_CELL_SIZE };
    for (int z = max_int(row - CELLS_AWAY, 0); z <= min_int(row + CELLS_AWAY, TREE_GRID_SIDE - 1);
         z++)
        for (int x = max_int(column - CELLS_AWAY, 0);
             x <= min_int(column + CELLS_AWAY, TREE_GRID_SIDE - 1); x++)
            if (is_crowded_by(&candidates[row][column], &candidates[z][x])) return false;
    return true;
}

static int reach_of(const tree_def_t *def) {
    if (def->shape == TREE_COLUMN) return def->width - 1;
    if (def->branches.high > 0) return TREE_REACH;
    return def->radius.high + (def->vines > 0) + def->width - 1 + def->lean;
}

// A cactus breaks beside a step, and a boulder would hang over one.
static bool is_level_enough(const proto_chunk_t *proto, const tree_t *tree) {
    if (tree->def->shape < TREE_COLUMN) return true;
    const span_t around = heightmap_range(proto->heightmap, tree->x, tree->z, 1, 1);
    return proto->heightmap->overhang[heightmap_index(tree->x, tree->z)] == 0 &&
           (tree->def->shape == TREE_COLUMN ? around.high < tree->y
                                            : around.high - around.low <= 1);
}

// Sets the tree's y and soil. Returns false unless every column of the trunk has dry soil at one
// height, with no cave opening.
static bool place_on_ground(const proto_chunk_t *proto, tree_t *tree) {
    const heightmap_t *heightmap = proto->heightmap;
    const biome_def_t *biome = heightmap_biome(heightmap, tree->x, tree->z);
    const int width = tree->def->width;
    for (int i = 0; i < width * width; i++) {
        const int x = tree->x + i % width;
        const int z = tree->z + i / width;
        const column_top_t top = heightmap_top(heightmap, x, z);
        if (i == 0) tree->y = top.y + 1;
        if (top.y + 1 != tree->y) return false;
        if (tree->y < proto->generator->settings.terrain.sea_level) return false;
        if (heightmap_surface_layers(heightmap, biome, top) != &biome->ground) return false;
        if (is_cave_at(proto, x, top.y, z)) return false;
    }
    tree->soil = biome->ground.states[min_int(1, biome->ground.count - 1)];
    return is_level_enough(proto, tree);
}

static bool reaches_chunk(const tree_t *tree, int reach) {
    return tree->x >= -reach && tree->x <= SECTION_MASK + reach && tree->z >= -reach &&
           tree->z <= SECTION_MASK + reach;
}

void choose_trees(const proto_chunk_t *proto, tree_list_t *list) {
    tree_t candidates[TREE_GRID_SIDE][TREE_GRID_SIDE];
    for (int row = 0; row < TREE_GRID_SIDE; row++)
        for (int column = 0; column < TREE_GRID_SIDE; column++)
            candidates[row][column] =
                candidate_at(proto, column * TREE_CELL_SIZE - TREE_GRID_MARGIN,
                             row * TREE_CELL_SIZE - TREE_GRID_MARGIN);
    list->count = 0;
    for (int i = 0; i < TREE_GRID_SIDE * TREE_GRID_SIDE; i++) {
        tree_t tree = candidates[i / TREE_GRID_SIDE][i % TREE_GRID_SIDE];
        if (!tree.def) continue;
        const int reach = reach_of(tree.def);
        if (!reaches_chunk(&tree, reach)) continue;
        if (!has_room(candidates, i % TREE_GRID_SIDE, i / TREE_GRID_SIDE)) continue;
        if (cell_is_within(&proto->site, proto->heightmap->x + tree.x, proto->heightmap->z + tree.z,
                           reach + 1))
            continue;
        if (!place_on_ground(proto, &tree)) continue;
        list->trees[list->count++] = tree;
    }
}
