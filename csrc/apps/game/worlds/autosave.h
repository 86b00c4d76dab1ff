// Saves the world that is being played: at intervals, on request, on quitting, and when a signal or
// a library ends the process.
#pragma once

#include "sim/simulation.h"

// Zeroed, it is stopped. A process has only one, since it handles the signals that stop the
// process.
typedef struct {
    simulation_t *simulation; // whose world and first player are saved; NULL until it is started
    bool wants_save;
    bool confirms_save; // the player asked for this save, and is told how it ends
    bool save_is_failing;
    bool has_refused_to_quit;
    double last_save_time;
} autosave_t;

// Call once, before any other of these.
void autosave_catch_signals(void);

// From here on the world is saved at intervals, and even if something else ends the process.
void autosave_start(autosave_t *autosave, simulation_t *simulation);

// Does not save. Call it before the simulation stops.
void autosave_stop(autosave_t *autosave);

// These start a save soon, on the writer thread. The second also tells the player when it is done.
void autosave_request_save(autosave_t *autosave);
void autosave_request_confirmed_save(autosave_t *autosave);

// Returns when the world is durable.
bool autosave_save(autosave_t *autosave, cr_error *error);

// Call once a frame. Starts a save if one is due, and tells the player when saving starts to fail
// or recovers.
void autosave_update(autosave_t *autosave, double now);

// For the title bar: empty, or " - " and what the player should know. It is a constant string.
const char *autosave_status(const autosave_t *autosave);

// Whether a signal has asked the game to stop.
bool autosave_got_stop_signal(void);

typedef enum {
    QUIT_SAVED,
    QUIT_REFUSED, // the save failed, and the player has been told why the game stays open
    QUIT_UNSAVED, // the save failed, and the game quits with an error
} quit_t;

quit_t autosave_quit(autosave_t *autosave, cr_error *error);

// A last attempt, for when the game cannot go on. A failure is shown to the player, and not
// returned.
void autosave_emergency_save(autosave_t *autosave);
