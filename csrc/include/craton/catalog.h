// What a world's items are, how they are made, and how its blocks are mined: docs/items.md. Nothing
// here changes the world, or needs a game.
//
// Items go by name, in which "minecraft:" may be left out. NULL stands for no item. Every string
// and array that these functions give lasts as long as the world.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// Each fills up to `capacity` names, and sets `*count` to how many there are. A tag is written as
// in "logs".
cr_status cr_catalog_items(cr_world *world, const char **names, int32_t capacity, int32_t *count,
                           cr_error *error);
cr_status cr_catalog_tag(cr_world *world, const char *tag, const char **names, int32_t capacity,
                         int32_t *count, cr_error *error);

typedef struct cr_item_facts {
    const char *name;
    int32_t max_count;  // in one slot
    int32_t durability; // in uses; 0 if it does not wear
    cr_state block;     // what it places, or air
    const char *tool;   // "pickaxe", "axe", "shovel", "hoe", "sword", "shears", or NULL
    int32_t tier;
    double speed;
    const char *armour; // "head", "chest", "legs", "feet", or NULL
    int32_t armour_points;
    double toughness;
    int32_t hunger;
    double saturation;
    int32_t fuel_ticks;    // in a furnace
    const char *remainder; // what is left when it is used up
} cr_item_facts;

cr_status cr_catalog_item(cr_world *world, const char *item, cr_item_facts *facts, cr_error *error);

enum { CR_RECIPE_SIDE = 3, CR_RECIPE_CELLS = 9 };

typedef struct cr_recipe {
    int32_t index; // among all recipes
    const char *result;
    int32_t count;
    int32_t width, height;    // both 0 if it has no shape
    int32_t ingredient_count; // with a shape, its cells in rows from the top
} cr_recipe;

// The crafting recipes that make an item, or with NULL all of them.
cr_status cr_catalog_recipes(cr_world *world, const char *item, cr_recipe *recipes,
                             int32_t capacity, int32_t *count, cr_error *error);

// The items of which any one will do as an ingredient. An empty cell has none.
cr_status cr_catalog_ingredient(cr_world *world, int32_t recipe, int32_t ingredient,
                                const char **names, int32_t capacity, int32_t *count,
                                cr_error *error);

// The recipe that a grid of CR_RECIPE_CELLS holds, in rows from the top. Its result is NULL if
// there is none.
cr_status cr_catalog_craft(cr_world *world, const char *const *grid, cr_recipe *recipe,
                           cr_error *error);

typedef struct cr_cooking {
    const char *result; // NULL if it cannot be cooked there
    int32_t ticks;
} cr_cooking;

// `cooker` is "furnace", "blast_furnace" or "smoker".
cr_status cr_catalog_cook(cr_world *world, const char *item, const char *cooker,
                          cr_cooking *cooking, cr_error *error);

typedef struct cr_miner {
    const char *tool; // any item
    bool is_airborne;
    bool is_underwater; // the eyes are
} cr_miner;

typedef struct cr_mining_facts {
    double hardness; // negative if it never breaks
    double resistance;
    const char *item; // that places the block
    int64_t ticks;    // for which the miner must hold the button; -1 if it never breaks
    bool harvests;    // whether the miner gets its drops
} cr_mining_facts;

// A NULL miner is a bare hand on dry ground.
cr_status cr_catalog_mining(cr_world *world, cr_state state, const cr_miner *miner,
                            cr_mining_facts *facts, cr_error *error);

enum { CR_DROP_LIMIT = 8 };

typedef struct cr_drops {
    const char *items[CR_DROP_LIMIT];
    int32_t counts[CR_DROP_LIMIT];
    int32_t count;
} cr_drops;

// One draw of what mining a block gives. The same seed gives the same draw.
cr_status cr_catalog_drops(cr_world *world, cr_state state, const char *tool, uint64_t seed,
                           cr_drops *drops, cr_error *error);

#pragma GCC visibility pop
