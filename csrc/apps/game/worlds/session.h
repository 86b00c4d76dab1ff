// The one world that is open: the player's, a recording's, or the land behind the title screen.
#pragma once

#include "apps/game/input/controls.h"
#include "apps/game/runner.h"
#include "apps/game/settings/preferences.h"
#include "apps/game/worlds/autosave.h"
#include "apps/game/worlds/library.h"
#include "sim/replay/recording.h"

typedef enum { SESSION_NONE, SESSION_BACKDROP, SESSION_PLAY, SESSION_REPLAY } session_kind_t;

// It points into itself. All zeros is SESSION_NONE.
typedef struct {
    session_kind_t kind;
    options_t options;
    path_t folder;
    arena_t pack_paths;
    autosave_t autosave; // holds the world of any kind, and saves only the player's
    runner_t runner;
    controls_t controls;
    replay_t *replay;
    bool has_replayed;
} session_t;

// The first step needs no window, so that a fault is told before one appears. It makes no files.
bool session_open(session_t *session, session_kind_t kind, const options_t *options,
                  cr_error *error);
bool session_start(session_t *session, const preferences_t *preferences, const library_t *library,
                   cr_error *error);

// Saves nothing.
void session_close(session_t *session);

// Whether the pack is the library's, and so follows the settings and not the world.
bool is_library_pack(const library_t *library, const char *path);

// If not, the player is told why.
bool is_usable_pack(const char *path);

// Starts again with the packs that the settings have now, and without those of the world's own that
// `drops` has a bit for. The player's world must have been saved.
bool session_restart(session_t *session, const preferences_t *preferences, const library_t *library,
                     uint64_t drops, cr_error *error);

// Runs the ticks that have fallen due.
bool session_pass_time(session_t *session, double seconds, cr_error *error);
