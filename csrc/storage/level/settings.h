// The settings in a level.dat that Craton does not use itself, such as the game rules, the
// difficulty and the weather. Converting one dimension carries those that mean the same in the new
// world. For a whole save, see level_import.h.
#pragma once

#include "storage/level/level.h"

// Craton's day has 36,000 ticks and starts at noon. Minecraft's has 24,000 and starts at dawn.
enum { CRATON_DAY = 36000, MINECRAFT_DAY = 24000, MINECRAFT_NOON = 6000 };

// Sets the level's time of day from a level.dat's Data, if that has one.
void level_take_time(level_t *level, nbt_t data);

// Takes the settings of the world in `folder` into a level that is about to be created. Its
// `stored` then points into `storage`, which the caller frees. With `takes_time`, the level also
// gets the time of day. Appends the names of the tags that are not carried to `left_behind`, each
// followed by a newline. A level.dat that is missing or damaged has no settings.
bool level_import_settings(level_t *level, const char *folder, bool takes_time, buffer_t *storage,
                           buffer_t *left_behind, cr_error *error);

// The highest DataVersion that the settings in a level.dat's Data follow. Craton cannot upgrade
// them, so it gives the file no higher label than this, and Minecraft upgrades them itself.
int level_settings_last_version(nbt_t data);
