// A world in motion on the screen: the work of one frame, for the window and the benchmark alike.
#pragma once

#include "apps/game/audio/audio.h"
#include "apps/game/particles.h"
#include "apps/game/view_bobbing.h"
#include "apps/game/worlds/launch.h"
#include "render/streaming_renderer.h"
#include "sim/player/interaction.h"
#include "sim/simulation.h"

// All zeros can be stopped.
typedef struct {
    world_t *world;
    simulation_t simulation;
    player_record_t head; // whose look follows the mouse between ticks, and goes into their input
    streaming_renderer_t streaming;
    damage_log_t damage;
    cr_render_def picture; // whose size and debug view the caller may change between frames
    double unticked_seconds;

    particles_t particles;
    view_bobbing_t bobbing;
    float brightness; // at the eye, in the last frame
} runner_t;

// Needs a current GL context. Nothing is streamed yet.
bool runner_start(runner_t *runner, world_t *world, const options_t *options,
                  const settings_t *settings, cr_error *error);
void runner_stop(runner_t *runner);

static inline player_t *runner_player(const runner_t *runner) {
    return simulation_first_player(&runner->simulation);
}

// A change that needs other meshes starts the view afresh.
bool runner_apply(runner_t *runner, const settings_t *settings, cr_error *error);

// Waits for the chunks within this many of the player.
bool runner_settle(runner_t *runner, int radius, cr_error *error);

// Waits for all the distant land.
bool runner_settle_lod(runner_t *runner, cr_error *error);

enum { PLAYABLE_RADIUS = 4 }; // in chunks

// How much of the land that play needs around the player can be drawn, from 0 to 1.
double runner_readiness(const runner_t *runner);

typedef enum { TICK_DONE, TICK_WAITING, TICK_FAILED } tick_outcome_t;

// One tick, with the head's look added to the input.
tick_outcome_t runner_step(runner_t *runner, cr_input input, cr_error *error);

// Calls `tick` for each that has fallen due.
bool runner_pass_time(runner_t *runner, double seconds,
                      tick_outcome_t (*tick)(void *context, cr_error *error), void *context,
                      cr_error *error);

// Turns what the ticks have told into sounds, particles and swings of the hand.
void runner_take_events(runner_t *runner, audio_t *audio);

// Starts work on chunks, and uploads some that are finished. Never waits.
bool runner_stream(runner_t *runner, cr_error *error);

// Through the player's eyes, into a framebuffer with colour and depth.
bool runner_draw(runner_t *runner, bool with_outline, GLuint framebuffer, cr_error *error);

void runner_move_eye(runner_t *runner, const cr_render_def *camera);
