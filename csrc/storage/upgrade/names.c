#include "storage/upgrade/names.h"

#include <limits.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "codec/yml.h"
#include "os/system.h"
#include "storage/level/level.h"

enum { BIOME_NUMBER_LIMIT = 256 };

// Its mappings are keyed by "property=value", and point into the file.
typedef struct {
    int after, before; // it applies to the DataVersions strictly between
    yml_t becomes;     // a block's name, or a mapping to names
    yml_t properties;  // a mapping to other pairs, or to nothing
} block_rule_t;

typedef enum {
    VALUE_ADDED,
    PROPERTY_ADDED, // earlier versions have only the states with this value, and omit it
    PAIR_RESPELLED,
} change_kind_t;

// How one of a block's properties differs before a DataVersion.
typedef struct property_change {
    change_kind_t kind;
    int version;
    property_pair_t pair, old_pair; // each part ends with a NUL
    const struct property_change *next;
} property_change_t;

// What is needed to write a block, besides its name in the registry.
typedef struct {
    int first_version; // or 0 if 1.18 has it
    const property_change_t *changes;
    const char *old_name; // before the DataVersion `old_name_before`, or NULL
    int old_name_before;
    const char *new_name; // from the DataVersion after `renamed_after`, or NULL
    int renamed_after;
    bool is_new_name; // this block's name is another's `new_name`
    const block_entity_type_t *entity_type;
} block_info_t;

struct upgrades {
    yml_file_t file;
    arena_t arena;
    ARRAY_OF(block_rule_t) rules;
    name_map_t rule_by_block;

    ARRAY_OF(block_info_t) info;
    name_map_t info_by_block;    // by full name
    name_map_t version_by_biome; // likewise

    int biomes_before;
    ARRAY_OF(const char *) new_biome_names;
    name_map_t biome_by_old_name;
    const char *biome_by_number[BIOME_NUMBER_LIMIT];
};

static const char *qualify(upgrades_t *upgrades, text_t name) {
    const path_t full = path_format("minecraft:%.*s", TEXT_ARGS(name));
    return arena_string(&upgrades->arena, text_of(full.text));
}

static const char *full_name(upgrades_t *upgrades, yml_t name) {
    return qualify(upgrades, yml_text(name));
}

// Finds or adds a block's entry, which is valid until the next call. NULL if memory ran out, here
// or while making `block`.
static block_info_t *edit_info(upgrades_t *upgrades, const char *block) {
    if (!block) return NULL;
    const int index = name_map_get(&upgrades->info_by_block, text_of(block));
    if (index != MAP_ABSENT) return &upgrades->info.items[index];
    const int added = upgrades->info.count;
    if (!array_push(&upgrades->info, (block_info_t){0})) return NULL;
    if (!name_map_put(&upgrades->info_by_block, text_of(block), added)) return NULL;
    return &upgrades->info.items[added];
}

// A rule that renames a later version's block is also used backwards, to write that later name.
static bool note_new_name(upgrades_t *upgrades, yml_t new_name, const block_rule_t *rule) {
    block_info_t *info = edit_info(upgrades, full_name(upgrades, rule->becomes));
    if (!info) return false;
    info->renamed_after = rule->after;
    info->new_name = full_name(upgrades, new_name);
    info = edit_info(upgrades, info->new_name);
    if (info) info->is_new_name = true;
    return info != NULL;
}

static bool read_blocks(upgrades_t *upgrades, yml_t blocks, cr_error *error) {
    for (int i = 0; i < yml_count(blocks); i++) {
        const yml_t entry = yml_item(blocks, i);
        block_rule_t rule = {INT_MIN, INT_MAX, yml_find(entry, "becomes"),
                             yml_find(entry, "properties")};
        if (!yml_read_int(entry, "after", 0, INT_MAX, &rule.after, error)) return false;
        if (!yml_read_int(entry, "before", 0, INT_MAX, &rule.before, error)) return false;
        if (!array_push(&upgrades->rules, rule)) return fail_no_memory(error);
        if (!name_map_put(&upgrades->rule_by_block, yml_text(yml_key(blocks, i)), i))
            return fail_no_memory(error);
        if (rule.after >= DATA_VERSION && !note_new_name(upgrades, yml_key(blocks, i), &rule))
            return fail_no_memory(error);
    }
    return true;
}

typedef bool addition_reader_t(upgrades_t *upgrades, yml_t name, int version, cr_error *error);

