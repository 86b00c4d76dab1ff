// Looks after the world that is being played: opens or creates it, and keeps it saved.
#pragma once

#include "apps/game/settings/options.h"
#include "sim/simulation.h"

// All zeros has no world. A process has one keeper, since it takes over the signals that stop it.
typedef struct {
    world_t *world;
    simulation_t *simulation; // whose player is saved; NULL until autosave_watch
    bool wants_save;
    bool confirms_save;
    bool save_is_failing;
    bool has_refused_to_quit;
    double last_save_time;
} autosave_t;

// Call once, first.
void autosave_catch_signals(void);

// A world that exists is checked before a window appears; a new one is made only once there is one.
// So the first leaves `world` NULL if the folder is free, and the second then creates it.
bool autosave_open_existing(autosave_t *autosave, const options_t *options, cr_error *error);
bool autosave_finish_opening(autosave_t *autosave, const options_t *options, cr_error *error);

// From here on the world is saved at intervals, and even if something else ends the process.
void autosave_watch(autosave_t *autosave, simulation_t *simulation);

// Saves nothing. Stop the simulation first.
void autosave_close(autosave_t *autosave);

// Soon, and off this thread. The second also tells the player when it is done.
void autosave_request_save(autosave_t *autosave);
void autosave_ask_to_save(autosave_t *autosave);

// Returns when the world is durable.
bool autosave_save(autosave_t *autosave, cr_error *error);

// Call once a frame. Starts a save if one is due, and tells the player when saving fails or mends.
void autosave_update(autosave_t *autosave, double now);

// For the title bar: empty, or " - " and what the player should know. It is a constant string.
const char *autosave_status(const autosave_t *autosave);

// Whether a signal has asked the game to stop.
bool autosave_is_told_to_stop(void);

typedef enum {
    QUIT_SAVED,
    QUIT_REFUSED, // the save failed, and the player has been told why the game stays open
    QUIT_UNSAVED, // with an error
} quit_t;

quit_t autosave_quit(autosave_t *autosave, cr_error *error);

// For when the game cannot go on. A failure is only told to the player.
void autosave_save_abruptly(autosave_t *autosave);
