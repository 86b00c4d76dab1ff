// Opens or creates the world that the options describe.
#pragma once

#include "apps/game/settings/options.h"
#include "apps/game/ui/notices.h"
#include "sim/replay/recording.h"

// Fails if the options' seed, generator or game mode differs from the saved one. For another
// program's world, this opens its save of changes if there is one.
world_t *launch_existing(const options_t *options, const char *folder, store_access_t access,
                         cr_error *error);

// With no folder, the world lives in memory.
world_t *launch_new(const options_t *options, const char *folder, cr_error *error);

// Opening for play takes two steps, so that an existing world is checked before a window appears,
// and a new one is created only once there is a window. The first leaves `*world` NULL if the
// folder is free. The second then creates the world, or gives a read-only one a save of changes.
// The caller destroys `*world`, even after a failure.
bool launch_open_for_play(const options_t *options, world_t **world, cr_error *error);
bool launch_finish_for_play(const options_t *options, world_t **opened, cr_error *error);

replay_t *launch_replay(const options_t *options, world_t **world, cr_error *error);

// Points the options at the folder of the chosen dimension, and stores that string in `path`. The
// dimension then opens like any other world, with its own save of changes.
bool launch_choose_dimension(options_t *options, path_t *path, cr_error *error);
