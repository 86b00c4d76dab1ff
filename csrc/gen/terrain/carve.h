// The kernel that carves caves out of a chunk.
//
// Caves come from four noise fields. Two of them, `a` and `b`, are each zero along a surface. Where
// the surfaces cross, a^2 + b^2 is small, which gives long, winding tunnels. Caverns open where a
// third field is above a threshold. A fourth, finer one roughens the walls of both.
#pragma once

#include "base/arena.h"
#include "chunk/coordinates.h"
#include "gen/noise/field.h"
#include "simd/dispatch.h"

enum { CAVE_FIELDS = 4, CAVE_PLANE_LIMIT = 128 };

// The thresholds for one y, and how far the other fields move them.
typedef struct {
    float tunnel, tunnel_roughness, tunnel_widening;
    float cavern, cavern_roughness;
} cave_rule_t;

// The rule itself, for scalars or vectors. `less` is the comparison for their type, and `widen`
// converts a float to it. No factor is negative, so a cave never closes as `caverns` or `walls`
// rise.
#define IS_CAVE_BY(less, widen, rule, a, b, caverns, walls) \
    (less((a) * (a) + (b) * (b), widen((rule).tunnel) + widen((rule).tunnel_roughness) * (walls) + \
                                     widen((rule).tunnel_widening) * (caverns)) | \
     less(widen((rule).cavern), (caverns) + widen((rule).cavern_roughness) * (walls)))

#define IS_LESS(a, b) ((a) < (b))
#define IS_CAVE(...) IS_CAVE_BY(IS_LESS, (float), __VA_ARGS__)

// Consecutive planes of a chunk, and what to carve from them.
typedef struct {
    const field_t *fields; // the four, in the order of the rule's arguments
    cr_grid grid;          // of the planes' cells
    cave_rule_t rules[CAVE_PLANE_LIMIT];
    state_t fillings[CAVE_PLANE_LIMIT];
    const int16_t *ceilings; // for each column
    state_t *cells;
} cave_slab_t;

// Sets each cave cell that is at or below its column's ceiling to its plane's filling. Returns
// false if memory ran out.
typedef bool carve_slab_t(const cave_slab_t *slab, arena_t *scratch);
carve_slab_t KERNEL_VERSIONS(carve_slab);
