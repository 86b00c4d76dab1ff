// A world in motion on the screen: the work of one frame, for the window and the benchmark alike.
#pragma once

#include "game/launch.h"
#include "render/renderer.h"
#include "sim/simulation.h"

typedef enum { HUD_HIDDEN, HUD_SHOWN, HUD_PAUSED } hud_mode_t;

// All zeros can be stopped.
typedef struct {
    world_t *world;
    simulation_t simulation;
    renderer_t *renderer;
    damage_log_t damage;
    cr_render_def picture; // whose size and debug view the caller may change between frames
    double unticked_seconds;
} runner_t;

// Needs a current GL context, which decides the settings that the options leave open. Nothing is
// streamed yet.
bool runner_start(runner_t *runner, world_t *world, const options_t *options, cr_error *error);
void runner_stop(runner_t *runner);

// Waits for the chunks within this many of the player.
bool runner_settle(runner_t *runner, int radius, cr_error *error);

// Runs the ticks that have fallen due, and asks for the input of each.
bool runner_pass_time(runner_t *runner, double seconds, cr_input (*take_input)(void *context),
                      void *context, cr_error *error);

// Starts work on chunks, and uploads some that are finished. Never waits.
bool runner_stream(runner_t *runner, cr_error *error);

// Through the player's eyes, into a framebuffer with colour and depth.
bool runner_draw(runner_t *runner, hud_mode_t hud, GLuint framebuffer, cr_error *error);

void runner_move_eye(runner_t *runner, const cr_render_def *camera);
