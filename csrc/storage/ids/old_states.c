#include "storage/ids/old_states.h"

#include <fnmatch.h>

#include "os/system.h"

enum { OLD_NAME_SIZE = 64 }; // no rule is for a longer name

bool old_states_open(old_states_t *old, cr_error *error) {
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    const path_t path = path_format("%s/data/old_states.yml", assets.text);
    return yml_open(&old->file, path.text, &old->rules, error);
}

void old_states_close(old_states_t *old) { yml_close(&old->file); }

// Empty if the state has no such property.
static text_t value_of(const state_name_t *name, text_t key) {
    for (int i = 0; i < name->pair_count; i++)
        if (text_compare(name->pairs[i].key, key) == 0) return name->pairs[i].value;
    return text_of("");
}

static bool matches(const state_name_t *pattern, const state_name_t *name) {
    char glob[OLD_NAME_SIZE];
    char block[OLD_NAME_SIZE];
    if (!text_join(glob, sizeof glob, pattern->block, "", text_of(""))) return false;
    if (!text_join(block, sizeof block, name->block, "", text_of(""))) return false;
    if (fnmatch(glob, block, 0) != 0) return false;
    for (int i = 0; i < pattern->pair_count; i++)
        if (text_compare(value_of(name, pattern->pairs[i].key), pattern->pairs[i].value) != 0)
            return false;
    return true;
}

// Appends the template, with each {property} replaced by the state's value, and {name} by its
// block. False if the state lacks such a property.
static bool fill_in(text_t template, const state_name_t *name, buffer_t *out) {
    while (template.length > 0) {
        const text_t literal = text_split(&template, '{');
        buffer_append(out, literal.data, literal.length);
        const text_t key = text_split(&template, '}');
        if (key.length == 0) continue;
        const text_t value = text_equals(key, "name") ? name->block : value_of(name, key);
        if (value.length == 0) return false;
        buffer_append(out, value.data, value.length);
    }
    return true;
}

// Appends the result of the first rule that matches the state, or else the state's own name.
static bool apply_rules(const old_states_t *old, const state_name_t *name, buffer_t *out,
                        cr_error *error) {
    const size_t start = out->size;
    for (int i = 0; i < yml_count(old->rules); i++) {
        state_name_t pattern;
        if (!state_split(yml_text(yml_key(old->rules, i)), &pattern, error)) return false;
        if (!matches(&pattern, name)) continue;
        if (fill_in(yml_text(yml_item(old->rules, i)), name, out)) return true;
        out->size = start;
    }
    buffer_append(out, name->block.data, name->block.length);
    return true;
}

static bool resolve_renamed(registry_t *registry, const state_name_t *name, const buffer_t *text,
                            state_t *state, cr_error *error) {
    if (text->failed) return fail_no_memory(error);
    state_name_t renamed;
    if (!state_split((text_t){(const char *)text->data, text->size}, &renamed, error)) return false;
    const int index = name_map_get(&registry->block_by_name, renamed.block);
    if (index == MAP_ABSENT) return state_resolve(registry, name, UNKNOWN_KEPT, state, error);
    const block_t *block = &registry->blocks[index];
    *state = state_with_properties(block, block->default_state, name);
    *state = state_with_properties(block, *state, &renamed);
    return true;
}

bool old_states_resolve(const old_states_t *old, registry_t *registry, const state_name_t *name,
                        state_t *state, cr_error *error) {
    state_name_t bare = *name;
    text_take_prefix(&bare.block, "minecraft:");
    if (text_contains(bare.block, ':'))
        return state_resolve(registry, name, UNKNOWN_KEPT, state, error);
    buffer_t text = {0};
    buffer_append_string(&text, "minecraft:");
    bool ok = apply_rules(old, &bare, &text, error);
    if (ok) ok = resolve_renamed(registry, name, &text, state, error);
    buffer_free(&text);
    return ok;
}
