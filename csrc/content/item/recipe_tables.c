// Reads the tables "crafting" and "cooking".
#include "content/item/recipe_tables.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "content/item/table.h"

enum { FURNACE_GAME_TICKS = 200, FAST_COOKING_GAME_TICKS = 100, LETTER_COUNT = 26 };
enum { RECIPE_COST = 1024 }; // to a pack's quota

typedef struct {
    ARRAY_OF(recipe_t) list;  // in the order in which they were read
    int *first_kept;          // by result: those before this index in `list` have been replaced
    item_t result;            // of the recipe that is being read
    ARRAY_OF(item_t) choices; // of its ingredient that is being read
    recipes_t *recipes;
    cooking_t cooking; // whose section is being read
} recipe_loader_t;

static bool read_choice(table_reader_t *reader, yml_t value, item_set_t *set, cr_error *error) {
    resource_name_t name;
    if (!table_text(reader, value, &name, error)) return false;
    return table_item_set(reader, name.text, value, set, error);
}

// An item, a tag, or a list of those. The result is no choice among several, so that dye is not
// wasted on wool that has its colour already.
static bool read_ingredient(table_reader_t *reader, yml_t value, item_set_t *set, cr_error *error) {
    recipe_loader_t *loader = reader->context;
    const int count = listed_count(value);
    if (count == 0) return yml_fail(value, error, "an ingredient has no choices");
    if (!table_charge(reader, (int64_t)count * RECIPE_COST, error)) return false;
    loader->choices.count = 0;
    for (int i = 0; i < count; i++) {
        if (!read_choice(reader, listed_item(value, i), set, error)) return false;
        if (count == 1 && (set->count == 1 || !item_set_contains(*set, loader->result)))
            return true;
        for (int k = 0; k < set->count; k++) {
            if (set->items[k] == loader->result) continue;
            if (!array_push(&loader->choices, set->items[k])) return fail_no_memory(error);
        }
    }
    return table_make_set(reader, loader->choices.items, loader->choices.count, set, error);
}

static bool is_letter(text_t text) {
    return text.length == 1 && text.data[0] >= 'A' && text.data[0] <= 'Z';
}

static bool check_rows(yml_t shape, cr_error *error) {
    const int height = listed_count(shape);
    if (height < 1 || height > GRID_SIDE)
        return yml_fail(shape, error, "a shape has 1 to %d rows, not %d", GRID_SIDE, height);
    const size_t width = yml_text(listed_item(shape, 0)).length;
    for (int y = 0; y < height; y++) {
        const yml_t row = listed_item(shape, y);
        const text_t text = yml_text(row);
        if (text.length < 1 || text.length > GRID_SIDE || text.length != width)
            return yml_fail(row, error,
                            "a shape's rows must be equally long, with 1 to %d cells each; write "
                            "'.' for an empty cell",
                            GRID_SIDE);
        if (strspn(text.data, ".ABCDEFGHIJKLMNOPQRSTUVWXYZ") != text.length)
            return yml_fail(row, error, "a row is made of capital letters and '.', not '%s'",
                            text.data);
    }
    return true;
}

static char shape_cell(yml_t shape, int x, int y) {
    return yml_text(listed_item(shape, y)).data[x];
}

typedef struct {
    int left, top, right, bottom;
} cell_bounds_t;

// Empty rows and columns around a shape are left out, so that it fits anywhere in a grid.
static cell_bounds_t shape_bounds(yml_t shape) {
    cell_bounds_t bounds = {GRID_SIDE, GRID_SIDE, -1, -1};
    for (int y = 0; y < listed_count(shape); y++)
        for (int x = 0; shape_cell(shape, x, y) != '\0'; x++) {
            if (shape_cell(shape, x, y) == '.') continue;
            if (x < bounds.left) bounds.left = x;
            if (y < bounds.top) bounds.top = y;
            if (x > bounds.right) bounds.right = x;
            bounds.bottom = y;
        }
    return bounds;
}

