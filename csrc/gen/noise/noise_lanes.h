// The steps of the vector noise kernels, for eight consecutive x at once.
//
// On a grid, the blend separates by axis. Corners are hashed and blended along x once for each
// lattice cell in y and z. Those edges are blended along z once for each z. Only the blend along y
// is left for each point.
#pragma once

#include "gen/noise/noise_lattice.h"
#include "simd/simd.h"

enum { LANES = 8 };

// lattice_point_t for each lane.
typedef struct {
    u32x8 cell;
    f32x8 offset, blend;
} lanes_t;

typedef struct {
    f32x8 value, slope_y, slope_z;
} edge_t;

typedef struct {
    f32x8 value, slope_y;
} face_t;

// lattice_point() for eight points from `first`, which may run past the end of the grid.
ALWAYS_INLINE lanes_t lattice_lanes(const noise_t *noise, const cr_grid *grid, int axis,
                                    int first) {
    const uint64_t stride = (uint64_t)grid->step * noise->frequency[axis];
    const uint64_t start = lattice_position(noise, grid, axis, first);
    const u64x4 even = {start, start + 2 * stride, start + 4 * stride, start + 6 * stride};
    const u64x4 odd = even + (u64x4){stride, stride, stride, stride};
    const u32x8 cells = (u32x8)(even >> 32 | (odd & ~(uint64_t)UINT32_MAX));
    const u32x8 fractions = (u32x8)((even & UINT32_MAX) | odd << 32);
    const f32x8 offset = __builtin_convertvector((i32x8)(fractions >> 8), f32x8) * 0x1p-24f;
    return (lanes_t){cells, offset, EASE(offset)};
}

// All of a grid's points along one axis.
typedef struct {
    uint32_t cell[GRID_SIZE_LIMIT];
    float offset[GRID_SIZE_LIMIT];
    float far_offset[GRID_SIZE_LIMIT]; // from the cell's far side, so from -1 to 0
    float blend[GRID_SIZE_LIMIT];
} axis_points_t;

ALWAYS_INLINE void find_axis_points(const noise_t *noise, const cr_grid *grid, int axis,
                                    axis_points_t *points) {
    assert(grid->size[axis] <= GRID_SIZE_LIMIT);
    for (int i = 0; i < grid->size[axis]; i += LANES) {
        const lanes_t lanes = lattice_lanes(noise, grid, axis, i);
        store_u8(&points->cell[i], (u8x32)lanes.cell);
        store_f32(&points->offset[i], lanes.offset);
        store_f32(&points->far_offset[i], lanes.offset - 1);
        store_f32(&points->blend[i], lanes.blend);
    }
}

// The end of the run of points that share a lattice cell with `first`.
ALWAYS_INLINE int run_end(const axis_points_t *points, int first, int count) {
    int end = first + 1;
    while (end < count && points->cell[end] == points->cell[first]) end++;
    return end;
}

// The gradient of a lattice corner, for each lane.
typedef struct {
    f32x8 x, y, z;
} gradients_t;

ALWAYS_INLINE f32x8 gradient(u32x8 hash, int axis) {
    return __builtin_convertvector((i32x8)(hash << axis * GRADIENT_BITS) >> GRADIENT_SHIFT, f32x8);
}

ALWAYS_INLINE gradients_t gradients_of(u32x8 key) {
    const u32x8 hash = SCRAMBLE(key);
    return (gradients_t){gradient(hash, AXIS_X), gradient(hash, AXIS_Y), gradient(hash, AXIS_Z)};
}

ALWAYS_INLINE edge_t blend_corners(const lanes_t *x, gradients_t low, gradients_t high) {
    return (edge_t){
        LERP(low.x * x->offset, high.x * (x->offset - 1), x->blend),
        LERP(low.y, high.y, x->blend),
        LERP(low.z, high.z, x->blend),
    };
}

ALWAYS_INLINE edge_t blend_x(const noise_t *noise, const lanes_t *x, uint32_t cell_y,
                             uint32_t cell_z) {
    const u32x8 key =
        x->cell * LATTICE_X + splat_u32(noise->seed + cell_y * LATTICE_Y + cell_z * LATTICE_Z);
    return blend_corners(x, gradients_of(key), gradients_of(key + LATTICE_X));
}

// A point along y or z, in every lane.
typedef struct {
    f32x8 offset, far_offset, blend;
} splat_point_t;

ALWAYS_INLINE splat_point_t splat_point(const axis_points_t *points, int i) {
    return (splat_point_t){splat_f32(points->offset[i]), splat_f32(points->far_offset[i]),
                           splat_f32(points->blend[i])};
}

ALWAYS_INLINE face_t blend_z(edge_t low, edge_t high, splat_point_t z) {
    return (face_t){
        LERP(low.value + low.slope_z * z.offset, high.value + high.slope_z * z.far_offset, z.blend),
        LERP(low.slope_y, high.slope_y, z.blend),
    };
}

ALWAYS_INLINE f32x8 blend_y(face_t low, face_t high, splat_point_t y) {
    const f32x8 below = low.value + low.slope_y * y.offset;
    const f32x8 above = high.value + high.slope_y * y.far_offset;
    return LERP(below, above, y.blend);
}
