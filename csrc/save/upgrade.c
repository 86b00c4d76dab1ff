#include "save/upgrade.h"

#include <limits.h>
#include <stdlib.h>

#include "base/system.h"
#include "pack/yml.h"

enum { BIOME_NUMBER_LIMIT = 256 };

// Its mappings are keyed by "property=value", and point into the file.
typedef struct {
    int after, before; // it applies to the DataVersions strictly between
    yml_t becomes;     // a block's name, or a mapping to names
    yml_t properties;  // a mapping to other pairs, or to nothing
} block_rule_t;

struct upgrades {
    yml_file_t file;
    arena_t arena;
    ARRAY_OF(block_rule_t) rules;
    name_map_t rule_by_block;

    int biomes_before;
    ARRAY_OF(const char *) new_biome_names;
    name_map_t biome_by_old_name;
    const char *biome_by_number[BIOME_NUMBER_LIMIT];
};

static bool read_blocks(upgrades_t *upgrades, yml_t blocks, cr_error *error) {
    for (int i = 0; i < yml_count(blocks); i++) {
        const yml_t entry = yml_item(blocks, i);
        block_rule_t rule = {INT_MIN, INT_MAX, yml_find(entry, "becomes"),
                             yml_find(entry, "properties")};
        if (!yml_read_int(entry, "after", 0, INT_MAX, &rule.after, error) ||
            !yml_read_int(entry, "before", 0, INT_MAX, &rule.before, error))
            return false;
        if (!array_push(&upgrades->rules, rule) ||
            !name_map_put(&upgrades->rule_by_block, yml_text(yml_key(blocks, i)), i))
            return fail_no_memory(error);
    }
    return true;
}

static const char *full_name(upgrades_t *upgrades, yml_t name) {
    const path_t full = path_format("minecraft:%s", yml_text(name).data);
    return arena_string(&upgrades->arena, text_of(full.text));
}

static bool read_biome_names(upgrades_t *upgrades, yml_t names, cr_error *error) {
    for (int i = 0; i < yml_count(names); i++) {
        const char *name = full_name(upgrades, yml_item(names, i));
        if (!name || !array_push(&upgrades->new_biome_names, name) ||
            !name_map_put(&upgrades->biome_by_old_name, yml_text(yml_key(names, i)), i))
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

upgrades_t *upgrades_load(cr_error *error) {
    upgrades_t *upgrades = allocated(calloc(1, sizeof *upgrades), error);
    path_t assets;
    yml_t root;
    if (!upgrades || !system_asset_folder(&assets, error) ||
        !yml_open(&upgrades->file, path_format("%s/data/upgrades.yml", assets.text).text, &root,
                  error)) {
        free(upgrades);
        return NULL;
    }
    const yml_t biomes = yml_find(root, "biomes");
    if (read_blocks(upgrades, yml_find(root, "blocks"), error) &&
        yml_read_int(biomes, "before", 0, INT_MAX, &upgrades->biomes_before, error) &&
        read_biome_names(upgrades, yml_find(biomes, "names"), error) &&
        read_biome_numbers(upgrades, yml_find(biomes, "numbers"), error))
        return upgrades;
    upgrades_free(upgrades);
    return NULL;
}

void upgrades_free(upgrades_t *upgrades) {
    if (!upgrades) return;
    yml_close(&upgrades->file);
    arena_free(&upgrades->arena);
    free(upgrades->rules.items);
    name_map_free(&upgrades->rule_by_block);
    free(upgrades->new_biome_names.items);
    name_map_free(&upgrades->biome_by_old_name);
    free(upgrades);
}

static text_t without_default_namespace(text_t name) {
    text_take_prefix(&name, "minecraft:");
    return name;
}

static property_pair_t split_pair(text_t text) {
    const text_t key = text_split(&text, '=');
    return (property_pair_t){key, text};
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

// An unknown state is filed by its text, so two spellings of it would otherwise be two states.
static void spell_out_defaults(const registry_t *registry, state_name_t *name) {
    const path_t full = path_format(
        "%s%.*s", text_contains(name->block, ':') ? "" : "minecraft:", TEXT_ARGS(name->block));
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

bool upgrade_state_name(const upgrades_t *upgrades, registry_t *registry, int data_version,
                        const state_name_t *name, state_t *out, cr_error *error) {
    const int index =
        name_map_get(&upgrades->rule_by_block, without_default_namespace(name->block));
    const block_rule_t *rule = index == MAP_ABSENT ? NULL : &upgrades->rules.items[index];
    const bool applies = rule && data_version > rule->after && data_version < rule->before;
    state_name_t upgraded = applies ? apply_rule(rule, name) : *name;
    if (state_resolve(registry, &upgraded, UNKNOWN_REFUSED, out, error)) return true;
    spell_out_defaults(registry, &upgraded);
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