// Clears `*is_possible` if an ingredient is an empty tag, which must not pass for an empty cell.
static bool read_shaped(table_reader_t *reader, yml_t keys, recipe_t *recipe, item_set_t *cells,
                        bool *is_possible, cr_error *error) {
    const yml_t shape = yml_find(keys, "shape");
    if (!check_rows(shape, error)) return false;
    const cell_bounds_t bounds = shape_bounds(shape);
    if (bounds.right < 0) return yml_fail(shape, error, "the shape is empty");
    recipe->width = bounds.right + 1 - bounds.left;
    recipe->height = bounds.bottom + 1 - bounds.top;
    recipe->ingredient_count = recipe->width * recipe->height;

    item_set_t sets[LETTER_COUNT] = {0};
    for (int i = 0; i < recipe->ingredient_count; i++) {
        const int x = bounds.left + i % recipe->width;
        const char letter[] = {shape_cell(shape, x, bounds.top + i / recipe->width), '\0'};
        if (letter[0] == '.') continue;
        item_set_t *set = &sets[letter[0] - 'A'];
        const yml_t value = yml_find(keys, letter);
        if (!value.node)
            return yml_fail(shape, error,
                            "the shape has the letter %s, but no key %s says what it is", letter,
                            letter);
        if (set->count == 0 && !read_ingredient(reader, value, set, error)) return false;
        if (set->count == 0) *is_possible = false;
        cells[i] = *set;
    }
    return true;
}

static bool read_shapeless(table_reader_t *reader, yml_t ingredients, recipe_t *recipe,
                           item_set_t *cells, bool *is_possible, cr_error *error) {
    recipe->ingredient_count = listed_count(ingredients);
    if (recipe->ingredient_count < 1 || recipe->ingredient_count > GRID_CELLS)
        return yml_fail(ingredients, error, "a recipe has 1 to %d ingredients, not %d", GRID_CELLS,
                        recipe->ingredient_count);
    for (int i = 0; i < recipe->ingredient_count; i++) {
        if (!read_ingredient(reader, listed_item(ingredients, i), &cells[i], error)) return false;
        if (cells[i].count == 0) *is_possible = false;
    }
    return true;
}

static bool check_recipe_keys(yml_t keys, cr_error *error) {
    static const char *const KEYS[] = {"shape", "ingredients", "count", "replace", "also", NULL};
    if (!yml_is_mapping(keys)) return table_check_keys(keys, KEYS, error);
    for (int i = 0; i < yml_count(keys); i++) {
        const yml_t key = yml_key(keys, i);
        if (!is_letter(yml_text(key)) && !table_check_key(key, KEYS, error)) return false;
    }
    return true;
}

static bool read_recipe(table_reader_t *reader, item_t result, yml_t keys, bool *replaces,
                        cr_error *error) {
    recipe_loader_t *loader = reader->context;
    if (!table_charge(reader, RECIPE_COST, error)) return false;
    if (!check_recipe_keys(keys, error)) return false;
    if (!yml_read_flag(keys, "replace", replaces, error)) return false;
    const bool is_shaped = yml_find(keys, "shape").node != NULL;
    const yml_t ingredients = yml_find(keys, "ingredients");
    if (*replaces && yml_count(keys) == 1) return true;
    if (is_shaped == (ingredients.node != NULL))
        return yml_fail(keys, error, "a recipe needs either a shape or ingredients");

    loader->result = result;
    recipe_t recipe = {.result = result, .count = 1};
    const int max_count = catalog_item(reader->catalog, result)->max_count;
    if (!yml_read_int(keys, "count", 1, reader->source ? max_count : STACK_LIMIT, &recipe.count,
                      error))
        return false;
    // A pack may have made the result's stacks smaller than a built-in recipe's count.
    if (recipe.count > max_count) recipe.count = max_count;

    item_set_t cells[GRID_CELLS] = {0};
    bool is_possible = true;
    const bool ok = is_shaped
                        ? read_shaped(reader, keys, &recipe, cells, &is_possible, error)
                        : read_shapeless(reader, ingredients, &recipe, cells, &is_possible, error);
    if (!ok || !is_possible) return ok;
    const size_t size = (size_t)recipe.ingredient_count * sizeof *cells;
    item_set_t *kept = arena_alloc(&reader->catalog->arena, size);
    if (!kept) return fail_no_memory(error);
    recipe.ingredients = memcpy(kept, cells, size);
    if (!array_push(&loader->list, recipe)) return fail_no_memory(error);
    return true;
}

