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

// An upper bound on any cell's chance of a candidate. In open country, it rules out most cells
// before their biome is looked up.
static float highest_chance(const heightmap_t *heightmap) {
    const gen_settings_t *settings = &heightmap->generator->settings;
    const coarse_grid_t *coarse = &heightmap->coarse;
    bool is_present[BIOME_KIND_LIMIT] = {false};
    for (int i = 0; i < coarse->side * coarse->side; i++) is_present[coarse->biome[i]] = true;
    float total = 0;
    for (int i = 0; i < settings->biomes.count; i++)
        if (is_present[i])
            total = max_float(total, chances_total(&gen_settings_biome(settings, i)->trees));
    float density = 0;
    for (int i = 0; i < settings->terrain.woods.count; i++)
        density = max_float(density, settings->terrain.woods.y[i]);
    return total * (density + 0.001f); // far more than rounding can add to the curve
}

// The candidate of the cell that starts at x and z. Its `def` is NULL if there is none.
static tree_t candidate_at(const proto_chunk_t *proto, int x, int z, float chance_bound) {
    const gen_settings_t *settings = &proto->generator->settings;
    const uint64_t hash = proto_chunk_hash(proto, proto->generator->streams[STREAM_TREES], x, 0, z);
    if (hash_fraction(hash, 2) >= chance_bound) return (tree_t){0};
    tree_t tree = {.x = x + (int)(hash_fraction(hash, 0) * TREE_CELL_SIZE),
                   .z = z + (int)(hash_fraction(hash, 1) * TREE_CELL_SIZE),
                   .seed = hash_mix(hash)};
    const chances_t *chances = &heightmap_biome(proto->heightmap, tree.x, tree.z)->trees;
    const float total = chances_total(chances);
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
    const bool is_stronger =
        (other->def->spacing > tree->def->spacing) |
        ((other->def->spacing == tree->def->spacing) & (other->seed > tree->seed));
    const bool is_undergrowth = tree->def->spacing == 1 && other->def->shape < TREE_COLUMN;
    const int distance = max_int(abs(other->x - tree->x), abs(other->z - tree->z));
    return is_stronger &
           (distance < (is_undergrowth ? other->def->width + 1 : other->def->spacing));
}

typedef struct {
    tree_t trees[TREE_GRID_SIDE][TREE_GRID_SIDE];
    // For each row, a bit for each cell that has a candidate; and for each whose candidate keeps
    // enough space to matter two cells away.
    uint64_t present[TREE_GRID_SIDE], far_reaching[TREE_GRID_SIDE];
} candidates_t;

static void find_candidates(const proto_chunk_t *proto, candidates_t *candidates) {
    const float chance_bound = highest_chance(proto->heightmap);
    for (int row = 0; row < TREE_GRID_SIDE; row++) {
        candidates->present[row] = candidates->far_reaching[row] = 0;
        for (int column = 0; column < TREE_GRID_SIDE; column++) {
            const tree_t tree = candidate_at(proto, column * TREE_CELL_SIZE - TREE_GRID_MARGIN,
                                             row * TREE_CELL_SIZE - TREE_GRID_MARGIN, chance_bound);
            if (!tree.def) continue;
            candidates->trees[row][column] = tree;
            candidates->present[row] |= UINT64_C(1) << column;
            candidates->far_reaching[row] |= (uint64_t)(tree.def->spacing > TREE_CELL_SIZE + 1)
                                             << column;
        }
    }
}

static bool has_room(const candidates_t *candidates, int column, int row) {
    _Static_assert(TREE_SPACING_LIMIT <= 2 * TREE_CELL_SIZE, "rivals must be within two cells");
    const uint64_t one_away = UINT64_C(0x07) << column >> 1;
    const uint64_t two_away = UINT64_C(0x1f) << column >> 2;
    for (int z = max_int(row - 2, 0); z <= min_int(row + 2, TREE_GRID_SIDE - 1); z++) {
        uint64_t rivals = candidates->far_reaching[z] & two_away;
        if (abs(z - row) <= 1) rivals |= candidates->present[z] & one_away;
        while (rivals)
            if (is_crowded_by(&candidates->trees[row][column],
                              &candidates->trees[z][take_lowest_bit(&rivals)]))
                return false;
    }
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
    candidates_t candidates;
    find_candidates(proto, &candidates);
    list->count = 0;
    for (int row = 0; row < TREE_GRID_SIDE; row++) {
        for (uint64_t todo = candidates.present[row]; todo;) {
            const int column = take_lowest_bit(&todo);
            tree_t tree = candidates.trees[row][column];
            const int reach = reach_of(tree.def);
            if (!reaches_chunk(&tree, reach)) continue;
            if (!has_room(&candidates, column, row)) continue;
            if (cell_is_within(&proto->site, proto->heightmap->x + tree.x,
                               proto->heightmap->z + tree.z, reach + 1))
                continue;
            if (place_on_ground(proto, &tree)) list->trees[list->count++] = tree;
        }
    }
}
