#include "content/block/definition/property_usage.h"

#include <string.h>

used_property_t *property_usage_find(property_usage_t *usage, text_t name) {
    for (int i = 0; i < usage->count; i++)
        if (!text_compare(usage->properties[i].name, name)) return &usage->properties[i];
    return NULL;
}

bool used_property_has(const used_property_t *property, text_t value) {
    for (int i = 0; i < property->value_count; i++)
        if (!text_compare(property->values[i], value)) return true;
    return false;
}

bool used_property_add(used_property_t *property, text_t value) {
    if (used_property_has(property, value)) return true;
    if (property->value_count == VALUE_LIMIT) return false;
    property->values[property->value_count++] = value;
    return true;
}

static bool record_test(property_usage_t *usage, text_t name, text_t values, cr_error *error) {
    if (!block_check_word(name, error)) return false;
    used_property_t *property = property_usage_find(usage, name);
    if (!property) {
        if (usage->count == PROPERTY_LIMIT)
            return fail(error, CR_DAMAGED, "more than %d properties", PROPERTY_LIMIT);
        property = &usage->properties[usage->count++];
        *property = (used_property_t){.name = name};
    }
    property->case_count += property->last_case != usage->case_count;
    property->last_case = usage->case_count;
    do {
        text_t value = text_trim(text_split(&values, '|'));
        text_take_prefix(&value, "!");
        if (!block_check_word(value, error)) return false;
        if (!used_property_add(property, value))
            return fail(error, CR_DAMAGED, "%.*s has more than %d values", TEXT_ARGS(name),
                        VALUE_LIMIT);
    } while (values.length > 0);
    return true;
}

static bool record_variant_key(property_usage_t *usage, const char *key, cr_error *error) {
    for (text_t rest = text_of(key); text_contains(rest, '=');) {
        text_t test = text_split(&rest, ',');
        const text_t name = text_trim(text_split(&test, '='));
        if (!record_test(usage, name, test, error)) return false;
    }
    return true;
}

static bool record_condition(const json_file_t *file, const json_object *condition,
                             property_usage_t *usage, cr_error *error) {
    JSON_FOR_EACH (entry, condition) {
        const char *key = json_entry_key(entry);
        json_object *value = json_entry_value(entry);
        if (!strcmp(key, "OR") || !strcmp(key, "AND")) {
            for (int i = 0; i < json_length(value); i++)
                if (!record_condition(file, json_item(value, i), usage, error)) return false;
        } else if (!record_test(usage, text_of(key),
                                text_of(value ? json_object_get_string(value) : ""), error)) {
            json_locate_error(file, condition, key, error);
            return false;
        }
    }
    return true;
}

bool property_usage_collect(const json_file_t *file, property_usage_t *usage, cr_error *error) {
    const json_object *variants = json_member(file->root, "variants", json_type_object);
    const json_object *cases = json_member(file->root, "multipart", json_type_array);
    usage->count = usage->case_count = 0;
    usage->is_multipart = !variants;
    if (!variants && !cases)
        return json_fail(file, file->root, "", error, "it has neither 'variants' nor 'multipart'");
    JSON_FOR_EACH (entry, variants) {
        usage->case_count++;
        if (record_variant_key(usage, json_entry_key(entry), error)) continue;
        json_locate_error(file, variants, json_entry_key(entry), error);
        return false;
    }
    for (int i = 0; i < json_length(cases); i++) {
        usage->case_count++;
        if (!record_condition(file, json_any(json_item(cases, i), "when"), usage, error))
            return false;
    }
    return true;
}

bool blockstate_is_forge(const json_file_t *file) {
    if (!json_any(file->root, "forge_marker")) return false;
    findings_add(file->source->findings, FINDING_WARNING, file->source->location, 0,
                 "Forge's own blockstate format (forge_marker) is unsupported, so the files that "
                 "use it are left out");
    return true;
}
