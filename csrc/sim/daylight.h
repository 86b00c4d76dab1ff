// The clock, and the sun that follows it. Tick 0 is noon.
#pragma once

#include <stdint.h>

#include "base/face.h"

enum { TICKS_PER_SECOND = 60, TICKS_PER_DAY = 36000 };

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)
#define DARKEST_DAYLIGHT (480.0 / 1800.0)

// From 1 at noon down to DARKEST_DAYLIGHT at midnight.
double daylight_at(int64_t time);

// The unit vector that the sun, the moon and the stars turn around.
void sky_axis(double direction[AXIS_COUNT]);

// The unit vector towards the sun, which rises in the east on a path tilted to the south.
void sun_direction_at(int64_t time, double direction[AXIS_COUNT]);
