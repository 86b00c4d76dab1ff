// The game's command line.
#pragma once

#include "apps/game/settings/settings.h"
#include "base/error.h"
#include "content/pack/stack.h"
#include "craton/picture.h"

enum { EXIT_FAULT = 1, EXIT_USAGE = 2, SETTING_LIMIT = 64 };

typedef enum {
    ACTION_PLAY,
    ACTION_SCREENSHOT,
    ACTION_BENCHMARK,
    ACTION_HELP,
    ACTION_VERSION
} action_t;

typedef struct {
    action_t action;
    cr_world_def world; // its path is NULL if no WORLD was given
    cr_rules rules;     // of a new world
    cr_render_def picture;
    const char *packs[PACK_LIMIT];
    const char *settings[SETTING_LIMIT]; // each KEY=VALUE
    int setting_count;
    const char *dimension;
    const char *screenshot;
    const char *record;
    const char *replay;
    int32_t benchmark_seconds;
    bool fullscreen;
    bool in_place;
    bool has_seed, has_generator, has_game_mode, has_distance, has_camera, has_time;
} options_t;

extern const char USAGE[];
extern const char CONTROLS[];
extern const char *const GAME_MODE_NAMES[2]; // by cr_game_mode

bool options_parse(int argument_count, char **arguments, options_t *options, cr_error *error);

// Applies --set, with any preset first, and --distance.
bool options_apply_settings(const options_t *options, settings_t *settings, cr_error *error);
