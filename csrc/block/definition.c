#include "block/definition.h"

#include <string.h>

#include "base/numbers.h"
#include "block/properties.h"

enum { UNSET = -1, RULE_LIMIT = 1024, WHITE = 0xffffff };

#define SIXTEENTHS 16.0

// A shape in each of its four turns, starting with the one for facing=north.
typedef struct {
    bool is_set;
    shape_t turns[QUARTER_TURNS];
} turned_shape_t;

// The facts that may vary by state. A definition's top level is its first rule, and each entry of
// `states:` lays another over the states that pass its test.
typedef struct {
    state_test_t test;
    int opaque;
    int closes_light;
    int emission;
    int light_filter;
    turned_shape_t shape;
    turned_shape_t collision;
} rule_t;

typedef struct {
    rule_t *rules;
    int rule_count;
    bool turns_with_facing;
    state_facts_t common;
} definition_t;

static bool read_box(yml_t list, shape_box_t *box, cr_error *error) {
    bool ok = yml_is_list(list) && yml_count(list) == 2 * AXIS_COUNT;
    for (int axis = 0; ok && axis < AXIS_COUNT; axis++) {
        double low = 0;
        double high = 0;
        ok = text_to_double(yml_text(yml_item(list, axis)), &low) &&
             text_to_double(yml_text(yml_item(list, axis + AXIS_COUNT)), &high) &&
             low >= -SIXTEENTHS && low <= high && high <= 2 * SIXTEENTHS;
        box->min[axis] = ok ? (float)(low / SIXTEENTHS) : 0;
        box->max[axis] = ok ? (float)(high / SIXTEENTHS) : 0;
    }
    return ok ||
           yml_fail(list, error, "a box is [x0, y0, z0, x1, y1, z1], rising within -16 to 32");
}

static bool read_shape(yml_t list, arena_t *arena, turned_shape_t *shape, cr_error *error) {
    *shape = (turned_shape_t){.is_set = list.node != NULL};
    if (!shape->is_set) return true;
    const int count = yml_count(list);
    if (!yml_is_list(list) || count > SHAPE_BOX_LIMIT)
        return yml_fail(list, error, "a shape is a list of at most %d boxes", SHAPE_BOX_LIMIT);
    shape_box_t *boxes = arena_alloc(arena, (size_t)count * QUARTER_TURNS * sizeof *boxes);
    if (!boxes) return fail_no_memory(error);
    for (int i = 0; i < count; i++)
        if (!read_box(yml_item(list, i), &boxes[i], error)) return false;
    for (int i = count; i < count * QUARTER_TURNS; i++)
        boxes[i] = shape_box_turned(boxes[i - count]);
    for (int turn = 0; turn < QUARTER_TURNS; turn++, boxes += count)
        shape->turns[turn] = (shape_t){count, boxes};
    return true;
}

static bool read_optional_flag(yml_t source, const char *key, int *result, cr_error *error) {
    bool flag = false;
    if (!yml_read_flag(source, key, &flag, error)) return false;
    *result = yml_find(source, key).node ? flag : UNSET;
    return true;
}

static bool read_rule(yml_t source, const block_t *block, arena_t *arena, rule_t *rule,
                      cr_error *error) {
    if (!yml_is_mapping(source)) return yml_fail(source, error, "expected 'key: value' pairs");
    *rule = (rule_t){.emission = UNSET, .light_filter = UNSET};
    if (!properties_read_test(yml_find(source, "when"), block, &rule->test, error) ||
        !read_optional_flag(source, "opaque", &rule->opaque, error) ||
        !read_optional_flag(source, "closes_light", &rule->closes_light, error) ||
        !yml_read_int(source, "emission", 0, LIGHT_MAX, &rule->emission, error) ||
        !yml_read_int(source, "light_filter", 0, LIGHT_MAX, &rule->light_filter, error) ||
        !read_shape(yml_find(source, "shape"), arena, &rule->shape, error) ||
        !read_shape(yml_find(source, "collision"), arena, &rule->collision, error))
        return false;
    return rule->light_filter <= 1 || rule->light_filter == LIGHT_MAX ||
           yml_fail(yml_find(source, "light_filter"), error, "light_filter must be 0, 1 or 15");
}

static bool read_rules(yml_t source, const block_t *block, arena_t *arena, arena_t *scratch,
                       definition_t *definition, cr_error *error) {
    const yml_t overrides = yml_find(source, "states");
    if (overrides.node && (!yml_is_list(overrides) || yml_count(overrides) > RULE_LIMIT))
        return yml_fail(overrides, error, "states must be a list of at most %d", RULE_LIMIT);
    definition->rule_count = 1 + yml_count(overrides);
    definition->rules = arena_alloc(scratch, (size_t)definition->rule_count * sizeof(rule_t));
    if (!definition->rules) return fail_no_memory(error);
    for (int i = 0; i < definition->rule_count; i++) {
        const yml_t rule = i == 0 ? source : yml_item(overrides, i - 1);
        if (!read_rule(rule, block, arena, &definition->rules[i], error)) return false;
    }
    return true;
}

