// The kernel that carves caves out of one plane of a chunk.
//
// Caves come from four noise fields. Two of them, `a` and `b`, are each zero along a surface. Where
// the surfaces cross, a^2 + b^2 is small, which gives long, winding tunnels. Caverns open where a
// third field is above a threshold. A fourth, finer one roughens the walls of both.
#pragma once

#include "chunk/coordinates.h"
#include "content/block/block.h"
#include "simd/dispatch.h"

// The four cave fields are sampled for a few planes at a time.
enum { CAVE_FIELDS = 4, CAVE_PLANES = 16, CAVE_STRIDE = CAVE_PLANES * PLANE_CELLS };

// The thresholds for one y, and how far the other fields move them.
typedef struct {
    float tunnel, tunnel_roughness, tunnel_widening;
    float cavern, cavern_roughness;
} cave_rule_t;

// The rule itself, for scalars or vectors. `less` is the comparison for their type.
#define IS_CAVE_BY(less, rule, a, b, caverns, walls) \
    (less((a) * (a) + (b) * (b), (rule).tunnel + (rule).tunnel_roughness * (walls) + \
                                     (rule).tunnel_widening * (caverns)) | \
     less((rule).cavern - (__typeof__(a)){0}, (caverns) + (rule).cavern_roughness * (walls)))

#define IS_LESS(a, b) ((a) < (b))
#define IS_CAVE(...) IS_CAVE_BY(IS_LESS, __VA_ARGS__)

// Sets each cave cell that is at or below its column's ceiling to `filling`. `values` has the four
// fields, CAVE_STRIDE apart.
typedef void carve_plane_t(cave_rule_t rule, const float *values, const int16_t *ceilings, int y,
                           state_t filling, state_t *plane);
carve_plane_t KERNEL_VERSIONS(carve_plane);
