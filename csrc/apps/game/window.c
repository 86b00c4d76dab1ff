#include "apps/game/window.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "apps/game/icon.h"
#include "apps/game/input/gamepad.h"
#include "base/utf8.h"
#include "os/file.h"
#include "os/system.h"
#include "render/gl/gl.h"

// Changing to or from full screen may take the focus away for a moment.
#define FOCUS_GRACE_SECONDS 0.25
#define DOUBLE_CLICK_SECONDS 0.25

enum { PASTE_LIMIT = 256, WARP_FRAMES = 3 };

struct window {
    GLFWwindow *glfw;
    ARRAY_OF(window_event_t) events;
    int next_event;
    gamepad_t gamepad;
    double cursor[2];
    double wheel; // the fraction of a notch that has not been reported
    double ignores_focus_until;
    double poll_time;          // when the last poll ended
    double click_time;         // when the last press of the left button was seen
    int ignored_motion_frames; // counts down while motion comes from the system warping the cursor
                               // mouse
    bool is_captured;
    int swap_interval;
    int windowed_rect[4]; // x, y, width and height, to restore after full screen
    path_t title;
};

static window_t *window_of(GLFWwindow *glfw) { return glfwGetWindowUserPointer(glfw); }

static bool is_dragging(const window_t *window) {
    return glfwGetMouseButton(window->glfw, GLFW_MOUSE_BUTTON_LEFT) ||
           glfwGetMouseButton(window->glfw, GLFW_MOUSE_BUTTON_RIGHT);
}

// Consecutive motions are merged, since a mouse may send thousands in one slow frame. A drag keeps
// its whole path, since it marks the slots that it crosses.
static void push_event(window_t *window, window_event_t event) {
    const int count = window->events.count;
    window_event_t *events = window->events.items;
    const bool repeats = count > window->next_event && events[count - 1].kind == event.kind;
    if (repeats && event.kind == WINDOW_CURSOR_MOVE && !is_dragging(window)) {
        events[count - 1] = event;
    } else if (repeats && event.kind == WINDOW_MOUSE_MOTION) {
        events[count - 1].x += event.x;
        events[count - 1].y += event.y;
    } else if (!array_push(&window->events, event)) {
        window->events.count = window->next_event = 0;
    }
}

// The pointer is in the screen's units, which on some systems are larger than pixels.
static window_event_t event_at_cursor(const window_t *window, window_event_kind_t kind,
                                      int button) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window->glfw, &units, NULL);
    glfwGetFramebufferSize(window->glfw, &pixels, NULL);
    const double density = units > 0 ? (double)pixels / units : 1;
    return (window_event_t){kind, button, .x = window->cursor[0] * density,
                            .y = window->cursor[1] * density};
}

static window_event_kind_t kind_of(int action) {
    return action == GLFW_PRESS    ? WINDOW_PRESS
           : action == GLFW_REPEAT ? WINDOW_REPEAT
                                   : WINDOW_RELEASE;
}

static void on_text(GLFWwindow *glfw, unsigned codepoint) {
    if (codepoint >= ' ')
        push_event(window_of(glfw), (window_event_t){WINDOW_TEXT, .codepoint = codepoint});
}

static void paste(GLFWwindow *glfw) {
    const char *clipboard = glfwGetClipboardString(glfw);
    text_t rest = text_of(clipboard ? clipboard : "");
    for (int i = 0; i < PASTE_LIMIT && rest.length > 0; i++) on_text(glfw, utf8_take(&rest));
}

// Matches by the key's letter, or by its position in a layout that has no Latin letters.
static bool is_v_key(int key, int scancode) {
    const char *letter = glfwGetKeyName(key, scancode);
    return letter && (unsigned char)letter[0] <= 'z' ? !strcmp(letter, "v") : key == GLFW_KEY_V;
}

static void on_key(GLFWwindow *glfw, int key, int scancode, int action, int modifiers) {
    if (key == GLFW_KEY_UNKNOWN) return;
    window_t *window = window_of(glfw);
    const bool may_paste =
        action == GLFW_PRESS && modifiers & GLFW_MOD_CONTROL && !window->is_captured;
    if (may_paste && is_v_key(key, scancode)) paste(glfw);
    else
        push_event(window,
                   (window_event_t){kind_of(action), key, .with_shift = modifiers & GLFW_MOD_SHIFT,
                                    .with_control = modifiers & GLFW_MOD_CONTROL});
}