static bool read_fluid(yml_t value, fluid_t *fluid, cr_error *error) {
    const text_t name = yml_text(value);
    *fluid = text_equals(name, "water")  ? FLUID_WATER
             : text_equals(name, "lava") ? FLUID_LAVA
                                         : FLUID_NONE;
    return !value.node || *fluid != FLUID_NONE ||
           yml_fail(value, error, "fluid_type must be water or lava, not '%s'", name.data);
}

static bool read_tint(yml_t value, uint32_t *tint, cr_error *error) {
    const text_t text = yml_text(value);
    int64_t colour = WHITE;
    if (value.node && (text.length != strlen("#rrggbb") || text.data[0] != '#' ||
                       !text_to_integer(text_of(text.data + 1), 16, &colour) || colour < 0))
        return yml_fail(value, error, "tint must be a colour in quotes, such as \"#79c05a\"");
    *tint = (uint32_t)colour;
    return true;
}

static bool read_common(yml_t source, definition_t *definition, cr_error *error) {
    state_facts_t *facts = &definition->common;
    facts->visible = true;
    return yml_read_flag(source, "is_visible", &facts->visible, error) &&
           yml_read_flag(source, "replaceable", &facts->replaceable, error) &&
           yml_read_flag(source, "hides_own_faces", &facts->hides_own_faces, error) &&
           yml_read_flag(source, "turns_with_facing", &definition->turns_with_facing, error) &&
           read_fluid(yml_find(source, "fluid_type"), &facts->fluid, error);
}

static void lay_over(rule_t *merged, const rule_t *rule) {
    if (rule->opaque != UNSET) merged->opaque = rule->opaque;
    if (rule->closes_light != UNSET) merged->closes_light = rule->closes_light;
    if (rule->emission != UNSET) merged->emission = rule->emission;
    if (rule->light_filter != UNSET) merged->light_filter = rule->light_filter;
    if (rule->shape.is_set) merged->shape = rule->shape;
    if (rule->collision.is_set) merged->collision = rule->collision;
}

static int turns_of(const char *facing) {
    static const char *const CLOCKWISE[QUARTER_TURNS] = {"north", "east", "south", "west"};
    for (int turn = 0; turn < QUARTER_TURNS; turn++)
        if (!strcmp(facing, CLOCKWISE[turn])) return turn;
    return 0;
}

static state_facts_t facts_of(const definition_t *definition, const block_t *block, state_t state) {
    state_facts_t facts = definition->common;
    rule_t merged = {.opaque = facts.visible && facts.fluid == FLUID_NONE, .light_filter = UNSET};
    for (int i = 0; i < definition->rule_count; i++)
        if (state_passes(&definition->rules[i].test, block, state))
            lay_over(&merged, &definition->rules[i]);

    const int turn =
        definition->turns_with_facing ? turns_of(block_value(block, state, "facing")) : 0;
    const bool waterlogged = !strcmp(block_value(block, state, "waterlogged"), "true");
    facts.opaque = merged.opaque;
    facts.emission = merged.emission;
    facts.light_filter = facts.opaque ? LIGHT_MAX : max_int(merged.light_filter, waterlogged);
    facts.shape = merged.shape.is_set ? merged.shape.turns[turn] : SHAPE_CUBE;
    facts.collision = merged.collision.is_set ? merged.collision.turns[turn] : facts.shape;
    if (merged.closes_light && !facts.opaque) facts.closed_faces = shape_covered_faces(facts.shape);
    return facts;
}

static bool expand_states(registry_t *registry, block_t *block, yml_t source, cr_error *error) {
    arena_t scratch = {0};
    definition_t definition = {0};
    const bool ok = properties_read_default(yml_find(source, "default_state"), block, error) &&
                    read_common(source, &definition, error) &&
                    read_rules(source, block, &registry->arena, &scratch, &definition, error);
    for (int i = 0; ok && i < block->state_count; i++) {
        const state_t state = (state_t)(block->first_state + i);
        const state_facts_t facts = facts_of(&definition, block, state);
        registry_set_facts(registry, state, &facts);
    }
    arena_free(&scratch);
    return ok;
}

bool definition_load(registry_t *registry, const char *name, yml_t definition, cr_error *error) {
    if (name_map_get(&registry->block_by_name, text_of(name)) != MAP_ABSENT) return true;
    if (strpbrk(name, "[]=, "))
        return yml_fail(definition, error, "'%s' cannot be a block's name", name);
    block_t draft = {.name = allocated(arena_string(&registry->arena, text_of(name)), error)};
    if (!draft.name || !read_tint(yml_find(definition, "tint"), &draft.tint, error) ||
        !properties_read(yml_find(definition, "properties"), &registry->arena, &draft, error))
        return false;
    block_t *block = registry_add_block(registry, draft, error);
    if (!block) {
        yml_locate_error(definition, error);
        return false;
    }
    if (!name_map_put(&registry->block_by_name, text_of(name), registry->block_count - 1))
        return fail_no_memory(error);
    return expand_states(registry, block, definition, error);
}