static bool read_added_block(upgrades_t *upgrades, yml_t name, int version, cr_error *error) {
    block_info_t *info = edit_info(upgrades, full_name(upgrades, name));
    if (!info) return fail_no_memory(error);
    info->first_version = version;
    return true;
}

static property_pair_t split_pair(text_t text) {
    const text_t key = text_split(&text, '=');
    return (property_pair_t){key, text};
}

static bool keep_pair(upgrades_t *upgrades, property_pair_t pair, property_pair_t *kept) {
    const char *key = arena_string(&upgrades->arena, pair.key);
    const char *value = arena_string(&upgrades->arena, pair.value);
    if (!key || !value) return false;
    *kept = (property_pair_t){text_of(key), text_of(value)};
    return true;
}

// `text` gives the change its block and its pair.
static bool add_change(upgrades_t *upgrades, yml_t text, property_change_t change,
                       cr_error *error) {
    state_name_t name;
    if (!state_split(yml_text(text), &name, error) || name.pair_count != 1)
        return yml_fail(text, error, "expected block[property=value]");
    block_info_t *info = edit_info(upgrades, qualify(upgrades, name.block));
    property_change_t *kept = arena_alloc(&upgrades->arena, sizeof *kept);
    if (!info || !kept) return fail_no_memory(error);
    if (!keep_pair(upgrades, name.pairs[0], &change.pair)) return fail_no_memory(error);
    change.next = info->changes;
    *kept = change;
    info->changes = kept;
    return true;
}

static bool read_added_state(upgrades_t *upgrades, yml_t text, int version, cr_error *error) {
    const property_change_t change = {.kind = VALUE_ADDED, .version = version};
    return add_change(upgrades, text, change, error);
}

static bool read_added_property(upgrades_t *upgrades, yml_t text, int version, cr_error *error) {
    const property_change_t change = {.kind = PROPERTY_ADDED, .version = version};
    return add_change(upgrades, text, change, error);
}

static bool read_added_biome(upgrades_t *upgrades, yml_t name, int version, cr_error *error) {
    const char *biome = full_name(upgrades, name);
    if (!biome) return fail_no_memory(error);
    if (!name_map_put(&upgrades->version_by_biome, text_of(biome), version))
        return fail_no_memory(error);
    return true;
}

static bool read_version_key(yml_t by_version, int index, int *version, cr_error *error) {
    int64_t number = 0;
    if (!text_to_integer(yml_text(yml_key(by_version, index)), 10, &number))
        return yml_fail(yml_item(by_version, index), error, "expected a DataVersion as the key");
    *version = (int)number;
    return true;
}

static bool read_additions(upgrades_t *upgrades, yml_t by_version, addition_reader_t *read,
                           cr_error *error) {
    for (int i = 0; i < yml_count(by_version); i++) {
        const yml_t names = yml_item(by_version, i);
        int version = 0;
        if (!read_version_key(by_version, i, &version, error)) return false;
        for (int j = 0; j < yml_count(names); j++)
            if (!read(upgrades, yml_item(names, j), version, error)) return false;
    }
    return true;
}

static bool read_older_spelling(upgrades_t *upgrades, yml_t today, yml_t old, int version,
                                cr_error *error) {
    if (text_contains(yml_text(today), '[')) {
        property_change_t change = {.kind = PAIR_RESPELLED, .version = version};
        if (!keep_pair(upgrades, split_pair(yml_text(old)), &change.old_pair))
            return fail_no_memory(error);
        return add_change(upgrades, today, change, error);
    }
    block_info_t *info = edit_info(upgrades, full_name(upgrades, today));
    if (!info) return fail_no_memory(error);
    info->old_name = full_name(upgrades, old);
    info->old_name_before = version;
    if (!info->old_name) return fail_no_memory(error);
    return true;
}

static bool read_older_spellings(upgrades_t *upgrades, yml_t by_version, cr_error *error) {
    for (int i = 0; i < yml_count(by_version); i++) {
        const yml_t names = yml_item(by_version, i);
        int version = 0;
        if (!read_version_key(by_version, i, &version, error)) return false;
        for (int j = 0; j < yml_count(names); j++)
            if (!read_older_spelling(upgrades, yml_key(names, j), yml_item(names, j), version,
                                     error))
                return false;
    }
    return true;
}

