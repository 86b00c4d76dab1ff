#include "content/block/selector.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_NAMESPACE "minecraft:"

static bool is_wildcard(char letter) { return letter == '*' || letter == '?'; }

// Comparing the ends, up to the nearest wildcard, rules out most names far sooner than fnmatch.
static bool ends_agree(text_t pattern, text_t name) {
    for (size_t i = 1; i <= pattern.length && !is_wildcard(pattern.data[pattern.length - i]); i++)
        if (i > name.length || name.data[name.length - i] != pattern.data[pattern.length - i])
            return false;
    return true;
}

static bool name_matches(const state_name_t *pattern, const block_t *block) {
    if (!ends_agree(pattern->block, text_of(block->name))) return false;
    return fnmatch(pattern->block.data, block->name, FNM_NOESCAPE) == 0;
}

static bool some_state_matches(const state_name_t *pattern, const block_t *block) {
    for (int i = 0; i < pattern->pair_count; i++) {
        const int property = block_find_property(block, pattern->pairs[i].key);
        if (block_find_value(block, property, pattern->pairs[i].value) == NO_INDEX) return false;
    }
    return name_matches(pattern, block);
}

static bool properties_match(const state_name_t *pattern, const block_t *block, state_t state) {
    for (int i = 0; i < pattern->pair_count; i++) {
        const int property = block_find_property(block, pattern->pairs[i].key);
        if (property == NO_INDEX || block_find_value(block, property, pattern->pairs[i].value) !=
                                        block_value_index(block, state, property))
            return false;
    }
    return true;
}

match_t selector_test(const selector_t *selector, state_t state) {
    const block_t *block = registry_block(selector->registry, state);
    for (int i = 0; i < selector->count; i++)
        if (properties_match(&selector->patterns[i], block, state) &&
            name_matches(&selector->patterns[i], block))
            return MATCH_YES;
    return MATCH_NO;
}

static bool has_match(registry_t *registry, const state_name_t *pattern) {
    bool found = false;
    pthread_mutex_lock(&registry->mutex);
    for (int i = 0; !found && i < registry->block_count; i++)
        found = some_state_matches(pattern, &registry->blocks[i]);
    pthread_mutex_unlock(&registry->mutex);
    return found;
}

int selector_first_unmatched(const selector_t *selector) {
    for (int i = 0; i < selector->count; i++)
        if (!has_match(selector->registry, &selector->patterns[i])) return i;
    return NO_INDEX;
}

static bool read_pattern(const char *text, arena_t *names, state_name_t *pattern, cr_error *error) {
    if (!text) return fail(error, CR_BAD_ARGUMENT, "a pattern is NULL");
    if (!state_split(text_of(text), pattern, error)) return false;
    if (pattern->block.data[0] == '#')
        return fail(error, CR_BAD_ARGUMENT,
                    "'%s' is a tag, and patterns have no tags; name the blocks, as in '*_log'",
                    text);
    const size_t size = sizeof DEFAULT_NAMESPACE + pattern->block.length;
    char *name = allocated(arena_alloc(names, size), error);
    if (!name) return false;
    text_join(name, size, text_of(""), text_contains(pattern->block, ':') ? "" : DEFAULT_NAMESPACE,
              pattern->block);
    pattern->block = text_of(name);
    return true;
}

selector_t *selector_parse(registry_t *registry, const cr_selection *selection, cr_error *error) {
    if (selection->count < 1 || !selection->patterns) {
        error_set(error, CR_BAD_ARGUMENT, "a selection needs at least one block or pattern");
        return NULL;
    }
    selector_t *selector = allocated(
        calloc(1, sizeof *selector + (size_t)selection->count * sizeof(state_name_t)), error);
    if (!selector) return NULL;
    selector->registry = registry;
    selector->count = selection->count;
    for (int i = 0; i < selection->count; i++) {
        if (read_pattern(selection->patterns[i], &selector->names, &selector->patterns[i], error))
            continue;
        selector_destroy(selector);
        return NULL;
    }
    return selector;
}

// Parsing a pattern with no wildcard as a state gives a better message: which part is wrong, and
// what may have been meant.
static void explain_mismatch(registry_t *registry, const char *text, const state_name_t *pattern,
                             cr_error *error) {
    state_t state = STATE_AIR;
    const bool has_wildcard = strpbrk(pattern->block.data, "*?") != NULL;
    if (!has_wildcard && !state_parse(registry, text_of(text), UNKNOWN_REFUSED, &state, error))
        return;
    error_set(error, CR_BAD_ARGUMENT, "no block matches '%s'", text);
}

selector_t *selector_create(registry_t *registry, const cr_selection *selection, cr_error *error) {
    selector_t *selector = selector_parse(registry, selection, error);
    if (!selector) return NULL;
    const int unmatched = selector_first_unmatched(selector);
    if (unmatched == NO_INDEX) return selector;
    explain_mismatch(registry, selection->patterns[unmatched], &selector->patterns[unmatched],
                     error);
    selector_destroy(selector);
    return NULL;
}

void selector_destroy(selector_t *selector) {
    if (selector) arena_free(&selector->names);
    free(selector);
}

static void select_in_block(const state_name_t *pattern, const block_t *block, bool *selected) {
    if (!some_state_matches(pattern, block)) return;
    for (int i = 0; i < block->state_count; i++) {
        const state_t state = (state_t)(block->first_state + i);
        if (properties_match(pattern, block, state)) selected[state] = true;
    }
}

bool select_states(registry_t *registry, const cr_selection *selection, bool selected[STATE_LIMIT],
                   cr_error *error) {
    selector_t *selector = selector_create(registry, selection, error);
    if (!selector) return false;
    memset(selected, false, STATE_LIMIT * sizeof *selected);
    pthread_mutex_lock(&registry->mutex);
    for (int i = 0; i < selector->count; i++)
        for (int block = 0; block < registry->block_count; block++)
            select_in_block(&selector->patterns[i], &registry->blocks[block], selected);
    pthread_mutex_unlock(&registry->mutex);
    selector_destroy(selector);
    return true;
}

bool block_state_passes(const block_t *block, state_t state, const state_test_t *test) {
    state_values_t values = {0};
    for (int i = 0; i < block->property_count; i++)
        values.index[i] = (uint8_t)block_value_index(block, state, i);
    return state_passes(test, block, &values);
}