static bool read_crafting(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    recipe_loader_t *loader = reader->context;
    item_t result = ITEM_NONE;
    if (!table_item(reader, entry.name, entry.key, &result, error)) return false;
    const int first = loader->list.count;
    bool replaces = false;
    for (int i = 0; i < listed_count(entry.value); i++) {
        bool this_replaces = false;
        if (!read_recipe(reader, result, listed_item(entry.value, i), &this_replaces, error)) {
            loader->list.count = first;
            return false;
        }
        replaces |= this_replaces;
    }
    if (replaces) loader->first_kept[result] = first;
    return true;
}

static int *allocate_ints(arena_t *arena, int count) {
    return arena_zeroed(arena, (size_t)count * sizeof(int));
}

// For a counting sort: turns each item's count into the end of its run. Filling each run backwards
// then leaves its start there.
static void accumulate(int *counts, int item_count) {
    for (int item = 1; item <= item_count; item++) counts[item] += counts[item - 1];
}

static bool sort_by_result(catalog_t *catalog, const recipe_loader_t *loader) {
    const recipe_t *list = loader->list.items;
    int *starts = allocate_ints(&catalog->arena, catalog->item_count + 1);
    int *priorities = allocate_ints(&catalog->arena, loader->list.count);
    recipe_t *all = arena_alloc(&catalog->arena, (size_t)loader->list.count * sizeof *all);
    if (!starts || !priorities || !all) return false;
    for (int i = 0; i < loader->list.count; i++)
        starts[list[i].result] += i >= loader->first_kept[list[i].result];
    accumulate(starts, catalog->item_count);
    for (int i = loader->list.count - 1; i >= 0; i--) {
        if (i < loader->first_kept[list[i].result]) continue;
        const int place = --starts[list[i].result];
        all[place] = list[i];
        priorities[place] = i;
    }
    loader->recipes->all = all;
    loader->recipes->count = starts[catalog->item_count];
    loader->recipes->result_starts = starts;
    loader->recipes->priorities = priorities;
    return true;
}

static item_set_t narrowest_ingredient(const recipe_t *recipe) {
    item_set_t narrowest = {0};
    for (int i = 0; i < recipe->ingredient_count; i++) {
        const item_set_t set = recipe->ingredients[i];
        if (set.count > 0 && (narrowest.count == 0 || set.count < narrowest.count)) narrowest = set;
    }
    assert(narrowest.count > 0);
    return narrowest;
}

static bool index_by_ingredient(catalog_t *catalog, recipes_t *recipes) {
    int *starts = allocate_ints(&catalog->arena, catalog->item_count + 1);
    if (!starts) return false;
    for (int i = 0; i < recipes->count; i++) {
        const item_set_t set = narrowest_ingredient(&recipes->all[i]);
        for (int k = 0; k < set.count; k++) starts[set.items[k]]++;
    }
    accumulate(starts, catalog->item_count);
    int *candidates = allocate_ints(&catalog->arena, starts[catalog->item_count]);
    if (!candidates) return false;
    for (int i = 0; i < recipes->count; i++) {
        const item_set_t set = narrowest_ingredient(&recipes->all[i]);
        for (int k = 0; k < set.count; k++) candidates[--starts[set.items[k]]] = i;
    }
    recipes->candidates = candidates;
    recipes->candidate_starts = starts;
    return true;
}

