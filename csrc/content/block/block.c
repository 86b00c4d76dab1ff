#include "content/block/block.h"

#include <assert.h>

#include "base/ascii.h"

static bool is_word(text_t text) {
    if (text.length == 0 || text.length > WORD_LIMIT) return false;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.data[i];
        if (!ascii_is_letter_or_digit(c) && c != '_' && c != '-' && c != '.') return false;
    }
    return true;
}

bool block_check_word(text_t word, cr_error *error) {
    if (is_word(word)) return true;
    return fail(error, CR_DAMAGED,
                "'%.*s' cannot be a property's name or value: "
                "use 1 to %d of A-Z, a-z, 0-9, '_', '-' and '.'",
                (int)(word.length < WORD_LIMIT ? word.length : WORD_LIMIT), word.data, WORD_LIMIT);
}

bool block_number_states(block_t *block) {
    block->state_count = 1;
    for (int i = block->property_count - 1; i >= 0; i--) {
        block->properties[i].stride = block->state_count;
        block->state_count *= block->properties[i].value_count;
        if (block->state_count > BLOCK_STATE_LIMIT) return false;
    }
    return true;
}

int block_find_property(const block_t *block, text_t name) {
    for (int i = 0; i < block->property_count; i++)
        if (text_equals(name, block->properties[i].name)) return i;
    return NO_INDEX;
}

int block_find_value(const block_t *block, int property, text_t value) {
    if (property == NO_INDEX) return NO_INDEX;
    const property_t *info = &block->properties[property];
    for (int i = 0; i < info->value_count; i++)
        if (text_equals(value, info->values[i])) return i;
    return NO_INDEX;
}

int block_value_index(const block_t *block, state_t state, int property) {
    assert(property >= 0 && property < block->property_count);
    assert(state >= block->first_state && state - block->first_state < block->state_count);
    const property_t *info = &block->properties[property];
    return (state - block->first_state) / info->stride % info->value_count;
}

state_t block_with_value(const block_t *block, state_t state, int property, int value) {
    assert(value >= 0 && value < block->properties[property].value_count);
    const int steps = value - block_value_index(block, state, property);
    return (state_t)(state + steps * block->properties[property].stride);
}

const char *block_value(const block_t *block, state_t state, const char *property) {
    const int index = block_find_property(block, text_of(property));
    if (index == NO_INDEX) return "";
    return block->properties[index].values[block_value_index(block, state, index)];
}

void state_values_advance(state_values_t *values, const block_t *block) {
    for (int i = block->property_count - 1; i >= 0; i--) {
        if (++values->index[i] < block->properties[i].value_count) return;
        values->index[i] = 0;
    }
}

bool state_passes(const state_test_t *test, const block_t *block, const state_values_t *values) {
    uint64_t fails = test->never;
    for (int i = 0; i < block->property_count; i++) fails |= test->excluded[i] >> values->index[i];
    return !(fails & 1);
}
