#include "content/block/state_name.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/suggest.h"

enum { NAME_SIZE = 256 };

static void format_pair(int index, property_pair_t pair, buffer_t *out) {
    uint8_t *at = buffer_extend(out, pair.key.length + pair.value.length + 2);
    if (!at) return;
    *at++ = index == 0 ? '[' : ',';
    memcpy(at, pair.key.data, pair.key.length);
    at += pair.key.length;
    *at++ = '=';
    memcpy(at, pair.value.data, pair.value.length);
}

void state_name_format(const state_name_t *name, buffer_t *out) {
    buffer_append(out, name->block.data, name->block.length);
    for (int i = 0; i < name->pair_count; i++) format_pair(i, name->pairs[i], out);
    if (name->pair_count > 0) buffer_append_string(out, "]");
}

state_name_t state_name_of(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    state_name_t name = {.block = text_of(block->name),
                         .pair_count = block->property_count,
                         .data_version = block->data_version};
    for (int i = 0; i < block->property_count; i++) {
        const property_t *property = &block->properties[i];
        const char *value = property->values[block_value_index(block, state, i)];
        name.pairs[i] = (property_pair_t){text_of(property->name), text_of(value)};
    }
    return name;
}

void state_format(const registry_t *registry, state_t state, buffer_t *out) {
    const state_name_t name = state_name_of(registry, state);
    state_name_format(&name, out);
}

// Ends the line that starts at `line`, and begins another with the same first `length` bytes.
static void repeat_line(buffer_t *out, size_t line, size_t length) {
    uint8_t *at = buffer_extend(out, 2 + length);
    if (!at) return;
    at[0] = ']';
    at[1] = '\n';
    memcpy(at + 2, out->data + line, length);
}

// The last property varies fastest. So this writes each of one property's values in turn, followed
// by every combination of the later ones, and copies what comes before it from line to line.
static void format_combinations(const block_t *block, int index, size_t *line, buffer_t *out) {
    if (index == block->property_count) return;
    const property_t *property = &block->properties[index];
    const text_t key = text_of(property->name);
    const size_t shared_length = out->size - *line;
    for (int i = 0; i < property->value_count; i++) {
        if (i > 0) {
            repeat_line(out, *line, shared_length);
            *line = out->size - shared_length;
        }
        format_pair(index, (property_pair_t){key, text_of(property->values[i])}, out);
        format_combinations(block, index + 1, line, out);
    }
}

void block_format_states(const block_t *block, buffer_t *out) {
    size_t line = out->size;
    buffer_append_string(out, block->name);
    format_combinations(block, 0, &line, out);
    if (block->property_count > 0) buffer_append_string(out, "]");
}

static text_t without_default_namespace(text_t name) {
    text_take_prefix(&name, "minecraft:");
    return name;
}

static text_t without_namespace(text_t name) {
    if (text_contains(name, ':')) text_split(&name, ':');
    return name;
}

// The block whose name is closest to a mistyped one, without "minecraft:", or NULL if none is
// close.
static const char *suggest_block(registry_t *registry, text_t typed) {
    suggester_t suggester = suggester_start(without_default_namespace(typed));
    const char *in_other_namespace = NULL; // the same name in another namespace
    pthread_mutex_lock(&registry->mutex);
    for (int i = 0; i < registry->block_count; i++) {
        const text_t name = without_default_namespace(text_of(registry->blocks[i].name));
        suggester_add(&suggester, name.data);
        if (!in_other_namespace &&
            text_compare(without_namespace(name), without_namespace(typed)) == 0)
            in_other_namespace = name.data;
    }
    pthread_mutex_unlock(&registry->mutex);
    const bool has_namespace = text_contains(typed, ':');
    if (has_namespace && suggester.nearest) return suggester.nearest;
    return in_other_namespace ? in_other_namespace : suggester.nearest;
}

static void append_to_message(cr_error *error, const char *separator, const char *word) {
    const size_t used = strlen(error->message);
    snprintf(error->message + used, sizeof error->message - used, "%s%s", separator, word);
}

static void append_property_names(const block_t *block, cr_error *error) {
    for (int i = 0; i < block->property_count; i++)
        append_to_message(error, i == 0 ? "; it has " : ", ", block->properties[i].name);
}

static void append_value_names(const property_t *property, cr_error *error) {
    for (int i = 0; i < property->value_count; i++)
        append_to_message(error, i == 0 ? "; choose from " : ", ", property->values[i]);
}

