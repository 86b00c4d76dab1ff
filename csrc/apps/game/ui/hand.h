// What the player holds, as they see it.
#pragma once

#include "apps/game/runner.h"
#include "render/ui/painter.h"

void hand_paint(painter_t *painter, const runner_t *runner);
