// Trees, grass and flowers. Each chunk grows every tree that reaches into it, in the same order as
// its neighbours do, and keeps its own cells: no tree is ever queued for another chunk.
#include <stdlib.h>

#include "base/numbers.h"
#include "gen/stages.h"

enum {
    PLOT_SIZE = 4, // each plot of the world has at most one tree
    CROWN_RADIUS = RELIEF_MARGIN - 1,
    SPRUCE_LINE = 92,
    PER_MILLE = 1000,
};

typedef struct {
    int x, z;
    int base; // the y of the lowest log
    int trunk_height;
    state_t log, leaves;
    uint64_t random;
} tree_t;

// A disc of leaves with a ragged rim. Random numbers are drawn for cells outside the chunk too.
static void grow_tier(const draft_t *draft, tree_t *tree, int y, int radius_squared) {
    for (int dz = -CROWN_RADIUS; dz <= CROWN_RADIUS; dz++) {
        for (int dx = -CROWN_RADIUS; dx <= CROWN_RADIUS; dx++) {
            const int distance = dx * dx + dz * dz;
            if (distance > radius_squared) continue;
            if (distance == radius_squared && distance > 1 && random_below(&tree->random, 3) == 0)
                continue;
            draft_replace(draft, tree->x + dx, y, tree->z + dz, STATE_AIR, tree->leaves);
        }
    }
}

static void grow_round_crown(const draft_t *draft, tree_t *tree, bool large) {
    static const int SMALL_TIERS[] = {1, 2, 5, 5};
    static const int LARGE_TIERS[] = {2, 5, 10, 10, 5};
    const int count = large ? COUNT_OF(LARGE_TIERS) : COUNT_OF(SMALL_TIERS);
    for (int i = 0; i < count; i++)
        grow_tier(draft, tree, tree->base + tree->trunk_height - i,
                  large ? LARGE_TIERS[i] : SMALL_TIERS[i]);
}

static void grow_cone(const draft_t *draft, tree_t *tree) {
    static const int TIERS[] = {0, 1, 0, 2, 1, 4, 2, 5, 2, 9, 4};
    for (int i = 0; i < min_int(COUNT_OF(TIERS), tree->trunk_height); i++)
        grow_tier(draft, tree, tree->base + tree->trunk_height + 1 - i, TIERS[i]);
}

static void grow_trunk(const draft_t *draft, const tree_t *tree) {
    const materials_t *materials = &draft->generator->materials;
    draft_replace(draft, tree->x, tree->base - 1, tree->z, materials->grass, materials->dirt);
    for (int y = tree->base; y < tree->base + tree->trunk_height; y++) {
        state_t *cell = draft_cell(draft, tree->x, y, tree->z);
        if (cell) *cell = tree->log;
    }
}

static void grow_tree(const draft_t *draft, tree_t *tree) {
    const materials_t *materials = &draft->generator->materials;
    const bool spruce = tree->base + random_below(&tree->random, 12) > SPRUCE_LINE;
    const bool in_birch_grove = draft->relief.meadow[relief_index(tree->x, tree->z)] > 0.15f;
    const bool birch = random_below(&tree->random, 10) < (in_birch_grove ? 7 : 1);
    const bool large = !birch && random_below(&tree->random, 3) == 0;
    tree->log = spruce ? materials->spruce_log : birch ? materials->birch_log : materials->oak_log;
    tree->leaves = spruce  ? materials->spruce_leaves
                   : birch ? materials->birch_leaves
                           : materials->oak_leaves;
    tree->trunk_height = spruce ? 7 + random_below(&tree->random, 5)
                                : 6 + birch + large + random_below(&tree->random, 2);
    if (spruce) grow_cone(draft, tree);
    else grow_round_crown(draft, tree, large);
    grow_trunk(draft, tree);
}

static bool takes_root(const draft_t *draft, tree_t *tree) {
    const generator_t *generator = draft->generator;
    const int reach = SECTION_SIZE + CROWN_RADIUS;
    if (tree->x < -CROWN_RADIUS || tree->x >= reach || tree->z < -CROWN_RADIUS || tree->z >= reach)
        return false;
    const int index = relief_index(tree->x, tree->z);
    const int chance = clamp_int((int)(draft->relief.forest[index] * 2200), 9, 520);
    tree->base = draft->relief.ground[index] + 1;
    return random_below(&tree->random, PER_MILLE) < chance &&
           relief_surface(generator, &draft->relief, tree->x, tree->z) ==
               generator->materials.grass &&
           !cave_opens_at(draft, tree->x, tree->z);
}

void plant_trees(const draft_t *draft) {
    for (int z = -PLOT_SIZE; z < SECTION_SIZE + PLOT_SIZE; z += PLOT_SIZE) {
        for (int x = -PLOT_SIZE; x < SECTION_SIZE + PLOT_SIZE; x += PLOT_SIZE) {
            tree_t tree = {.random = stream_seed_at(draft->generator, STREAM_TREES,
                                                    draft->chunk.x * SECTION_SIZE + x,
                                                    draft->chunk.z * SECTION_SIZE + z)};
            // The plot's last row and column stay free, so that trunks never touch.
            tree.x = x + random_below(&tree.random, PLOT_SIZE - 1);
            tree.z = z + random_below(&tree.random, PLOT_SIZE - 1);
            if (takes_root(draft, &tree)) grow_tree(draft, &tree);
        }
    }
}

static state_t choose_plant(const draft_t *draft, int index, uint64_t *random) {
    const materials_t *materials = &draft->generator->materials;
    const float meadow = draft->relief.meadow[index];
    const int roll = random_below(random, PER_MILLE);
    if (roll < (int)((meadow - 0.16f) * 330) + 3) {
        const state_t flowers[] = {materials->poppy, materials->dandelion, materials->daisy,
                                   materials->cornflower};
        const int patch = draft->relief.forest[index] < -0.1f ? 2 : 0;
        return flowers[patch + roll % 2];
    }
    if (roll > 130 + (int)(meadow * 260)) return STATE_AIR;
    return draft->relief.forest[index] > 0.1f && roll % 3 == 0 ? materials->fern
                                                               : materials->short_grass;
}

void plant_undergrowth(const draft_t *draft) {
    uint64_t random =
        stream_seed_at(draft->generator, STREAM_PLANTS, draft->chunk.x, draft->chunk.z);
    for (int z = 0; z < SECTION_SIZE; z++) {
        for (int x = 0; x < SECTION_SIZE; x++) {
            const int ground = draft->relief.ground[relief_index(x, z)];
            const state_t plant = choose_plant(draft, relief_index(x, z), &random);
            const state_t *soil = draft_cell(draft, x, ground, z);
            if (soil && *soil == draft->generator->materials.grass)
                draft_replace(draft, x, ground + 1, z, STATE_AIR, plant);
        }
    }
}
