// A small game on Craton's C API, in a window and a frame loop of its own: walk with WASD, jump
// with Space, break and place blocks with the mouse, and quit with Escape.
//
//     cc small_game.c $(pkg-config --cflags --libs craton glfw3) -lm -o small_game
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <craton/craton.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DISTANCE_CHUNKS = 6 };

#define TICK_SECONDS (1.0 / 60)
#define LONGEST_FRAME_SECONDS 0.1
#define DEGREES_PER_PIXEL 0.12

static cr_error error;

static void check(cr_status status) {
    if (status == CR_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static GLFWwindow *open_window(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow *window = glfwCreateWindow(854, 480, "A small game", NULL, NULL);
    if (!window) {
        fprintf(stderr, "cannot open a window with OpenGL 3.3\n");
        exit(EXIT_FAILURE);
    }
    glfwMakeContextCurrent(window);
    glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
    glfwSetCursorPos(window, 0, 0);
    return window;
}

// The cursor is captured, so its position is how far the head has turned.
static cr_input read_input(GLFWwindow *window) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    return (cr_input){
        .forward = glfwGetKey(window, GLFW_KEY_W) - glfwGetKey(window, GLFW_KEY_S),
        .right = glfwGetKey(window, GLFW_KEY_D) - glfwGetKey(window, GLFW_KEY_A),
        .jump = glfwGetKey(window, GLFW_KEY_SPACE),
        .attack = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT),
        .use = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT),
        .respawn = true,
        .has_look = true,
        .yaw = x * DEGREES_PER_PIXEL,
        .pitch = fmax(fmin(y * DEGREES_PER_PIXEL, 90), -90),
    };
}

static void draw(GLFWwindow *window, cr_renderer *renderer, cr_game *game, const cr_input *input) {
    cr_player player;
    check(cr_game_get_player(game, &player, &error));
    cr_render_def picture = cr_default_render_def();
    check(cr_graphics_set(&picture.graphics, "preset", "low", &error));
    memcpy(picture.eye, player.eye, sizeof picture.eye);
    picture.yaw = input->yaw;
    picture.pitch = input->pitch;
    picture.distance = DISTANCE_CHUNKS;
    glfwGetFramebufferSize(window, &picture.width, &picture.height);
    if (picture.width == 0 || picture.height == 0) return; // it is minimised
    check(cr_renderer_draw(renderer, &picture, 0, &error));
    glfwSwapBuffers(window);
}

int main(void) {
    cr_world_def def = cr_default_world_def();
    def.seed = 1;
    def.threads = 3; // this one, and two that make the land
    cr_world *world = NULL;
    cr_game *game = NULL;
    cr_renderer *renderer = NULL;
    GLFWwindow *window = open_window();
    check(cr_world_create(&def, &world, &error));
    check(cr_game_create(world, DISTANCE_CHUNKS, &game, &error));
    check(cr_renderer_create(world, glfwGetProcAddress, &renderer, &error));

    double simulated_until = glfwGetTime();
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        const double now = glfwGetTime();
        const cr_input input = read_input(window);
        simulated_until = fmax(simulated_until, now - LONGEST_FRAME_SECONDS);
        for (bool stepped = true; stepped && simulated_until < now;) {
            check(cr_game_try_step(game, &input, &stepped, &error));
            if (stepped) simulated_until += TICK_SECONDS;
        }
        draw(window, renderer, game, &input);
        glfwPollEvents();
    }

    cr_player player;
    check(cr_game_get_player(game, &player, &error));
    printf("You stopped at %.1f, %.1f, %.1f.\n", player.position[0], player.position[1],
           player.position[2]);
    cr_renderer_destroy(renderer);
    cr_game_destroy(game);
    cr_world_destroy(world);
    glfwTerminate();
    return EXIT_SUCCESS;
}
