#include "storage/ids/id_table.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "codec/yml.h"
#include "content/block/state_name.h"
#include "os/system.h"
#include "storage/ids/derived.h"

#define UNKNOWN_PREFIX "craton:numeric_"

// Several numbers can give one state. The state is written as the number with the highest rank: an
// id that has only this state, then a listed data value, then an id's default.
enum { RANK_DEFAULT, RANK_LISTED, RANK_WHOLE_ID };

static bool read_state(yml_t name, registry_t *registry, state_t *state, cr_error *error) {
    if (state_parse(registry, yml_text(name), UNKNOWN_KEPT, state, error)) return true;
    yml_locate_error(name, error);
    return false;
}

static bool to_number(text_t text, int limit, int *number) {
    int64_t value = 0;
    if (!text_to_integer(text, 10, &value) || value < 0 || value >= limit) return false;
    *number = (int)value;
    return true;
}

static bool read_number(yml_t key, int limit, int *number, cr_error *error) {
    if (!to_number(yml_text(key), limit, number))
        return yml_fail(key, error, "'%s' is not a number below %d", yml_text(key).data, limit);
    return true;
}

static void set_id(id_table_t *table, int id, state_t state, uint8_t rank) {
    assert(id >= 0 && id < NUMERIC_ID_LIMIT);
    table->is_known[id] = true;
    for (int data = 0; data < DATA_VALUE_LIMIT; data++) {
        table->states[id][data] = state;
        table->ranks[id][data] = rank;
    }
}

// One state for every data value, or a mapping of them with a default.
static bool read_entry(id_table_t *table, int id, yml_t entry, registry_t *registry,
                       cr_error *error) {
    const bool by_data = yml_is_mapping(entry);
    state_t state = STATE_AIR;
    if (!read_state(by_data ? yml_find(entry, "default") : entry, registry, &state, error))
        return false;
    set_id(table, id, state, by_data ? RANK_DEFAULT : RANK_WHOLE_ID);
    for (int i = 0; by_data && i < yml_count(entry); i++) {
        int data = 0;
        if (text_equals(yml_text(yml_key(entry, i)), "default")) continue;
        if (!read_number(yml_key(entry, i), DATA_VALUE_LIMIT, &data, error)) return false;
        if (!read_state(yml_item(entry, i), registry, &table->states[id][data], error))
            return false;
        table->ranks[id][data] = RANK_LISTED;
    }
    return true;
}

static void index_number(id_table_t *table, const registry_t *registry, int id, int data) {
    const state_t state = table->states[id][data];
    table->numbers[id_without_derived(registry, state)] =
        (uint16_t)(1 + id * DATA_VALUE_LIMIT + data);
    const block_t *block = registry_block(registry, state);
    if (!table->needs_joining[state] && id_needs_joining(block))
        memset(&table->needs_joining[block->first_state], true, (size_t)block->state_count);
}

// Builds the reverse table. The last number indexed for a state wins, so the loops prefer the
// highest rank, then the highest id (still water over flowing), then the lowest data value.
static void index_numbers(id_table_t *table, const registry_t *registry) {
    memset(table->numbers, 0, sizeof table->numbers);
    for (int rank = RANK_DEFAULT; rank <= RANK_WHOLE_ID; rank++)
        for (int id = 0; id < NUMERIC_ID_LIMIT; id++)
            for (int data = DATA_VALUE_LIMIT - 1; table->is_known[id] && data >= 0; data--)
                if (table->ranks[id][data] == rank) index_number(table, registry, id, data);
}

bool id_table_load(id_table_t *table, const char *name, registry_t *registry, cr_error *error) {
    path_t assets;
    yml_file_t file;
    yml_t root;
    if (!system_asset_folder(&assets, error)) return false;
    if (!yml_open(&file, path_format("%s/data/ids/%s.yml", assets.text, name).text, &root, error))
        return false;
    bool ok = true;
    for (int i = 0; ok && i < yml_count(root); i++) {
        int id = 0;
        ok = read_number(yml_key(root, i), NUMERIC_ID_LIMIT, &id, error);
        if (ok) ok = read_entry(table, id, yml_item(root, i), registry, error);
    }
    yml_close(&file);
    index_numbers(table, registry);
    return ok;
}

void id_table_add_forge(id_table_t *table, const forge_ids_t *forge, const registry_t *registry) {
    table->forge = forge;
    if (forge->names.count == 0) return;
    for (int id = 1; id < NUMERIC_ID_LIMIT; id++) {
        const bool is_mods = forge_mod_name(forge, FORGE_BLOCKS, id).length > 0;
        if (is_mods || forge_standard_block_id(forge, id) != id) table->is_known[id] = false;
    }
    index_numbers(table, registry);
}

void id_table_add_packs(id_table_t *table, const registry_t *registry) {
    bool changed = false;
    for (int i = 0; i < registry->defined_block_count; i++) {
        const block_t *block = &registry->blocks[i];
        if (block->numeric_id == 0) continue;
        set_id(table, block->numeric_id, block->default_state, RANK_WHOLE_ID);
        changed = true;
    }
    if (changed) index_numbers(table, registry);
}

bool id_table_state(const id_table_t *table, registry_t *registry, int id, int data, state_t *out,
                    cr_error *error) {
    assert(id >= 0 && data >= 0);
    if (id < NUMERIC_ID_LIMIT && table->is_known[id] && data < DATA_VALUE_LIMIT) {
        *out = table->states[id][data];
        return true;
    }
    const int standard = table->forge ? forge_standard_block_id(table->forge, id) : id;
    if (standard != id && data < DATA_VALUE_LIMIT) {
        *out = table->states[standard][data];
        return true;
    }
    char numbered[32];
    char value[16];
    snprintf(numbered, sizeof numbered, UNKNOWN_PREFIX "%d", id);
    snprintf(value, sizeof value, "%d", data);
    state_name_t name = {text_of(numbered), {{text_of("data"), text_of(value)}}, .pair_count = 1};
    const text_t modded =
        table->forge ? forge_mod_name(table->forge, FORGE_BLOCKS, id) : text_of("");
    if (modded.length > 0) {
        name.block = modded;
        name.pair_count = data != 0;
    }
    return state_resolve(registry, &name, UNKNOWN_KEPT, out, error);
}

// MC-CPP's leaves do not store whether they decay. That is invisible, so either value may match.
static state_t with_other_persistence(const block_t *block, state_t state) {
    const int property = block_find_property(block, text_of("persistent"));
    if (property == NO_INDEX || block->properties[property].value_count != 2) return state;
    return block_with_value(block, state, property, !block_value_index(block, state, property));
}

bool id_table_number(const id_table_t *table, const registry_t *registry, state_t state, int *id,
                     int *data) {
    const block_t *block = registry_block(registry, state);
    int number = table->numbers[state];
    if (number == 0) {
        state = id_without_derived(registry, state);
        number = table->numbers[state];
    }
    if (number == 0) number = table->numbers[with_other_persistence(block, state)];
    if (number > 0) {
        *id = (number - 1) / DATA_VALUE_LIMIT;
        *data = (number - 1) % DATA_VALUE_LIMIT;
        return true;
    }
    text_t name = text_of(block->name);
    if (!text_take_prefix(&name, UNKNOWN_PREFIX)) return false;
    if (!to_number(name, NUMERIC_ID_LIMIT, id)) return false;
    if (table->is_known[*id]) return false;
    return to_number(text_of(block_value(block, state, "data")), DATA_VALUE_LIMIT, data);
}
