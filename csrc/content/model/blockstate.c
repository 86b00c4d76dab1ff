// Both forms of blockstate file become one list of cases. A variant's key, "facing=east,half=top",
// is an AND of property tests. A multipart's `when` is the same, but may nest AND and OR. Each test
// is resolved against the block as it is read, into a property index and a bit set of the values
// that pass, so evaluating a state compares no strings.
#include "content/model/blockstate.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/block/definition/property_usage.h"

enum { RIGHT_ANGLE = 90, TURNS = 4, MAX_WEIGHT = 1000000, CONDITION_LIMIT = 32768 };

// A node of a condition tree. The trees are stored in one array, in pre-order.
typedef struct condition {
    enum { CONDITION_AND, CONDITION_OR, CONDITION_VALUE } kind;
    int end; // the index after its last descendant
    int property;
    uint64_t values; // a bit for each that passes
} condition_t;

typedef struct {
    blockstate_t *result;
    const block_t *block;
} reader_t;

static bool evaluate(const condition_t *conditions, int index, const state_values_t *values) {
    const condition_t *node = &conditions[index];
    assert(node->end > index);
    if (node->kind == CONDITION_VALUE) return node->values >> values->index[node->property] & 1;
    // OR stops at the first true child, and AND at the first false one.
    const bool decisive = node->kind == CONDITION_OR;
    for (int child = index + 1; child < node->end; child = conditions[child].end)
        if (evaluate(conditions, child, values) == decisive) return decisive;
    return !decisive;
}

int blockstate_next_case(const blockstate_t *blockstate, const state_values_t *values, int from) {
    for (int i = from; i < blockstate->cases.count; i++)
        if (evaluate(blockstate->conditions.items, blockstate->cases.items[i].condition, values))
            return i;
    return NO_INDEX;
}

static bool add_node(reader_t *reader, condition_t node, cr_error *error) {
    blockstate_t *result = reader->result;
    if (result->conditions.count == CONDITION_LIMIT)
        return fail(error, CR_DAMAGED, "more than the limit of %d tests", CONDITION_LIMIT);
    node.end = result->conditions.count + 1;
    if (!array_push(&result->conditions, node)) return fail_no_memory(error);
    return true;
}

static void close_node(reader_t *reader, int index) {
    reader->result->conditions.items[index].end = reader->result->conditions.count;
}

// Records a test of a property or value that the block lacks. That is expected of a pack from
// before 1.13, so it gets no warning.
static void record_unknown_value(reader_t *reader, const json_object *owner, const char *key,
                                 text_t name, text_t value) {
    blockstate_t *result = reader->result;
    if (!result->has_unknown_values && !result->resource.pack->is_legacy && reader->block->name)
        json_warn(&result->file, owner, key, "%s has no state with %.*s=%.*s", reader->block->name,
                  TEXT_ARGS(name), TEXT_ARGS(value));
    result->has_unknown_values = true;
    result->multipart_has_unknown_values = result->has_multipart; // the variants are read first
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
        if (value == NO_INDEX) {
            record_unknown_value(reader, owner, key, name, word);
            continue;
        }
        const uint64_t bit = UINT64_C(1) << value;
        values |= is_excepted && !is_negated ? ~bit : bit;
    } while (wanted.length > 0);
    // An empty OR is false for every state.
    if (property == NO_INDEX) return add_node(reader, (condition_t){.kind = CONDITION_OR}, error);
    return add_node(reader,
                    (condition_t){.kind = CONDITION_VALUE,
                                  .property = property,
                                  .values = is_negated ? ~values : values},
                    error);
}

// A key is tests such as "facing=east,half=top". One with no test in it matches every state.
static bool add_key(reader_t *reader, const json_object *variants, const char *key,
                    cr_error *error) {
    const int node = reader->result->conditions.count;
    if (!add_node(reader, (condition_t){.kind = CONDITION_AND}, error)) return false;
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
    const condition_t parent = {.kind = needs_all ? CONDITION_AND : CONDITION_OR};
    if (!add_node(reader, parent, error)) return false;
    for (int i = 0; i < json_length(list); i++)
        if (!add_when(reader, json_item(list, i), error)) return false;
    close_node(reader, node);
    return true;
}

