// Where trees stand. Each plot of the world offers at most one. A chunk works out every tree that
// could reach it, just as its neighbours do, so none is ever queued for another chunk.
#include <stdlib.h>

#include "gen/canvas.h"

_Static_assert(TREE_REACH + TREE_SPACING_LIMIT - 1 <= PLOT_MARGIN &&
                   PLOT_MARGIN + LAND_STEP <= RELIEF_MARGIN,
               "every rival of a tree that reaches the chunk is known");
_Static_assert(TREE_REACH + 1 + LEAN_LIMIT + 1 <= RELIEF_MARGIN, "and so is the ground beneath it");

static tree_t offer_of_plot(const canvas_t *canvas, int x, int z) {
    const gen_settings_t *recipe = &canvas->generator->recipe;
    const uint64_t hash = canvas_hash(canvas, canvas->generator->streams[STREAM_TREES], x, 0, z);
    tree_t tree = {.x = x + (int)(roll_of(hash, 0) * PLOT_SIZE),
                   .z = z + (int)(roll_of(hash, 1) * PLOT_SIZE),
                   .seed = hash_mix(hash)};
    const chances_t *chances = &relief_biome(canvas->relief, tree.x, tree.z)->trees;
    if (chances->count == 0) return tree;
    const float total = chances->ends[chances->count - 1];
    const float density =
        curve_at(&recipe->terrain.woods, relief_field(canvas->relief, FIELD_WOODS, tree.x, tree.z));
    const int kind = roll_of(hash, 2) < total * density
                         ? chances_pick(chances, roll_of(hash, 3) * total)
                         : NO_ENTRY;
    if (kind != NO_ENTRY) tree.def = (const tree_def_t *)recipe->trees.entries + kind;
    return tree;
}

// Of two that are too close, the one that wants more room wins. Undergrowth only keeps clear of
// trunks.
static bool is_crowded_by(const tree_t *tree, const tree_t *rival) {
    if (!rival->def || rival->def->spacing < tree->def->spacing ||
        (rival->def->spacing == tree->def->spacing && rival->seed <= tree->seed))
        return false;
    const bool is_undergrowth = tree->def->spacing == 1 && rival->def->shape < TREE_COLUMN;
    return max_int(abs(rival->x - tree->x), abs(rival->z - tree->z)) <
           (is_undergrowth ? rival->def->width + 1 : rival->def->spacing);
}

static bool has_room(const tree_t offers[PLOTS_ACROSS][PLOTS_ACROSS], int column, int row) {
    enum { PLOTS_AWAY = (TREE_SPACING_LIMIT + PLOT_SIZE - 1) / PLOT_SIZE };
    for (int z = max_int(row - PLOTS_AWAY, 0); z <= min_int(row + PLOTS_AWAY, PLOTS_ACROSS - 1);
         z++)
        for (int x = max_int(column - PLOTS_AWAY, 0);
             x <= min_int(column + PLOTS_AWAY, PLOTS_ACROSS - 1); x++)
            if (is_crowded_by(&offers[row][column], &offers[z][x])) return false;
    return true;
}

static int reach_of(const tree_def_t *def) {
    if (def->shape == TREE_COLUMN) return def->width - 1;
    if (def->branches.high > 0) return TREE_REACH;
    return def->radius.high + (def->vines > 0) + def->width - 1 + def->lean;
}

// A cactus breaks beside a step, and a boulder would hang over one.
static bool is_level_enough(const canvas_t *canvas, const tree_t *tree) {
    if (tree->def->shape < TREE_COLUMN) return true;
    const span_t around = relief_span(canvas->relief, tree->x, tree->z, 1, 1);
    return canvas->relief->overhang[relief_index(tree->x, tree->z)] == 0 &&
           (tree->def->shape == TREE_COLUMN ? around.high < tree->y
                                            : around.high - around.low <= 1);
}

// Every column of the trunk needs dry soil, at one height, that no cave has taken.
static bool takes_root(const canvas_t *canvas, tree_t *tree) {
    const relief_t *relief = canvas->relief;
    const biome_def_t *biome = relief_biome(relief, tree->x, tree->z);
    const int width = tree->def->width;
    for (int i = 0; i < width * width; i++) {
        const int x = tree->x + i % width;
        const int z = tree->z + i / width;
        const summit_t summit = relief_summit(relief, x, z);
        if (i == 0) tree->y = summit.y + 1;
        if (summit.y + 1 != tree->y || tree->y < canvas->generator->recipe.terrain.sea_level ||
            relief_cover(relief, biome, summit) != &biome->ground ||
            cave_takes(canvas, x, summit.y, z))
            return false;
    }
    tree->soil = biome->ground.states[min_int(1, biome->ground.count - 1)];
    return is_level_enough(canvas, tree);
}

static bool reaches_chunk(const tree_t *tree, int reach) {
    return tree->x >= -reach && tree->x <= SECTION_MASK + reach && tree->z >= -reach &&
           tree->z <= SECTION_MASK + reach;
}

void choose_trees(const canvas_t *canvas, stand_t *stand) {
    tree_t offers[PLOTS_ACROSS][PLOTS_ACROSS];
    for (int row = 0; row < PLOTS_ACROSS; row++)
        for (int column = 0; column < PLOTS_ACROSS; column++)
            offers[row][column] = offer_of_plot(canvas, column * PLOT_SIZE - PLOT_MARGIN,
                                                row * PLOT_SIZE - PLOT_MARGIN);
    stand->count = 0;
    for (int i = 0; i < PLOTS_ACROSS * PLOTS_ACROSS; i++) {
        tree_t tree = offers[i / PLOTS_ACROSS][i % PLOTS_ACROSS];
        if (!tree.def) continue;
        const int reach = reach_of(tree.def);
        if (reaches_chunk(&tree, reach) && has_room(offers, i % PLOTS_ACROSS, i / PLOTS_ACROSS) &&
            !site_is_within(&canvas->site, canvas->relief->x + tree.x, canvas->relief->z + tree.z,
                            reach + 1) &&
            takes_root(canvas, &tree))
            stand->trees[stand->count++] = tree;
    }
}
