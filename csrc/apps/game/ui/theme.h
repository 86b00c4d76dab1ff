// The colours and sizes that the menus and the HUD share. Sizes are in points.
#pragma once

#include "render/ui/painter.h"

static const colour_t TEXT_COLOUR = {240, 238, 230, 255};
static const colour_t FAINT_TEXT_COLOUR = {160, 168, 180, 255};
static const colour_t DARK_TEXT_COLOUR = {28, 24, 16, 255};
static const colour_t PANEL = {20, 25, 35, 232};
static const colour_t HUD_BACKGROUND = {14, 18, 26,
                                        150}; // translucent, behind the HUD and the debug overlay
static const colour_t SURFACE = {48, 56, 72, 235};
static const colour_t FOCUSED_SURFACE = {70, 81, 102, 245};
static const colour_t INSET_COLOUR = {10, 13, 20, 220};
static const colour_t ACCENT = {240, 184, 72, 255};
static const colour_t FOCUSED_ACCENT = {255, 208, 110, 255};
static const colour_t DANGER = {196, 68, 58, 255};
static const colour_t WARNING_TEXT_COLOUR = {255, 140, 120, 255};
static const colour_t GOOD = {120, 210, 110, 255};
static const colour_t BACKGROUND_COLOUR = {14, 18, 28, 255};

#define TEXT 18.0f
#define SMALL_TEXT 15.0f
#define TINY_TEXT 13.5f
#define HEADING 28.0f
#define CORNER 6.0f
#define ROW 40.0f
#define GAP 8.0f
#define MARGIN 24.0f

// Pixels for each point. The interface is designed for a height of 720 points, and is never scaled
// so far that a screen would not fit.
static inline float interface_scale(int width, int height, int percent) {
    const float fitted = fminf((float)width / 900, (float)height / 720);
    const float largest = fminf((float)width / 660, (float)height / 480);
    return fminf(fitted * (float)percent / 100, largest);
}
