// A cell may accept several items, and an item may suit several cells. So choosing ingredients is a
// bipartite matching of cells to kinds of stack, which is solved with augmenting paths.
#include "sim/inventory/crafting.h"

#include "base/numbers.h"
#include "sim/inventory/gestures.h"

enum {
    SOURCE_LIMIT = CR_MAIN_SLOTS + GRID_CELLS,
    REPAIR_BONUS_PERCENT = 5,
    AMOUNT_LIMIT = 1 << 16, // more than the main slots hold, and too little to overflow
};

bool is_shulker_box(const item_table_t *items, item_t item) {
    return item_set_contains(catalog_tag(items->catalog, text_of("shulker_boxes")), item);
}

static bool holds_items(const item_table_t *items, item_stack_t stack) {
    const nbt_t components = stack_components(items, stack);
    return nbt_count(nbt_find(components, "minecraft:container")) > 0 ||
           nbt_count(nbt_find(components, "minecraft:bundle_contents")) > 0 ||
           nbt_find(components, "minecraft:container_loot").type != NBT_END;
}

static int uses_left(item_stack_t stack, int durability) {
    return max_int(durability - stack.damage, 0);
}

// Two of one tool make one with the uses of both. As in Minecraft, it has no enchantments.
static item_stack_t repair(const item_table_t *items, const item_stack_t grid[GRID_CELLS]) {
    item_stack_t found[GRID_CELLS];
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (!stack_is_empty(grid[cell])) found[count++] = grid[cell];
    if (count != 2 || found[0].item != found[1].item) return (item_stack_t){0};
    const int durability = stack_def(items, found[0])->durability;
    if (durability == 0 || found[0].count != 1 || found[1].count != 1) return (item_stack_t){0};
    const int64_t uses = (int64_t)uses_left(found[0], durability) +
                         uses_left(found[1], durability) +
                         (int64_t)durability * REPAIR_BONUS_PERCENT / 100;
    item_stack_t repaired = stack_of(found[0].item, 1);
    repaired.damage = uses < durability ? durability - (int)uses : 0;
    return repaired;
}

static const recipe_t *read_grid(const item_table_t *items, const menu_view_t *view,
                                 item_stack_t grid[GRID_CELLS]) {
    item_t kinds[GRID_CELLS];
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const int slot = CR_SLOT_GRID + cell;
        grid[cell] = slot_is_shown(view, slot) ? view->slots[slot] : (item_stack_t){0};
        kinds[cell] = grid[cell].item;
    }
    return recipe_in_grid(items->catalog, kinds);
}

// A dyed shulker box keeps its contents. No other recipe may use up something that has any.
item_stack_t crafting_result(const item_table_t *items, const menu_view_t *view) {
    item_stack_t grid[GRID_CELLS];
    const recipe_t *recipe = read_grid(items, view, grid);
    if (!recipe) return repair(items, grid);
    item_stack_t result = stack_of(recipe->result, recipe->count);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (!grid[cell].tags) continue;
        const bool is_dyed = result.count == 1 && !result.tags &&
                             is_shulker_box(items, result.item) &&
                             is_shulker_box(items, grid[cell].item);
        if (is_dyed) result.tags = grid[cell].tags;
        else if (holds_items(items, grid[cell])) return (item_stack_t){0};
    }
    return result;
}

// Each kind of stack that a player has, with the total count.
typedef struct {
    item_stack_t kinds[SOURCE_LIMIT];
    int count;
} supply_t;

// The grid is drawn on first.
static int source_slot(int index) {
    return index < GRID_CELLS ? CR_SLOT_GRID + index : index - GRID_CELLS;
}

static supply_t supply_of(const item_table_t *items, const item_stack_t *slots) {
    supply_t supply = {0};
    for (int i = 0; i < SOURCE_LIMIT; i++) {
        const item_stack_t stack = slots[source_slot(i)];
        if (stack_is_empty(stack) || (stack.tags && holds_items(items, stack))) continue;
        int kind = 0;
        while (kind < supply.count && !stacks_are_alike(supply.kinds[kind], stack)) kind++;
        supply.count = max_int(supply.count, kind + 1);
        const int total = supply.kinds[kind].count + min_int(stack.count, AMOUNT_LIMIT);
        supply.kinds[kind] = stack_with_count(stack, total);
    }
    return supply;
}

