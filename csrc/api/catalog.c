// The public functions that look up items, recipes, mining times and drops.
#include <string.h>

#include "api/handle.h"
#include "base/numbers.h"
#include "base/suggest.h"
#include "content/item/loot.h"
#include "content/item/mining.h"
#include "content/item/recipes.h"
#include "sim/player/mining.h"

_Static_assert((int)CR_RECIPE_CELLS == (int)GRID_CELLS && (int)CR_DROP_LIMIT == (int)LOOT_LIMIT,
               "the public limits must equal the engine's");

static const catalog_t *catalog_of(cr_world *world, cr_error *error) {
    if (!check_world(world, error)) return NULL;
    return content_catalog(world->world->save->content, NULL, error);
}

static bool parse_or_none(const catalog_t *catalog, const char *name, item_t *item,
                          cr_error *error) {
    *item = ITEM_NONE;
    return !name || catalog_parse(catalog, text_of(name), item, error);
}

static const char *name_or_null(const catalog_t *catalog, item_t item) {
    return item == ITEM_NONE ? NULL : catalog_item(catalog, item)->name;
}

static bool check_list(const void *list, int32_t capacity, const int32_t *count, cr_error *error) {
    return check_not_null(count, error) && (capacity <= 0 || check_not_null(list, error));
}

static cr_status list_names(const catalog_t *catalog, item_set_t set, const char **names,
                            int32_t capacity, int32_t *count, cr_error *error) {
    if (!check_list(names, capacity, count, error)) return error->status;
    *count = set.count;
    for (int i = 0; i < min_int(set.count, capacity); i++)
        names[i] = catalog_item(catalog, set.items[i])->name;
    return status_of(true, error);
}

cr_status cr_catalog_items(cr_world *world, const char **names, int32_t capacity, int32_t *count,
                           cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_list(names, capacity, count, error)) return error->status;
    *count = catalog->item_count - FIRST_NAMED_ITEM;
    for (int i = 0; i < min_int(*count, capacity); i++)
        names[i] = catalog->items[FIRST_NAMED_ITEM + i].name;
    return status_of(true, error);
}

static bool check_tag(const catalog_t *catalog, text_t name, cr_error *error) {
    const name_map_t *tags = &catalog->tag_by_name;
    if (name_map_get(tags, catalog_short_name(name)) != MAP_ABSENT) return true;
    suggester_t suggester = suggester_start(catalog_short_name(name));
    for (int i = 0; i < tags->entries.count; i++)
        suggester_add(&suggester, tags->entries.items[i].name.data);
    return fail(error, CR_BAD_ARGUMENT, "no tag is named '%.*s'%s", TEXT_ARGS(name),
                suggester_message(&suggester).text);
}

cr_status cr_catalog_tag(cr_world *world, const char *tag, const char **names, int32_t capacity,
                         int32_t *count, cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_not_null(tag, error)) return error->status;
    text_t name = text_of(tag);
    text_take_prefix(&name, "#");
    if (!check_tag(catalog, name, error)) return error->status;
    return list_names(catalog, catalog_tag(catalog, name), names, capacity, count, error);
}

cr_status cr_catalog_item(cr_world *world, const char *item, cr_item_facts *facts,
                          cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_not_null(item, error) || !check_not_null(facts, error))
        return error->status;
    item_t found = ITEM_NONE;
    if (!catalog_parse(catalog, text_of(item), &found, error)) return error->status;
    const item_def_t *def = catalog_item(catalog, found);
    *facts = (cr_item_facts){
        .name = def->name,
        .max_count = def->max_count,
        .durability = def->durability,
        .block = def->block,
        .tool = def->tool == TOOL_NONE ? NULL : TOOL_NAMES[def->tool],
        .tier = def->tier,
        .speed = def->mining_speed,
        .armour = def->armour == ARMOUR_NONE ? NULL : ARMOUR_NAMES[def->armour],
        .armour_points = def->armour_points,
        .toughness = def->toughness,
        .hunger = def->hunger,
        .saturation = def->saturation,
        .fuel_ticks = def->fuel_game_ticks * TICKS_PER_GAME_TICK,
        .remainder = name_or_null(catalog, def->remainder),
    };
    return status_of(true, error);
}

static cr_recipe describe_recipe(const catalog_t *catalog, const recipe_t *recipe) {
    return (cr_recipe){
        .index = (int32_t)(recipe - recipes_all(catalog).items),
        .result = catalog_item(catalog, recipe->result)->name,
        .count = recipe->count,
        .width = recipe->width,
        .height = recipe->height,
        .ingredient_count = recipe->ingredient_count,
    };
}

cr_status cr_catalog_recipes(cr_world *world, const char *item, cr_recipe *recipes,
                             int32_t capacity, int32_t *count, cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_list(recipes, capacity, count, error)) return error->status;
    item_t result = ITEM_NONE;
    if (!parse_or_none(catalog, item, &result, error)) return error->status;
    const recipe_list_t list = item ? recipes_for(catalog, result) : recipes_all(catalog);
    *count = list.count;
    for (int i = 0; i < min_int(list.count, capacity); i++)
        recipes[i] = describe_recipe(catalog, &list.items[i]);
    return status_of(true, error);
}

