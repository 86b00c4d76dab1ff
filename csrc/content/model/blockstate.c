#include "content/model/blockstate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/block/definition/mentions.h"

enum { RIGHT_ANGLE = 90, TURNS = 4, HEAVIEST = 1000000, CONDITION_LIMIT = 32768 };

// Conditions are trees, laid out with each node's descendants straight after it.
typedef struct condition {
    enum { HOLDS_IF_ALL, HOLDS_IF_ANY, HOLDS_IF_VALUE } kind;
    int end; // past its descendants
    int property;
    uint64_t values; // a bit for each that passes
} condition_t;

typedef struct {
    blockstate_t *result;
    const block_t *block;
} reader_t;

static bool holds(const condition_t *conditions, int index, const state_values_t *values) {
    const condition_t *node = &conditions[index];
    if (node->kind == HOLDS_IF_VALUE) return node->values >> values->index[node->property] & 1;
    const bool decisive = node->kind == HOLDS_IF_ANY;
    for (int child = index + 1; child < node->end; child = conditions[child].end)
        if (holds(conditions, child, values) == decisive) return decisive;
    return !decisive;
}

int blockstate_next_case(const blockstate_t *blockstate, const state_values_t *values, int from) {
    for (int i = from; i < blockstate->cases.count; i++)
        if (holds(blockstate->conditions.items, blockstate->cases.items[i].condition, values))
            return i;
    return NO_INDEX;
}

static bool add_node(reader_t *reader, condition_t node, cr_error *error) {
    blockstate_t *result = reader->result;
    if (result->conditions.count == CONDITION_LIMIT)
        return fail(error, CR_DAMAGED, "more than the limit of %d tests", CONDITION_LIMIT);
    node.end = result->conditions.count + 1;
    return array_push(&result->conditions, node) || fail_no_memory(error);
}

static void close_node(reader_t *reader, int index) {
    reader->result->conditions.items[index].end = reader->result->conditions.count;
}

// An old pack's files are expected to miss, and to fall back on the built-in ones.
static void note_foreign(reader_t *reader, const json_object *owner, const char *key, text_t name,
                         text_t value) {
    blockstate_t *result = reader->result;
    if (!result->is_foreign && !result->resource.pack->is_legacy && reader->block->name)
        json_warn(&result->file, owner, key, "%s has no state with %.*s=%.*s", reader->block->name,
                  TEXT_ARGS(name), TEXT_ARGS(value));
    result->is_foreign = true;
}

// `wanted` is one value, or several such as "north|south". A leading '!' negates them all.
static bool add_test(reader_t *reader, const json_object *owner, const char *key, text_t name,
                     text_t wanted, cr_error *error) {
    const int property = block_find_property(reader->block, name);
    const bool is_negated = text_take_prefix(&wanted, "!");
    uint64_t values = 0;
    do {
        text_t word = text_trim(text_split(&wanted, '|'));
        const bool is_excepted = text_take_prefix(&word, "!");
        const int value = block_find_value(reader->block, property, word);
        if (value == NO_INDEX) note_foreign(reader, owner, key, name, word);
        else values |= is_excepted && !is_negated ? ~(UINT64_C(1) << value) : UINT64_C(1) << value;
    } while (wanted.length > 0);
    if (property == NO_INDEX) return add_node(reader, (condition_t){.kind = HOLDS_IF_ANY}, error);
    return add_node(reader,
                    (condition_t){.kind = HOLDS_IF_VALUE,
                                  .property = property,
                                  .values = is_negated ? ~values : values},
                    error);
}

// A key is tests such as "facing=east,half=top". One with no test in it matches every state.
static bool add_key(reader_t *reader, const json_object *variants, const char *key,
                    cr_error *error) {
    const int node = reader->result->conditions.count;
    if (!add_node(reader, (condition_t){.kind = HOLDS_IF_ALL}, error)) return false;
    for (text_t rest = text_of(key); text_contains(rest, '=');) {
        text_t test = text_split(&rest, ',');
        const text_t name = text_trim(text_split(&test, '='));
        if (!add_test(reader, variants, key, name, test, error)) return false;
    }
    close_node(reader, node);
    return true;
}

static bool add_when(reader_t *reader, const json_object *when, cr_error *error);

static bool add_list(reader_t *reader, const json_object *list, bool needs_all, cr_error *error) {
    const int node = reader->result->conditions.count;
    bool ok =
        add_node(reader, (condition_t){.kind = needs_all ? HOLDS_IF_ALL : HOLDS_IF_ANY}, error);
    for (int i = 0; ok && i < json_length(list); i++)
        ok = add_when(reader, json_item(list, i), error);
    if (ok) close_node(reader, node);
    return ok;
}

