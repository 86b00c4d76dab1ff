// Particles: small squares that face the camera, and fall or drift for a moment.
#pragma once

#include "render/frame.h"
#include "render/ui/overlay.h"
#include "world/world.h"

enum { PARTICLE_LIMIT = 2048 };

// How the particles of one effect look and move. Each varies a little from these figures.
typedef struct {
    overlay_shape_t shape;
    vec3 spread;   // how far from the middle they may start, in blocks
    float speed;   // outwards, in blocks a second
    float lift;    // upwards, likewise
    float gravity; // negative for what rises
    float drag;    // the rate at which they slow down
    float size;    // half of a side
    float growth;  // the rate at which that grows; such particles fade, and others shrink away
    float seconds;
    uint32_t colour; // 0xRRGGBB
    bool glows;
} burst_t;

typedef struct {
    double position[AXIS_COUNT];
    vec3 velocity;
    float gravity, drag, growth;
    float seconds, seconds_left;
    float size;
    vec2 uv[2]; // of two corners
    uint32_t colour;
    bool glows;
} particle_t;

// Zeroed, it is empty.
typedef struct {
    particle_t items[PARTICLE_LIMIT];
    int count;
    uint64_t random;
} particles_t;

float particles_random(particles_t *particles, float low, float high);

// Each adds one particle, if there is room. The second shows a patch of a block's texture.
particle_t *particles_emit(particles_t *particles, const burst_t *burst,
                           const double at[AXIS_COUNT]);
void particles_emit_debris(particles_t *particles, const world_t *world, const burst_t *burst,
                           const double at[AXIS_COUNT], state_t state);

void particles_advance(particles_t *particles, const world_t *world, double seconds);
void particles_add(const particles_t *particles, const terrain_t *terrain, const frame_t *frame,
                   overlay_t *overlay);
