// Reads the tables "items" and "tags".
//
// The items' files are read twice. The first time gives the names, and which blocks they place.
// Every other block then gets an item of its own name. The second time gives the other keys, which
// may therefore name any item.
#include <stdlib.h>
#include <string.h>

#include "content/block/behaviour/behaviour.h"
#include "content/item/table.h"

enum { ITEM_LIMIT = UINT16_MAX, EATING_GAME_TICKS = 32 };

// In the table, this name's blocks have no item.
static const char NO_ITEM[] = "air";

static const char *const KEYS[] = {"stack",         "durability", "block",      "tool",
                                   "tier",          "speed",      "armour",     "armour_points",
                                   "toughness",     "hunger",     "saturation", "eating_game_ticks",
                                   "always_edible", "use",        "fluid",      "remainder",
                                   "fireproof",     "also",       NULL};
static const char *const FLUID_NAMES[] = {"none", "water", "lava", NULL};

typedef struct {
    ARRAY_OF(item_def_t) items;
    item_t *item_of_block;
    bool *is_settled; // by block: whether its item, or its lack of one, is decided
    item_t current;   // whose `block` is being read
} item_loader_t;

static item_def_t plain_item(const char *name) {
    return (item_def_t){.name = name,
                        .max_count = STACK_LIMIT,
                        .mining_speed = 1,
                        .eating_game_ticks = EATING_GAME_TICKS};
}

// The name must outlive the catalog.
static bool add_item(table_reader_t *reader, const char *name, item_t *item, cr_error *error) {
    item_loader_t *loader = reader->context;
    *item = (item_t)loader->items.count;
    if (!array_push(&loader->items, plain_item(name))) return fail_no_memory(error);
    if (!name_map_put(&reader->catalog->item_by_name, catalog_short_name(text_of(name)), *item))
        return fail_no_memory(error);
    return true;
}

// An item places the first block that it is given.
static void give_block(table_reader_t *reader, item_t item, const block_t *block) {
    item_loader_t *loader = reader->context;
    const ptrdiff_t index = block - reader->registry->blocks;
    loader->item_of_block[index] = item;
    loader->is_settled[index] = true;
    item_def_t *definition = &loader->items.items[item];
    if (item != ITEM_NONE && definition->block == STATE_AIR)
        definition->block = block->default_state;
}

static bool read_placed_block(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    const item_loader_t *loader = reader->context;
    const block_t *block = NULL;
    if (!table_block(reader, entry.name, entry.key, &block, error)) return false;
    if (block->default_state == STATE_AIR) return yml_fail(entry.key, error, "no item places air");
    give_block(reader, loader->current, block);
    return true;
}

static bool is_valid_name(const char *name) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789_.-/";
    const size_t head = strspn(name, LETTERS);
    if (head == 0 || name[head] != ':') return false;
    const char *path = name + head + 1;
    return path[0] != '\0' && path[strspn(path, LETTERS)] == '\0';
}

// The full name that an entry is about: that of an item or a block that exists, or else a new one
// in the file's namespace.
static bool resolve_name(table_reader_t *reader, table_entry_t entry, const char **name,
                         cr_error *error) {
    const item_loader_t *loader = reader->context;
    const item_t item = table_find_item(reader, entry.name);
    const block_t *block = table_find_block(reader, entry.name);
    resource_name_t own;
    const bool fits = table_own_name(reader, entry.name, &own);
    const bool is_own_block = block && fits && !strcmp(block->name, own.text);
    if (item != ITEM_NONE || block) {
        *name = block && (is_own_block || item == ITEM_NONE) ? block->name
                                                             : loader->items.items[item].name;
        return true;
    }
    if (!fits || !is_valid_name(own.text))
        return yml_fail(entry.key, error,
                        "'%s' cannot be an item's name, which is made of a-z, 0-9 and _.-/",
                        entry.name);
    *name = allocated(arena_string(&reader->catalog->arena, text_of(own.text)), error);
    return *name != NULL;
}

static bool declare_item(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    item_loader_t *loader = reader->context;
    const yml_t blocks = yml_find(entry.value, "block");
    loader->current = ITEM_NONE;
    if (!strcmp(entry.name, NO_ITEM))
        return table_read_names(reader, blocks, blocks, read_placed_block, error);

    const char *name = NULL;
    if (!resolve_name(reader, entry, &name, error)) return false;
    loader->current = catalog_find(reader->catalog, text_of(name));
    if (loader->current == ITEM_NONE) {
        // Room is kept for an item for each block.
        if (loader->items.count + reader->registry->defined_block_count >= ITEM_LIMIT)
            return yml_fail(entry.key, error, "there are more than %d items and blocks",
                            ITEM_LIMIT);
        if (!add_item(reader, name, &loader->current, error)) return false;
        const block_t *block = table_find_block(reader, name);
        if (block && !blocks.node && !loader->is_settled[block - reader->registry->blocks])
            give_block(reader, loader->current, block);
    }
    if (blocks.node) loader->items.items[loader->current].block = STATE_AIR;
    return table_read_names(reader, blocks, blocks, read_placed_block, error);
}