static bool add_when(reader_t *reader, const json_object *when, cr_error *error) {
    const int node = reader->result->conditions.count;
    if (!add_node(reader, (condition_t){.kind = CONDITION_AND}, error)) return false;
    JSON_FOR_EACH (entry, when) {
        const char *key = json_entry_key(entry);
        json_object *value = json_entry_value(entry);
        if (!strcmp(key, "OR") || !strcmp(key, "AND")) {
            const json_object *list =
                json_expect(&reader->result->file, when, key, json_type_array);
            if (!add_list(reader, list, !strcmp(key, "AND"), error)) return false;
        } else {
            const text_t wanted = text_of(value ? json_object_get_string(value) : "");
            if (!add_test(reader, when, key, text_of(key), wanted, error)) return false;
        }
    }
    close_node(reader, node);
    return true;
}

static bool read_option(const json_file_t *file, const json_object *source,
                        weighted_model_t *option, cr_error *error) {
    static const char *const AXES[AXIS_COUNT] = {"x", "y", "z"};
    const double weight = json_expect_number(file, source, "weight", 1);
    *option = (weighted_model_t){.source = source,
                                 .rotation.uv_lock = json_flag(source, "uvlock", false),
                                 .weight = (int)fmin(fmax(weight, 1), MAX_WEIGHT)};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double degrees =
            fmod(json_expect_number(file, source, AXES[axis], 0), TURNS * RIGHT_ANGLE);
        if (fmod(degrees, RIGHT_ANGLE) != 0)
            return json_fail(file, source, AXES[axis], error, "'%s' must be a multiple of 90",
                             AXES[axis]);
        option->rotation.turns[axis] = (uint8_t)(((int)degrees / RIGHT_ANGLE + TURNS) % TURNS);
    }
    return true;
}

// `owner` has a model, or a list of them, under `key`.
static bool add_case(blockstate_t *result, int condition, const json_object *owner, const char *key,
                     cr_error *error) {
    const json_object *models = json_any(owner, key);
    const int listed = json_length(models);
    const blockstate_case_t added = {condition, result->options.count, listed ? listed : 1};
    if (result->cases.count == CASE_LIMIT || listed > OPTION_LIMIT ||
        result->options.count + added.option_count > FILE_OPTION_LIMIT)
        return json_fail(&result->file, owner, key, error,
                         "past the limit of %d cases, %d models in one, or %d in all", CASE_LIMIT,
                         OPTION_LIMIT, FILE_OPTION_LIMIT);
    if (!array_push(&result->cases, added)) return fail_no_memory(error);
    if (!array_reserve(&result->options, added.option_count)) return fail_no_memory(error);
    for (int i = 0; i < added.option_count; i++) {
        const json_object *source = listed ? json_item(models, i) : models;
        if (!json_string(source, "model"))
            return json_fail(&result->file, owner, key, error, "a variant or part has no 'model'");
        weighted_model_t *option = &result->options.items[result->options.count++];
        if (!read_option(&result->file, source, option, error)) return false;
    }
    return true;
}

static bool read_cases(reader_t *reader, cr_error *error) {
    blockstate_t *result = reader->result;
    const json_object *root = result->file.root;
    const json_object *variants = json_member(root, "variants", json_type_object);
    const json_object *cases = json_member(root, "multipart", json_type_array);
    if (!variants && !cases)
        return json_fail(&result->file, root, "", error,
                         "it has neither 'variants' nor 'multipart'");
    JSON_FOR_EACH (entry, variants) {
        const char *key = json_entry_key(entry);
        const int condition = result->conditions.count;
        if (!strcmp(key, "inventory") || !strncmp(key, "__", 2)) continue;
        if (!add_key(reader, variants, key, error)) return false;
        if (!add_case(result, condition, variants, key, error)) return false;
    }
    result->variant_count = result->cases.count;
    result->has_multipart = cases != NULL;
    for (int i = 0; i < json_length(cases); i++) {
        const int condition = result->conditions.count;
        const json_object *item = json_item(cases, i);
        const json_object *when = json_expect(&result->file, item, "when", json_type_object);
        if (!add_when(reader, when, error)) return false;
        if (!add_case(result, condition, item, "apply", error)) return false;
    }
    return true;
}

bool blockstate_read(blockstate_t *blockstate, resource_t resource, const block_t *block,
                     cr_error *error) {
    *blockstate = (blockstate_t){.resource = resource};
    if (!json_open(&blockstate->file, &resource.pack->source, resource.file, error)) return false;
    if (blockstate_is_forge(&blockstate->file)) return true;
    return read_cases(&(reader_t){blockstate, block}, error);
}

void blockstate_free(blockstate_t *blockstate) {
    json_close(&blockstate->file);
    free(blockstate->conditions.items);
    free(blockstate->cases.items);
    free(blockstate->options.items);
}
