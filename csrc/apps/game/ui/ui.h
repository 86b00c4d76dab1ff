// The core of the immediate-mode interface: focus, events, scrolling lists and layout.
//
// A screen is one function. It runs once for each event with the painter muted, and once more to
// draw, so no event is lost in a slow frame. A widget has no state of its own, and its id is its
// position in the order of calls.
//
// One widget has the focus. The mouse, the arrow keys, Tab and a gamepad all move it.
#pragma once

#include "apps/game/ui/theme.h"
#include "apps/game/window.h"

typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_TAB,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_ERASE
} menu_key_t;

enum { NO_WIDGET = -1 };

// A list that scrolls by whole rows, so that nothing is ever cut in half.
typedef struct {
    rect_t box;
    float step; // from one row to the next
    int row_count;
    int *first_row;
    int top_row; // `first_row` as it was when this pass began
} ui_list_t;

typedef struct {
    painter_t *painter;
    window_event_t event; // WINDOW_NOTHING once a widget has taken it
    menu_key_t key;
    float pointer[2];
    bool is_pointing;  // the mouse was used later than any key that moves the focus
    bool uses_gamepad; // it was used later than the keyboard and the mouse; the caller sets it
    int side_panel;    // from this id on, widgets are in a panel that up and down do not enter or
                       // leave
    int focus;
    int held; // the widget on which the mouse button went down
    int next; // the id of the next widget in this pass
    bool focus_has_moved;
    bool is_dragging_list;
    bool has_clicked;       // for the sound; the caller clears it
    ARRAY_OF(rect_t) boxes; // each widget's box, by id
    const ui_list_t *list;  // the open list, or NULL
} ui_t;

void ui_free(ui_t *ui);

// Call it when the screen changes.
void ui_reset(ui_t *ui);

void ui_begin(ui_t *ui, painter_t *painter, window_event_t event);
void ui_end(ui_t *ui);

// If this pass's event is that key, consumes it and returns true.
bool ui_take_key(ui_t *ui, menu_key_t key);
void ui_take_event(ui_t *ui);

typedef struct {
    bool is_shown; // a row that is scrolled away can take the focus, but is not drawn
    bool has_focus;
    bool is_held;
    bool is_chosen; // by a click, or by Enter
} widget_t;

// Registers a widget, and handles its focus and clicks. Every widget starts with this.
widget_t ui_widget(ui_t *ui, rect_t box);

// Between these, lay out every row with ui_list_row.
void ui_list_begin(ui_t *ui, ui_list_t *list);
rect_t ui_list_row(const ui_list_t *list, int row);
void ui_list_end(ui_t *ui, const ui_list_t *list);

bool ui_points_at(const ui_t *ui, rect_t box);

// Moves the focus as a key would.
void ui_set_focus(ui_t *ui, int id);

// These cut a strip and a gap off one side of an area, and return the strip.
rect_t cut_top(rect_t *area, float height);
rect_t cut_bottom(rect_t *area, float height);
rect_t cut_left(rect_t *area, float width);
rect_t cut_right(rect_t *area, float width);

// One of `count` equal columns.
rect_t column_of(rect_t row, int index, int count);