static void take_items(item_stack_t *slots, item_stack_t kind, int count) {
    for (int i = 0; i < SOURCE_LIMIT && count > 0; i++) {
        item_stack_t *stack = &slots[source_slot(i)];
        if (stacks_are_alike(*stack, kind)) count -= stack_take(stack, count).count;
    }
    assert(count == 0);
}

typedef struct {
    const recipe_t *recipe;
    const supply_t *supply;
    int spare[SOURCE_LIMIT];            // by kind: how many more times it can be used
    int used[GRID_CELLS][SOURCE_LIMIT]; // by ingredient and kind
} matching_t;

// Each use of a kind takes `depth` of its items.
static matching_t matching_of(const item_table_t *items, const recipe_t *recipe,
                              const supply_t *supply, int depth) {
    assert(recipe->ingredient_count <= GRID_CELLS);
    matching_t matching = {.recipe = recipe, .supply = supply};
    for (int kind = 0; kind < supply->count; kind++)
        if (depth <= stack_def(items, supply->kinds[kind])->max_count)
            matching.spare[kind] = supply->kinds[kind].count / depth;
    return matching;
}

static bool is_plain(item_stack_t stack) { return !stack.tags && !stack.damage; }

// Finds one more item for an ingredient: a spare one, or one that another ingredient can give up.
// `visited` has a bit for each ingredient on the path, so it is at most GRID_CELLS deep.
static bool augment(matching_t *matching, int ingredient, bool is_plain_only, uint32_t *visited) {
    const supply_t *supply = matching->supply;
    const item_set_t accepted = matching->recipe->ingredients[ingredient];
    *visited |= 1U << ingredient;
    for (int kind = 0; kind < supply->count; kind++) {
        if (matching->spare[kind] == 0 || (is_plain_only && !is_plain(supply->kinds[kind])))
            continue;
        if (!item_set_contains(accepted, supply->kinds[kind].item)) continue;
        matching->spare[kind]--;
        matching->used[ingredient][kind]++;
        return true;
    }
    for (int other = 0; other < matching->recipe->ingredient_count; other++) {
        for (int kind = 0; kind < supply->count && !(*visited >> other & 1); kind++) {
            if (matching->used[other][kind] == 0) continue;
            if (!item_set_contains(accepted, supply->kinds[kind].item)) continue;
            if (!augment(matching, other, is_plain_only, visited)) continue;
            matching->used[other][kind]--;
            matching->used[ingredient][kind]++;
            return true;
        }
    }
    return false;
}

// Adds one set of ingredients, or changes nothing.
static bool match_set(matching_t *matching, bool is_plain_only) {
    matching_t after = *matching;
    for (int i = 0; i < after.recipe->ingredient_count; i++) {
        if (after.recipe->ingredients[i].count == 0) continue;
        uint32_t visited = 0;
        if (augment(&after, i, true, &visited)) continue;
        visited = 0;
        if (is_plain_only || !augment(&after, i, false, &visited)) return false;
    }
    *matching = after;
    return true;
}

bool crafting_has_ingredients(const item_table_t *items, const inventory_t *inventory,
                              const recipe_t *recipe) {
    const supply_t supply = supply_of(items, inventory->slots);
    matching_t matching = matching_of(items, recipe, &supply, 1);
    return match_set(&matching, false);
}

// A shape that is narrower than half the grid is centred, as Minecraft's recipe book does it.
static int cell_of(const recipe_t *recipe, int ingredient, int side) {
    if (recipe->width == 0) return ingredient / side * GRID_SIDE + ingredient % side;
    const int left = recipe->width * 2 < side ? side / 2 : 0;
    const int top = recipe->height * 2 < side ? side / 2 : 0;
    return (top + ingredient / recipe->width) * GRID_SIDE + left + ingredient % recipe->width;
}

