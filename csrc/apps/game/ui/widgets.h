// The widgets that screens are made of: panels, buttons, choices, switches, sliders and text
// fields.
#pragma once

#include "apps/game/ui/ui.h"

void ui_dim_picture(ui_t *ui);

// Dims the picture and draws a panel in its centre. Returns the area below the heading.
rect_t ui_panel(ui_t *ui, const char *heading, float width, float height);

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_DANGER, BUTTON_SELECTED } button_style_t;

bool ui_button(ui_t *ui, rect_t box, const char *label, button_style_t style);

// A row with a label on the left and a value on the right, for a screen to build on.
widget_t ui_row(ui_t *ui, rect_t box, const char *label, const char *value);

// These, and ui_slider(), return true if they changed the value.
bool ui_choice(ui_t *ui, rect_t box, const char *label, const char *const *words, int count,
               int *value);
bool ui_switch(ui_t *ui, rect_t box, const char *label, bool *value);

typedef struct {
    int least, most, step;
    const char *unit;
    const char *zero; // a word that stands for 0, or NULL
} range_t;

bool ui_slider(ui_t *ui, rect_t box, const char *label, range_t range, int *value);

typedef struct {
    const char *label; // or NULL
    const char *placeholder;
    char *text;
    size_t size;
    bool takes_all_typing; // typing anywhere on the screen moves the focus here
    bool is_idle;          // it takes no typing, even with the focus
} field_t;

// A text field. Returns true when Enter is pressed in it.
bool ui_field(ui_t *ui, rect_t box, field_t field);

typedef struct {
    const char *button;
    const char *effect;
} prompt_t;

// A centred line that says what some buttons do.
void paint_prompts(painter_t *painter, rect_t line, const prompt_t *prompts, int count);
