#include "apps/game/ui/symbols.h"

#include "base/numbers.h"

// '#' is the outline, 'o' the body and '+' a detail.
static const struct {
    colour_t body, detail;
    const char *rows[SYMBOL_SIDE];
} SYMBOLS[SYMBOL_COUNT] = {
    [SYMBOL_HEART] = {{226, 54, 62, 255},
                      {240, 238, 230, 255},
                      {" ### ### ", "#ooo#ooo#", "#o+ooooo#", "#ooooooo#", "#ooooooo#", " #ooooo# ",
                       "  #ooo#  ", "   #o#   ", "    #    "}},
    [SYMBOL_BUBBLE] = {{96, 182, 250, 255},
                       {240, 238, 230, 255},
                       {"   ###   ", " ##ooo## ", " #++ooo# ", "#o+ooooo#", "#ooooooo#",
                        "#ooooooo#", " #ooooo# ", " ##ooo## ", "   ###   "}},
    [SYMBOL_FOOD] = {{208, 134, 58, 255},
                     {250, 226, 170, 255},
                     {" ####### ", "#ooooooo#", "#o+++++o#", "#o+++++o#", " #o+++o# ", " #o+++o# ",
                      " #o+++o# ", " #ooooo# ", "  #####  "}},
    [SYMBOL_ARMOUR] = {{176, 188, 204, 255},
                       {240, 244, 250, 255},
                       {"#########", "#+++oooo#", "#+oooooo#", "#+oooooo#", "#ooooooo#",
                        " #ooooo# ", " #ooooo# ", "  ##o##  ", "    #    "}},
    [SYMBOL_FLAME] = {{246, 124, 36, 255},
                      {255, 222, 96, 255},
                      {"    o    ", "    oo   ", "   ooo   ", " o oooo  ", " ooo+ooo ", " oo+++oo ",
                       " oo+++oo ", " oo+++oo ", "  oo+oo  "}},
    [SYMBOL_ARROW] = {{240, 184, 72, 255},
                      {0},
                      {"         ", "     o   ", "     oo  ", "oooooooo ", "ooooooooo", "oooooooo ",
                       "     oo  ", "     o   ", "         "}},
    [SYMBOL_TICK] = {{120, 210, 110, 255},
                     {0},
                     {"       # ", "      #o#", "     #oo#", " #  #oo# ", "#o##oo#  ", "#oooo#   ",
                      " #oo#    ", "  ##     ", "         "}},
};

void paint_pixel_box(painter_t *painter, int x, int y, int width, int height, colour_t colour) {
    const float scale = painter->scale;
    paint_box(
        painter,
        (rect_t){(float)x / scale, (float)y / scale, (float)width / scale, (float)height / scale},
        0, colour);
}

symbol_place_t symbol_place_in(const painter_t *painter, rect_t box) {
    const float scale = painter->scale;
    const int unit = max_int((int)(fminf(box.width, box.height) * scale / SYMBOL_SIDE), 1);
    return (symbol_place_t){(int)((box.x + box.width / 2) * scale) - SYMBOL_SIDE * unit / 2,
                            (int)((box.y + box.height / 2) * scale) - SYMBOL_SIDE * unit / 2, unit};
}

static bool is_filled(symbol_t symbol, int row, int column, double fill) {
    int step = column;
    if (symbol == SYMBOL_FLAME) step = SYMBOL_SIDE - 1 - row;
    if (symbol == SYMBOL_FOOD) step = SYMBOL_SIDE - 1 - column;
    return step < fill * SYMBOL_SIDE;
}

void paint_symbol(painter_t *painter, symbol_t symbol, symbol_place_t place, double fill,
                  colour_t outline) {
    const bool is_in_menu = symbol == SYMBOL_FLAME || symbol == SYMBOL_ARROW;
    const colour_t empty = is_in_menu ? FOCUSED_SURFACE : HUD_BACKGROUND;
    for (int row = 0; row < SYMBOL_SIDE; row++) {
        for (int column = 0; column < SYMBOL_SIDE; column++) {
            const char mark = SYMBOLS[symbol].rows[row][column];
            if (mark == ' ') continue;
            colour_t colour = mark == '+' ? SYMBOLS[symbol].detail : SYMBOLS[symbol].body;
            if (!is_filled(symbol, row, column, fill)) colour = empty;
            paint_pixel_box(painter, place.x + column * place.unit, place.y + row * place.unit,
                            place.unit, place.unit, mark == '#' ? outline : colour);
        }
    }
}
