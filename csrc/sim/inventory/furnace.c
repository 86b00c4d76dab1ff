#include "sim/inventory/furnace.h"

#include "base/numbers.h"

enum { COOLING_RATE = 2 }; // the progress that is lost in each game tick without a fire

bool furnace_kind_of(const registry_t *registry, state_t state, cooking_t *cooking) {
    static const char *const NAMES[COOKING_KINDS] = {"minecraft:furnace", "minecraft:blast_furnace",
                                                     "minecraft:smoker"};
    const char *name = registry_block(registry, state)->name;
    for (int kind = 0; kind < COOKING_KINDS; kind++) {
        if (strcmp(name, NAMES[kind]) != 0) continue;
        *cooking = (cooking_t)kind;
        return true;
    }
    return false;
}

// Minecraft stores the time as a short.
int furnace_burn_time(const item_table_t *items, cooking_t cooking, item_stack_t fuel) {
    const int ticks = stack_def(items, fuel)->fuel_game_ticks;
    return min_int(cooking == COOKING_FURNACE ? ticks : ticks / 2, INT16_MAX);
}

// The result is ITEM_NONE if the input cannot be cooked, or the output has no room.
static cooking_recipe_t usable_recipe(const item_table_t *items, const furnace_t *furnace,
                                      const item_stack_t *slots) {
    const cooking_recipe_t recipe =
        cooking_recipe(items->catalog, furnace->cooking, slots[FURNACE_INPUT].item);
    const item_stack_t output = slots[FURNACE_OUTPUT];
    if (stack_is_empty(output)) return recipe;
    const bool fits = stacks_are_alike(output, stack_of(recipe.result, 1)) &&
                      output.count < stack_def(items, output)->max_count;
    return fits ? recipe : (cooking_recipe_t){0};
}

// A remainder takes the fuel's slot, so an overfull stack of lava buckets must be split first.
static bool can_light(const item_table_t *items, const furnace_t *furnace, item_stack_t fuel) {
    if (furnace_burn_time(items, furnace->cooking, fuel) == 0) return false;
    return fuel.count == 1 || stack_def(items, fuel)->remainder == ITEM_NONE;
}

bool furnace_is_idle(const item_table_t *items, const furnace_t *furnace,
                     const item_stack_t slots[FURNACE_SLOTS]) {
    if (furnace->fuel_left > 0 || furnace->progress > 0) return false;
    return !can_light(items, furnace, slots[FURNACE_FUEL]) ||
           usable_recipe(items, furnace, slots).result == ITEM_NONE;
}

static void light(const item_table_t *items, furnace_t *furnace, item_stack_t *fuel) {
    furnace->fuel_left = furnace->fuel_total = furnace_burn_time(items, furnace->cooking, *fuel);
    const item_t remainder = stack_def(items, stack_take(fuel, 1))->remainder;
    if (stack_is_empty(*fuel)) *fuel = stack_of(remainder, 1);
}

// The water from a sponge runs into a bucket in the fuel's slot.
static bool fill_bucket(const item_table_t *items, item_t cooked, item_stack_t *fuel) {
    if (fuel->count != 1 || stack_def(items, *fuel)->use != USE_FILL) return false;
    if (cooked != catalog_find(items->catalog, text_of("wet_sponge"))) return false;
    const item_t full = catalog_find(items->catalog, text_of("water_bucket"));
    if (full == ITEM_NONE) return false;
    *fuel = stack_of(full, 1);
    return true;
}

uint32_t furnace_tick(const item_table_t *items, furnace_t *furnace,
                      item_stack_t slots[FURNACE_SLOTS]) {
    uint32_t changed = 0;
    const cooking_recipe_t recipe = usable_recipe(items, furnace, slots);
    const bool can_cook = recipe.result != ITEM_NONE;
    if (furnace->fuel_left > 0) furnace->fuel_left--;
    if (furnace->fuel_left == 0 && can_cook && can_light(items, furnace, slots[FURNACE_FUEL])) {
        light(items, furnace, &slots[FURNACE_FUEL]);
        changed |= 1 << FURNACE_FUEL;
    }
    if (!can_cook) furnace->progress = 0;
    else if (furnace->fuel_left == 0)
        furnace->progress = max_int(furnace->progress - COOLING_RATE, 0);
    else furnace->progress++;
    if (!can_cook || furnace->fuel_left == 0) return changed;
    if (furnace->progress < min_int(recipe.game_ticks, INT16_MAX)) return changed;

    furnace->progress = 0;
    const item_t cooked = stack_take(&slots[FURNACE_INPUT], 1).item;
    slots[FURNACE_OUTPUT] = stack_of(recipe.result, slots[FURNACE_OUTPUT].count + 1);
    if (fill_bucket(items, cooked, &slots[FURNACE_FUEL])) changed |= 1 << FURNACE_FUEL;
    return changed | 1 << FURNACE_INPUT | 1 << FURNACE_OUTPUT;
}
