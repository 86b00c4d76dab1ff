#include "sim/clock.h"

#include <assert.h>

#include "sim/daylight.h"

static int64_t add_saturating(int64_t value, int64_t added) {
    return value > INT64_MAX - added ? INT64_MAX : value + added;
}

// How far the time moves while the age goes from `age` to `age + ticks`. Rounding follows the age,
// so the result does not depend on how the ticks are divided among calls.
static int64_t time_passed(int64_t age, int64_t ticks, int64_t day_length) {
    if (day_length == 0) return 0;
    const int64_t days = ticks / day_length;
    if (days >= INT64_MAX / TICKS_PER_DAY) return INT64_MAX;
    const int64_t start = age % day_length;
    const int64_t end = start + ticks % day_length;
    return days * TICKS_PER_DAY + end * TICKS_PER_DAY / day_length -
           start * TICKS_PER_DAY / day_length;
}

void clock_advance(world_t *world, int64_t ticks) {
    level_t *level = &world->save->level;
    assert(ticks >= 0 && level->age >= 0);
    level->time =
        add_saturating(level->time, time_passed(level->age, ticks, level->rules.day_length));
    level->age = add_saturating(level->age, ticks);
    const int phase = world->game_tick_phase + (int)(ticks % TICKS_PER_GAME_TICK);
    world->game_tick_phase = phase % TICKS_PER_GAME_TICK;
}
