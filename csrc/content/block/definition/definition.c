#include "content/block/definition/definition.h"

#include <string.h>

#include "base/numbers.h"
#include "content/block/behaviour/behaviour.h"
#include "content/block/definition/properties.h"
#include "content/block/definition/rules.h"

// Built-in and packs' states stop short of the end, to leave room for those that saves bring.
enum { DEFINED_STATE_LIMIT = STATE_LIMIT - 4096 };

// Once broken definitions have wasted this much work, only small blocks are tried.
enum { WASTED_STATE_LIMIT = STATE_LIMIT, SMALL_BLOCK_STATES = 256 };

static bool affects_states(text_t key) {
    return rules_has_key(key) || text_equals(key, "properties") ||
           text_equals(key, "default_state") || text_equals(key, "<<");
}

static const char *const OTHER_KEYS[] = {
    "block_class", "base_class", "blockstate",    "model",  "numeric_id", "display_name",
    "hardness",    "properties", "default_state", "states", "when"};

static bool is_known_key(text_t key) {
    return text_is_one_of(key, OTHER_KEYS, COUNT_OF(OTHER_KEYS)) || affects_states(key) ||
           behaviour_has_key(key);
}

static suggestion_t suggest_key(text_t typed, bool is_rule) {
    suggester_t suggester = suggester_start(typed);
    rules_suggest_keys(&suggester);
    for (int i = 0; !is_rule && i < COUNT_OF(OTHER_KEYS); i++)
        suggester_add(&suggester, OTHER_KEYS[i]);
    if (!is_rule) behaviour_suggest_keys(&suggester);
    return suggester_message(&suggester);
}

static void warn_of_unknown_keys(findings_t *findings, yml_t mapping, bool is_rule) {
    for (int i = 0; yml_is_mapping(mapping) && i < yml_count(mapping); i++) {
        const yml_t key = yml_key(mapping, i);
        const text_t word = yml_text(key);
        const bool is_known =
            is_rule ? rules_has_key(word) || text_equals(word, "when") || text_equals(word, "<<")
                    : is_known_key(word);
        if (text_equals(word, "<<") && !yml_is_mapping(yml_item(mapping, i)))
            findings_add(findings, FINDING_WARNING, key.file->path.text, yml_line(key),
                         "'<<' is ignored: it merges one mapping, which may merge another");
        if (is_known && yml_find(mapping, word.data).node == yml_item(mapping, i).node) continue;
        findings_add(findings, FINDING_WARNING, key.file->path.text, yml_line(key),
                     "the key '%s' %s%s", word.data,
                     is_known ? "is repeated, and only the first counts" : "means nothing here",
                     is_known ? "" : suggest_key(word, is_rule).text);
    }
    const yml_t rules = yml_find(mapping, "states");
    for (int i = 0; !is_rule && i < yml_count(rules); i++)
        warn_of_unknown_keys(findings, yml_item(rules, i), true);
}

// Most blocks only name their class, and so have the same states as its other members.
static bool is_plain_member(const inheritance_t *inheritance) {
    for (int i = 0; i < yml_count(inheritance->layers[0]); i++)
        if (affects_states(yml_text(yml_key(inheritance->layers[0], i)))) return false;
    return true;
}

static bool read_name(yml_t value, arena_t *arena, const char **name, cr_error *error) {
    if (!value.node) return true;
    if (yml_text(value).length == 0) return yml_fail(value, error, "expected a name");
    *name = allocated(arena_string(arena, yml_text(value)), error);
    return *name != NULL;
}

static bool is_block_name(const char *name) {
    for (; *name; name++)
        if (*name <= ' ' || *name > '~' || strchr("[]=,", *name)) return false;
    return true;
}

static bool read_identity(const inheritance_t *inheritance, const char *name, arena_t *arena,
                          block_t *block, cr_error *error) {
    const yml_t own = inheritance->layers[0];
    if (!is_block_name(name))
        return yml_fail(own, error,
                        "'%s' cannot be a block's name: use ASCII, without spaces or any of []=,",
                        name);
    block->name = allocated(arena_string(arena, text_of(name)), error);
    if (!block->name) return false;
    if (!yml_read_int(own, "numeric_id", 1, UINT8_MAX, &block->numeric_id, error)) return false;
    if (!read_name(yml_find(own, "blockstate"), arena, &block->blockstate, error)) return false;
    return read_name(yml_find(own, "model"), arena, &block->model, error);
}

static bool read_states(const inheritance_t *inheritance, arena_t *arena, block_t *block,
                        cr_error *error) {
    const yml_t properties = inheritance_find(inheritance, "properties");
    const yml_t defaults = inheritance_owner(inheritance, "default_state");
    if (!properties_read(properties, arena, block, error)) return false;
    if (!block_number_states(block))
        return yml_fail(properties, error, "%s has more than the limit of %d states", block->name,
                        BLOCK_STATE_LIMIT);
    return properties_read_default(yml_find(defaults, "default_state"), block,
                                   defaults.node != inheritance->layers[0].node, error);
}

