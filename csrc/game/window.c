#include "game/window.h"

#include <stdlib.h>
#include <string.h>

#include "render/gl.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#define IDLE_SECONDS 0.1

enum { SETTLING_FRAMES = 2 };

// Mouse buttons are numbered after the keys. Keys go by position, whatever the layout.
enum { FIRST_BUTTON = GLFW_KEY_LAST + 1 };

static const int BINDINGS[CONTROL_FIRST_SLOT] = {
    [CONTROL_FORWARD] = GLFW_KEY_W,
    [CONTROL_BACK] = GLFW_KEY_S,
    [CONTROL_LEFT] = GLFW_KEY_A,
    [CONTROL_RIGHT] = GLFW_KEY_D,
    [CONTROL_JUMP] = GLFW_KEY_SPACE,
    [CONTROL_SNEAK] = GLFW_KEY_LEFT_SHIFT,
    [CONTROL_SPRINT] = GLFW_KEY_LEFT_CONTROL,
    [CONTROL_FLY] = GLFW_KEY_F,
    [CONTROL_MODE] = GLFW_KEY_V,
    [CONTROL_ATTACK] = FIRST_BUTTON + GLFW_MOUSE_BUTTON_LEFT,
    [CONTROL_USE] = FIRST_BUTTON + GLFW_MOUSE_BUTTON_RIGHT,
    [CONTROL_PICK] = FIRST_BUTTON + GLFW_MOUSE_BUTTON_MIDDLE,
    [CONTROL_SAVE] = GLFW_KEY_O,
    [CONTROL_HUD] = GLFW_KEY_F1,
    [CONTROL_SCREENSHOT] = GLFW_KEY_F2,
    [CONTROL_DEBUG_VIEW] = GLFW_KEY_F4,
    [CONTROL_PAUSE] = GLFW_KEY_ESCAPE,
    [CONTROL_QUIT] = GLFW_KEY_Q,
};

struct window {
    GLFWwindow *glfw;
    bool down[CONTROL_COUNT];
    bool pressed[CONTROL_COUNT];
    double cursor_x, cursor_y; // when motion was last taken
    double wheel;
    bool is_away; // another window has the focus
    int false_motions;
};

static void on_binding(GLFWwindow *glfw, int binding, int action) {
    window_t *window = glfwGetWindowUserPointer(glfw);
    for (int control = 0; control < CONTROL_COUNT && action != GLFW_REPEAT; control++) {
        if (binding != (control < CONTROL_FIRST_SLOT ? BINDINGS[control]
                                                     : GLFW_KEY_1 + control - CONTROL_FIRST_SLOT))
            continue;
        window->down[control] = action == GLFW_PRESS;
        window->pressed[control] |= action == GLFW_PRESS;
    }
}

static void on_key(GLFWwindow *glfw, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    on_binding(glfw, key, action);
}

static void on_button(GLFWwindow *glfw, int button, int action, int modifiers) {
    (void)modifiers;
    on_binding(glfw, FIRST_BUTTON + button, action);
}

static void on_wheel(GLFWwindow *glfw, double across, double up) {
    (void)across;
    ((window_t *)glfwGetWindowUserPointer(glfw))->wheel += up;
}

// The cursor is put back in the middle after these, which would read as a flick of the mouse.
static void on_focus(GLFWwindow *glfw, int has_focus) {
    window_t *window = glfwGetWindowUserPointer(glfw);
    window->is_away = !has_focus;
    window->false_motions = SETTLING_FRAMES;
}

static void on_resize(GLFWwindow *glfw, int width, int height) {
    (void)width, (void)height;
    ((window_t *)glfwGetWindowUserPointer(glfw))->false_motions = SETTLING_FRAMES;
}

static const char *last_glfw_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static GLFWwindow *create_window(int width, int height, bool fullscreen) {
    GLFWmonitor *monitor = fullscreen ? glfwGetPrimaryMonitor() : NULL;
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, gl_wants_debug());
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE); // so that it is not tiny on a dense screen
    glfwWindowHint(GLFW_ALPHA_BITS, 0); // or a compositor shows the desktop through water
    return glfwCreateWindow(mode ? mode->width : width, mode ? mode->height : height, "Craton",
                            monitor, NULL);
}

