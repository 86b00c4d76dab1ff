// Items' icons in the interface.
#pragma once

#include "render/entity/item_cache.h"
#include "render/ui/painter.h"

// Draws the icon alone, without a count, in the middle of the box. An empty stack draws nothing.
// To stay crisp, an icon may be up to a fifth larger or smaller than the box.
void paint_item(painter_t *painter, item_cache_t *cache, item_stack_t stack, rect_t box);