// GLFW does not say when a click happened, only that it was after the last poll. Measuring from
// there finds a double click even if a slow frame falls between its halves.
static void on_button(GLFWwindow *glfw, int button, int action, int modifiers) {
    window_t *window = window_of(glfw);
    window_event_t event = event_at_cursor(window, kind_of(action), FIRST_MOUSE_BUTTON + button);
    event.with_shift = modifiers & GLFW_MOD_SHIFT;
    event.with_control = modifiers & GLFW_MOD_CONTROL;
    if (action == GLFW_PRESS && button == GLFW_MOUSE_BUTTON_LEFT) {
        event.is_double_click = window->poll_time - window->click_time < DOUBLE_CLICK_SECONDS;
        window->click_time = system_seconds();
    }
    push_event(window, event);
}

static void on_cursor(GLFWwindow *glfw, double x, double y) {
    window_t *window = window_of(glfw);
    const window_event_t turn = {WINDOW_MOUSE_MOTION, .x = x - window->cursor[0],
                                 .y = y - window->cursor[1]};
    if (turn.x == 0 && turn.y == 0) return; // as when the cursor is put back after a capture
    window->cursor[0] = x;
    window->cursor[1] = y;
    if (!window->is_captured)
        push_event(window, (window_event_t){WINDOW_CURSOR_MOVE, .x = x, .y = y});
    else if (window->ignored_motion_frames == 0) push_event(window, turn);
}

static void on_wheel(GLFWwindow *glfw, double across, double up) {
    (void)across;
    window_t *window = window_of(glfw);
    window->wheel += up;
    const double notches = trunc(window->wheel);
    window->wheel -= notches;
    if (notches != 0) push_event(window, (window_event_t){WINDOW_WHEEL, .y = notches});
}

static void on_resize(GLFWwindow *glfw, int width, int height) {
    (void)width, (void)height;
    window_of(glfw)->ignored_motion_frames = WARP_FRAMES;
}

static void on_focus(GLFWwindow *glfw, int has_focus) {
    window_of(glfw)->ignored_motion_frames = WARP_FRAMES;
    window_of(glfw)->gamepad.is_unfocused = !has_focus;
    if (!has_focus && system_seconds() >= window_of(glfw)->ignores_focus_until)
        push_event(window_of(glfw), (window_event_t){.kind = WINDOW_UNFOCUSED});
}

static void on_close(GLFWwindow *glfw) {
    glfwSetWindowShouldClose(glfw, GLFW_FALSE);
    push_event(window_of(glfw), (window_event_t){.kind = WINDOW_CLOSE});
}

static const char *last_glfw_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static GLFWwindow *create_window(int width, int height) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, gl_wants_debug());
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE); // so that it is not tiny on a dense screen
    glfwWindowHint(GLFW_ALPHA_BITS, 0); // or a compositor shows the desktop through water
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Craton");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "craton"); // the class is ignored without it
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "craton");
#endif
    return glfwCreateWindow(width, height, "", NULL, NULL);
}

