#include "content/block/definition/rules.h"

#include <assert.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "content/block/definition/properties.h"

enum { UNSET = -1, RULE_LIMIT = 256 };

typedef enum {
    ATTRIBUTE_OPAQUE,
    ATTRIBUTE_FULL_BLOCK,
    ATTRIBUTE_CLOSES_LIGHT,
    ATTRIBUTE_VISIBLE,
    ATTRIBUTE_REPLACEABLE,
    ATTRIBUTE_HIDES_OWN_FACES,
    ATTRIBUTE_HOLDS_WATER,
    ATTRIBUTE_TURNS,
    ATTRIBUTE_EMISSION,
    ATTRIBUTE_LIGHT_FILTER,
    ATTRIBUTE_FLUID,
    ATTRIBUTE_TINT,
    ATTRIBUTE_HEIGHT_CLASS,
    ATTRIBUTE_COUNT,
} attribute_t;

static const struct {
    const char *key;
    attribute_t attribute;
} ATTRIBUTE_KEYS[] = {
    {"opaque", ATTRIBUTE_OPAQUE},
    {"can_occlude", ATTRIBUTE_OPAQUE},
    {"full_block", ATTRIBUTE_FULL_BLOCK},
    {"closes_light", ATTRIBUTE_CLOSES_LIGHT},
    {"is_visible", ATTRIBUTE_VISIBLE},
    {"replaceable", ATTRIBUTE_REPLACEABLE},
    {"hides_own_faces", ATTRIBUTE_HIDES_OWN_FACES},
    {"holds_water", ATTRIBUTE_HOLDS_WATER},
    {"turns_with_facing", ATTRIBUTE_TURNS},
    {"emission", ATTRIBUTE_EMISSION},
    {"light_level", ATTRIBUTE_EMISSION},
    {"light_filter", ATTRIBUTE_LIGHT_FILTER},
    {"fluid_type", ATTRIBUTE_FLUID},
    {"tint", ATTRIBUTE_TINT},
    {"counts_as", ATTRIBUTE_HEIGHT_CLASS},
};

enum { BOXES_SHAPE, BOXES_ADD_SHAPE, BOXES_COLLISION, BOXES_ADD_COLLISION, BOXES_COUNT };

static const char *const BOX_KEYS[BOXES_COUNT] = {"shape", "add_shape", "collision",
                                                  "add_collision"};

struct rule {
    state_test_t test;
    int attributes[ATTRIBUTE_COUNT]; // UNSET where the rule has no such key
    shape_t boxes[BOXES_COUNT];      // `boxes` is NULL where it has no such key
};

bool rules_has_key(text_t key) {
    for (int i = 0; i < COUNT_OF(ATTRIBUTE_KEYS); i++)
        if (text_equals(key, ATTRIBUTE_KEYS[i].key)) return true;
    for (int i = 0; i < BOXES_COUNT; i++)
        if (text_equals(key, BOX_KEYS[i])) return true;
    return text_equals(key, "states");
}

void rules_suggest_keys(suggester_t *suggester) {
    for (int i = 0; i < COUNT_OF(ATTRIBUTE_KEYS); i++)
        suggester_add(suggester, ATTRIBUTE_KEYS[i].key);
    for (int i = 0; i < BOXES_COUNT; i++) suggester_add(suggester, BOX_KEYS[i]);
}

static bool read_fluid(yml_t value, int *fluid, cr_error *error) {
    text_t name = yml_text(value);
    if (text_contains(name, ':')) text_split(&name, ':');
    if (ascii_equals_any_case(name.data, "water")) *fluid = FLUID_WATER;
    else if (ascii_equals_any_case(name.data, "lava")) *fluid = FLUID_LAVA;
    else if (text_equals(name, "none")) *fluid = FLUID_NONE;
    else
        return yml_fail(value, error, "fluid_type must be water, lava or none, not '%s'",
                        name.data);
    return true;
}

static bool read_height_class(yml_t value, int *height_class, cr_error *error) {
    static const char *const WORDS[] = {[HEIGHT_CLASS_AIR] = "air",
                                        [HEIGHT_CLASS_COVER] = "cover",
                                        [HEIGHT_CLASS_GROUND] = "ground"};
    for (*height_class = 0; *height_class < COUNT_OF(WORDS); ++*height_class)
        if (text_equals(yml_text(value), WORDS[*height_class])) return true;
    return yml_fail(value, error, "counts_as must be air, cover or ground, not '%s'",
                    yml_text(value).data);
}

