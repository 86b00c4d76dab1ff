#include "sim/daylight.h"

#include <math.h>

#include "base/numbers.h"

#define SUN_TILT_DEGREES 25

static double day_angle(int64_t time) {
    return 2 * PI * (double)(time % TICKS_PER_DAY) / TICKS_PER_DAY;
}

double daylight_at(int64_t time) {
    return DARKEST_DAYLIGHT + (1 - DARKEST_DAYLIGHT) * (1 + cos(day_angle(time))) / 2;
}

void sky_axis(double direction[AXIS_COUNT]) {
    direction[AXIS_X] = 0;
    direction[AXIS_Y] = sin(radians(SUN_TILT_DEGREES));
    direction[AXIS_Z] = -cos(radians(SUN_TILT_DEGREES));
}

void sun_direction_at(int64_t time, double direction[AXIS_COUNT]) {
    const double angle = day_angle(time);
    direction[AXIS_X] = -sin(angle);
    direction[AXIS_Y] = cos(angle) * cos(radians(SUN_TILT_DEGREES));
    direction[AXIS_Z] = cos(angle) * sin(radians(SUN_TILT_DEGREES));
}
