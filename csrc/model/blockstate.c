#include "model/blockstate.h"

#include <math.h>
#include <string.h>

enum { RIGHT_ANGLE = 90, TURNS = 4 };

// `wanted` is one value, or several such as "north|south", negated by a leading '!'.
static bool has_value(const block_t *block, state_t state, text_t name, text_t wanted) {
    const int property = block_find_property(block, name);
    if (property == NO_INDEX) return false;
    const bool negated = wanted.length > 0 && wanted.data[0] == '!';
    if (negated) text_split(&wanted, '!');
    const int value = block_value_index(block, state, property);
    bool found = false;
    while (!found && wanted.length > 0)
        found = block_find_value(block, property, text_trim(text_split(&wanted, '|'))) == value;
    return found != negated;
}

// A key is tests such as "facing=east,half=top". One with no test in it matches every state.
static bool variant_matches(const block_t *block, state_t state, const char *key) {
    for (text_t rest = text_of(key); text_contains(rest, '=');) {
        text_t test = text_split(&rest, ',');
        const text_t name = text_trim(text_split(&test, '='));
        if (!has_value(block, state, name, test)) return false;
    }
    return true;
}

static bool condition_holds(const block_t *block, state_t state, const json_object *condition);

static int count_holding(const block_t *block, state_t state, const json_object *conditions) {
    int count = 0;
    for (int i = 0; i < json_length(conditions); i++)
        count += condition_holds(block, state, json_object_array_get_idx(conditions, (size_t)i));
    return count;
}

static bool condition_holds(const block_t *block, state_t state, const json_object *condition) {
    JSON_FOR_EACH (entry, condition) {
        const char *key = json_entry_key(entry);
        json_object *value = json_entry_value(entry);
        bool holds = false;
        if (!strcmp(key, "OR")) holds = count_holding(block, state, value) > 0;
        else if (!strcmp(key, "AND"))
            holds = count_holding(block, state, value) == json_length(value);
        else if (value)
            holds = has_value(block, state, text_of(key), text_of(json_object_get_string(value)));
        if (!holds) return false;
    }
    return true;
}

static bool read_turns(const json_object *part, const char *key, int *turns, cr_error *error) {
    const double degrees = fmod(json_number(part, key, 0), TURNS * RIGHT_ANGLE);
    *turns = ((int)degrees / RIGHT_ANGLE + TURNS) % TURNS;
    return fmod(degrees, RIGHT_ANGLE) == 0 ||
           fail(error, CR_DAMAGED, "'%s' must be a multiple of 90", key);
}

static bool add_part(const json_object *source, model_choice_t *choice, cr_error *error) {
    if (json_length(source) > 0) source = json_object_array_get_idx(source, 0);
    if (choice->count == PART_LIMIT)
        return fail(error, CR_DAMAGED, "a state has more than %d parts", PART_LIMIT);
    model_part_t *part = &choice->parts[choice->count++];
    part->model = json_string(source, "model");
    part->placement.uv_lock = json_flag(source, "uvlock", false);
    return (part->model || fail(error, CR_DAMAGED, "a variant or part has no 'model'")) &&
           read_turns(source, "x", &part->placement.x_turns, error) &&
           read_turns(source, "y", &part->placement.y_turns, error);
}

bool blockstate_choose(const json_object *file, const block_t *block, state_t state,
                       model_choice_t *choice, cr_error *error) {
    choice->count = 0;
    const json_object *variants = json_member(file, "variants", json_type_object);
    const json_object *cases = json_member(file, "multipart", json_type_array);
    if (!variants && !cases)
        return fail(error, CR_DAMAGED, "it has neither 'variants' nor 'multipart'");
    JSON_FOR_EACH (entry, variants) {
        if (variant_matches(block, state, json_entry_key(entry)))
            return add_part(json_entry_value(entry), choice, error);
    }
    for (int i = 0; i < json_length(cases); i++) {
        const json_object *part = json_object_array_get_idx(cases, (size_t)i);
        if (condition_holds(block, state, json_member(part, "when", json_type_object)) &&
            !add_part(json_object_object_get(part, "apply"), choice, error))
            return false;
    }
    return true;
}
