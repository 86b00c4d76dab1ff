// Lines that are drawn into the world: the aimed block's outline, and the borders of chunks.
#pragma once

#include "render/frame.h"
#include "render/ui/overlay.h"

// Adds those that the frame calls for, relative to the eye.
void guides_add(overlay_t *overlay, const frame_t *frame);
