// Implements cr_survey: the default generator's heights, biomes, climate and structures over any
// area, without building chunks.
#pragma once

#include "craton/land.h"
#include "gen/generator.h"

// These fail for the other generators.
bool survey_terrain(const generator_t *generator, const cr_survey *survey, cr_error *error);

typedef ARRAY_OF(cr_site) structure_list_t;

// Appends the structures whose centres lie in the area.
bool survey_structures(const generator_t *generator, cr_area area, structure_list_t *found,
                       cr_error *error);