static bool read_block_entity_type(upgrades_t *upgrades, yml_t id, yml_t entry, cr_error *error) {
    block_entity_type_t *type = allocated(arena_alloc(&upgrades->arena, sizeof *type), error);
    if (!type) return false;
    *type = (block_entity_type_t){.id = full_name(upgrades, id), .before = INT_MAX};
    if (!type->id) return fail_no_memory(error);
    if (!yml_read_int(entry, "slots", 0, INT8_MAX, &type->slots, error)) return false;
    if (!yml_read_flag(entry, "text", &type->has_text, error)) return false;
    if (!yml_read_int(entry, "before", 0, INT_MAX, &type->before, error)) return false;
    const yml_t blocks = yml_find(entry, "blocks");
    for (int i = 0; i < max_int(yml_count(blocks), 1); i++) {
        const char *block = blocks.node ? full_name(upgrades, yml_item(blocks, i)) : type->id;
        block_info_t *info = edit_info(upgrades, block);
        if (!info) return fail_no_memory(error);
        info->entity_type = type;
    }
    return true;
}

static bool read_block_info(upgrades_t *upgrades, yml_t root, cr_error *error) {
    const yml_t types = yml_find(root, "block_entities");
    for (int i = 0; i < yml_count(types); i++)
        if (!read_block_entity_type(upgrades, yml_key(types, i), yml_item(types, i), error))
            return false;
    const yml_t added = yml_find(root, "added");
    if (!read_additions(upgrades, yml_find(added, "blocks"), read_added_block, error)) return false;
    if (!read_additions(upgrades, yml_find(added, "states"), read_added_state, error)) return false;
    if (!read_additions(upgrades, yml_find(added, "properties"), read_added_property, error))
        return false;
    if (!read_older_spellings(upgrades, yml_find(root, "older_spellings"), error)) return false;
    return read_additions(upgrades, yml_find(added, "biomes"), read_added_biome, error);
}

static bool read_biome_names(upgrades_t *upgrades, yml_t names, cr_error *error) {
    for (int i = 0; i < yml_count(names); i++) {
        const char *name = full_name(upgrades, yml_item(names, i));
        if (!name) return fail_no_memory(error);
        if (!array_push(&upgrades->new_biome_names, name)) return fail_no_memory(error);
        if (!name_map_put(&upgrades->biome_by_old_name, yml_text(yml_key(names, i)), i))
            return fail_no_memory(error);
    }
    return true;
}

static bool read_biome_numbers(upgrades_t *upgrades, yml_t biomes, cr_error *error) {
    for (int i = 0; i < yml_count(biomes); i++) {
        const char *name = full_name(upgrades, yml_key(biomes, i));
        if (!name) return fail_no_memory(error);
        const yml_t numbers = yml_item(biomes, i);
        for (int j = 0; j < yml_count(numbers); j++) {
            int64_t number = 0;
            if (!text_to_integer(yml_text(yml_item(numbers, j)), 10, &number) || number < 0 ||
                number >= BIOME_NUMBER_LIMIT)
                return yml_fail(numbers, error, "expected numbers below %d", BIOME_NUMBER_LIMIT);
            upgrades->biome_by_number[number] = name;
        }
    }
    return true;
}

static void upgrades_free(upgrades_t *upgrades) {
    yml_close(&upgrades->file);
    arena_free(&upgrades->arena);
    free(upgrades->rules.items);
    name_map_free(&upgrades->rule_by_block);
    free(upgrades->info.items);
    name_map_free(&upgrades->info_by_block);
    name_map_free(&upgrades->version_by_biome);
    free(upgrades->new_biome_names.items);
    name_map_free(&upgrades->biome_by_old_name);
    free(upgrades);
}

static bool read_tables(upgrades_t *upgrades, yml_t root, cr_error *error) {
    const yml_t biomes = yml_find(root, "biomes");
    if (!read_blocks(upgrades, yml_find(root, "blocks"), error)) return false;
    if (!read_block_info(upgrades, root, error)) return false;
    if (!yml_read_int(biomes, "before", 0, INT_MAX, &upgrades->biomes_before, error)) return false;
    if (!read_biome_names(upgrades, yml_find(biomes, "names"), error)) return false;
    return read_biome_numbers(upgrades, yml_find(biomes, "numbers"), error);
}

static upgrades_t *upgrades_load(cr_error *error) {
    path_t assets;
    if (!system_asset_folder(&assets, error)) return NULL;
    upgrades_t *upgrades = allocated(calloc(1, sizeof *upgrades), error);
    if (!upgrades) return NULL;
    const path_t path = path_format("%s/data/upgrades.yml", assets.text);
    yml_t root;
    if (!yml_open(&upgrades->file, path.text, &root, error)) {
        free(upgrades);
        return NULL;
    }
    if (read_tables(upgrades, root, error)) return upgrades;
    upgrades_free(upgrades);
    return NULL;
}