static bool read_attribute(yml_t source, const char *key, attribute_t attribute, int *result,
                           cr_error *error) {
    const yml_t value = yml_find(source, key);
    if (!value.node) return true;
    bool flag = false;
    switch (attribute) {
    case ATTRIBUTE_FLUID: return read_fluid(value, result, error);
    case ATTRIBUTE_HEIGHT_CLASS: return read_height_class(value, result, error);
    case ATTRIBUTE_TINT: return tint_read(value, result, error);
    case ATTRIBUTE_EMISSION: return yml_read_int(source, key, 0, LIGHT_MAX, result, error);
    case ATTRIBUTE_LIGHT_FILTER:
        if (!yml_read_int(source, key, 0, LIGHT_MAX, result, error)) return false;
        if (*result <= 1 || *result == LIGHT_MAX) return true;
        return yml_fail(value, error, "light_filter must be 0, 1 or 15");
    default:
        if (!yml_read_flag(source, key, &flag, error)) return false;
        *result = flag;
        return true;
    }
}

static bool read_rule(yml_t source, const block_t *block, bool is_inherited, arena_t *arena,
                      rule_t *rule, cr_error *error) {
    if (!yml_is_mapping(source)) return yml_fail(source, error, "expected 'key: value' pairs");
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) rule->attributes[i] = UNSET;
    const yml_t when = yml_find(source, "when");
    if (!properties_read_test(when, block, is_inherited, &rule->test, error)) return false;
    for (int i = 0; i < COUNT_OF(ATTRIBUTE_KEYS); i++) {
        const attribute_t attribute = ATTRIBUTE_KEYS[i].attribute;
        if (!read_attribute(source, ATTRIBUTE_KEYS[i].key, attribute, &rule->attributes[attribute],
                            error))
            return false;
    }
    for (int i = 0; i < BOXES_COUNT; i++)
        if (!shape_read(yml_find(source, BOX_KEYS[i]), arena, &rule->boxes[i], error)) return false;
    return true;
}

bool rules_read(const inheritance_t *inheritance, const block_t *block, arena_t *arena,
                rules_t *rules, cr_error *error) {
    int count = 0;
    for (int layer = 0; layer < inheritance->depth; layer++) {
        const yml_t list = yml_find(inheritance->layers[layer], "states");
        if (list.node && (!yml_is_list(list) || yml_count(list) > RULE_LIMIT))
            return yml_fail(list, error, "states must be a list of at most %d", RULE_LIMIT);
        count += 1 + yml_count(list);
    }
    *rules = (rules_t){
        .items = allocated(arena_alloc(arena, (size_t)count * sizeof(rule_t)), error),
        .facing = block_find_property(block, text_of("facing")),
        .waterlogged = block_find_property(block, text_of("waterlogged")),
        .level = block_find_property(block, text_of("level")),
    };
    if (!rules->items) return false;
    for (int layer = inheritance->depth - 1; layer >= 0; layer--) {
        const yml_t top = inheritance->layers[layer];
        const yml_t list = yml_find(top, "states");
        for (int i = 0; i <= yml_count(list); i++) {
            const yml_t source = i == 0 ? top : yml_item(list, i - 1);
            rule_t *rule = &rules->items[rules->count++];
            if (!read_rule(source, block, layer > 0, arena, rule, error)) return false;
        }
    }
    assert(rules->count == count);
    return true;
}

// The result of the rules that have been applied to one state so far.
typedef struct {
    int attributes[ATTRIBUTE_COUNT];
    box_list_t shape;
    box_list_t collision;
    bool has_own_collision;
} merged_t;

static bool apply_rule(merged_t *merged, const rule_t *rule) {
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        if (rule->attributes[i] != UNSET) merged->attributes[i] = rule->attributes[i];
    const shape_t *boxes = rule->boxes;
    if (boxes[BOXES_SHAPE].boxes) merged->shape.count = 0;
    if (!box_list_add(&merged->shape, boxes[BOXES_SHAPE])) return false;
    if (!box_list_add(&merged->shape, boxes[BOXES_ADD_SHAPE])) return false;

    // Until a rule names collision boxes, they are the shape's.
    if (boxes[BOXES_COLLISION].boxes) merged->collision.count = 0;
    else if (boxes[BOXES_ADD_COLLISION].boxes && !merged->has_own_collision)
        merged->collision = merged->shape;
    merged->has_own_collision |= boxes[BOXES_COLLISION].boxes || boxes[BOXES_ADD_COLLISION].boxes;
    if (!box_list_add(&merged->collision, boxes[BOXES_COLLISION])) return false;
    return box_list_add(&merged->collision, boxes[BOXES_ADD_COLLISION]);
}

