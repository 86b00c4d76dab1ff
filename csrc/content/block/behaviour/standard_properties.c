#include "content/block/behaviour/standard_properties.h"

#include <string.h>

#include "base/numbers.h"

typedef struct {
    const char *text; // NULL ends a list
    int16_t value;
} named_value_t;

// clang-format off
static const named_value_t FLAGS[] = {{"false", false}, {"true", true}, {0}};
static const named_value_t SIDES[] = {
    {"false", SIDE_NONE}, {"true", SIDE_JOINED},
    {"none", SIDE_NONE}, {"low", SIDE_JOINED}, {"tall", SIDE_TALL},
    {"side", SIDE_JOINED}, {"up", SIDE_TALL}, {0}};
static const named_value_t FACES[] = {
    {"north", FACE_NORTH}, {"south", FACE_SOUTH}, {"west", FACE_WEST}, {"east", FACE_EAST},
    {"up", FACE_UP}, {"down", FACE_DOWN}, {0}};
static const named_value_t AXES[] = {{"x", AXIS_X}, {"y", AXIS_Y}, {"z", AXIS_Z}, {0}};
static const named_value_t ROTATIONS[] = {
    {"0", 0}, {"1", 1}, {"2", 2}, {"3", 3}, {"4", 4}, {"5", 5}, {"6", 6}, {"7", 7}, {"8", 8},
    {"9", 9}, {"10", 10}, {"11", 11}, {"12", 12}, {"13", 13}, {"14", 14}, {"15", 15}, {0}};
static const named_value_t ORIENTATIONS[] = {
    {"down_north", ORIENTATION(FACE_DOWN, FACE_NORTH)},
    {"down_south", ORIENTATION(FACE_DOWN, FACE_SOUTH)},
    {"down_west", ORIENTATION(FACE_DOWN, FACE_WEST)},
    {"down_east", ORIENTATION(FACE_DOWN, FACE_EAST)},
    {"up_north", ORIENTATION(FACE_UP, FACE_NORTH)},
    {"up_south", ORIENTATION(FACE_UP, FACE_SOUTH)},
    {"up_west", ORIENTATION(FACE_UP, FACE_WEST)},
    {"up_east", ORIENTATION(FACE_UP, FACE_EAST)},
    {"north_up", ORIENTATION(FACE_NORTH, FACE_UP)},
    {"south_up", ORIENTATION(FACE_SOUTH, FACE_UP)},
    {"west_up", ORIENTATION(FACE_WEST, FACE_UP)},
    {"east_up", ORIENTATION(FACE_EAST, FACE_UP)}, {0}};
static const named_value_t HALVES[] = {
    {"bottom", HALF_LOWER}, {"top", HALF_UPPER}, {"double", HALF_BOTH},
    {"lower", HALF_LOWER}, {"upper", HALF_UPPER},
    {"foot", HALF_LOWER}, {"head", HALF_UPPER}, {0}};
static const named_value_t STAIR_SHAPES[] = {
    {"straight", STAIR_STRAIGHT},
    {"inner_left", STAIR_INNER_LEFT}, {"inner_right", STAIR_INNER_RIGHT},
    {"outer_left", STAIR_OUTER_LEFT}, {"outer_right", STAIR_OUTER_RIGHT}, {0}};
static const named_value_t RAIL_SHAPES[] = {
    {"north_south", RAIL(FACE_NORTH, FACE_SOUTH)}, {"east_west", RAIL(FACE_EAST, FACE_WEST)},
    {"south_east", RAIL(FACE_SOUTH, FACE_EAST)}, {"south_west", RAIL(FACE_SOUTH, FACE_WEST)},
    {"north_east", RAIL(FACE_NORTH, FACE_EAST)}, {"north_west", RAIL(FACE_NORTH, FACE_WEST)},
    {"ascending_north", RAIL(FACE_NORTH, FACE_SOUTH) | RAIL_RISING(FACE_NORTH)},
    {"ascending_south", RAIL(FACE_NORTH, FACE_SOUTH) | RAIL_RISING(FACE_SOUTH)},
    {"ascending_west", RAIL(FACE_EAST, FACE_WEST) | RAIL_RISING(FACE_WEST)},
    {"ascending_east", RAIL(FACE_EAST, FACE_WEST) | RAIL_RISING(FACE_EAST)}, {0}};
static const named_value_t HANDS[] = {
    {"single", HAND_NEITHER}, {"left", HAND_LEFT}, {"right", HAND_RIGHT}, {0}};