// This takes no lock, because a fork could leave one held. If threads race to load the tables, the
// first to finish wins.
const upgrades_t *upgrades_get(cr_error *error) {
    static upgrades_t *_Atomic shared;
    upgrades_t *winner = shared;
    if (winner) return winner;
    upgrades_t *loaded = upgrades_load(error);
    if (!loaded) return NULL;
    if (atomic_compare_exchange_strong(&shared, &winner, loaded)) return loaded;
    upgrades_free(loaded);
    return winner;
}

static text_t without_default_namespace(text_t name) {
    text_take_prefix(&name, "minecraft:");
    return name;
}

static yml_t find_pair(yml_t mapping, property_pair_t pair) {
    for (int i = 0; yml_is_mapping(mapping) && i < yml_count(mapping); i++) {
        const property_pair_t own = split_pair(yml_text(yml_key(mapping, i)));
        if (!text_compare(own.key, pair.key) && !text_compare(own.value, pair.value))
            return yml_item(mapping, i);
    }
    return (yml_t){0};
}

static state_name_t apply_rule(const block_rule_t *rule, const state_name_t *old) {
    state_name_t name = {.block = old->block};
    if (yml_is_scalar(rule->becomes)) name.block = yml_text(rule->becomes);
    for (int i = 0; i < old->pair_count; i++) {
        const yml_t block = find_pair(rule->becomes, old->pairs[i]);
        if (block.node) name.block = yml_text(block);
        const yml_t replacement = find_pair(rule->properties, old->pairs[i]);
        if (!replacement.node) name.pairs[name.pair_count++] = old->pairs[i];
        else if (yml_text(replacement).length > 0)
            name.pairs[name.pair_count++] = split_pair(yml_text(replacement));
    }
    return name;
}

static bool has_key(const state_name_t *name, const char *key) {
    for (int i = 0; i < name->pair_count; i++)
        if (text_equals(name->pairs[i].key, key)) return true;
    return false;
}

static path_t full_name_of(text_t block) {
    return path_format("%s%.*s", text_contains(block, ':') ? "" : "minecraft:", TEXT_ARGS(block));
}

// An unknown state is identified by its text. Without its omitted properties added, two spellings
// of it would be two states.
static void add_default_properties(const registry_t *registry, state_name_t *name) {
    const path_t full = full_name_of(name->block);
    const int index = name_map_get(&registry->block_by_name, text_of(full.text));
    if (index == MAP_ABSENT) return;
    const block_t *block = &registry->blocks[index];
    for (int i = 0; i < block->property_count && name->pair_count < PROPERTY_LIMIT; i++) {
        const char *key = block->properties[i].name;
        if (has_key(name, key)) continue;
        name->pairs[name->pair_count++] =
            (property_pair_t){text_of(key), text_of(block_value(block, block->default_state, key))};
    }
}

static state_name_t upgraded_name(const upgrades_t *upgrades, int data_version,
                                  const state_name_t *name) {
    const int index =
        name_map_get(&upgrades->rule_by_block, without_default_namespace(name->block));
    const block_rule_t *rule = index == MAP_ABSENT ? NULL : &upgrades->rules.items[index];
    const bool applies =
        rule && !name->is_final && data_version > rule->after && data_version < rule->before;
    return applies ? apply_rule(rule, name) : *name;
}

bool upgrade_state_name(const upgrades_t *upgrades, registry_t *registry, int data_version,
                        const state_name_t *name, state_t *out, cr_error *error) {
    state_name_t upgraded = upgraded_name(upgrades, data_version, name);
    if (state_resolve(registry, &upgraded, UNKNOWN_REFUSED, out, error)) return true;
    add_default_properties(registry, &upgraded);
    // The block is newer than these tables. All that is known of it is that this version has it.
    if (!text_contains(without_default_namespace(upgraded.block), ':'))
        upgraded.data_version = data_version;
    return state_resolve(registry, &upgraded, UNKNOWN_KEPT, out, error);
}

text_t upgrade_biome_name(const upgrades_t *upgrades, int data_version, text_t name) {
    if (data_version >= upgrades->biomes_before) return name;
    const int index = name_map_get(&upgrades->biome_by_old_name, without_default_namespace(name));
    return index == MAP_ABSENT ? name : text_of(upgrades->new_biome_names.items[index]);
}

