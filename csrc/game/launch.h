// From the command line to an open world, and the game's messages to the terminal.
#pragma once

#include "game/options.h"
#include "stream/world.h"

// Where the world is, or will be.
bool launch_folder(const options_t *options, path_t *folder, cr_error *error);

// A seed or generator that differs from the saved one is an error. Of another program's world,
// Craton's own save is opened, if there is one.
world_t *launch_existing(const options_t *options, const char *folder, store_access_t access,
                         cr_error *error);

// With no folder, the world lives in memory.
world_t *launch_new(const options_t *options, const char *folder, cr_error *error);

PRINTF_LIKE(1) void tell_player(const char *format, ...);

// For view_def_t. Prints each message once, and counts them in the context.
typedef struct {
    name_map_t told;
    int count;
} damage_log_t;

void tell_of_damage(const cr_error *damage, void *log);
