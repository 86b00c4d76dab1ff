// A world's clocks. Its age counts ticks. Its time is that of the day (sim/daylight.h), which runs
// at the rate that the rules give, and which users and beds may set.
#pragma once

#include "world/world.h"

// Minecraft's rules are given in game ticks of 1/20 s.
enum { TICKS_PER_GAME_TICK = 3 };

void clock_advance(world_t *world, int64_t ticks);

// Whether the tick that is running ends a game tick.
static inline bool clock_is_game_tick(const world_t *world) { return world->game_tick_phase == 0; }
