// What lies over the world in play: the crosshair, the held block, the hotbar, hearts and air.
#pragma once

#include "apps/game/runner.h"
#include "apps/game/ui/theme.h"

// The painter must have begun. Flush it afterwards.
bool hud_paint(painter_t *painter, const runner_t *runner, cr_error *error);

// One square of the hotbar, or of the block picker.
void hud_paint_slot(painter_t *painter, const world_t *world, rect_t box, state_t state,
                    colour_t colour, bool is_held);

// "Oak stairs", with a pack's namespace after it.
path_t block_title(const registry_t *registry, state_t state);
