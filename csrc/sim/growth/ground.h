// Farmland, grass and mycelium, and ice and snow.
#pragma once

#include "sim/growth/site.h"

void farmland_tick(site_t *site, cell_ref_t cell);

// Farmland under a solid block turns back into dirt.
void farmland_check_cover(site_t *site, cell_ref_t cell);

void turf_tick(site_t *site, cell_ref_t cell);

// Turf in a sleeping chunk gets no ticks, so the bare ground beside it takes the turf instead.
void bare_tick(site_t *site, cell_ref_t cell);

// Scatters the block's `sprouts` on others like it nearby.
void turf_sprout(site_t *site, cell_ref_t cell);

void ice_tick(site_t *site, cell_ref_t cell);
