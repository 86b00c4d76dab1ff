// Runs a world frame by frame: it steps the simulation, streams chunks and draws. The window and
// the benchmark share it.
//
// The simulation has a fixed time step. Each frame adds its duration to an accumulator, runs as
// many ticks as fit, and draws the player interpolated between the last two by what is left. The
// look direction is the exception: it follows the mouse in every frame.
#pragma once

#include "apps/game/audio/audio.h"
#include "apps/game/effects.h"
#include "apps/game/ui/hand.h"
#include "apps/game/worlds/launch.h"
#include "render/streaming_renderer.h"
#include "render/ui/paint_item.h"
#include "sim/player/interaction.h"
#include "sim/simulation.h"

// Zeroed, it is safe to stop.
typedef struct {
    world_t *world;
    simulation_t simulation;
    player_record_t look; // only its yaw and pitch count: the mouse turns them, and each tick's
                          // input takes them
    streaming_renderer_t streaming;
    damage_log_t damage;
    cr_render_def picture;      // whose size and debug view the caller may change between frames
    double accumulated_seconds; // not yet simulated; at most one tick
    int64_t animation_offset;   // from the world's age, which unlike its time never slows or jumps

    effects_t effects;
    view_bobbing_t bobbing;
    hand_t hand;
    bool was_attacking; // in the last tick
} runner_t;

// Needs a current GL context. Nothing is streamed yet.
bool runner_start(runner_t *runner, world_t *world, const options_t *options,
                  const settings_t *settings, cr_error *error);
void runner_stop(runner_t *runner);

static inline player_t *runner_player(const runner_t *runner) {
    return simulation_first_player(&runner->simulation);
}

// For paint_item.
static inline item_cache_t *runner_item_cache(const runner_t *runner) {
    return &runner->streaming.renderer->items;
}

// Applies new settings. A change that needs different meshes reopens the view.
bool runner_apply(runner_t *runner, const settings_t *settings, cr_error *error);

// Waits until the chunks within `radius` of the player are meshed and uploaded.
bool runner_settle(runner_t *runner, int radius, cr_error *error);

// Waits for all of the terrain LOD.
bool runner_settle_lod(runner_t *runner, cr_error *error);

enum { PLAYABLE_RADIUS = 4 }; // in chunks

// The fraction of the chunks within PLAYABLE_RADIUS that have been meshed.
double runner_load_progress(const runner_t *runner);

typedef enum { TICK_DONE, TICK_WAITING, TICK_FAILED } tick_outcome_t;

// Runs one tick, with the current look direction added to the input.
tick_outcome_t runner_step(runner_t *runner, cr_input input, cr_error *error);

// Adds `seconds` to the accumulator, and calls `tick` for each tick that is then due.
bool runner_pass_time(runner_t *runner, double seconds,
                      tick_outcome_t (*tick)(void *context, cr_error *error), void *context,
                      cr_error *error);

// Turns the simulation's events into sounds, particles and hand swings, and clears them.
void runner_dispatch_events(runner_t *runner, audio_t *audio);

// Starts work on chunks, and uploads some that are finished. Never waits.
bool runner_stream(runner_t *runner, cr_error *error);

// Draws the player's view into a framebuffer that has colour and depth. The hand and the outline
// are drawn only if `is_playing`.
bool runner_draw(runner_t *runner, bool is_playing, GLuint framebuffer, cr_error *error);

// Teleports the player so that their eye matches the camera.
void runner_move_eye(runner_t *runner, const cr_render_def *camera);
