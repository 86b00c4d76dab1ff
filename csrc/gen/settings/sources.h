// Where the default generator's settings come from.
#pragma once

#include "gen/generator.h"
#include "gen/settings/settings.h"

// Reads the recipe, whose tables live in the arena, and writes the merged settings as JSON.
bool gen_settings_load(const generator_def_t *def, arena_t *arena, gen_settings_t *recipe,
                       buffer_t *json, cr_error *error);