static void set_callbacks(window_t *window) {
    glfwSetWindowUserPointer(window->glfw, window);
    glfwSetKeyCallback(window->glfw, on_key);
    glfwSetCharCallback(window->glfw, on_text);
    glfwSetMouseButtonCallback(window->glfw, on_button);
    glfwSetCursorPosCallback(window->glfw, on_cursor);
    glfwSetScrollCallback(window->glfw, on_wheel);
    glfwSetWindowFocusCallback(window->glfw, on_focus);
    glfwSetWindowSizeCallback(window->glfw, on_resize);
    glfwSetWindowCloseCallback(window->glfw, on_close);
    glfwGetCursorPos(window->glfw, &window->cursor[0], &window->cursor[1]);
    if (glfwRawMouseMotionSupported())
        glfwSetInputMode(window->glfw, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
}

static bool start(window_t *window, int width, int height, cr_error *error) {
#ifdef GLFW_PLATFORM_X11
    // From 3.4 GLFW tries Wayland first, which complains on the terminal where there is none.
    if (!getenv("WAYLAND_DISPLAY")) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (!glfwInit())
        return fail(error, CR_NO_GRAPHICS,
                    "there is no display to open a window on (%s). A picture needs none: craton "
                    "--seed 1 --screenshot out.png",
                    last_glfw_error());
    window->glfw = create_window(width, height);
    if (!window->glfw)
        return fail(error, CR_NO_GRAPHICS,
                    "Craton needs OpenGL 3.3, and cannot get a window with it (%s); install or "
                    "update your GPU's driver",
                    last_glfw_error());
    gamepad_load_mappings();
    uint8_t icon[ICON_SIDE * ICON_SIDE * 4];
    icon_draw(icon);
    glfwSetWindowIcon(window->glfw, 1, &(GLFWimage){ICON_SIDE, ICON_SIDE, icon});
    glfwMakeContextCurrent(window->glfw);
    window->swap_interval = -1;
    set_callbacks(window);
    return gl_load(glfwGetProcAddress, error);
}

window_t *window_open(int width, int height, cr_error *error) {
    window_t *window = allocated(calloc(1, sizeof *window), error);
    if (!window) return NULL;
    if (start(window, width, height, error)) return window;
    window_close(window);
    return NULL;
}

void window_close(window_t *window) {
    if (!window) return;
    glfwTerminate();
    free(window->events.items);
    free(window);
}

static void push_gamepad_event(void *window, window_event_t event) { push_event(window, event); }

void window_poll(window_t *window, double seconds) {
    if (window->next_event == window->events.count) window->events.count = window->next_event = 0;
    if (seconds > 0) glfwWaitEventsTimeout(seconds);
    else glfwPollEvents();
    window->poll_time = system_seconds();
    gamepad_poll(&window->gamepad, window->poll_time, push_gamepad_event, window);
}

bool window_next_event(window_t *window, window_event_t *event) {
    assert(window->next_event <= window->events.count);
    if (window->next_event == window->events.count) return false;
    *event = window->events.items[window->next_event++];
    if (event->kind == WINDOW_CURSOR_MOVE) {
        const window_t at_event_time = {.glfw = window->glfw, .cursor = {event->x, event->y}};
        *event = event_at_cursor(&at_event_time, WINDOW_CURSOR_MOVE, NO_BUTTON);
    }
    return true;
}

sticks_t window_sticks(const window_t *window) { return window->gamepad.sticks; }

bool window_has_lost_focus(const window_t *window) { return window->gamepad.is_unfocused; }

void window_present(window_t *window) {
    glfwSwapBuffers(window->glfw);
    if (window->ignored_motion_frames > 0) window->ignored_motion_frames--;
}

// A minimised window has no pixels on some systems, and none that show on the others.
bool window_pixel_size(const window_t *window, int *width, int *height) {
    glfwGetFramebufferSize(window->glfw, width, height);
    return *width > 0 && *height > 0 && !glfwGetWindowAttrib(window->glfw, GLFW_ICONIFIED);
}

void window_set_title(window_t *window, const char *title) {
    if (!strcmp(title, window->title.text)) return;
    window->title = path_format("%s", title);
    glfwSetWindowTitle(window->glfw, title);
}

void window_capture_mouse(window_t *window, bool captured) {
    if (captured == window->is_captured) return;
    window->is_captured = captured;
    window->ignored_motion_frames = WARP_FRAMES;
    glfwSetInputMode(window->glfw, GLFW_CURSOR,
                     captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    glfwGetCursorPos(window->glfw, &window->cursor[0], &window->cursor[1]);
}

// The monitor under the middle of the window.
static GLFWmonitor *monitor_at(const int rect[4]) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int x = 0;
        int y = 0;
        glfwGetMonitorPos(monitors[i], &x, &y);
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        x = rect[0] + rect[2] / 2 - x;
        y = rect[1] + rect[3] / 2 - y;
        if (mode && x >= 0 && x < mode->width && y >= 0 && y < mode->height) return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

void window_set_fullscreen(window_t *window, bool fullscreen) {
    if (fullscreen == (glfwGetWindowMonitor(window->glfw) != NULL)) return;
    int *rect = window->windowed_rect;
    if (fullscreen) {
        glfwGetWindowPos(window->glfw, &rect[0], &rect[1]);
        glfwGetWindowSize(window->glfw, &rect[2], &rect[3]);
        GLFWmonitor *monitor = monitor_at(rect);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        if (mode)
            glfwSetWindowMonitor(window->glfw, monitor, 0, 0, mode->width, mode->height,
                                 mode->refreshRate);
    } else {
        glfwSetWindowMonitor(window->glfw, NULL, rect[0], rect[1], rect[2], rect[3],
                             GLFW_DONT_CARE);
    }
    window->ignored_motion_frames = WARP_FRAMES;
    window->ignores_focus_until = INFINITY; // however long the switch takes
    glfwPollEvents();
    window->ignores_focus_until = system_seconds() + FOCUS_GRACE_SECONDS;
}

void window_set_vsync(window_t *window, bool vsync) {
    if (window->swap_interval == vsync) return;
    window->swap_interval = vsync;
    glfwSwapInterval(vsync);
}
