// The GLFW window, with all of its input as one queue of events.
#pragma once

#include "apps/game/input/buttons.h"
#include "base/error.h"

typedef enum {
    WINDOW_NOTHING,
    WINDOW_PRESS,
    WINDOW_REPEAT,
    WINDOW_RELEASE,
    WINDOW_TEXT,
    WINDOW_CURSOR_MOVE,  // the cursor has moved to x and y
    WINDOW_MOUSE_MOTION, // the captured mouse has moved by x and y
    WINDOW_WHEEL,        // by y notches, upwards
    WINDOW_UNFOCUSED,
    WINDOW_CLOSE,
} window_event_kind_t;

typedef struct {
    window_event_kind_t kind;
    int button;
    bool with_shift, with_control;
    bool is_double_click;
    uint32_t codepoint;
    double x, y; // the pointer, in pixels from the top left
} window_event_t;

// A press, or its repeat while the button is held.
static inline bool window_event_is_stroke(window_event_t event) {
    return event.kind == WINDOW_PRESS || event.kind == WINDOW_REPEAT;
}

// From -1 to 1, rightwards and downwards, with the dead zone taken out.
typedef struct {
    double move[2], look[2];
} sticks_t;

typedef struct window window_t;

// Opens it with a current GL 3.3 core context. A process has one.
window_t *window_open(int width, int height, cr_error *error);
void window_close(window_t *window);

// Gathers events, and waits up to `seconds` if there is none.
void window_poll(window_t *window, double seconds);
bool window_next_event(window_t *window, window_event_t *event);
sticks_t window_sticks(const window_t *window);
bool window_has_lost_focus(const window_t *window);

void window_present(window_t *window);

// False while there is nothing to draw on, as when it is minimised.
bool window_pixel_size(const window_t *window, int *width, int *height);

// These do nothing if the window is already in that state.
void window_set_title(window_t *window, const char *title);
void window_capture_mouse(window_t *window, bool captured);
void window_set_fullscreen(window_t *window, bool fullscreen);
void window_set_vsync(window_t *window, bool vsync);
