// Crops, stems, bushes, canes, bamboo and vines: the plants that grow a step at a time.
#pragma once

#include "sim/growth/site.h"

void plant_tick(site_t *site, cell_ref_t cell);

// Whether bone meal has anything to grow, and what it then does.
bool plant_can_grow(site_t *site, cell_ref_t cell);
void plant_fertilize(site_t *site, cell_ref_t cell, int steps);

// An attached stem whose fruit has gone becomes a plain one again.
void stem_check_fruit(site_t *site, cell_ref_t cell);