static bool add_when(reader_t *reader, const json_object *when, cr_error *error) {
    const int node = reader->result->conditions.count;
    if (!add_node(reader, (condition_t){.kind = HOLDS_IF_ALL}, error)) return false;
    JSON_FOR_EACH (entry, when) {
        const char *key = json_entry_key(entry);
        json_object *value = json_entry_value(entry);
        const bool ok =
            !strcmp(key, "OR") || !strcmp(key, "AND")
                ? add_list(reader, json_expect(&reader->result->file, when, key, json_type_array),
                           !strcmp(key, "AND"), error)
                : add_test(reader, when, key, text_of(key),
                           text_of(value ? json_object_get_string(value) : ""), error);
        if (!ok) return false;
    }
    close_node(reader, node);
    return true;
}

static bool read_option(const json_file_t *file, const json_object *source, option_t *option,
                        cr_error *error) {
    static const char *const AXES[AXIS_COUNT] = {"x", "y", "z"};
    const double weight = json_expect_number(file, source, "weight", 1);
    *option = (option_t){.source = source,
                         .placement.uv_lock = json_flag(source, "uvlock", false),
                         .weight = (int)fmin(fmax(weight, 1), HEAVIEST)};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double degrees =
            fmod(json_expect_number(file, source, AXES[axis], 0), TURNS * RIGHT_ANGLE);
        if (fmod(degrees, RIGHT_ANGLE) != 0)
            return json_fail(file, source, AXES[axis], error, "'%s' must be a multiple of 90",
                             AXES[axis]);
        option->placement.turns[axis] = (uint8_t)(((int)degrees / RIGHT_ANGLE + TURNS) % TURNS);
    }
    return true;
}

// `owner` has a model, or a list of them, under `key`.
static bool add_case(blockstate_t *result, int condition, const json_object *owner, const char *key,
                     cr_error *error) {
    const json_object *models = json_any(owner, key);
    const int listed = json_length(models);
    const case_t added = {condition, result->options.count, listed ? listed : 1};
    if (result->cases.count == CASE_LIMIT || listed > OPTION_LIMIT ||
        result->options.count + added.option_count > FILE_OPTION_LIMIT)
        return json_fail(&result->file, owner, key, error,
                         "past the limit of %d cases, %d models in one, or %d in all", CASE_LIMIT,
                         OPTION_LIMIT, FILE_OPTION_LIMIT);
    if (!array_push(&result->cases, added) || !array_reserve(&result->options, added.option_count))
        return fail_no_memory(error);
    for (int i = 0; i < added.option_count; i++) {
        const json_object *source = listed ? json_item(models, i) : models;
        if (!json_string(source, "model"))
            return json_fail(&result->file, owner, key, error, "a variant or part has no 'model'");
        if (!read_option(&result->file, source, &result->options.items[result->options.count++],
                         error))
            return false;
    }
    return true;
}

static bool read_cases(reader_t *reader, cr_error *error) {
    blockstate_t *result = reader->result;
    const json_object *root = result->file.root;
    const json_object *variants = json_member(root, "variants", json_type_object);
    const json_object *cases = variants ? NULL : json_member(root, "multipart", json_type_array);
    if (!variants && !cases)
        return json_fail(&result->file, root, "", error,
                         "it has neither 'variants' nor 'multipart'");
    result->is_multipart = !variants;
    JSON_FOR_EACH (entry, variants) {
        const char *key = json_entry_key(entry);
        const int condition = result->conditions.count;
        if (!strcmp(key, "inventory") || !strncmp(key, "__", 2)) continue;
        if (!add_key(reader, variants, key, error) ||
            !add_case(result, condition, variants, key, error))
            return false;
    }
    for (int i = 0; i < json_length(cases); i++) {
        const int condition = result->conditions.count;
        if (!add_when(reader,
                      json_expect(&result->file, json_item(cases, i), "when", json_type_object),
                      error) ||
            !add_case(result, condition, json_item(cases, i), "apply", error))
            return false;
    }
    return true;
}

bool blockstate_read(blockstate_t *blockstate, resource_t resource, const block_t *block,
                     cr_error *error) {
    *blockstate = (blockstate_t){.resource = resource};
    return json_open(&blockstate->file, &resource.pack->source, resource.file, error) &&
           (blockstate_is_forge(&blockstate->file) ||
            read_cases(&(reader_t){blockstate, block}, error));
}

void blockstate_free(blockstate_t *blockstate) {
    json_close(&blockstate->file);
    free(blockstate->conditions.items);
    free(blockstate->cases.items);
    free(blockstate->options.items);
}
