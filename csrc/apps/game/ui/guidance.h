// The cards in the HUD's corners that guide a survival player: the next goal, the way back to where
// they died, and a toast for each advancement that they reach.
#pragma once

#include "apps/game/runner.h"
#include "apps/game/ui/theme.h"
#include "content/advancement/advancement.h"

// All zeros is a new one.
typedef struct {
    int toasts[ADVANCEMENT_LIMIT]; // the first is shown, and the others wait
    int toast_count;
    double toast_seconds;
    bool leads_to_death; // until the player has been back there
} guidance_t;

// Call it after a frame's ticks, before their events are cleared.
void guidance_advance(guidance_t *guidance, const simulation_t *simulation, double seconds);

// `controls` is a line that names the buttons, which is shown under the first few goals.
void guidance_paint_goals(painter_t *painter, const guidance_t *guidance, const runner_t *runner,
                          bool shows_next_goal, const char *controls);
void guidance_paint_toast(painter_t *painter, const guidance_t *guidance, const runner_t *runner);
