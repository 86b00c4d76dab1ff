// Crafting and cooking recipes.
#pragma once

#include "content/item/catalog.h"

enum { GRID_SIDE = 3, GRID_CELLS = GRID_SIDE * GRID_SIDE };

typedef struct {
    item_t result;
    int count;

    // A shaped recipe has `width` * `height` ingredients, in rows from the top, and an empty set
    // stands for an empty cell. It may be mirrored. A shapeless one has a width and height of 0.
    int width, height;
    int ingredient_count;
    const item_set_t *ingredients;
} recipe_t;

typedef struct {
    const recipe_t *items;
    int count;
} recipe_list_t;

// Those that make one item are consecutive.
recipe_list_t recipes_all(const catalog_t *catalog);
recipe_list_t recipes_for(const catalog_t *catalog, item_t result);

// The recipe that a grid holds, or NULL. The grid is in rows of GRID_SIDE from the top.
const recipe_t *recipe_in_grid(const catalog_t *catalog, const item_t grid[GRID_CELLS]);

static inline bool recipe_fits(const recipe_t *recipe, int side) {
    return recipe->ingredient_count <= side * side && recipe->width <= side &&
           recipe->height <= side;
}

typedef enum { COOKING_FURNACE, COOKING_BLAST_FURNACE, COOKING_SMOKER, COOKING_KINDS } cooking_t;

extern const char *const COOKER_NAMES[COOKING_KINDS];

typedef struct {
    item_t result; // ITEM_NONE if the input cannot be cooked this way
    int game_ticks;
} cooking_recipe_t;

cooking_recipe_t cooking_recipe(const catalog_t *catalog, cooking_t cooking, item_t input);
