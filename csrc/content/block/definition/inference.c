#include "content/block/definition/inference.h"

#include <stdlib.h>

#include "content/block/definition/mentions.h"
#include "content/block/definition/properties.h"

static bool lists(yml_t list, text_t word) {
    for (int i = 0; i < yml_count(list); i++)
        if (!text_compare(yml_text(yml_item(list, i)), word)) return true;
    return false;
}

static bool lists_all(yml_t list, const mention_t *mention) {
    for (int i = 0; i < mention->value_count; i++)
        if (!lists(list, mention->values[i])) return false;
    return true;
}

static bool fits_hint(yml_t hint, const char *name, mentions_t *mentions) {
    text_t rest = text_of(name);
    const yml_t wanted = yml_find(hint, "properties");
    for (int i = 0; i < yml_count(wanted); i++) {
        const mention_t *mention = mentions_find(mentions, yml_text(yml_key(wanted, i)));
        if (!mention || !lists_all(yml_item(wanted, i), mention)) return false;
    }
    return text_take_suffix(&rest, yml_text(yml_find(hint, "suffix")).data);
}

// The last hint fits any block.
static yml_t choose_hint(yml_t hints, const char *name, mentions_t *mentions) {
    const yml_t kinds = yml_find(hints, "kinds");
    int index = 0;
    while (index < yml_count(kinds) - 1 && !fits_hint(yml_item(kinds, index), name, mentions))
        index++;
    return yml_item(kinds, index);
}

// If it does, the block takes the class's properties, with those such as `waterlogged` that no
// blockstate mentions.
static bool class_covers(const classes_t *classes, yml_t hint, const mentions_t *mentions,
                         cr_error *error) {
    inheritance_t inheritance;
    block_t member = {0};
    arena_t arena = {0};
    bool covers =
        inheritance_trace(classes, yml_find(hint, "definition"), &inheritance, error) &&
        properties_read(inheritance_find(&inheritance, "properties"), &arena, &member, error);
    for (int i = 0; i < mentions->count; i++) {
        const mention_t *mention = &mentions->properties[i];
        for (int j = 0; covers && j < mention->value_count; j++)
            covers = block_find_value(&member, block_find_property(&member, mention->name),
                                      mention->values[j]) != NO_INDEX;
    }
    arena_free(&arena);
    return covers;
}

static bool is_numeric(const mention_t *mention) {
    int64_t number = 0;
    for (int i = 0; i < mention->value_count; i++)
        if (!text_to_integer(mention->values[i], 10, &number)) return false;
    return true;
}

static int compare_numbers(const void *a, const void *b) {
    const text_t *first = a;
    const text_t *second = b;
    return first->length != second->length ? (int)first->length - (int)second->length
                                           : text_compare(*first, *second);
}

// A multipart names only the values that add something, so it may leave out the one for nothing.
static void complete_values(yml_t hints, const mentions_t *mentions, mention_t *mention) {
    const bool is_optional = mentions->is_multipart && mention->case_count < mentions->case_count;
    if (is_numeric(mention)) {
        if (is_optional) mention_add(mention, text_of("0"));
        qsort(mention->values, (size_t)mention->value_count, sizeof(text_t), compare_numbers);
        return;
    }
    const yml_t sets = yml_find(hints, "value_sets");
    for (int i = 0; mentions->is_multipart && i < yml_count(sets); i++) {
        const yml_t set = yml_item(sets, i);
        if (!lists_all(set, mention)) continue;
        for (int j = 0; j < yml_count(set); j++) mention_add(mention, yml_text(yml_item(set, j)));
        return;
    }
    if (is_optional) mention_add(mention, text_of("none"));
}

// The first value is the default.
static void put_default_first(yml_t hints, mention_t *mention) {
    const yml_t favourites = yml_find(hints, "defaults");
    for (int i = 0; i < yml_count(favourites); i++) {
        for (int j = 0; j < mention->value_count; j++) {
            const text_t value = mention->values[j];
            if (text_compare(value, yml_text(yml_item(favourites, i)))) continue;
            mention->values[j] = mention->values[0];
            mention->values[0] = value;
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

static void write_properties(yml_t hints, mentions_t *mentions, buffer_t *yaml) {
    buffer_append_string(yaml, "properties: {");
    for (int i = 0; i < mentions->count; i++) {
        mention_t *mention = &mentions->properties[i];
        complete_values(hints, mentions, mention);
        put_default_first(hints, mention);
        write_word(yaml, mention->name, ": [");
        for (int j = 0; j < mention->value_count; j++) write_word(yaml, mention->values[j], ", ");
        buffer_append_string(yaml, "], ");
    }
    buffer_append_string(yaml, "}");
}

static void write_definition(const char *name, yml_t hints, const classes_t *classes,
                             mentions_t *mentions, buffer_t *yaml) {
    const yml_t hint = choose_hint(hints, name, mentions);
    const yml_t definition = yml_find(hint, "definition");
    buffer_append_string(yaml, "{");
    for (int i = 0; i < yml_count(definition); i++) {
        write_word(yaml, yml_text(yml_key(definition, i)), ": ");
        write_word(yaml, yml_text(yml_item(definition, i)), ", ");
    }
    cr_error error = {0};
    if (!class_covers(classes, hint, mentions, &error)) write_properties(hints, mentions, yaml);
    yaml->failed |= !is_tolerable(&error);
    buffer_append_string(yaml, "}");
}

bool infer_definition(resource_t blockstate, const char *name, yml_t hints,
                      const classes_t *classes, buffer_t *yaml, cr_error *error) {
    json_file_t file;
    mentions_t mentions;
    bool ok = json_open(&file, &blockstate.pack->source, blockstate.file, error);
    if (ok && !blockstate_is_forge(&file)) {
        ok = mentions_gather(&file, &mentions, error);
        if (ok) write_definition(name, hints, classes, &mentions, yaml);
    }
    json_close(&file);
    return ok && (!yaml->failed || fail_no_memory(error));
}
