// The box of text that describes what the pointer or the focus is on.
#pragma once

#include "apps/game/ui/ui.h"
#include "content/item/stack.h"

enum { TOOLTIP_LINES = 16 };

// Zeroed, it is empty. The first line is its heading.
typedef struct {
    struct {
        char text[256];
        colour_t colour;
    } lines[TOOLTIP_LINES];
    int count;
    float picture_width, picture_height; // of the room below the lines
} tooltip_t;

PRINTF_LIKE(3) void tooltip_add(tooltip_t *tooltip, colour_t colour, const char *format, ...);

// Adds the stack's name, what it is good for, and its enchantments.
void tooltip_describe(tooltip_t *tooltip, const item_table_t *items, item_stack_t stack);

// Draws it beside `subject`, and within the window. Returns the room for the picture.
rect_t tooltip_paint(painter_t *painter, const tooltip_t *tooltip, rect_t subject);
