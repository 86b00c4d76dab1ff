#include "content/block/behaviour/rotation.h"

#include <assert.h>

#include "base/numbers.h"

// Words in the order in which quarter turns lead from one to the next.
typedef const char *const cycle_t[QUARTER_TURNS];

// These turn wherever they stand: as a value (facing=north), or as a name (north=true).
static cycle_t DIRECTIONS[] = {
    {"north", "east", "south", "west"},
    {"north_east", "south_east", "south_west", "north_west"},
    {"north_south", "east_west", "north_south", "east_west"},
    {"ascending_north", "ascending_east", "ascending_south", "ascending_west"},
    {"north_up", "east_up", "south_up", "west_up"},
    {"up_north", "up_east", "up_south", "up_west"},
    {"down_north", "down_east", "down_south", "down_west"},
};
static cycle_t AXES[] = {{"x", "z", "x", "z"}};
static cycle_t SIXTEENTHS[] = {
    {"0", "4", "8", "12"}, {"1", "5", "9", "13"}, {"2", "6", "10", "14"}, {"3", "7", "11", "15"}};

// Words that a mirror exchanges.
typedef const char *const reflection_t[2];

// Left and right are as the block itself faces: a stair's corner, a door's hinge, a chest's half.
static reflection_t SIDES[] = {
    {"east", "west"},
    {"north_east", "north_west"},
    {"south_east", "south_west"},
    {"ascending_east", "ascending_west"},
    {"east_up", "west_up"},
    {"up_east", "up_west"},
    {"down_east", "down_west"},
    {"left", "right"},
    {"inner_left", "inner_right"},
    {"outer_left", "outer_right"},
};
static reflection_t MIRRORED_SIXTEENTHS[] = {{"1", "15"}, {"2", "14"}, {"3", "13"}, {"4", "12"},
                                             {"5", "11"}, {"6", "10"}, {"7", "9"}};

static text_t mirrored_word(text_t word, reflection_t *reflections, int count) {
    for (int i = 0; i < count; i++)
        for (int side = 0; side < 2; side++)
            if (text_equals(word, reflections[i][side])) return text_of(reflections[i][!side]);
    return word;
}

static text_t mirrored_value(property_pair_t pair) {
    if (text_equals(pair.key, "rotation"))
        return mirrored_word(pair.value, MIRRORED_SIXTEENTHS, COUNT_OF(MIRRORED_SIXTEENTHS));
    return mirrored_word(pair.value, SIDES, COUNT_OF(SIDES));
}

static text_t rotated_word(text_t word, cycle_t *cycles, int cycle_count, int quarter_turns) {
    for (int i = 0; i < cycle_count; i++)
        for (int step = 0; step < QUARTER_TURNS; step++)
            if (text_equals(word, cycles[i][step]))
                return text_of(cycles[i][(step + quarter_turns) % QUARTER_TURNS]);
    return word;
}

static text_t rotated_value(property_pair_t pair, int quarter_turns) {
    if (text_equals(pair.key, "rotation"))
        return rotated_word(pair.value, SIXTEENTHS, COUNT_OF(SIXTEENTHS), quarter_turns);
    if (text_take_suffix(&pair.key, "axis"))
        return rotated_word(pair.value, AXES, COUNT_OF(AXES), quarter_turns);
    return rotated_word(pair.value, DIRECTIONS, COUNT_OF(DIRECTIONS), quarter_turns);
}

property_pair_t property_transformed(property_pair_t pair, transform_t transform) {
    const int turns = transform.quarter_turns;
    assert(turns >= 0 && turns < QUARTER_TURNS);
    if (transform.is_mirrored) {
        pair.value = mirrored_value(pair);
        pair.key = mirrored_word(pair.key, SIDES, COUNT_OF(SIDES));
    }
    if (turns > 0) {
        pair.value = rotated_value(pair, turns);
        pair.key = rotated_word(pair.key, DIRECTIONS, COUNT_OF(DIRECTIONS), turns);
    }
    return pair;
}

state_name_t state_name_transformed(state_name_t name, transform_t transform) {
    for (int i = 0; i < name.pair_count; i++)
        name.pairs[i] = property_transformed(name.pairs[i], transform);
    return name;
}
