#include "content/block/definition/mentions.h"

#include <string.h>

mention_t *mentions_find(mentions_t *mentions, text_t name) {
    for (int i = 0; i < mentions->count; i++)
        if (!text_compare(mentions->properties[i].name, name)) return &mentions->properties[i];
    return NULL;
}

bool mention_has(const mention_t *mention, text_t value) {
    for (int i = 0; i < mention->value_count; i++)
        if (!text_compare(mention->values[i], value)) return true;
    return false;
}

bool mention_add(mention_t *mention, text_t value) {
    if (mention_has(mention, value)) return true;
    if (mention->value_count == VALUE_LIMIT) return false;
    mention->values[mention->value_count++] = value;
    return true;
}

static bool note_test(mentions_t *mentions, text_t name, text_t values, cr_error *error) {
    if (!block_check_word(name, error)) return false;
    mention_t *mention = mentions_find(mentions, name);
    if (!mention && mentions->count == PROPERTY_LIMIT)
        return fail(error, CR_DAMAGED, "more than %d properties", PROPERTY_LIMIT);
    if (!mention) {
        mention = &mentions->properties[mentions->count++];
        *mention = (mention_t){.name = name};
    }
    mention->case_count += mention->last_case != mentions->case_count;
    mention->last_case = mentions->case_count;
    do {
        text_t value = text_trim(text_split(&values, '|'));
        text_take_prefix(&value, "!");
        if (!block_check_word(value, error)) return false;
        if (!mention_add(mention, value))
            return fail(error, CR_DAMAGED, "%.*s has more than %d values", TEXT_ARGS(name),
                        VALUE_LIMIT);
    } while (values.length > 0);
    return true;
}

static bool note_key(mentions_t *mentions, const char *key, cr_error *error) {
    for (text_t rest = text_of(key); text_contains(rest, '=');) {
        text_t test = text_split(&rest, ',');
        const text_t name = text_trim(text_split(&test, '='));
        if (!note_test(mentions, name, test, error)) return false;
    }
    return true;
}

static bool note_condition(const json_file_t *file, const json_object *condition,
                           mentions_t *mentions, cr_error *error) {
    JSON_FOR_EACH (entry, condition) {
        const char *key = json_entry_key(entry);
        json_object *value = json_entry_value(entry);
        if (!strcmp(key, "OR") || !strcmp(key, "AND")) {
            for (int i = 0; i < json_length(value); i++)
                if (!note_condition(file, json_item(value, i), mentions, error)) return false;
        } else if (!note_test(mentions, text_of(key),
                              text_of(value ? json_object_get_string(value) : ""), error)) {
            json_locate_error(file, condition, key, error);
            return false;
        }
    }
    return true;
}

bool mentions_gather(const json_file_t *file, mentions_t *mentions, cr_error *error) {
    const json_object *variants = json_member(file->root, "variants", json_type_object);
    const json_object *cases = json_member(file->root, "multipart", json_type_array);
    mentions->count = mentions->case_count = 0;
    mentions->is_multipart = !variants;
    if (!variants && !cases)
        return json_fail(file, file->root, "", error, "it has neither 'variants' nor 'multipart'");
    JSON_FOR_EACH (entry, variants) {
        mentions->case_count++;
        if (note_key(mentions, json_entry_key(entry), error)) continue;
        json_locate_error(file, variants, json_entry_key(entry), error);
        return false;
    }
    for (int i = 0; i < json_length(cases); i++) {
        mentions->case_count++;
        if (!note_condition(file, json_any(json_item(cases, i), "when"), mentions, error))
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
