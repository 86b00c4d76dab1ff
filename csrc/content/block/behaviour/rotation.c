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

state_name_t state_name_rotated(state_name_t name, int quarter_turns) {
    assert(quarter_turns >= 0 && quarter_turns < QUARTER_TURNS);
    for (property_pair_t *pair = name.pairs; pair < name.pairs + name.pair_count; pair++) {
        pair->value = rotated_value(*pair, quarter_turns);
        pair->key = rotated_word(pair->key, DIRECTIONS, COUNT_OF(DIRECTIONS), quarter_turns);
    }
    return name;
}
