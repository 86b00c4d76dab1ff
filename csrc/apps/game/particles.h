// Particles from a broken block or a splash. They are cosmetic, and not part of the simulation.
#pragma once

#include "render/frame.h"
#include "render/ui/overlay.h"
#include "sim/event.h"
#include "world/world.h"

enum { PARTICLE_LIMIT = 512 };

typedef struct {
    double position[AXIS_COUNT];
    vec3 velocity;
    float seconds_left;
    float size;
    vec2 uv[2]; // two corners of a patch of the block's texture
    uint16_t tint;
} particle_t;

// Zeroed, it is empty.
typedef struct {
    particle_t items[PARTICLE_LIMIT];
    int count;
    uint64_t random;
} particles_t;

// Spawns the particles for an event, if it has any.
void particles_spawn(particles_t *particles, const world_t *world, const sim_event_t *event);
void particles_advance(particles_t *particles, const world_t *world, double seconds);

// Adds them to the overlay as quads that face the camera.
void particles_add(const particles_t *particles, const world_t *world, const frame_t *frame,
                   overlay_t *overlay);