// What the grid had, and is not used again, goes to the main slots.
static bool lay_out(const item_table_t *items, menu_view_t *view, const matching_t *matching,
                    int depth) {
    inventory_t inventory;
    memcpy(inventory.slots, view->slots, sizeof inventory.slots);
    item_stack_t grid[GRID_CELLS] = {0};
    for (int i = 0; i < matching->recipe->ingredient_count; i++) {
        for (int kind = 0; kind < matching->supply->count; kind++) {
            if (matching->used[i][kind] == 0) continue;
            const item_stack_t stack = stack_with_count(matching->supply->kinds[kind], depth);
            take_items(inventory.slots, stack, depth);
            grid[cell_of(matching->recipe, i, view->grid_side)] = stack;
        }
    }
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        item_stack_t *stack = &inventory.slots[CR_SLOT_GRID + cell];
        inventory_add(items, &inventory, stack);
        if (!stack_is_empty(*stack)) return false;
        *stack = grid[cell];
    }
    memcpy(view->slots, inventory.slots, sizeof inventory.slots);
    return true;
}

// How many times the grid could make the item as it is.
static int depth_in_grid(const item_table_t *items, const menu_view_t *view, item_t result) {
    item_stack_t grid[GRID_CELLS];
    const recipe_t *recipe = read_grid(items, view, grid);
    if (!recipe || recipe->result != result) return 0;
    int depth = STACK_LIMIT;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (!stack_is_empty(grid[cell])) depth = min_int(depth, grid[cell].count);
    return depth;
}

bool crafting_fill_grid(const item_table_t *items, menu_view_t *view, item_t result,
                        bool fills_all) {
    const supply_t supply = supply_of(items, view->slots);
    const recipe_list_t recipes = recipes_for(items->catalog, result);
    const int least = depth_in_grid(items, view, result) + 1;
    for (int pass = 0; pass < 2; pass++) {
        for (int depth = fills_all ? STACK_LIMIT : least; depth >= least; depth--) {
            for (int i = 0; i < recipes.count; i++) {
                if (!recipe_fits(&recipes.items[i], view->grid_side)) continue;
                matching_t matching = matching_of(items, &recipes.items[i], &supply, depth);
                if (match_set(&matching, pass == 0)) return lay_out(items, view, &matching, depth);
            }
        }
    }
    return false;
}

// Makes as many of the wanted items as the recipe can from the supply, and returns how many.
static int use_supply(const item_table_t *items, const recipe_t *recipe, supply_t *supply,
                      int wanted, bool is_plain_only) {
    matching_t matching = matching_of(items, recipe, supply, 1);
    int made = 0;
    while (made < wanted && match_set(&matching, is_plain_only)) made += recipe->count;
    for (int kind = 0; kind < supply->count; kind++)
        supply->kinds[kind].count = matching.spare[kind];
    return made;
}

static bool add_all(const item_table_t *items, inventory_t *inventory, item_stack_t stack) {
    inventory_add(items, inventory, &stack);
    return stack_is_empty(stack);
}

bool crafting_make(const item_table_t *items, inventory_t *inventory, item_t result, int count,
                   int side) {
    if (count <= 0 || count > CR_MAIN_SLOTS * catalog_item(items->catalog, result)->max_count)
        return false;
    const supply_t before = supply_of(items, inventory->slots);
    const recipe_list_t recipes = recipes_for(items->catalog, result);
    supply_t left = before;
    int made = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < recipes.count; i++)
            if (recipe_fits(&recipes.items[i], side))
                made += use_supply(items, &recipes.items[i], &left, count - made, pass == 0);
    if (made < count) return false;

    inventory_t after = *inventory;
    for (int kind = 0; kind < before.count; kind++)
        take_items(after.slots, before.kinds[kind],
                   before.kinds[kind].count - left.kinds[kind].count);
    if (!add_all(items, &after, stack_of(result, made))) return false;
    for (int kind = 0; kind < before.count; kind++) {
        const int used = before.kinds[kind].count - left.kinds[kind].count;
        const item_t remainder = stack_def(items, before.kinds[kind])->remainder;
        if (!add_all(items, &after, stack_of(remainder, used))) return false;
    }
    *inventory = after;
    return true;
}
