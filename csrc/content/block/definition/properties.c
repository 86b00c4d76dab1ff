#include "content/block/definition/properties.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"

static const char *BOOLEAN_VALUES[] = {"false", "true"};
static const char *DIRECTION_VALUES[] = {"north", "south", "west", "east"};

static bool check_word(yml_t word, cr_error *error) {
    if (block_check_word(yml_text(word), error)) return true;
    yml_locate_error(word, error);
    return false;
}

static bool allocate_values(yml_t source, int64_t count, arena_t *arena, property_t *property,
                            cr_error *error) {
    if (count < 1 || count > VALUE_LIMIT)
        return yml_fail(source, error, "%s needs 1 to %d values", property->name, VALUE_LIMIT);
    property->value_count = (int)count;
    property->values = allocated(arena_alloc(arena, (size_t)count * sizeof(char *)), error);
    return property->values != NULL;
}

static bool read_listed_values(yml_t list, arena_t *arena, property_t *property, cr_error *error) {
    if (!allocate_values(list, yml_count(list), arena, property, error)) return false;
    for (int i = 0; i < property->value_count; i++) {
        const yml_t item = yml_item(list, i);
        if (!check_word(item, error)) return false;
        for (int earlier = 0; earlier < i; earlier++)
            if (text_equals(yml_text(item), property->values[earlier]))
                return yml_fail(item, error, "'%s' is listed twice", property->values[earlier]);
        property->values[i] = arena_string(arena, yml_text(item));
        if (!property->values[i]) return fail_no_memory(error);
    }
    return true;
}

// "int" is 0 to 15, and "int(low,high)" includes both ends.
static bool parse_range(text_t text, int64_t *low, int64_t *high) {
    *low = 0;
    *high = 15;
    if (text_equals(text, "int")) return true;
    if (!text_equals(text_split(&text, '('), "int")) return false;
    if (!text_to_integer(text_split(&text, ','), 10, low)) return false;
    if (!text_to_integer(text_split(&text, ')'), 10, high)) return false;
    return *low >= 0 && *high >= *low && *high <= INT16_MAX;
}

static bool read_range(yml_t type, arena_t *arena, property_t *property, cr_error *error) {
    int64_t low = 0;
    int64_t high = 0;
    if (!parse_range(yml_text(type), &low, &high))
        return yml_fail(type, error,
                        "%s must be a list, boolean, direction, int or int(min,max), not '%s'",
                        property->name, yml_text(type).data);
    if (!allocate_values(type, high - low + 1, arena, property, error)) return false;
    for (int i = 0; i < property->value_count; i++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%d", (int)low + i);
        property->values[i] = arena_string(arena, text_of(digits));
        if (!property->values[i]) return fail_no_memory(error);
    }
    return true;
}

static bool read_values(yml_t type, arena_t *arena, property_t *property, cr_error *error) {
    if (yml_is_list(type)) return read_listed_values(type, arena, property, error);
    if (text_equals(yml_text(type), "boolean")) {
        property->values = BOOLEAN_VALUES;
        property->value_count = COUNT_OF(BOOLEAN_VALUES);
        return true;
    }
    if (text_equals(yml_text(type), "direction")) {
        property->values = DIRECTION_VALUES;
        property->value_count = COUNT_OF(DIRECTION_VALUES);
        return true;
    }
    return read_range(type, arena, property, error);
}

static int compare_properties(const void *a, const void *b) {
    return strcmp(((const property_t *)a)->name, ((const property_t *)b)->name);
}

static bool check_mapping(yml_t value, cr_error *error) {
    const bool is_blank = !yml_is_list(value) && yml_text(value).length == 0;
    if (!is_blank) return yml_fail(value, error, "expected 'property: value' pairs");
    return true;
}

bool properties_read(yml_t mapping, arena_t *arena, block_t *block, cr_error *error) {
    if (!check_mapping(mapping, error)) return false;
    const int count = yml_count(mapping);
    if (count > PROPERTY_LIMIT)
        return yml_fail(mapping, error, "more than %d properties", PROPERTY_LIMIT);
    block->properties = arena_zeroed(arena, (size_t)count * sizeof(property_t));
    if (!block->properties) return fail_no_memory(error);
    for (int i = 0; i < count; i++) {
        const yml_t key = yml_key(mapping, i);
        if (!check_word(key, error)) return false;
        if (block_find_property(block, yml_text(key)) != NO_INDEX)
            return yml_fail(key, error, "'%s' is listed twice", yml_text(key).data);
        property_t *property = &block->properties[block->property_count++];
        property->name = allocated(arena_string(arena, yml_text(key)), error);
        if (!property->name) return false;
        if (!read_values(yml_item(mapping, i), arena, property, error)) return false;
    }
    qsort(block->properties, (size_t)count, sizeof(property_t), compare_properties);
    return true;
}

// A property or value that the block lacks gives NO_INDEX if it is inherited, and else an error.
static bool find_value(const block_t *block, yml_t key, yml_t word, bool is_inherited, int *value,
                       cr_error *error) {
    const int property = block_find_property(block, yml_text(key));
    *value = block_find_value(block, property, yml_text(word));
    for (int i = 0; *value == NO_INDEX && i < COUNT_OF(BOOLEAN_VALUES); i++) // YAML also has True
        if (ascii_equals_any_case(yml_text(word).data, BOOLEAN_VALUES[i]))
            *value = block_find_value(block, property, text_of(BOOLEAN_VALUES[i]));
    if (*value != NO_INDEX || is_inherited) return true;
    if (property == NO_INDEX)
        return yml_fail(key, error, "%s has no property '%s'", block->name, yml_text(key).data);
    return yml_fail(word, error, "'%s' is not a value of %s", yml_text(word).data,
                    yml_text(key).data);
}

bool properties_read_default(yml_t mapping, block_t *block, bool is_inherited, cr_error *error) {
    if (!check_mapping(mapping, error)) return false;
    for (int i = 0; i < yml_count(mapping); i++) {
        const yml_t key = yml_key(mapping, i);
        int value = 0;
        if (!find_value(block, key, yml_item(mapping, i), is_inherited, &value, error))
            return false;
        if (value == NO_INDEX) continue;
        block->default_state = block_with_value(block, block->default_state,
                                                block_find_property(block, yml_text(key)), value);
    }
    return true;
}

bool properties_read_test(yml_t mapping, const block_t *block, bool is_inherited,
                          state_test_t *test, cr_error *error) {
    *test = (state_test_t){0};
    if (!check_mapping(mapping, error)) return false;
    for (int i = 0; i < yml_count(mapping); i++) {
        const yml_t key = yml_key(mapping, i);
        const yml_t wanted = yml_item(mapping, i);
        const bool several = yml_is_list(wanted);
        uint64_t allowed = 0;
        for (int j = 0; j < (several ? yml_count(wanted) : 1); j++) {
            int value = 0;
            if (!find_value(block, key, several ? yml_item(wanted, j) : wanted, is_inherited,
                            &value, error))
                return false;
            if (value != NO_INDEX) allowed |= UINT64_C(1) << value;
        }
        if (allowed) test->excluded[block_find_property(block, yml_text(key))] |= ~allowed;
        else test->never = true;
    }
    return true;
}
