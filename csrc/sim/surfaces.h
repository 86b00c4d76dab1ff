// The figures for each kind of surface.
#pragma once

#include "content/block/behaviour/behaviour.h"

typedef struct {
    double grip;        // the part of the way to its wanted speed that a walker gets in one tick
    double speed;       // a factor on the walking speed
    double jump_height; // a factor, like the next two
    double fall_height;
    double fall_damage;
    double bounce; // the part of the speed of a landing that is given back
} surface_def_t;

const surface_def_t *surface_def(surface_t surface);

static inline surface_t surface_of(const registry_t *registry, state_t state) {
    return behaviour_of(registry_block(registry, state))->surface;
}