static const char *value_of(const block_t *block, const state_values_t *values, int property) {
    return property == NO_INDEX ? "" : block->properties[property].values[values->index[property]];
}

static int turns_of(const char *facing) {
    static const char *const CLOCKWISE[QUARTER_TURNS] = {"north", "east", "south", "west"};
    for (int turn = 0; turn < QUARTER_TURNS; turn++)
        if (!strcmp(facing, CLOCKWISE[turn])) return turn;
    return 0;
}

static state_attributes_t derive_attributes(const int given[ATTRIBUTE_COUNT], bool waterlogged,
                                            const char *level) {
    const bool is_fluid = given[ATTRIBUTE_FLUID] != FLUID_NONE;
    const bool has_model = given[ATTRIBUTE_VISIBLE] && !is_fluid;
    const bool opaque = has_model && given[ATTRIBUTE_OPAQUE] && given[ATTRIBUTE_FULL_BLOCK];
    const bool holds_water = !opaque && (waterlogged || given[ATTRIBUTE_HOLDS_WATER]);
    int64_t depth = 0;
    if (is_fluid) text_to_integer(text_of(level), 10, &depth);
    return (state_attributes_t){
        .emission = given[ATTRIBUTE_EMISSION],
        .light_filter = opaque ? LIGHT_MAX : max_int(given[ATTRIBUTE_LIGHT_FILTER], holds_water),
        .fluid = is_fluid      ? (fluid_t)given[ATTRIBUTE_FLUID]
                 : holds_water ? FLUID_WATER
                               : FLUID_NONE,
        .fluid_level = (uint8_t)depth,
        .tint = is_fluid || has_model ? given[ATTRIBUTE_TINT] : tint_of_kind(TINT_WATER),
        .height_class =
            is_fluid ? HEIGHT_CLASS_COVER : (height_class_t)given[ATTRIBUTE_HEIGHT_CLASS],
        .opaque = opaque,
        .has_model = has_model,
        .replaceable = given[ATTRIBUTE_REPLACEABLE],
        .hides_own_faces = given[ATTRIBUTE_HIDES_OWN_FACES],
    };
}

bool rules_apply(const rules_t *rules, const block_t *block, const state_values_t *values,
                 arena_t *arena, state_attributes_t *attributes, cr_error *error) {
    static const int DEFAULTS[ATTRIBUTE_COUNT] = {[ATTRIBUTE_OPAQUE] = true,
                                                  [ATTRIBUTE_FULL_BLOCK] = true,
                                                  [ATTRIBUTE_VISIBLE] = true,
                                                  [ATTRIBUTE_TINT] = NO_TINT,
                                                  [ATTRIBUTE_HEIGHT_CLASS] = HEIGHT_CLASS_GROUND};
    merged_t merged;
    memcpy(merged.attributes, DEFAULTS, sizeof DEFAULTS);
    merged.shape.count = merged.collision.count = 0;
    merged.has_own_collision = false;
    box_list_add(&merged.shape, SHAPE_CUBE);
    for (const rule_t *rule = rules->items; rule < rules->items + rules->count; rule++)
        if (state_passes(&rule->test, block, values) && !apply_rule(&merged, rule))
            return fail(error, CR_DAMAGED, "a state has more than %d boxes", SHAPE_BOX_LIMIT);

    *attributes = derive_attributes(merged.attributes,
                                    !strcmp(value_of(block, values, rules->waterlogged), "true"),
                                    value_of(block, values, rules->level));
    const int turns =
        merged.attributes[ATTRIBUTE_TURNS] ? turns_of(value_of(block, values, rules->facing)) : 0;
    attributes->shape = attributes->collision = box_list_rotated(&merged.shape, turns, arena);
    if (merged.has_own_collision)
        attributes->collision = box_list_rotated(&merged.collision, turns, arena);
    if (!attributes->shape.boxes || !attributes->collision.boxes) return fail_no_memory(error);
    if (merged.attributes[ATTRIBUTE_CLOSES_LIGHT] && !attributes->opaque)
        attributes->closed_faces = shape_covered_faces(attributes->shape);
    return true;
}