text_t upgrade_biome_number(const upgrades_t *upgrades, int number) {
    const bool is_known =
        number >= 0 && number < BIOME_NUMBER_LIMIT && upgrades->biome_by_number[number];
    return text_of(is_known ? upgrades->biome_by_number[number] : "");
}

static const block_info_t *find_info(const upgrades_t *upgrades, const char *block) {
    static const block_info_t NONE = {0};
    const int index = name_map_get(&upgrades->info_by_block, text_of(block));
    return index == MAP_ABSENT ? &NONE : &upgrades->info.items[index];
}

int state_first_version(const upgrades_t *upgrades, const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    const block_info_t *info = find_info(upgrades, block->name);
    int version = max_int(DATA_VERSION, max_int(info->first_version, block->data_version));
    for (const property_change_t *change = info->changes; change; change = change->next) {
        if (change->version <= version) continue;
        const char *value = block_value(block, state, change->pair.key.data);
        if (text_equals(change->pair.value, value) != (change->kind == PROPERTY_ADDED))
            version = change->version;
    }
    return version;
}

int block_first_version(const upgrades_t *upgrades, const char *name) {
    return max_int(find_info(upgrades, name)->first_version, DATA_VERSION);
}

int biome_first_version(const upgrades_t *upgrades, const char *name) {
    return max_int(name_map_get(&upgrades->version_by_biome, text_of(name)), DATA_VERSION);
}

// Takes a name back to before the change. False if the state did not exist then.
static bool undo_change(const property_change_t *change, state_name_t *name) {
    for (int i = 0; i < name->pair_count; i++) {
        property_pair_t *pair = &name->pairs[i];
        if (text_compare(pair->key, change->pair.key) != 0) continue;
        if (text_compare(pair->value, change->pair.value) != 0)
            return change->kind != PROPERTY_ADDED;
        if (change->kind == VALUE_ADDED) return false;
        if (change->kind == PAIR_RESPELLED) *pair = change->old_pair;
        else memmove(pair, pair + 1, sizeof *pair * (size_t)(--name->pair_count - i));
        break;
    }
    return true;
}

static bool has_block(const block_info_t *info, int version) {
    return version >= info->first_version || info->old_name;
}

// Respells a name of the registry's for a version, and says whether that has the state.
static bool respell(const block_info_t *info, state_name_t *name, int version) {
    bool exists = has_block(info, version);
    for (const property_change_t *change = info->changes; change; change = change->next)
        if (version < change->version && !undo_change(change, name)) exists = false;
    if (info->old_name && version < info->old_name_before) name->block = text_of(info->old_name);
    if (info->new_name && version > info->renamed_after) name->block = text_of(info->new_name);
    return exists;
}

bool block_exists_in(const upgrades_t *upgrades, const char *name, int data_version) {
    return has_block(find_info(upgrades, name), data_version);
}

bool state_exists_in(const upgrades_t *upgrades, const registry_t *registry, state_t state,
                     int data_version) {
    const block_info_t *info = find_info(upgrades, registry_block(registry, state)->name);
    if (!info->changes) return has_block(info, data_version);
    state_name_t name = state_name_of(registry, state);
    return respell(info, &name, data_version);
}

state_name_t state_spell_for(const upgrades_t *upgrades, const registry_t *registry, state_t state,
                             int data_version) {
    state_name_t name = state_name_of(registry, state);
    const block_info_t *info = find_info(upgrades, name.block.data);
    respell(info, &name, data_version);
    name.is_final = info->is_new_name && data_version >= info->old_name_before;
    return name;
}

bool state_name_convert(const upgrades_t *upgrades, state_name_t *name, int from, int to) {
    *name = upgraded_name(upgrades, from, name);
    const path_t full = full_name_of(name->block);
    return respell(find_info(upgrades, full.text), name, to);
}

bool biome_exists_in(const upgrades_t *upgrades, const char *name, int data_version) {
    return name_map_get(&upgrades->version_by_biome, text_of(name)) <= data_version;
}

const char *biome_spell_for(const upgrades_t *upgrades, const char *name, int data_version) {
    (void)data_version;
    return upgrade_biome_name(upgrades, 0, text_of(name)).data;
}

const block_entity_type_t *block_entity_type_of(const upgrades_t *upgrades, const char *block) {
    return find_info(upgrades, block)->entity_type;
}