static state_attributes_t *compute_attributes(const inheritance_t *inheritance,
                                              const block_t *block, arena_t *scratch,
                                              cr_error *error) {
    rules_t rules;
    state_attributes_t *attributes =
        allocated(arena_alloc(scratch, (size_t)block->state_count * sizeof *attributes), error);
    if (!attributes) return NULL;
    if (!rules_read(inheritance, block, scratch, &rules, error)) return NULL;
    state_values_t values = {0};
    for (int i = 0; i < block->state_count; i++, state_values_advance(&values, block)) {
        if (rules_apply(&rules, block, &values, scratch, &attributes[i], error)) continue;
        yml_locate_error(inheritance->layers[0], error);
        return NULL;
    }
    return attributes;
}

static bool check_state_limit(const registry_t *registry, yml_t definition,
                              const block_t *new_block, cr_error *error) {
    if (registry->state_count + new_block->state_count <= DEFINED_STATE_LIMIT) return true;
    return yml_fail(definition, error, "%s takes the packs past their limit of %d block states",
                    new_block->name, DEFINED_STATE_LIMIT);
}

static const block_t *register_block(registry_t *registry, block_t new_block, cr_error *error) {
    if (!name_map_put(&registry->block_by_name, text_of(new_block.name), registry->block_count))
        return allocated(NULL, error);
    return registry_add_block(registry, new_block, error);
}

static bool load_as_copy(registry_t *registry, const inheritance_t *inheritance, block_t new_block,
                         const block_t *original, cr_error *error) {
    new_block.properties = original->properties;
    new_block.property_count = original->property_count;
    new_block.state_count = original->state_count;
    new_block.default_state = (state_t)(original->default_state - original->first_state);
    if (!check_state_limit(registry, inheritance->layers[0], &new_block, error)) return false;
    if (!behaviour_read(inheritance, &registry->arena, &new_block, error)) return false;
    const block_t *block = register_block(registry, new_block, error);
    if (!block) return false;
    registry_copy_attributes(registry, block->first_state, original->first_state,
                             original->state_count);
    return true;
}

static bool load_from_rules(block_loader_t *loader, const inheritance_t *inheritance,
                            block_t new_block, cr_error *error) {
    registry_t *registry = loader->registry;
    arena_reset(&loader->scratch);
    if (!read_states(inheritance, &registry->arena, &new_block, error)) return false;
    if (!check_state_limit(registry, inheritance->layers[0], &new_block, error)) return false;
    if (!behaviour_read(inheritance, &registry->arena, &new_block, error)) return false;
    if (loader->wasted_states > WASTED_STATE_LIMIT && new_block.state_count > SMALL_BLOCK_STATES)
        return yml_fail(inheritance->layers[0], error,
                        "not tried, since broken definitions have passed the limit of %d states",
                        WASTED_STATE_LIMIT);
    const state_attributes_t *attributes =
        compute_attributes(inheritance, &new_block, &loader->scratch, error);
    if (!attributes) {
        loader->wasted_states += new_block.state_count;
        return false;
    }
    const block_t *block = register_block(registry, new_block, error);
    if (!block) return false;
    for (int i = 0; i < block->state_count; i++)
        if (!registry_set_attributes(registry, (state_t)(block->first_state + i), &attributes[i]))
            return fail_no_memory(error);
    return true;
}

bool definition_load(block_loader_t *loader, const char *name, yml_t definition, cr_error *error) {
    registry_t *registry = loader->registry;
    inheritance_t inheritance;
    block_t new_block = {0};
    if (name_map_get(&registry->block_by_name, text_of(name)) != MAP_ABSENT)
        return yml_fail(definition, error, "%s is defined already, and cannot be changed", name);
    if (!inheritance_resolve(&loader->classes, definition, &inheritance, error)) return false;
    if (!read_identity(&inheritance, name, &registry->arena, &new_block, error)) return false;
    warn_of_unknown_keys(loader->findings, definition, false);
    if (!is_plain_member(&inheritance))
        return load_from_rules(loader, &inheritance, new_block, error);

    const uint64_t class_key = (uint64_t)inheritance.class_index;
    const int original = map_get(&loader->plain_members, class_key);
    if (original != MAP_ABSENT)
        return load_as_copy(registry, &inheritance, new_block, &registry->blocks[original], error);
    if (!load_from_rules(loader, &inheritance, new_block, error)) return false;
    if (!map_put(&loader->plain_members, class_key, registry->block_count - 1))
        return fail_no_memory(error);
    return true;
}
