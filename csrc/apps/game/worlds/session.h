// A session is the one open world: the player's, a replay's, or the backdrop of the title screen.
#pragma once

#include "apps/game/input/controls.h"
#include "apps/game/runner.h"
#include "apps/game/settings/preferences.h"
#include "apps/game/worlds/autosave.h"
#include "apps/game/worlds/library.h"
#include "sim/replay/recording.h"

typedef enum { SESSION_NONE, SESSION_BACKDROP, SESSION_PLAY, SESSION_REPLAY } session_kind_t;

// It has pointers to its own fields, so it must not be moved. Zeroed, it is SESSION_NONE.
typedef struct {
    session_kind_t kind;
    options_t options;
    path_t folder;
    arena_t pack_paths;
    world_t *world;
    autosave_t autosave; // started only for SESSION_PLAY
    runner_t runner;
    controls_t controls;
    ticket_t *lookahead; // loads the ring beyond the ticking area, or NULL
    replay_t *replay;
    bool replay_has_ended;
} session_t;

// Opening needs no window, so that an error can be reported before one appears, and it creates no
// files. Starting needs the GL context.
bool session_open(session_t *session, session_kind_t kind, const options_t *options,
                  cr_error *error);
bool session_start(session_t *session, const preferences_t *preferences, const library_t *library,
                   cr_error *error);

// Saves nothing.
void session_close(session_t *session);

// Reopens the world with the packs that the settings now list. `dropped_packs` has a bit for each
// of the world's own packs to leave out. The player's world must have been saved.
bool session_restart(session_t *session, const preferences_t *preferences, const library_t *library,
                     uint64_t dropped_packs, cr_error *error);

// Loads the land that ticks need, and that they will need next. Call it in each frame of play, even
// a paused one.
bool session_load_ahead(session_t *session, cr_error *error);

// How much is loaded of what must be there before play begins, from 0 to 1.
double session_load_progress(session_t *session);

// Runs the ticks that are due after this much more time. In play, `before_tick` comes before each,
// and stops them by returning false.
bool session_pass_time(session_t *session, double seconds, bool (*before_tick)(void *context),
                       void *context, cr_error *error);

// Runs ticks at once for the queued actions. It waits for the chunks that they need.
bool session_finish_actions(session_t *session, cr_error *error);
