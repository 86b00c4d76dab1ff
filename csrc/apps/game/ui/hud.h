// The HUD: the crosshair, the held block, the hotbar, and the health and air bars.
#pragma once

#include "apps/game/runner.h"
#include "apps/game/ui/theme.h"

// Call it after painter_begin(), and flush the painter afterwards.
bool hud_paint(painter_t *painter, const runner_t *runner, cr_error *error);

// One square of the hotbar, or of the block picker.
void hud_paint_slot(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack,
                    colour_t colour, bool is_held);

// A block's display name, such as "Oak stairs". A pack's block has its namespace after it.
path_t block_display_name(const registry_t *registry, state_t state);
