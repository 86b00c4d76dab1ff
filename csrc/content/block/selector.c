#include "content/block/selector.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_NAMESPACE "minecraft:"

static bool name_matches(const state_name_t *pattern, const block_t *block) {
    return fnmatch(pattern->block.data, block->name, FNM_NOESCAPE) == 0;
}

static bool some_state_matches(const state_name_t *pattern, const block_t *block) {
    for (int i = 0; i < pattern->pair_count; i++) {
        const int property = block_find_property(block, pattern->pairs[i].key);
        if (block_find_value(block, property, pattern->pairs[i].value) == NO_INDEX) return false;
    }
    return name_matches(pattern, block);
}

static bool state_matches(const state_name_t *pattern, const block_t *block, state_t state) {
    for (int i = 0; i < pattern->pair_count; i++) {
        const int property = block_find_property(block, pattern->pairs[i].key);
        if (property == NO_INDEX || block_find_value(block, property, pattern->pairs[i].value) !=
                                        block_value_index(block, state, property))
            return false;
    }
    return name_matches(pattern, block);
}

match_t selector_test(const selector_t *selector, state_t state) {
    const block_t *block = registry_block(selector->registry, state);
    for (int i = 0; i < selector->count; i++)
        if (state_matches(&selector->patterns[i], block, state)) return MATCH_YES;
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

bool select_states(registry_t *registry, const cr_selection *selection, bool selected[STATE_LIMIT],
                   cr_error *error) {
    selector_t *selector = selector_create(registry, selection, error);
    if (!selector) return false;
    pthread_mutex_lock(&registry->mutex);
    for (int state = 0; state < STATE_LIMIT; state++)
        selected[state] = state < registry->state_count && selector_has(selector, (state_t)state);
    pthread_mutex_unlock(&registry->mutex);
    selector_destroy(selector);
    return true;
}