static int block_index_of(const registry_t *registry, const char *name) {
    return name ? name_map_get(&registry->block_by_name, text_of(name)) : MAP_ABSENT;
}

// For each block that is another's form, as a wall torch is a torch's, finds that other block.
static void find_main_forms(const registry_t *registry, int *main_forms) {
    for (int i = 0; i < registry->defined_block_count; i++) {
        const behaviour_t *behaviour = behaviour_of(&registry->blocks[i]);
        const char *name = behaviour->picks_as ? behaviour->picks_as : behaviour->column_tip;
        const int main_form = block_index_of(registry, name);
        main_forms[i] = main_form == MAP_ABSENT ? i : main_form;
    }
    for (int i = 0; i < registry->defined_block_count; i++) {
        const int wall = block_index_of(registry, behaviour_of(&registry->blocks[i])->wall_form);
        if (wall != MAP_ABSENT) main_forms[wall] = i;
    }
}

static bool is_air_or_fluid(const registry_t *registry, state_t state) {
    return registry->height_class[state] == HEIGHT_CLASS_AIR ||
           state_has(registry, state, TRAIT_WATER) || state_has(registry, state, TRAIT_LAVA);
}

static bool add_block_items(table_reader_t *reader, cr_error *error) {
    const item_loader_t *loader = reader->context;
    const registry_t *registry = reader->registry;
    const int count = registry->defined_block_count;
    int *main_forms = arena_alloc(&reader->scratch, (size_t)count * sizeof *main_forms);
    if (!main_forms) return fail_no_memory(error);
    find_main_forms(registry, main_forms);

    for (int i = 0; i < count; i++) {
        const block_t *block = &registry->blocks[i];
        if (loader->is_settled[i] || main_forms[i] != i) continue;
        if (is_air_or_fluid(registry, block->default_state)) continue;
        // An item of this name may exist, and place another block.
        if (catalog_find(reader->catalog, text_of(block->name)) != ITEM_NONE) continue;
        item_t item = ITEM_NONE;
        if (!add_item(reader, block->name, &item, error)) return false;
        give_block(reader, item, block);
    }
    for (int i = 0; i < count; i++)
        if (!loader->is_settled[i]) loader->item_of_block[i] = loader->item_of_block[main_forms[i]];
    return true;
}

static bool read_stacking(yml_t keys, item_def_t *item, cr_error *error) {
    if (!yml_read_int(keys, "durability", 0, INT16_MAX, &item->durability, error)) return false;
    if (item->durability > 0) item->max_count = 1;
    if (!yml_read_int(keys, "stack", 1, STACK_LIMIT, &item->max_count, error)) return false;
    if (item->durability > 0 && item->max_count > 1)
        return yml_fail(keys, error, "an item with a durability cannot stack");
    return true;
}

static bool read_equipment(const table_reader_t *reader, yml_t keys, item_def_t *item,
                           cr_error *error) {
    int tool = (int)item->tool;
    if (!table_choice(reader, keys, "tool", TOOL_NAMES, &tool, error)) return false;
    item->tool = (tool_t)tool;
    if (item->tool != TOOL_NONE && item->tier == 0) item->tier = 1;
    if (!yml_read_int(keys, "tier", 1, TIER_LIMIT, &item->tier, error)) return false;
    if (!table_number(keys, "speed", 0.01, 1000, &item->mining_speed, error)) return false;

    int armour = (int)item->armour;
    if (!table_choice(reader, keys, "armour", ARMOUR_NAMES, &armour, error)) return false;
    item->armour = (armour_t)armour;
    if (!yml_read_int(keys, "armour_points", 0, 20, &item->armour_points, error)) return false;
    return table_number(keys, "toughness", 0, 20, &item->toughness, error);
}

static bool read_food(yml_t keys, item_def_t *item, cr_error *error) {
    if (!yml_read_int(keys, "hunger", 0, 20, &item->hunger, error)) return false;
    if (!table_number(keys, "saturation", 0, 20, &item->saturation, error)) return false;
    if (!yml_read_int(keys, "eating_game_ticks", 1, 1200, &item->eating_game_ticks, error))
        return false;
    return yml_read_flag(keys, "always_edible", &item->is_always_edible, error);
}

static bool read_use(const table_reader_t *reader, yml_t keys, item_def_t *item, cr_error *error) {
    int use = (int)item->use;
    int fluid = (int)item->fluid;
    if (!table_choice(reader, keys, "use", USE_NAMES, &use, error)) return false;
    if (!table_choice(reader, keys, "fluid", FLUID_NAMES, &fluid, error)) return false;
    item->use = (item_use_t)use;
    item->fluid = (fluid_t)fluid;
    if (item->use == USE_POUR && item->fluid == FLUID_NONE)
        return yml_fail(keys, error, "an item that pours needs a fluid");

    const yml_t remainder = yml_find(keys, "remainder");
    if (!remainder.node) return true;
    item->remainder = ITEM_NONE;
    if (text_equals(yml_text(remainder), "none")) return true;
    return table_item_value(reader, remainder, &item->remainder, error);
}

