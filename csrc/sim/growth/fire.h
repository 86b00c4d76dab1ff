// Fire, by Minecraft's odds at normal difficulty. Each fire has a scheduled tick about every
// 1.75 seconds, but for one on netherrack or the like that has nothing to set alight.
#pragma once

#include "sim/growth/site.h"

// The fire that could burn in the cell, or air.
state_t fire_state_for(const site_t *site, cell_ref_t cell);

// Puts that in the cell.
void fire_set(site_t *site, cell_ref_t cell, int age);

void fire_schedule(site_t *site, cell_ref_t cell);
void fire_tick(site_t *site, cell_ref_t cell);

// The random ticks. That of a fire restarts it, if it was set with no scheduled tick.
void fire_rekindle(site_t *site, cell_ref_t cell);
void lava_tick(site_t *site, cell_ref_t cell);
