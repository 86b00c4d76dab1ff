#include "content/item/catalog.h"

#include "base/suggest.h"

const char *const TOOL_NAMES[] = {"none", "pickaxe", "axe",    "shovel",
                                  "hoe",  "sword",   "shears", NULL};
const char *const ARMOUR_NAMES[] = {"none", "feet", "legs", "chest", "head", NULL};
const char *const USE_NAMES[] = {"none", "fill", "pour", "ignite", "fertilize",
                                 "dye",  "glow", "dim",  "wax",    NULL};

text_t catalog_short_name(text_t name) {
    text_t path = name;
    return text_take_prefix(&path, "minecraft:") && !text_contains(path, ':') ? path : name;
}

item_t catalog_find(const catalog_t *catalog, text_t name) {
    const int found = name_map_get(&catalog->item_by_name, catalog_short_name(name));
    return found == MAP_ABSENT ? ITEM_NONE : (item_t)found;
}

bool catalog_parse(const catalog_t *catalog, text_t name, item_t *item, cr_error *error) {
    *item = catalog_find(catalog, name);
    if (*item != ITEM_NONE) return true;
    suggester_t suggester = suggester_start(catalog_short_name(name));
    for (int i = FIRST_NAMED_ITEM; i < catalog->item_count; i++)
        suggester_add(&suggester, catalog_short_name(text_of(catalog->items[i].name)).data);
    return fail(error, CR_BAD_ARGUMENT, "no item is named '%.*s'%s", TEXT_ARGS(name),
                suggester_message(&suggester).text);
}

item_t catalog_item_of_state(const catalog_t *catalog, const registry_t *registry, state_t state) {
    const int block = defined_block_index(registry, state);
    return block == NO_INDEX ? ITEM_NONE : catalog->item_of_block[block];
}

bool item_set_contains(item_set_t set, item_t item) {
    int low = 0;
    int high = set.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (set.items[middle] == item) return true;
        if (set.items[middle] < item) low = middle + 1;
        else high = middle;
    }
    return false;
}

item_set_t catalog_tag(const catalog_t *catalog, text_t name) {
    const int found = name_map_get(&catalog->tag_by_name, catalog_short_name(name));
    return found == MAP_ABSENT ? (item_set_t){0} : catalog->tags[found];
}