static bool find_defined(const registry_t *registry, const state_name_t *name, state_t *state,
                         cr_error *error) {
    const int index = name_map_get(&registry->block_by_name, name->block);
    if (index == MAP_ABSENT)
        return fail(error, CR_BAD_ARGUMENT, "no block '%.*s'", TEXT_ARGS(name->block));
    const block_t *block = &registry->blocks[index];
    *state = block->default_state;
    for (int i = 0; i < name->pair_count; i++) {
        const property_pair_t pair = name->pairs[i];
        const int property = block_find_property(block, pair.key);
        if (property == NO_INDEX) {
            error_set(error, CR_BAD_ARGUMENT, "%s has no property '%.*s'", block->name,
                      TEXT_ARGS(pair.key));
            append_property_names(block, error);
            return false;
        }
        const int value = block_find_value(block, property, pair.value);
        if (value == NO_INDEX) {
            error_set(error, CR_BAD_ARGUMENT, "'%.*s' is not a value of %s's %.*s",
                      TEXT_ARGS(pair.value), block->name, TEXT_ARGS(pair.key));
            append_value_names(&block->properties[property], error);
            return false;
        }
        *state = block_with_value(block, *state, property, value);
    }
    return true;
}

// Makes a block for one unknown state: each of its properties has a single value.
static bool copy_as_block(const state_name_t *name, arena_t *arena, block_t *block) {
    const size_t count = (size_t)name->pair_count;
    const char **values = arena_alloc(arena, count * sizeof *values);
    *block = (block_t){
        .name = arena_string(arena, name->block),
        .properties = arena_alloc(arena, count * sizeof(property_t)),
        .property_count = name->pair_count,
        .data_version = name->data_version,
    };
    bool ok = values && block->name && block->properties;
    for (size_t i = 0; ok && i < count; i++) {
        values[i] = arena_string(arena, name->pairs[i].value);
        block->properties[i] = (property_t){.name = arena_string(arena, name->pairs[i].key),
                                            .values = &values[i],
                                            .value_count = 1};
        ok = values[i] && block->properties[i].name;
    }
    return ok && block_number_states(block);
}

state_t state_with_properties(const block_t *block, state_t state, const state_name_t *name) {
    for (int i = 0; i < name->pair_count; i++) {
        const int property = block_find_property(block, name->pairs[i].key);
        const int value = block_find_value(block, property, name->pairs[i].value);
        if (value != NO_INDEX) state = block_with_value(block, state, property, value);
    }
    return state;
}

static bool set_unknown_state_attributes(registry_t *registry, const state_name_t *name,
                                         state_t state) {
    const state_attributes_t solid = {.light_filter = LIGHT_MAX,
                                      .tint = NO_TINT,
                                      .height_class = HEIGHT_CLASS_GROUND,
                                      .opaque = true,
                                      .has_model = true,
                                      .shape = SHAPE_CUBE,
                                      .collision = SHAPE_CUBE};
    const int known = name_map_get(&registry->block_by_name, name->block);
    if (known == MAP_ABSENT) return registry_set_attributes(registry, state, &solid);
    // A known block may come with another version's properties. Those that it has still count.
    const block_t *block = &registry->blocks[known];
    registry->fallback_state[state] = state_with_properties(block, block->default_state, name);
    registry_copy_attributes(registry, state, registry->fallback_state[state], 1);
    return true;
}

// A state cannot be removed again, so its entry in the map is reserved before it is added.
static bool add_unknown(registry_t *registry, const state_name_t *name, text_t text, state_t *state,
                        cr_error *error) {
    block_t unknown;
    int *map_value = name_map_reserve(&registry->unknown_by_text, text);
    if (!map_value) return fail_no_memory(error);
    if (!copy_as_block(name, &registry->arena, &unknown)) return fail_no_memory(error);
    const block_t *block = registry_add_block(registry, unknown, error);
    if (!block) return false;
    *state = block->first_state;
    if (!set_unknown_state_attributes(registry, name, *state)) return fail_no_memory(error);
    *map_value = *state;
    return true;
}

static int compare_pairs(const void *a, const void *b) {
    return text_compare(((const property_pair_t *)a)->key, ((const property_pair_t *)b)->key);
}

