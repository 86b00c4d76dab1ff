// The catalog's recipes, as recipe_tables.c reads them and recipes.c searches them.
#pragma once

#include "content/item/recipes.h"

typedef struct recipes {
    const recipe_t *all; // sorted by result
    int count;
    const int *result_starts; // by item, and one more: where those that make it start in `all`
    const int *priorities;    // by recipe. Of two that fit a grid, the one that was read later wins

    // Each recipe is listed under every item of one of its ingredients, so a grid need only be
    // compared with the recipes of the items in it.
    const int *candidates;
    const int *candidate_starts; // by item, and one more

    cooking_recipe_t *cooking[COOKING_KINDS]; // by input
} recipes_t;
