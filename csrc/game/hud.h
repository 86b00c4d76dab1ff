// What is drawn over the world: the aimed block's outline, the crosshair and the hotbar.
#pragma once

#include "render/frame.h"
#include "render/overlay.h"
#include "sim/simulation.h"

void hud_draw(overlay_t *overlay, frame_t *frame, const simulation_t *simulation);

// Dims the picture under a pause sign.
void hud_draw_paused(overlay_t *overlay, const frame_t *frame);
