#include "content/item/recipes.h"

#include <assert.h>

#include "content/item/recipe_tables.h"

const char *const COOKER_NAMES[COOKING_KINDS] = {"furnace", "blast_furnace", "smoker"};

recipe_list_t recipes_all(const catalog_t *catalog) {
    return (recipe_list_t){catalog->recipes->all, catalog->recipes->count};
}

recipe_list_t recipes_for(const catalog_t *catalog, item_t result) {
    assert(result < catalog->item_count);
    const int *starts = catalog->recipes->result_starts;
    return (recipe_list_t){catalog->recipes->all + starts[result],
                           starts[result + 1] - starts[result]};
}

cooking_recipe_t cooking_recipe(const catalog_t *catalog, cooking_t cooking, item_t input) {
    assert(cooking < COOKING_KINDS && input < catalog->item_count);
    return catalog->recipes->cooking[cooking][input];
}

// What a grid holds, and the smallest rectangle around that.
typedef struct {
    const item_t *cells;
    int left, top, width, height;
    item_t items[GRID_CELLS];
    int item_count;
} filled_grid_t;

static filled_grid_t measure_grid(const item_t cells[GRID_CELLS]) {
    filled_grid_t grid = {.cells = cells, .left = GRID_SIDE, .top = GRID_SIDE};
    int right = 0;
    int bottom = 0;
    for (int i = 0; i < GRID_CELLS; i++) {
        if (cells[i] == ITEM_NONE) continue;
        const int x = i % GRID_SIDE;
        const int y = i / GRID_SIDE;
        if (x < grid.left) grid.left = x;
        if (y < grid.top) grid.top = y;
        if (x > right) right = x;
        bottom = y;
        grid.items[grid.item_count++] = cells[i];
    }
    grid.width = right + 1 - grid.left;
    grid.height = bottom + 1 - grid.top;
    return grid;
}

static bool has_shape(const filled_grid_t *grid, const recipe_t *recipe, bool is_mirrored) {
    for (int y = 0; y < recipe->height; y++)
        for (int x = 0; x < recipe->width; x++) {
            const int column = is_mirrored ? recipe->width - 1 - x : x;
            const item_set_t wanted = recipe->ingredients[y * recipe->width + column];
            const item_t item = grid->cells[(grid->top + y) * GRID_SIDE + grid->left + x];
            if (item == ITEM_NONE ? wanted.count > 0 : !item_set_contains(wanted, item))
                return false;
        }
    return true;
}

// A step of bipartite matching: finds an ingredient for one of the grid's items, and may move
// earlier items to other ingredients to free one. `holders` has the item of each ingredient.
static bool assign(const filled_grid_t *grid, const recipe_t *recipe, int item, int *holders,
                   unsigned *visited) {
    for (int i = 0; i < recipe->ingredient_count; i++) {
        if (*visited >> i & 1) continue;
        if (!item_set_contains(recipe->ingredients[i], grid->items[item])) continue;
        *visited |= 1U << i;
        if (holders[i] != NO_INDEX && !assign(grid, recipe, holders[i], holders, visited)) continue;
        holders[i] = item;
        return true;
    }
    return false;
}

static bool has_ingredients(const filled_grid_t *grid, const recipe_t *recipe) {
    if (grid->item_count != recipe->ingredient_count) return false;
    int holders[GRID_CELLS];
    for (int i = 0; i < GRID_CELLS; i++) holders[i] = NO_INDEX;
    for (int item = 0; item < grid->item_count; item++) {
        unsigned visited = 0;
        if (!assign(grid, recipe, item, holders, &visited)) return false;
    }
    return true;
}

static bool holds_recipe(const filled_grid_t *grid, const recipe_t *recipe) {
    if (recipe->width == 0) return has_ingredients(grid, recipe);
    if (recipe->width != grid->width || recipe->height != grid->height) return false;
    return has_shape(grid, recipe, false) || has_shape(grid, recipe, true);
}

static bool is_repeat(const filled_grid_t *grid, int index) {
    for (int i = 0; i < index; i++)
        if (grid->items[i] == grid->items[index]) return true;
    return false;
}

const recipe_t *recipe_in_grid(const catalog_t *catalog, const item_t grid[GRID_CELLS]) {
    const recipes_t *recipes = catalog->recipes;
    const filled_grid_t filled = measure_grid(grid);
    int best = NO_INDEX;
    for (int i = 0; i < filled.item_count; i++) {
        if (is_repeat(&filled, i)) continue;
        const int *starts = &recipes->candidate_starts[filled.items[i]];
        for (int k = starts[0]; k < starts[1]; k++) {
            const int index = recipes->candidates[k];
            if (best != NO_INDEX && recipes->priorities[index] <= recipes->priorities[best])
                continue;
            if (holds_recipe(&filled, &recipes->all[index])) best = index;
        }
    }
    return best == NO_INDEX ? NULL : &recipes->all[best];
}
