// Recording a game, and playing it again. docs/simulation.md describes the file.
//
// To record:
//
//     simulation_start(&simulation, world, def, error);
//     recording_start(&simulation, path, error);
//     ... simulation_step as usual ...
//     recording_finish(&simulation, error);
//     simulation_stop(&simulation);
//
// Between ticks the caller may change the player, the time and the world's blocks as it likes.
//
// To replay:
//
//     replay = replay_open(path, &def, &world, error);
//     simulation_start(&simulation, world, def, error);
//     replay_begin(replay, &simulation, error);
//     ... replay_tick in place of both simulation_can_step and simulation_step ...
//     simulation_stop(&simulation);
//     replay_close(replay);
//     world_destroy(world);
//
// Meanwhile the simulation streams as usual, and the caller changes neither player nor world.
#pragma once

#include "sim/simulation.h"

// Replaces an earlier recording, and no other file. Each tick is written as it ends, so a crash
// leaves a recording that replays as far as it got.
bool recording_start(simulation_t *simulation, const char *path, cr_error *error);

// A failed write ends the recording but not the game, and is reported here. Does nothing if there
// is no recording. simulation_stop calls this too, but cannot report.
bool recording_finish(simulation_t *simulation, cr_error *error);

typedef struct replay replay_t;

typedef enum {
    REPLAY_WAITING, // for chunks, which have been asked for
    REPLAY_TICKED,
    REPLAY_FINISHED, // and so is every later call
    REPLAY_FAILED,   // the error names the file, and the first tick that diverged
} replay_status_t;

// Makes the recording's world, which has no folder, and is the caller's. Of `def`, only the packs,
// the threads and the cache count; with no packs, those that the recording names are used.
replay_t *replay_open(const char *path, const cr_world_def *def, world_t **world, cr_error *error);

// Puts the player and the clock where the recording starts.
bool replay_begin(replay_t *replay, simulation_t *simulation, cr_error *error);
replay_status_t replay_tick(replay_t *replay, simulation_t *simulation, cr_error *error);
void replay_close(replay_t *replay);

// False for a recording that was made under other rules. Its ticks are shown, not run again.
bool replay_is_checked(const replay_t *replay);
