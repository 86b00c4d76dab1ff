// Looks after the world that is being played: opens or creates it, and keeps it saved.
#pragma once

#include "game/options.h"
#include "sim/simulation.h"

// All zeros has no world. A process has one keeper, since it takes over the signals that stop it.
typedef struct {
    world_t *world;
    simulation_t *simulation; // whose player is saved; NULL until keeper_watch
    bool wants_save;
    bool confirms_save;
    bool save_is_failing;
    bool has_refused_to_quit;
    double last_save_time;
} keeper_t;

// Call once, first.
void keeper_catch_signals(void);

// A world that exists is checked before a window appears; a new one is made only once there is one.
// So the first leaves `world` NULL if the folder is free, and the second then creates it.
bool keeper_open_existing(keeper_t *keeper, const options_t *options, cr_error *error);
bool keeper_finish_opening(keeper_t *keeper, const options_t *options, cr_error *error);

// From here on the world is saved at intervals, and even if something else ends the process.
void keeper_watch(keeper_t *keeper, simulation_t *simulation);

// Saves nothing. Stop the simulation first.
void keeper_close(keeper_t *keeper);

// Soon, and off this thread. The second also tells the player when it is done.
void keeper_request_save(keeper_t *keeper);
void keeper_ask_to_save(keeper_t *keeper);

// Returns when the world is durable.
bool keeper_save(keeper_t *keeper, cr_error *error);

// Call once a frame. Starts a save if one is due, and tells the player when saving fails or mends.
void keeper_update(keeper_t *keeper, double now);

// For the title bar: empty, or " - " and what the player should know. It is a constant string.
const char *keeper_status(const keeper_t *keeper);

// Whether a signal has asked the game to stop.
bool keeper_is_told_to_stop(void);

typedef enum {
    QUIT_SAVED,
    QUIT_REFUSED, // the save failed, and the player has been told why the game stays open
    QUIT_UNSAVED, // with an error
} quit_t;

quit_t keeper_quit(keeper_t *keeper, cr_error *error);

// For when the game cannot go on. A failure is only told to the player.
void keeper_save_abruptly(keeper_t *keeper);
