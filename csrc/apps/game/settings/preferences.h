// settings.txt, and the settings that follow from it. The file's lines are kept as they are, so a
// change touches only its own, and comments, mistakes and this run's `--set` stay out of its way.
#pragma once

#include "apps/game/settings/options.h"
#include "os/file.h"

typedef struct {
    settings_t now;
    name_list_t packs; // that are switched on: names within the player's folder of packs
    int revision;      // counts changes

    path_t path; // empty if the file cannot be kept
    name_list_t lines;
    name_list_t overrides; // from the command line, until the player changes the same setting
    bool is_software;
    bool is_unsaved;
    arena_t arena;
} preferences_t;

// The player is told of each line that is skipped.
void preferences_load(preferences_t *preferences, const options_t *options, bool is_software);
void preferences_free(preferences_t *preferences);

// With a NULL value, the setting goes back to its default. A preset also does that to what it sets.
void preferences_change(preferences_t *preferences, const char *name, const char *value);

// One that is switched on goes on top.
void preferences_switch_pack(preferences_t *preferences, const char *name, bool is_on);

// Does nothing if nothing has changed. A failure is told to the player.
void preferences_save(preferences_t *preferences);
