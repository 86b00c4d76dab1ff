// Loads the default generator's settings from the built-in file, the packs and the caller, or from
// a save.
#pragma once

#include "gen/generator.h"
#include "gen/settings/settings.h"

// Reads the settings, whose tables live in the arena, and also writes them, merged, as JSON.
bool gen_settings_load(const generator_def_t *def, arena_t *arena, gen_settings_t *settings,
                       buffer_t *json, cr_error *error);
