// Lines drawn in the world: the outline of the targeted block, and chunk borders in their debug
// view.
#pragma once

#include "render/frame.h"
#include "render/ui/overlay.h"

// Adds the frame's lines to the overlay, relative to the eye.
void outlines_add(overlay_t *overlay, const frame_t *frame);
