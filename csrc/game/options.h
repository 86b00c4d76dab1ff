// The command line.
#pragma once

#include "base/error.h"
#include "craton/picture.h"
#include "pack/stack.h"

enum { EXIT_FAULT = 1, EXIT_USAGE = 2 };

typedef enum { ACTION_PLAY, ACTION_SCREENSHOT, ACTION_HELP, ACTION_VERSION } action_t;

typedef struct {
    action_t action;
    cr_world_def world; // its path is NULL if no WORLD was given
    cr_render_def picture;
    const char *packs[PACK_LIMIT];
    const char *screenshot;
    bool fullscreen;
    bool in_place;
    bool has_seed, has_generator, has_distance, has_camera, has_time;
} options_t;

extern const char USAGE[];
extern const char CONTROLS[];

bool options_parse(int argument_count, char **arguments, options_t *options, cr_error *error);
