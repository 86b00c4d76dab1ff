// Preloaded into the game, it stands for a gamepad whose state is in the file FAKE_GAMEPAD. A
// state in FAKE_GAMEPAD_ONCE comes first, and lasts for one reading, however slow the frame is.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>

static int read_state(const char *path, GLFWgamepadstate *state) {
    FILE *file = path ? fopen(path, "rb") : NULL;
    if (!file) return GLFW_FALSE;
    const size_t count = fread(state, sizeof *state, 1, file);
    fclose(file);
    return count == 1;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int glfwGetGamepadState(int joystick, GLFWgamepadstate *state) {
    if (joystick != GLFW_JOYSTICK_3) return GLFW_FALSE;
    const char *once = getenv("FAKE_GAMEPAD_ONCE");
    if (once && read_state(once, state)) return remove(once) == 0;
    return read_state(getenv("FAKE_GAMEPAD"), state);
}
