#include "sim/growth/fire.h"

#include "base/numbers.h"
#include "content/block/behaviour/support.h"
#include "sim/entity/entities.h"

// Fire leaps to the cells within one block sideways, one below and four above.
enum { LEAP_CELLS = 3 * 3 * 6 };

static const block_growth_t *fuel_of(const site_t *site, cell_ref_t cell) {
    const bool is_wet = site->registry->fluid[cell.state] != FLUID_NONE;
    return site_growth(site, is_wet ? cell_with_state(cell, STATE_AIR) : cell);
}

// The greatest of the neighbours' odds of catching fire.
static int catching_odds(const site_t *site, cell_ref_t cell) {
    int odds = 0;
    for (int side = 0; side < FACE_COUNT; side++)
        odds = max_int(odds, fuel_of(site, cell_neighbour(cell, side))->catches);
    return odds;
}

static bool has_floor(cell_ref_t cell) {
    return cell_has_full_face(cell_neighbour(cell, FACE_DOWN), FACE_UP);
}

static state_t lasting_flame(const site_t *site, cell_ref_t cell) {
    return site_growth(site, cell_neighbour(cell, FACE_DOWN))->flame;
}

// With nothing to stand on, a fire clings to the sides that burn.
state_t fire_state_for(const site_t *site, cell_ref_t cell) {
    const state_t flame = lasting_flame(site, cell);
    if (flame != STATE_AIR) return flame;
    cell_ref_t fire = cell_with_state(cell, site->table->fire);
    if (has_floor(cell) || fuel_of(site, cell_neighbour(cell, FACE_DOWN))->catches > 0)
        return fire.state;
    if (catching_odds(site, cell) == 0) return STATE_AIR;
    for (int side = 0; side < FACE_COUNT; side++)
        if (fuel_of(site, cell_neighbour(cell, side))->catches > 0)
            fire = cell_with(fire, side, SIDE_JOINED);
    return fire.state;
}

void fire_set(site_t *site, cell_ref_t cell, int age) {
    const cell_ref_t fire = cell_with_state(cell, fire_state_for(site, cell));
    site_set(site, cell, site_with_age(site, fire, age));
}

void fire_schedule(site_t *site, cell_ref_t cell) {
    transaction_schedule(site->transaction, cell_position_of(cell), TICK_FIRE,
                         30 + random_below(&site->random, 10));
}

static cell_ref_t leap_target(const site_t *site, cell_ref_t fire, int index) {
    return site_cell(site, fire, index % 3 - 1, index / 9 - 1, index / 3 % 3 - 1);
}

static bool is_idle(const site_t *site, cell_ref_t fire) {
    if (lasting_flame(site, fire) == STATE_AIR || catching_odds(site, fire) > 0) return false;
    for (int i = 0; i < LEAP_CELLS; i++) {
        const cell_ref_t target = leap_target(site, fire, i);
        if (cell_is_air(target) && catching_odds(site, target) > 0) return false;
    }
    return true;
}

void fire_rekindle(site_t *site, cell_ref_t cell) {
    if (is_idle(site, cell)) return;
    if (site->is_probe) site->could_change = true;
    else fire_schedule(site, cell);
}

// One new fire in five is a step older than its parent.
static int child_age(site_t *site, int age) { return age + random_below(&site->random, 5) / 4; }

static void light_explosive(site_t *site, cell_ref_t cell) {
    simulation_t *simulation = site->transaction->simulation;
    const block_pos_t at = cell_position_of(cell);
    if (!simulation_rules(simulation)->interactions || !entities_can_exist_at(simulation, at))
        return;
    cr_error error;
    if (site_set(site, cell, STATE_AIR) && !entities_light_tnt(simulation, at, &error))
        site_fail(site, &error);
}

static void consume_neighbours(site_t *site, cell_ref_t fire, int age) {
    for (int side = 0; side < FACE_COUNT; side++) {
        const cell_ref_t cell = cell_neighbour(fire, side);
        const block_growth_t *fuel = fuel_of(site, cell);
        const int odds = face_is_horizontal(side) ? 300 : 250;
        if (fuel->burns == 0 || random_below(&site->random, odds) >= fuel->burns) continue;
        if (fuel->explodes) light_explosive(site, cell);
        else if (random_below(&site->random, age + 10) >= 5) site_set(site, cell, STATE_AIR);
        else fire_set(site, cell, child_age(site, age));
    }
}

static void leap(site_t *site, cell_ref_t fire, int age) {
    enum { ODDS_BONUS = 54 };
    for (int i = 0; i < LEAP_CELLS; i++) {
        const cell_ref_t target = leap_target(site, fire, i);
        const int catches = cell_is_air(target) ? catching_odds(site, target) : 0;
        if (catches == 0) continue;
        const int odds = (catches + ODDS_BONUS) / (age + 30);
        const int rise = target.at[AXIS_Y] - fire.at[AXIS_Y];
        if (odds > 0 && random_below(&site->random, 100 * max_int(rise, 1)) <= odds)
            fire_set(site, target, child_age(site, age));
    }
}

static bool goes_out(site_t *site, cell_ref_t fire, int age) {
    enum { LAST_AGE_WITHOUT_FUEL = 3 };
    if (lasting_flame(site, fire) != STATE_AIR) return false;
    if (catching_odds(site, fire) == 0) return !has_floor(fire) || age > LAST_AGE_WITHOUT_FUEL;
    const bool is_on_fuel = fuel_of(site, cell_neighbour(fire, FACE_DOWN))->catches > 0;
    return age == site_oldest(site, fire) && !is_on_fuel && site_roll(site, 0.25);
}

void fire_tick(site_t *site, cell_ref_t cell) {
    if (site_acts(site, cell) != ACTS_AS_FIRE || is_idle(site, cell)) return;
    const int age = site_age(site, cell);
    if (goes_out(site, cell, age)) {
        site_set(site, cell, STATE_AIR);
        return;
    }
    fire_schedule(site, cell);
    fire_set(site, cell, age + random_below(&site->random, 3) / 2);
    consume_neighbours(site, cell, age);
    leap(site, cell, age);
}

// A spark rises a block at each step, drifting sideways, until it finds fuel or hits something.
static void raise_spark(site_t *site, cell_ref_t from, int steps) {
    for (int i = 0; steps > 0 && i < site_attempts(site, 1, 9); i++) {
        const int drift = site_choose(site, i, 9);
        const cell_ref_t cell = site_cell(site, from, drift % 3 - 1, 1, drift / 3 - 1);
        if (cell_is_air(cell) && catching_odds(site, cell) > 0) fire_set(site, cell, 0);
        else if (site->registry->collision[cell.state].count == 0)
            raise_spark(site, cell, steps - 1);
    }
}

static void light_shore(site_t *site, cell_ref_t lava) {
    for (int i = 0; i < site_attempts(site, 3, 9); i++) {
        const int drift = site_choose(site, i, 9);
        const cell_ref_t shore = site_cell(site, lava, drift % 3 - 1, 0, drift / 3 - 1);
        if (fuel_of(site, shore)->catches == 0) continue;
        const cell_ref_t above = cell_neighbour(shore, FACE_UP);
        if (cell_is_air(above)) fire_set(site, above, 0);
    }
}

void lava_tick(site_t *site, cell_ref_t cell) {
    for (int i = 0; i < site_attempts(site, 1, 3); i++) {
        const int steps = site_choose(site, i, 3);
        if (steps == 0) light_shore(site, cell);
        else raise_spark(site, cell, steps);
    }
}
