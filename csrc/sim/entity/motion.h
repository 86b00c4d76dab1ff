// The physics of an entity that does not steer, by Minecraft's rules.
#pragma once

#include "sim/entity/entity_chunks.h"

// What an entity touched before it moved.
typedef struct {
    fluid_t fluid;
    double depth; // of its base below the fluid's surface
    bool is_in_fire;
    bool touches_thorns;
    bool is_in_web;
} entity_contact_t;

// One game tick. It changes the entity's position, velocity and ENTITY_ON_GROUND, as a function of
// those and the blocks around it.
entity_contact_t entity_move(entities_t *entities, const terrain_t *terrain, int index);

static inline double limit_to(double value, double limit) {
    return min_double(max_double(value, -limit), limit);
}
