// Reads the YAML tables from which the catalog is made. Each has a built-in file,
// data/items/<table>.yml, which the packs' data/<namespace>/<table>.yml files follow in order.
//
// A table maps names to values. A name with a placeholder, as in <colour>_wool, stands for one name
// for each word of that list in the table "words". An entry that cannot be understood becomes a
// finding, and has no effect.
#pragma once

#include "content/item/catalog.h"
#include "content/pack/stack.h"

typedef struct {
    const char *word;
    const char *value; // what the placeholder stands for in the entry's value
} list_word_t;

typedef struct {
    const list_word_t *words;
    int count;
} word_list_t;

typedef struct {
    catalog_t *catalog;
    const registry_t *registry;
    pack_stack_t *packs;
    void *context; // of the table that is being read

    name_map_t list_by_name;
    ARRAY_OF(word_list_t) lists;
    arena_t scratch;

    // The file that is being read.
    const pack_source_t *source; // NULL if it is built in
    text_t name_space;
    bool is_over_quota;

    // The first placeholder in the entry's name, with its brackets, and its current value.
    text_t placeholder;
    const char *replacement;
} table_reader_t;

typedef struct {
    const char *name; // with no placeholder left
    yml_t key;        // where the name is written
    yml_t value;
} table_entry_t;

typedef bool table_entry_reader_t(table_reader_t *reader, table_entry_t entry, cr_error *error);

// Whether any of the user's packs has a file of any table.
bool tables_are_in_packs(const pack_stack_t *packs);

bool table_read_words(table_reader_t *reader, cr_error *error);
void table_reader_free(table_reader_t *reader);

// Calls `read` for each name of each entry, including those under the entry's `also`. These fail
// only if the rest of the file cannot be read either.
bool table_read(table_reader_t *reader, const char *table, table_entry_reader_t *read,
                cr_error *error);
bool table_read_mapping(table_reader_t *reader, yml_t mapping, table_entry_reader_t *read,
                        cr_error *error);

// Calls `read` with one value for each of the names, which are a list or a single one.
bool table_read_names(table_reader_t *reader, yml_t names, yml_t value, table_entry_reader_t *read,
                      cr_error *error);

// Charges the pack's quota for work that the size of the file does not bound.
bool table_charge(table_reader_t *reader, int64_t amount, cr_error *error);

// Where a list is expected, one value may stand for a list of itself.
static inline int listed_count(yml_t value) {
    return yml_is_list(value) ? yml_count(value) : value.node != NULL;
}

static inline yml_t listed_item(yml_t value, int index) {
    return yml_is_list(value) ? yml_item(value, index) : value;
}

// Fails unless the value is a mapping of only these keys. The list ends with NULL.
bool table_check_keys(yml_t mapping, const char *const *keys, cr_error *error);
bool table_check_key(yml_t key, const char *const *keys, cr_error *error);

// A name from an entry's value, with the entry's placeholder replaced.
bool table_text(const table_reader_t *reader, yml_t value, resource_name_t *text, cr_error *error);

// These leave the result as it is when the key is absent. The choices end with NULL.
bool table_number(yml_t mapping, const char *key, double low, double high, double *result,
                  cr_error *error);
bool table_choice(const table_reader_t *reader, yml_t mapping, const char *key,
                  const char *const *choices, int *result, cr_error *error);

// A name with no namespace is looked for in the file's own, and then in Minecraft's.
// table_own_name gives the former, and is false if that is too long.
bool table_own_name(const table_reader_t *reader, const char *name, resource_name_t *full);
item_t table_find_item(const table_reader_t *reader, const char *name);
const block_t *table_find_block(const table_reader_t *reader, const char *name);
int table_find_tag(const table_reader_t *reader, const char *name);

// The same, with an error at `place` that suggests a similar name.
bool table_item(const table_reader_t *reader, const char *name, yml_t place, item_t *item,
                cr_error *error);
bool table_block(const table_reader_t *reader, const char *name, yml_t place, const block_t **block,
                 cr_error *error);

// An item's name, or a tag's after a "#".
bool table_item_set(table_reader_t *reader, const char *name, yml_t place, item_set_t *set,
                    cr_error *error);

// The item that a value names.
bool table_item_value(const table_reader_t *reader, yml_t value, item_t *item, cr_error *error);

// Sorts the items, and copies each once into the catalog's memory.
bool table_make_set(table_reader_t *reader, item_t *items, int count, item_set_t *set,
                    cr_error *error);

// The tables, in the order in which they are read.
bool items_load(table_reader_t *reader, cr_error *error);
bool tags_load(table_reader_t *reader, cr_error *error);
bool recipes_load(table_reader_t *reader, cr_error *error);
bool mining_load(table_reader_t *reader, cr_error *error);
bool loot_load(table_reader_t *reader, cr_error *error);
bool uses_load(table_reader_t *reader, cr_error *error);
bool growth_table_load(table_reader_t *reader, cr_error *error);
bool advancements_load(table_reader_t *reader, cr_error *error);