static bool define_item(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    item_loader_t *loader = reader->context;
    if (!table_check_keys(entry.value, KEYS, error)) return false;
    const item_t item = table_find_item(reader, entry.name);
    if (item == ITEM_NONE) return true; // declare_item has said why

    item_def_t changed = loader->items.items[item];
    if (!read_stacking(entry.value, &changed, error)) return false;
    if (!read_equipment(reader, entry.value, &changed, error)) return false;
    if (!read_food(entry.value, &changed, error)) return false;
    if (!read_use(reader, entry.value, &changed, error)) return false;
    if (!yml_read_flag(entry.value, "fireproof", &changed.is_fireproof, error)) return false;
    loader->items.items[item] = changed;
    return true;
}

static bool read_items(table_reader_t *reader, item_loader_t *loader, cr_error *error) {
    static const char *const UNNAMED[FIRST_NAMED_ITEM] = {"minecraft:air", "craton:block",
                                                          "craton:unknown"};
    const size_t block_count = (size_t)reader->registry->defined_block_count;
    loader->item_of_block = arena_zeroed(&reader->catalog->arena, block_count * sizeof(item_t));
    loader->is_settled = arena_zeroed(&reader->scratch, block_count * sizeof(bool));
    if (!loader->item_of_block || !loader->is_settled) return fail_no_memory(error);
    for (int i = 0; i < FIRST_NAMED_ITEM; i++)
        if (!array_push(&loader->items, plain_item(UNNAMED[i]))) return fail_no_memory(error);

    if (!table_read(reader, "items", declare_item, error)) return false;
    if (!add_block_items(reader, error)) return false;
    return table_read(reader, "items", define_item, error);
}

bool items_load(table_reader_t *reader, cr_error *error) {
    item_loader_t loader = {0};
    reader->context = &loader;
    const bool ok = read_items(reader, &loader, error);
    reader->context = NULL;
    reader->catalog->items = loader.items.items;
    reader->catalog->item_count = loader.items.count;
    reader->catalog->item_of_block = loader.item_of_block;
    return ok;
}

typedef ARRAY_OF(item_t) item_list_t;

typedef struct {
    ARRAY_OF(item_list_t) tags;
    int current;
} tag_loader_t;

static bool read_member(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    tag_loader_t *loader = reader->context;
    item_t item = ITEM_NONE;
    if (!table_item(reader, entry.name, entry.key, &item, error)) return false;
    if (!array_push(&loader->tags.items[loader->current], item)) return fail_no_memory(error);
    return true;
}

static bool add_tag(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    tag_loader_t *loader = reader->context;
    resource_name_t name;
    if (!table_own_name(reader, entry.name, &name) || !is_valid_name(name.text))
        return yml_fail(entry.key, error,
                        "'%s' cannot be a tag's name, which is made of a-z, 0-9 and _.-/",
                        entry.name);
    loader->current = loader->tags.count;
    if (!array_push(&loader->tags, (item_list_t){0})) return fail_no_memory(error);
    const text_t key = catalog_short_name(text_of(name.text));
    if (!name_map_put(&reader->catalog->tag_by_name, key, loader->current))
        return fail_no_memory(error);
    return true;
}

// An entry is a list of items to add, or has them under `items`.
static bool read_tag(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    static const char *const TAG_KEYS[] = {"items", "replace", "also", NULL};
    tag_loader_t *loader = reader->context;
    yml_t members = entry.value;
    bool replaces = false;
    if (yml_is_mapping(entry.value)) {
        if (!table_check_keys(entry.value, TAG_KEYS, error)) return false;
        if (!yml_read_flag(entry.value, "replace", &replaces, error)) return false;
        members = yml_find(entry.value, "items");
    }
    loader->current = table_find_tag(reader, entry.name);
    if (loader->current == MAP_ABSENT && !add_tag(reader, entry, error)) return false;
    if (replaces) loader->tags.items[loader->current].count = 0;
    return table_read_names(reader, members, members, read_member, error);
}

static bool read_tags(table_reader_t *reader, const tag_loader_t *loader, cr_error *error) {
    if (!table_read(reader, "tags", read_tag, error)) return false;
    item_set_t *sets =
        arena_alloc(&reader->catalog->arena, (size_t)loader->tags.count * sizeof *sets);
    if (!sets) return fail_no_memory(error);
    for (int i = 0; i < loader->tags.count; i++) {
        const item_list_t *list = &loader->tags.items[i];
        if (!table_make_set(reader, list->items, list->count, &sets[i], error)) return false;
    }
    reader->catalog->tags = sets;
    return true;
}

bool tags_load(table_reader_t *reader, cr_error *error) {
    tag_loader_t loader = {0};
    reader->context = &loader;
    const bool ok = read_tags(reader, &loader, error);
    reader->context = NULL;
    for (int i = 0; i < loader.tags.count; i++) free(loader.tags.items[i].items);
    free(loader.tags.items);
    return ok;
}
