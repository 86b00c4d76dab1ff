// The GLFW window, and the keys and mouse as the controls that they stand for.
#pragma once

#include "base/error.h"

typedef enum {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_JUMP,
    CONTROL_SNEAK,
    CONTROL_SPRINT,
    CONTROL_FLY,
    CONTROL_MODE,
    CONTROL_ATTACK,
    CONTROL_USE,
    CONTROL_PICK,
    CONTROL_SAVE,
    CONTROL_HUD,
    CONTROL_SCREENSHOT,
    CONTROL_DEBUG_VIEW,
    CONTROL_PAUSE,
    CONTROL_QUIT,
    CONTROL_FIRST_SLOT, // and the eight after it
    CONTROL_COUNT = CONTROL_FIRST_SLOT + 9,
} control_t;

typedef struct window window_t;

// Opens it with a current GL 3.3 core context. A process has one.
window_t *window_open(int width, int height, bool fullscreen, cr_error *error);
void window_close(window_t *window);

// Handles events. With `idle`, waits a little for one.
void window_poll(window_t *window, bool idle);
void window_present(window_t *window);
bool window_is_minimised(const window_t *window);
void window_pixel_size(const window_t *window, int *width, int *height);
void window_set_title(window_t *window, const char *title);
void window_capture_mouse(window_t *window, bool captured);

bool window_is_down(const window_t *window, control_t control);

// These report what has happened since they were last called, so a tap between ticks is not lost.
bool window_take_press(window_t *window, control_t control);
bool window_take_close_request(window_t *window);
void window_take_motion(window_t *window, double *dx, double *dy);
int window_take_wheel(window_t *window);

// Forgets presses, and treats what is held as released until it is pressed again.
void window_release_controls(window_t *window);
