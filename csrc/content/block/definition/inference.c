// The blockstate file shows which properties and values the block has. The first hint whose name
// suffix and properties fit gives the block's class. If that class has every value that the file
// uses, the block takes the class's properties. Otherwise it gets the file's own, completed with
// the values that a multipart never tests. The result is YAML, loaded like any other definition.
#include "content/block/definition/inference.h"

#include <stdlib.h>

#include "content/block/definition/properties.h"
#include "content/block/definition/property_usage.h"

static bool list_contains(yml_t list, text_t word) {
    for (int i = 0; i < yml_count(list); i++)
        if (!text_compare(yml_text(yml_item(list, i)), word)) return true;
    return false;
}

static bool list_contains_all(yml_t list, const used_property_t *used) {
    for (int i = 0; i < used->value_count; i++)
        if (!list_contains(list, used->values[i])) return false;
    return true;
}

static bool fits_hint(yml_t hint, const char *name, property_usage_t *usage) {
    text_t rest = text_of(name);
    const yml_t wanted = yml_find(hint, "properties");
    for (int i = 0; i < yml_count(wanted); i++) {
        const used_property_t *used = property_usage_find(usage, yml_text(yml_key(wanted, i)));
        if (!used || !list_contains_all(yml_item(wanted, i), used)) return false;
    }
    return text_take_suffix(&rest, yml_text(yml_find(hint, "suffix")).data);
}

// The last hint fits any block.
static yml_t choose_hint(yml_t hints, const char *name, property_usage_t *usage) {
    const yml_t kinds = yml_find(hints, "kinds");
    int index = 0;
    while (index < yml_count(kinds) - 1 && !fits_hint(yml_item(kinds, index), name, usage)) index++;
    return yml_item(kinds, index);
}

// Whether the hint's class has every value that the file uses. The block then takes the class's
// properties, which include those such as `waterlogged` that no blockstate tests.
static bool class_covers(const classes_t *classes, yml_t hint, const property_usage_t *usage,
                         cr_error *error) {
    inheritance_t inheritance;
    block_t member = {0};
    arena_t arena = {0};
    if (!inheritance_resolve(classes, yml_find(hint, "definition"), &inheritance, error))
        return false;
    bool covers =
        properties_read(inheritance_find(&inheritance, "properties"), &arena, &member, error);
    for (int i = 0; i < usage->count; i++) {
        const used_property_t *used = &usage->properties[i];
        for (int j = 0; covers && j < used->value_count; j++)
            covers = block_find_value(&member, block_find_property(&member, used->name),
                                      used->values[j]) != NO_INDEX;
    }
    arena_free(&arena);
    return covers;
}

static bool is_numeric(const used_property_t *used) {
    int64_t number = 0;
    for (int i = 0; i < used->value_count; i++)
        if (!text_to_integer(used->values[i], 10, &number)) return false;
    return true;
}

static int compare_numbers(const void *a, const void *b) {
    const text_t *first = a;
    const text_t *second = b;
    return first->length != second->length ? (int)first->length - (int)second->length
                                           : text_compare(*first, *second);
}

// A multipart tests only the values that draw something, so a value such as "none" may be missing.
static void complete_values(yml_t hints, const property_usage_t *usage, used_property_t *used) {
    const bool is_optional = usage->is_multipart && used->case_count < usage->case_count;
    if (is_numeric(used)) {
        if (is_optional) used_property_add(used, text_of("0"));
        qsort(used->values, (size_t)used->value_count, sizeof(text_t), compare_numbers);
        return;
    }
    const yml_t sets = yml_find(hints, "value_sets");
    for (int i = 0; usage->is_multipart && i < yml_count(sets); i++) {
        const yml_t set = yml_item(sets, i);
        if (!list_contains_all(set, used)) continue;
        for (int j = 0; j < yml_count(set); j++)
            used_property_add(used, yml_text(yml_item(set, j)));
        return;
    }
    if (is_optional) used_property_add(used, text_of("none"));
}

// The first value is the default.
static void put_default_first(yml_t hints, used_property_t *used) {
    const yml_t preferred = yml_find(hints, "defaults");
    for (int i = 0; i < yml_count(preferred); i++) {
        for (int j = 0; j < used->value_count; j++) {
            const text_t value = used->values[j];
            if (text_compare(value, yml_text(yml_item(preferred, i)))) continue;
            used->values[j] = used->values[0];
            used->values[0] = value;
            return;
        }
    }
}

static void write_word(buffer_t *yaml, text_t word, const char *after) {
    buffer_append_string(yaml, "\"");
    buffer_append(yaml, word.data, word.length);
    buffer_append_string(yaml, "\"");
    buffer_append_string(yaml, after);
}

static void write_properties(yml_t hints, property_usage_t *usage, buffer_t *yaml) {
    buffer_append_string(yaml, "properties: {");
    for (int i = 0; i < usage->count; i++) {
        used_property_t *used = &usage->properties[i];
        complete_values(hints, usage, used);
        put_default_first(hints, used);
        write_word(yaml, used->name, ": [");
        for (int j = 0; j < used->value_count; j++) write_word(yaml, used->values[j], ", ");
        buffer_append_string(yaml, "], ");
    }
    buffer_append_string(yaml, "}");
}

static void write_definition(const char *name, yml_t hints, const classes_t *classes,
                             property_usage_t *usage, buffer_t *yaml) {
    const yml_t hint = choose_hint(hints, name, usage);
    const yml_t definition = yml_find(hint, "definition");
    buffer_append_string(yaml, "{");
    for (int i = 0; i < yml_count(definition); i++) {
        write_word(yaml, yml_text(yml_key(definition, i)), ": ");
        write_word(yaml, yml_text(yml_item(definition, i)), ", ");
    }
    cr_error error = {0};
    if (!class_covers(classes, hint, usage, &error)) write_properties(hints, usage, yaml);
    yaml->failed |= !is_tolerable(&error);
    buffer_append_string(yaml, "}");
}

bool infer_definition(resource_t blockstate, const char *name, yml_t hints,
                      const classes_t *classes, buffer_t *yaml, cr_error *error) {
    json_file_t file;
    property_usage_t usage;
    bool ok = json_open(&file, &blockstate.pack->source, blockstate.file, error);
    if (ok && !blockstate_is_forge(&file)) {
        ok = property_usage_collect(&file, &usage, error);
        if (ok) write_definition(name, hints, classes, &usage, yaml);
    }
    json_close(&file);
    if (ok && yaml->failed) return fail_no_memory(error);
    return ok;
}
