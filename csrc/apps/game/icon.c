#include "apps/game/icon.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

enum { TEXELS = 6 }; // along an edge

#define HALF_WIDTH 0.44 // these three are fractions of the icon's side
#define TOP_HALF_HEIGHT 0.23
#define SIDE_HEIGHT 0.52

static void shade(uint8_t *pixel, const uint8_t colour[3], double light, int u, int v) {
    const double grain = 0.9 + 0.1 * (double)(hash_combine((uint64_t)u, v) % 3) / 2;
    for (int channel = 0; channel < 3; channel++)
        pixel[channel] = (uint8_t)(colour[channel] * light * grain);
    pixel[3] = UINT8_MAX;
}

// `across` runs from -1 to 1, and `down` is from the middle of the top face.
static void draw_pixel(uint8_t *pixel, double across, double down) {
    static const uint8_t GRASS[3] = {124, 196, 78};
    static const uint8_t EARTH[3] = {164, 116, 74};
    static const uint8_t STONE[3] = {150, 156, 170};
    const double on_top = down / TOP_HALF_HEIGHT;
    const double depth = (down - (1 - fabs(across)) * TOP_HALF_HEIGHT) / SIDE_HEIGHT;
    if (fabs(across) + fabs(on_top) <= 1) {
        shade(pixel, GRASS, 1, (int)((1 + across + on_top) * TEXELS / 2),
              (int)((1 - across + on_top) * TEXELS / 2));
    } else if (fabs(across) < 1 && depth >= 0 && depth < 1) {
        const int column = (int)((1 + across) * TEXELS);
        const int row = (int)(depth * TEXELS);
        const int layer = row - (int)(hash_mix((uint64_t)column) & 1);
        shade(pixel,
              layer < 1   ? GRASS
              : layer < 3 ? EARTH
                          : STONE,
              across < 0 ? 0.85 : 0.62, column, row);
    }
}

void icon_draw(uint8_t pixels[ICON_SIDE * ICON_SIDE * 4]) {
    memset(pixels, 0, ICON_SIDE * ICON_SIDE * 4);
    for (int y = 0; y < ICON_SIDE; y++)
        for (int x = 0; x < ICON_SIDE; x++)
            draw_pixel(&pixels[(y * ICON_SIDE + x) * 4], ((x + 0.5) / ICON_SIDE - 0.5) / HALF_WIDTH,
                       (y + 0.5) / ICON_SIDE - (1 - SIDE_HEIGHT) / 2);
}
