#include "save/id_table.h"

#include <stdio.h>

#include "base/system.h"
#include "block/state_name.h"
#include "pack/yml.h"

static bool read_state(yml_t name, registry_t *registry, state_t *state, cr_error *error) {
    if (state_parse(registry, yml_text(name), UNKNOWN_KEPT, state, error)) return true;
    yml_locate_error(name, error);
    return false;
}

static bool read_number(yml_t key, int limit, int64_t *number, cr_error *error) {
    return (text_to_integer(yml_text(key), 10, number) && *number >= 0 && *number < limit) ||
           yml_fail(key, error, "'%s' is not a number below %d", yml_text(key).data, limit);
}

// One state for every data value, or a mapping of them with a default.
static bool read_entry(yml_t entry, registry_t *registry, state_t states[DATA_VALUE_LIMIT],
                       cr_error *error) {
    const bool by_data = yml_is_mapping(entry);
    if (!read_state(by_data ? yml_find(entry, "default") : entry, registry, &states[0], error))
        return false;
    for (int data = 1; data < DATA_VALUE_LIMIT; data++) states[data] = states[0];
    for (int i = 0; by_data && i < yml_count(entry); i++) {
        int64_t data = 0;
        if (text_equals(yml_text(yml_key(entry, i)), "default")) continue;
        if (!read_number(yml_key(entry, i), DATA_VALUE_LIMIT, &data, error) ||
            !read_state(yml_item(entry, i), registry, &states[data], error))
            return false;
    }
    return true;
}

bool id_table_load(id_table_t *table, const char *name, registry_t *registry, cr_error *error) {
    path_t assets;
    yml_file_t file;
    yml_t root;
    if (!system_asset_folder(&assets, error) ||
        !yml_open(&file, path_format("%s/data/ids/%s.yml", assets.text, name).text, &root, error))
        return false;
    bool ok = true;
    for (int i = 0; ok && i < yml_count(root); i++) {
        int64_t id = 0;
        ok = read_number(yml_key(root, i), NUMERIC_ID_LIMIT, &id, error) &&
             read_entry(yml_item(root, i), registry, table->states[id], error);
        if (ok) table->is_known[id] = true;
    }
    yml_close(&file);
    return ok;
}

void id_table_add_packs(id_table_t *table, const registry_t *registry) {
    for (int i = 0; i < registry->defined_block_count; i++) {
        const block_t *block = &registry->blocks[i];
        if (block->numeric_id == 0) continue;
        table->is_known[block->numeric_id] = true;
        for (int data = 0; data < DATA_VALUE_LIMIT; data++)
            table->states[block->numeric_id][data] = block->default_state;
    }
}

bool id_table_unknown_state(registry_t *registry, int id, int data, state_t *state,
                            cr_error *error) {
    char name[64];
    snprintf(name, sizeof name, "craton:numeric_%d[data=%d]", id, data);
    return state_parse(registry, text_of(name), UNKNOWN_KEPT, state, error);
}