// Whatever a blast furnace or a smoker cooks, a furnace does too, in twice the time.
static bool read_cooked(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    const recipe_loader_t *loader = reader->context;
    item_set_t inputs;
    item_t result = ITEM_NONE;
    if (!table_item_set(reader, entry.name, entry.key, &inputs, error)) return false;
    const bool is_removed = text_equals(yml_text(entry.value), "none");
    if (!is_removed && !table_item_value(reader, entry.value, &result, error)) return false;
    cooking_recipe_t *const *cooking = loader->recipes->cooking;
    for (int i = 0; i < inputs.count; i++) {
        const item_t input = inputs.items[i];
        cooking[loader->cooking][input] = (cooking_recipe_t){result, FAST_COOKING_GAME_TICKS};
        cooking[COOKING_FURNACE][input] = (cooking_recipe_t){result, FURNACE_GAME_TICKS};
    }
    return true;
}

static bool read_fuel(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    item_set_t fuels;
    if (!table_item_set(reader, entry.name, entry.key, &fuels, error)) return false;
    int64_t game_ticks = 0;
    const text_t text = yml_text(entry.value);
    if (!text_to_integer(text, 10, &game_ticks) || game_ticks < 0 || game_ticks > INT16_MAX)
        return yml_fail(entry.value, error, "a fuel burns for 0 to %d game ticks, not '%s'",
                        INT16_MAX, text.data);
    item_def_t *items = (item_def_t *)reader->catalog->items;
    for (int i = 0; i < fuels.count; i++) items[fuels.items[i]].fuel_game_ticks = (int)game_ticks;
    return true;
}

static bool read_cooking_section(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    static const char *const SECTIONS[] = {"furnace", "blast_furnace", "smoker", "fuels", NULL};
    recipe_loader_t *loader = reader->context;
    if (!table_check_key(entry.key, SECTIONS, error)) return false;
    if (!yml_is_mapping(entry.value))
        return yml_fail(entry.key, error, "%s must have a line for each item", entry.name);
    for (loader->cooking = 0; loader->cooking < COOKING_KINDS; loader->cooking++)
        if (!strcmp(entry.name, COOKER_NAMES[loader->cooking]))
            return table_read_mapping(reader, entry.value, read_cooked, error);
    return table_read_mapping(reader, entry.value, read_fuel, error);
}

static bool read_recipes(table_reader_t *reader, recipe_loader_t *loader, cr_error *error) {
    catalog_t *catalog = reader->catalog;
    recipes_t *recipes = arena_zeroed(&catalog->arena, sizeof *recipes);
    loader->recipes = recipes;
    loader->first_kept = allocate_ints(&reader->scratch, catalog->item_count);
    if (!recipes || !loader->first_kept) return fail_no_memory(error);
    catalog->recipes = recipes;

    if (!table_read(reader, "crafting", read_crafting, error)) return false;
    if (!sort_by_result(catalog, loader)) return fail_no_memory(error);
    if (!index_by_ingredient(catalog, recipes)) return fail_no_memory(error);

    for (int kind = 0; kind < COOKING_KINDS; kind++) {
        recipes->cooking[kind] =
            arena_zeroed(&catalog->arena, (size_t)catalog->item_count * sizeof(cooking_recipe_t));
        if (!recipes->cooking[kind]) return fail_no_memory(error);
    }
    return table_read(reader, "cooking", read_cooking_section, error);
}

bool recipes_load(table_reader_t *reader, cr_error *error) {
    recipe_loader_t loader = {0};
    reader->context = &loader;
    const bool ok = read_recipes(reader, &loader, error);
    reader->context = NULL;
    free(loader.list.items);
    free(loader.choices.items);
    return ok;
}
