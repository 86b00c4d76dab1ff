// The small pixel art of the HUD and the menus.
#pragma once

#include "apps/game/ui/theme.h"

typedef enum {
    SYMBOL_HEART,
    SYMBOL_BUBBLE,
    SYMBOL_FOOD,
    SYMBOL_ARMOUR,
    SYMBOL_FLAME,
    SYMBOL_ARROW,
    SYMBOL_TICK,
    SYMBOL_COUNT,
} symbol_t;

enum { SYMBOL_SIDE = 9 };

typedef struct {
    int x, y; // of its top left, in pixels
    int unit; // the side of one of its dots, in pixels, so that it stays crisp
} symbol_place_t;

// The largest place that is centred in the box.
symbol_place_t symbol_place_in(const painter_t *painter, rect_t box);

// `fill` is from 0 to 1. A flame fills from the bottom, food from the right, and the others from
// the left.
void paint_symbol(painter_t *painter, symbol_t symbol, symbol_place_t place, double fill,
                  colour_t outline);

void paint_pixel_box(painter_t *painter, int x, int y, int width, int height, colour_t colour);
