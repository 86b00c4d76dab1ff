// What is drawn over the world: the crosshair and the hotbar.
#pragma once

#include "render/frame.h"
#include "render/overlay.h"
#include "sim/simulation.h"

bool hud_draw(overlay_t *overlay, const frame_t *frame, const simulation_t *simulation,
              cr_error *error);

// Dims the picture under a pause sign.
bool hud_draw_paused(overlay_t *overlay, const frame_t *frame, cr_error *error);
