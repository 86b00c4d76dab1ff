// The kernel that carves one plane of a chunk's caves.
#pragma once

#include "chunk/coordinates.h"
#include "content/block/block.h"

// The four cave fields are sampled for a few planes at a time.
enum { HOLLOW_FIELDS = 4, HOLLOW_PLANES = 16, HOLLOW_STRIDE = HOLLOW_PLANES * PLANE_CELLS };

typedef struct {
    float tunnel, tunnel_roughness, tunnel_swell;
    float cavern, cavern_roughness;
} hollow_rule_t;

// For scalars and vectors alike, given how each compares.
#define IS_HOLLOW_BY(less, rule, a, b, caverns, walls) \
    (less((a) * (a) + (b) * (b), \
          (rule).tunnel + (rule).tunnel_roughness * (walls) + (rule).tunnel_swell * (caverns)) | \
     less((rule).cavern - (__typeof__(a)){0}, (caverns) + (rule).cavern_roughness * (walls)))

#define IS_LESS(a, b) ((a) < (b))
#define IS_HOLLOW(...) IS_HOLLOW_BY(IS_LESS, __VA_ARGS__)

// Fills the hollow cells that lie at or below their ceilings. The fields are HOLLOW_STRIDE apart.
void carve_plane_scalar(hollow_rule_t rule, const float *values, const int16_t *ceilings, int y,
                        state_t filling, state_t *plane);
void carve_plane_vector(hollow_rule_t rule, const float *values, const int16_t *ceilings, int y,
                        state_t filling, state_t *plane);
