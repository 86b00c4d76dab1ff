// Preloaded into the game, it stands for a gamepad whose state is in the file FAKE_GAMEPAD.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int glfwGetGamepadState(int joystick, GLFWgamepadstate *state) {
    const char *path = getenv("FAKE_GAMEPAD");
    FILE *file = path && joystick == GLFW_JOYSTICK_3 ? fopen(path, "rb") : NULL;
    if (!file) return GLFW_FALSE;
    const size_t count = fread(state, sizeof *state, 1, file);
    fclose(file);
    return count == 1;
}
