// From the command line to an open world.
#pragma once

#include "apps/game/settings/options.h"
#include "apps/game/ui/notices.h"
#include "sim/replay/recording.h"

// A seed or generator that differs from the saved one is an error. Of another program's world,
// Craton's own save is opened, if there is one.
world_t *launch_existing(const options_t *options, const char *folder, store_access_t access,
                         cr_error *error);

// With no folder, the world lives in memory.
world_t *launch_new(const options_t *options, const char *folder, cr_error *error);

replay_t *launch_replay(const options_t *options, world_t **world, cr_error *error);

// Points the options at the folder of their dimension, which `path` keeps. From then on that is a
// world like any other, with a save of changes of its own.
bool launch_choose_dimension(options_t *options, path_t *path, cr_error *error);