// If the policy refuses the state, `error` keeps the reason why it is not a defined one.
static bool find_unknown(registry_t *registry, state_name_t *name, unknown_policy_t policy,
                         state_t *state, cr_error *error) {
    qsort(name->pairs, (size_t)name->pair_count, sizeof *name->pairs, compare_pairs);
    buffer_t canonical = {0};
    state_name_format(name, &canonical);
    if (canonical.failed) {
        buffer_free(&canonical);
        return fail_no_memory(error);
    }
    const text_t text = buffer_text(&canonical);
    pthread_mutex_lock(&registry->mutex);
    const int found = name_map_get(&registry->unknown_by_text, text);
    bool ok = found != MAP_ABSENT;
    if (ok) *state = (state_t)found;
    else if (policy == UNKNOWN_KEPT) ok = add_unknown(registry, name, text, state, error);
    pthread_mutex_unlock(&registry->mutex);
    buffer_free(&canonical);
    return ok;
}

// The registry keeps strings, which a NUL would cut short, and a save has 16 bits for their length.
static bool is_unstorable(text_t part) {
    return text_contains(part, '\0') || part.length > UINT16_MAX;
}

static bool has_unstorable_part(const state_name_t *name) {
    bool found = is_unstorable(name->block);
    for (int i = 0; i < name->pair_count; i++)
        found |= is_unstorable(name->pairs[i].key) || is_unstorable(name->pairs[i].value);
    return found;
}

static bool fail_as_unknown(registry_t *registry, text_t block, cr_error *error) {
    const char *hint = suggest_block(registry, block);
    if (!hint) return fail(error, CR_BAD_ARGUMENT, "no block '%.*s'", TEXT_ARGS(block));
    if (text_equals(block, hint))
        return fail(error, CR_BAD_ARGUMENT, "no state of '%s' has just those properties", hint);
    return fail(error, CR_BAD_ARGUMENT, "no block '%.*s'; did you mean '%s'?", TEXT_ARGS(block),
                hint);
}

// Adds the default namespace to a name that has none. The result may point into `storage`.
static text_t qualified(text_t block, char storage[NAME_SIZE]) {
    if (text_contains(block, ':') || block.length >= NAME_SIZE / 2) return block;
    snprintf(storage, NAME_SIZE, "minecraft:%.*s", TEXT_ARGS(block));
    return text_of(storage);
}

bool state_resolve(registry_t *registry, const state_name_t *name, unknown_policy_t policy,
                   state_t *state, cr_error *error) {
    if (has_unstorable_part(name))
        return fail(error, policy == UNKNOWN_KEPT ? CR_DAMAGED : CR_BAD_ARGUMENT,
                    "a state of '%.*s' has a NUL in its name, or over 65,535 bytes",
                    name->block.length < NAME_SIZE ? (int)name->block.length : NAME_SIZE,
                    name->block.data);
    char storage[NAME_SIZE];
    state_name_t full = *name;
    full.block = qualified(name->block, storage);
    if (find_defined(registry, &full, state, error)) return true;
    return find_unknown(registry, &full, policy, state, error);
}

static bool split_name(text_t text, state_name_t *name) {
    const bool has_properties = text_contains(text, '[');
    *name = (state_name_t){.block = text_trim(text_split(&text, '['))};
    if (!has_properties) return name->block.length > 0;
    if (!text_take_suffix(&text, "]")) return false;
    while (text_trim(text).length > 0) {
        text_t pair = text_split(&text, ',');
        if (name->pair_count == PROPERTY_LIMIT || !text_contains(pair, '=')) return false;
        const text_t key = text_trim(text_split(&pair, '='));
        name->pairs[name->pair_count++] = (property_pair_t){key, text_trim(pair)};
    }
    return true;
}

bool state_split(text_t text, state_name_t *name, cr_error *error) {
    if (!split_name(text_trim(text), name))
        return fail(error, CR_BAD_ARGUMENT, "'%.*s' is not of the form name[property=value,...]",
                    TEXT_ARGS(text));
    return true;
}

bool state_parse(registry_t *registry, text_t text, unknown_policy_t policy, state_t *state,
                 cr_error *error) {
    state_name_t name;
    if (!state_split(text, &name, error)) return false;
    if (state_resolve(registry, &name, policy, state, error)) return true;
    if (policy == UNKNOWN_KEPT || error->status != CR_BAD_ARGUMENT || has_unstorable_part(&name))
        return false;
    char storage[NAME_SIZE];
    if (name_map_get(&registry->block_by_name, qualified(name.block, storage)) != MAP_ABSENT)
        return false;
    return fail_as_unknown(registry, name.block, error);
}

uint64_t state_hash(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    uint64_t hash = (uint64_t)(state - block->first_state);
    for (const char *c = block->name; *c; c++) hash = hash_combine(hash, (uint8_t)*c);
    return hash;
}