static bool check_ingredient(recipe_list_t all, int recipe, int ingredient, cr_error *error) {
    if (recipe < 0 || recipe >= all.count)
        return fail(error, CR_BAD_ARGUMENT, "no recipe has the index %d; there are %d", recipe,
                    all.count);
    if (ingredient < 0 || ingredient >= all.items[recipe].ingredient_count)
        return fail(error, CR_BAD_ARGUMENT, "the recipe has no ingredient %d; it has %d",
                    ingredient, all.items[recipe].ingredient_count);
    return true;
}

cr_status cr_catalog_ingredient(cr_world *world, int32_t recipe, int32_t ingredient,
                                const char **names, int32_t capacity, int32_t *count,
                                cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog) return error->status;
    const recipe_list_t all = recipes_all(catalog);
    if (!check_ingredient(all, recipe, ingredient, error)) return error->status;
    const item_set_t set = all.items[recipe].ingredients[ingredient];
    return list_names(catalog, set, names, capacity, count, error);
}

cr_status cr_catalog_craft(cr_world *world, const char *const *grid, cr_recipe *recipe,
                           cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_not_null(grid, error) || !check_not_null(recipe, error))
        return error->status;
    item_t cells[GRID_CELLS];
    for (int i = 0; i < GRID_CELLS; i++)
        if (!parse_or_none(catalog, grid[i], &cells[i], error)) return error->status;
    const recipe_t *found = recipe_in_grid(catalog, cells);
    *recipe = found ? describe_recipe(catalog, found) : (cr_recipe){.index = NO_INDEX};
    return status_of(true, error);
}

static bool parse_cooker(const char *name, cooking_t *cooking, cr_error *error) {
    for (*cooking = 0; *cooking < COOKING_KINDS; ++*cooking)
        if (!strcmp(name, COOKER_NAMES[*cooking])) return true;
    return fail(error, CR_BAD_ARGUMENT, "a cooker is furnace, blast_furnace or smoker, not '%s'",
                name);
}

cr_status cr_catalog_cook(cr_world *world, const char *item, const char *cooker,
                          cr_cooking *cooking, cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_not_null(item, error)) return error->status;
    if (!check_not_null(cooker, error) || !check_not_null(cooking, error)) return error->status;
    item_t input = ITEM_NONE;
    cooking_t kind = COOKING_FURNACE;
    if (!catalog_parse(catalog, text_of(item), &input, error)) return error->status;
    if (!parse_cooker(cooker, &kind, error)) return error->status;
    const cooking_recipe_t recipe = cooking_recipe(catalog, kind, input);
    *cooking =
        (cr_cooking){name_or_null(catalog, recipe.result), recipe.game_ticks * TICKS_PER_GAME_TICK};
    return status_of(true, error);
}

cr_status cr_catalog_mining(cr_world *world, cr_state state, const cr_miner *miner,
                            cr_mining_facts *facts, cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_state(world->world, state, error) || !check_not_null(facts, error))
        return error->status;
    const cr_miner who = miner ? *miner : (cr_miner){0};
    item_t tool = ITEM_NONE;
    if (!parse_or_none(catalog, who.tool, &tool, error)) return error->status;
    const registry_t *registry = world->world->registry;
    const double rate = mining_rate(catalog, registry, tool, state);
    *facts = (cr_mining_facts){
        .hardness = block_hardness(catalog, registry, state),
        .resistance = block_blast_resistance(catalog, registry, state),
        .item = name_or_null(catalog, catalog_item_of_state(catalog, registry, state)),
        .ticks = mining_ticks(mining_rate_hindered(rate, who.is_airborne, who.is_underwater)),
        .harvests = tool_harvests(catalog, registry, tool, state),
    };
    return status_of(true, error);
}

cr_status cr_catalog_drops(cr_world *world, cr_state state, const char *tool, uint64_t seed,
                           cr_drops *drops, cr_error *error) {
    const catalog_t *catalog = catalog_of(world, error);
    if (!catalog || !check_state(world->world, state, error) || !check_not_null(drops, error))
        return error->status;
    item_t held = ITEM_NONE;
    if (!parse_or_none(catalog, tool, &held, error)) return error->status;
    const registry_t *registry = world->world->registry;
    *drops = (cr_drops){0};
    if (!tool_harvests(catalog, registry, held, state)) return status_of(true, error);
    const loot_roll_t roll = loot_roll(catalog, registry, state, held, &seed);
    for (; drops->count < roll.count; drops->count++) {
        drops->items[drops->count] = catalog_item(catalog, roll.drops[drops->count].item)->name;
        drops->counts[drops->count] = roll.drops[drops->count].count;
    }
    return status_of(true, error);
}