static const named_value_t MOUNTS[] = {
    {"floor", MOUNT_FLOOR}, {"wall", MOUNT_WALL}, {"ceiling", MOUNT_CEILING},
    {"single_wall", MOUNT_WALL}, {"double_wall", MOUNT_WALL},
    {"false", MOUNT_FLOOR}, {"true", MOUNT_CEILING}, {0}};
static const named_value_t THICKNESSES[] = {
    {"tip_merge", SPIKE_MERGED_TIP}, {"tip", SPIKE_TIP}, {"frustum", SPIKE_FRUSTUM},
    {"middle", SPIKE_MIDDLE}, {"base", SPIKE_BASE}, {0}};
// clang-format on

static const struct {
    const char *property;
    int standard;
    const named_value_t *words;
} STANDARD_PROPERTIES[] = {
    {"down", FACE_DOWN, SIDES},
    {"up", FACE_UP, SIDES},
    {"north", FACE_NORTH, SIDES},
    {"south", FACE_SOUTH, SIDES},
    {"west", FACE_WEST, SIDES},
    {"east", FACE_EAST, SIDES},
    {"facing", STANDARD_FACING, FACES},
    {"vertical_direction", STANDARD_FACING, FACES},
    {"axis", STANDARD_AXIS, AXES},
    {"rotation", STANDARD_ROTATION, ROTATIONS},
    {"orientation", STANDARD_ORIENTATION, ORIENTATIONS},
    {"half", STANDARD_HALF, HALVES},
    {"part", STANDARD_HALF, HALVES},
    {"type", STANDARD_HALF, HALVES},
    {"shape", STANDARD_STAIR_SHAPE, STAIR_SHAPES},
    {"shape", STANDARD_RAIL_SHAPE, RAIL_SHAPES},
    {"hinge", STANDARD_HAND, HANDS},
    {"type", STANDARD_HAND, HANDS},
    {"face", STANDARD_MOUNT, MOUNTS},
    {"attachment", STANDARD_MOUNT, MOUNTS},
    {"hanging", STANDARD_MOUNT, MOUNTS},
    {"thickness", STANDARD_THICKNESS, THICKNESSES},
    {"open", STANDARD_OPEN, FLAGS},
    {"in_wall", STANDARD_IN_WALL, FLAGS},
    {"waterlogged", STANDARD_WATERLOGGED, FLAGS},
    {"snowy", STANDARD_SNOWY, FLAGS},
    {"lit", STANDARD_LIT, FLAGS},
    {"tip", STANDARD_TIP, FLAGS},
};

// This runs tens of thousands of times at start-up, and the first letter settles nearly all.
static bool is_same(const char *a, const char *b) { return a[0] == b[0] && !strcmp(a, b); }

static int16_t standard_value_of(const named_value_t *words, const char *text) {
    while (words->text && !is_same(words->text, text)) words++;
    return (int16_t)(words->text ? words->value : NO_VALUE);
}

// A property is bound only if it has at least one of the standard values, since names such as
// `type` and `shape` have several uses. False if memory ran out.
static bool bind(const block_t *block, int index, const named_value_t *words, arena_t *arena,
                 property_binding_t *binding) {
    const property_t *property = &block->properties[index];
    int16_t *standard_values =
        arena_alloc(arena, (size_t)property->value_count * sizeof *standard_values);
    if (!standard_values) return false;
    bool has_standard_value = false;
    for (int i = 0; i < property->value_count; i++) {
        standard_values[i] = standard_value_of(words, property->values[i]);
        has_standard_value |= standard_values[i] != NO_VALUE;
    }
    if (has_standard_value && !binding->standard_values)
        *binding = (property_binding_t){standard_values, index};
    return true;
}

bool bind_standard_properties(const block_t *block, arena_t *arena,
                              property_binding_t bindings[STANDARD_PROPERTY_COUNT]) {
    for (int index = 0; index < block->property_count; index++) {
        for (int i = 0; i < COUNT_OF(STANDARD_PROPERTIES); i++) {
            if (!is_same(STANDARD_PROPERTIES[i].property, block->properties[index].name)) continue;
            if (!bind(block, index, STANDARD_PROPERTIES[i].words, arena,
                      &bindings[STANDARD_PROPERTIES[i].standard]))
                return false;
        }
    }
    return true;
}

int binding_get(property_binding_t binding, const block_t *block, state_t state) {
    if (!binding.standard_values) return NO_VALUE;
    return binding.standard_values[block_value_index(block, state, binding.property)];
}

state_t binding_set(property_binding_t binding, const block_t *block, state_t state, int value) {
    if (!binding.standard_values || value == NO_VALUE) return state;
    for (int i = 0; i < block->properties[binding.property].value_count; i++)
        if (binding.standard_values[i] == value)
            return block_with_value(block, state, binding.property, i);
    return state;
}
