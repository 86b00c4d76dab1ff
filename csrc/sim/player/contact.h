// What the player's body touches.
#pragma once

#include "content/block/behaviour/behaviour.h"
#include "sim/player/player.h"

typedef struct {
    state_t water, lava; // the state of each that the body overlaps, or air
    state_t swim_fluid;  // the fluid at knee height, which is deep enough to swim in; or air
    state_t ladder;      // or anything else that can be climbed, at the feet; or air
    state_t ground;      // what the feet are on, or air
    unsigned hazards;    // a bit for each hazard_t
    surface_t surface;   // of the ground. It and the next two are zero if surfaces are off
    bool is_in_web;
    bool touches_honey;
    bool eye_in_water;
    double current[AXIS_COUNT]; // the water's direction of flow: a unit vector, or zero
} contact_t;

contact_t contact_of(const player_t *player, const terrain_t *terrain, bool has_surfaces);

// An unlit campfire has none.
hazard_t hazard_of(const registry_t *registry, state_t state);

static inline bool state_hurts(const registry_t *registry, state_t state) {
    return registry->fluid[state] == FLUID_LAVA || hazard_of(registry, state) != HAZARD_NONE;
}

// The top of a block's collision boxes, or 0.
double collision_top(const registry_t *registry, state_t state);

// The height of the surface of the fluid in a cell, which holds `state`.
double fluid_surface_y(const terrain_t *terrain, block_pos_t at, state_t state);

// Sets a zeroed vector to the direction in which the cell's water flows, if it does.
void find_current(const terrain_t *terrain, block_pos_t at, double current[AXIS_COUNT]);