static bool start(window_t *window, int width, int height, bool fullscreen, cr_error *error) {
#ifdef GLFW_PLATFORM_X11
    // From 3.4 GLFW tries Wayland first, which complains on the terminal where there is none.
    if (!getenv("WAYLAND_DISPLAY")) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (!glfwInit())
        return fail(error, CR_NO_GRAPHICS,
                    "there is no display to open a window on (%s). A picture needs none: craton "
                    "--seed 1 --screenshot out.png",
                    last_glfw_error());
    window->glfw = create_window(width, height, fullscreen);
    if (!window->glfw)
        return fail(error, CR_NO_GRAPHICS,
                    "Craton needs OpenGL 3.3, and cannot get a window with it (%s); install or "
                    "update your GPU's driver",
                    last_glfw_error());
    glfwMakeContextCurrent(window->glfw);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(window->glfw, window);
    glfwSetKeyCallback(window->glfw, on_key);
    glfwSetMouseButtonCallback(window->glfw, on_button);
    glfwSetWindowFocusCallback(window->glfw, on_focus);
    glfwSetWindowSizeCallback(window->glfw, on_resize);
    glfwSetScrollCallback(window->glfw, on_wheel);
    if (glfwRawMouseMotionSupported())
        glfwSetInputMode(window->glfw, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    return gl_load(glfwGetProcAddress, error);
}

window_t *window_open(int width, int height, bool fullscreen, cr_error *error) {
    window_t *window = allocated(calloc(1, sizeof *window), error);
    if (!window || start(window, width, height, fullscreen, error)) return window;
    window_close(window);
    return NULL;
}

void window_close(window_t *window) {
    if (window) glfwTerminate();
    free(window);
}

bool window_is_minimised(const window_t *window) {
    return glfwGetWindowAttrib(window->glfw, GLFW_ICONIFIED);
}

void window_poll(window_t *window, bool idle) {
    if (idle || window_is_minimised(window)) glfwWaitEventsTimeout(IDLE_SECONDS);
    else glfwPollEvents();
}

void window_present(window_t *window) { glfwSwapBuffers(window->glfw); }

void window_pixel_size(const window_t *window, int *width, int *height) {
    glfwGetFramebufferSize(window->glfw, width, height);
}

void window_set_title(window_t *window, const char *title) {
    glfwSetWindowTitle(window->glfw, title);
}

void window_capture_mouse(window_t *window, bool captured) {
    glfwSetInputMode(window->glfw, GLFW_CURSOR,
                     captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    glfwGetCursorPos(window->glfw, &window->cursor_x, &window->cursor_y);
}

bool window_is_down(const window_t *window, control_t control) { return window->down[control]; }

bool window_take_press(window_t *window, control_t control) {
    const bool pressed = window->pressed[control];
    window->pressed[control] = false;
    return pressed;
}

bool window_take_close_request(window_t *window) {
    const bool requested = glfwWindowShouldClose(window->glfw);
    glfwSetWindowShouldClose(window->glfw, GLFW_FALSE);
    return requested;
}

void window_take_motion(window_t *window, double *dx, double *dy) {
    const double x = window->cursor_x;
    const double y = window->cursor_y;
    glfwGetCursorPos(window->glfw, &window->cursor_x, &window->cursor_y);
    const bool is_false = window->is_away || window->false_motions > 0;
    window->false_motions -= window->false_motions > 0;
    *dx = is_false ? 0 : window->cursor_x - x;
    *dy = is_false ? 0 : window->cursor_y - y;
}

int window_take_wheel(window_t *window) {
    const int notches = (int)window->wheel;
    window->wheel -= notches;
    return notches;
}

void window_release_controls(window_t *window) {
    memset(window->down, 0, sizeof window->down);
    memset(window->pressed, 0, sizeof window->pressed);
    window->wheel = 0;
}
