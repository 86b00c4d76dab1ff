// The player's settings.txt, and the settings that result from it. The file is kept as a list of
// lines, so a change rewrites only its own line. Comments and mistakes survive, and this run's
// `--set` options are never saved.
#pragma once

#include "apps/game/settings/options.h"
#include "os/file.h"

typedef struct {
    settings_t now;
    name_list_t packs; // the enabled ones, by their names in the player's packs folder
    int revision;      // counts changes

    path_t path; // empty if changes cannot be saved
    name_list_t lines;
    name_list_t overrides; // from the command line, until the player changes the same setting
    bool is_software;
    bool is_unsaved;
    arena_t arena;
} preferences_t;

// The player is told of each line that is skipped.
void preferences_load(preferences_t *preferences, const options_t *options, bool is_software);
void preferences_free(preferences_t *preferences);

// A NULL value restores the default. Choosing a preset also resets every setting that it covers.
void preferences_change(preferences_t *preferences, const char *name, const char *value);

// A pack that is enabled goes on top of the others.
void preferences_switch_pack(preferences_t *preferences, const char *name, bool is_on);

// Does nothing if nothing has changed. A failure is shown to the player.
void preferences_save(preferences_t *preferences);
