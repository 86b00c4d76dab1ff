// The F3 overlay: frame times, the player's position and surroundings, and the engine's counters.
#pragma once

#include "apps/game/runner.h"
#include "apps/game/ui/theme.h"

enum { FRAME_HISTORY = 180 };

// Zeroed, it is empty.
typedef struct {
    float milliseconds[FRAME_HISTORY];
    int next;
} frame_times_t;

void frame_times_add(frame_times_t *times, double seconds);
void debug_overlay_paint(painter_t *painter, const runner_t *runner, const frame_times_t *times);
