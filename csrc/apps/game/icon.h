// The window's icon: a block of grass, earth and stone, seen from above one corner.
#pragma once

#include <stdint.h>

enum { ICON_SIDE = 64 };

// RGBA, top row first.
void icon_draw(uint8_t pixels[ICON_SIDE * ICON_SIDE * 4]);
