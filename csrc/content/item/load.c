#include "content/item/load.h"

#include <stdlib.h>

// Every file of a table is read before the next table, so a pack's additions to a tag reach the
// built-in recipes.
static bool read_tables(table_reader_t *reader, cr_error *error) {
    if (!table_read_words(reader, error)) return false;
    if (!items_load(reader, error)) return false;
    if (!tags_load(reader, error)) return false;
    if (!recipes_load(reader, error)) return false;
    if (!mining_load(reader, error)) return false;
    if (!loot_load(reader, error)) return false;
    if (!uses_load(reader, error)) return false;
    if (!growth_table_load(reader, error)) return false;
    return advancements_load(reader, error);
}

catalog_t *catalog_load(pack_stack_t *packs, const registry_t *registry, cr_error *error) {
    catalog_t *catalog = allocated(calloc(1, sizeof *catalog), error);
    if (!catalog) return NULL;
    table_reader_t reader = {
        .catalog = catalog, .registry = registry, .packs = packs, .placeholder = text_of("")};
    const bool ok = read_tables(&reader, error);
    table_reader_free(&reader);
    if (ok) return catalog;
    catalog_destroy(catalog);
    return NULL;
}

void catalog_destroy(catalog_t *catalog) {
    if (!catalog) return;
    free((item_def_t *)catalog->items);
    name_map_free(&catalog->item_by_name);
    name_map_free(&catalog->tag_by_name);
    arena_free(&catalog->arena);
    free(catalog);
}
