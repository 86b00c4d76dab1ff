// Where the default generator's settings come from.
#pragma once

#include "gen/generator.h"
#include "gen/recipe.h"

// Reads the recipe, whose tables live in the arena, and writes the merged settings as JSON.
bool recipe_load(const generator_def_t *def, arena_t *arena, recipe_t *recipe, buffer_t *json,
                 cr_error *error);
