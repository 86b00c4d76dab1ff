// The HUD: the crosshair, the hotbar, the meters, and the line of text above them.
#pragma once

#include "apps/game/ui/guidance.h"

// All zeros is a new one.
typedef struct {
    item_stack_t held; // one of it, as new
    int held_slot;
    double held_seconds; // since either changed
    const char *message; // or NULL
    double message_seconds;
    double darkness; // of sleep, from 0 to 1
    guidance_t guidance;
} hud_t;

// Call it after a frame's ticks, before their events are cleared.
void hud_advance(hud_t *hud, const simulation_t *simulation, double seconds);

// Call it after painter_begin(), and flush the painter afterwards.
bool hud_paint(painter_t *painter, const hud_t *hud, const runner_t *runner, cr_error *error);

// Darkens the picture while the player falls asleep, and until they are awake.
void hud_paint_sleep(painter_t *painter, const hud_t *hud);
