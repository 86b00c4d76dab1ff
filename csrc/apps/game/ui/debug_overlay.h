// F3: facts about the frame, the place and the engine's work.
#pragma once

#include "apps/game/runner.h"
#include "apps/game/ui/theme.h"

enum { FRAME_HISTORY = 180 };

// All zeros has no frames yet.
typedef struct {
    float milliseconds[FRAME_HISTORY];
    int next;
} frame_times_t;

void frame_times_add(frame_times_t *times, double seconds);
void facts_paint(painter_t *painter, const runner_t *runner, const frame_times_t *times);
