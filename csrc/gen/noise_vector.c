// Perlin noise with eight consecutive x in the lanes. On a grid the blend separates by axis: edges
// are hashed once for each lattice cell in y and z, faces are blended once for each z, and all that
// is left for each point is the blend along y.
#include "base/simd.h"
#include "gen/noise_lattice.h"

enum { LANES = 8 };

typedef struct {
    u32x8 key; // the seed and the cell, ready to add y and z to
    f32x8 offset, blend;
    int count; // of lanes that lie inside the grid
} lanes_t;

typedef struct {
    f32x8 value, slope_y, slope_z;
} edge_t;

typedef struct {
    f32x8 value, slope_y;
} level_t;

// Consecutive grid points that share a lattice cell.
typedef struct {
    const lattice_point_t *points;
    int first, end;
} run_t;

ALWAYS_INLINE f32x8 gradient(u32x8 hash, int axis) {
    return __builtin_convertvector((i32x8)(hash << axis * GRADIENT_BITS) >> GRADIENT_SHIFT, f32x8);
}

ALWAYS_INLINE edge_t blend_x(const lanes_t *x, uint32_t cell_y, uint32_t cell_z) {
    const u32x8 key = x->key + (cell_y * LATTICE_Y + cell_z * LATTICE_Z);
    const u32x8 low = SCRAMBLE(key);
    const u32x8 high = SCRAMBLE(key + LATTICE_X);
    return (edge_t){
        LERP(gradient(low, AXIS_X) * x->offset, gradient(high, AXIS_X) * (x->offset - 1), x->blend),
        LERP(gradient(low, AXIS_Y), gradient(high, AXIS_Y), x->blend),
        LERP(gradient(low, AXIS_Z), gradient(high, AXIS_Z), x->blend),
    };
}

ALWAYS_INLINE level_t blend_z(edge_t low, edge_t high, lattice_point_t z) {
    return (level_t){
        LERP(low.value + low.slope_z * z.offset, high.value + high.slope_z * (z.offset - 1),
             z.blend),
        LERP(low.slope_y, high.slope_y, z.blend),
    };
}

ALWAYS_INLINE f32x8 blend_y(level_t low, level_t high, lattice_point_t y) {
    const f32x8 below = low.value + low.slope_y * y.offset;
    const f32x8 above = high.value + high.slope_y * (y.offset - 1);
    return LERP(below, above, y.blend);
}

ALWAYS_INLINE void accumulate(float *values, f32x8 addend, int count) {
    if (count == LANES) store_f32(values, load_f32(values) + addend);
    else
        for (int lane = 0; lane < count; lane++) values[lane] += addend[lane];
}

static void add_cell(const lanes_t *x, run_t y, run_t z, const cr_grid *grid, float scale,
                     float *values) {
    const uint32_t cell_y = y.points[y.first].cell;
    const uint32_t cell_z = z.points[z.first].cell;
    const edge_t below[2] = {blend_x(x, cell_y, cell_z), blend_x(x, cell_y, cell_z + 1)};
    const edge_t above[2] = {blend_x(x, cell_y + 1, cell_z), blend_x(x, cell_y + 1, cell_z + 1)};
    const int row = grid->size[AXIS_X];
    const int plane = row * grid->size[AXIS_Z];
    const int count = x->count;
    for (int k = z.first; k < z.end; k++) {
        const level_t low = blend_z(below[0], below[1], z.points[k]);
        const level_t high = blend_z(above[0], above[1], z.points[k]);
        for (int j = y.first; j < y.end; j++)
            accumulate(&values[j * plane + k * row], blend_y(low, high, y.points[j]) * scale,
                       count);
    }
}

static lanes_t load_lanes(const noise_t *noise, const cr_grid *grid, int first) {
    lanes_t x = {.count = min_int(LANES, grid->size[AXIS_X] - first)};
    for (int lane = 0; lane < x.count; lane++) {
        const lattice_point_t point = lattice_point(noise, grid, AXIS_X, first + lane);
        x.key[lane] = noise->seed + point.cell * LATTICE_X;
        x.offset[lane] = point.offset;
        x.blend[lane] = point.blend;
    }
    return x;
}

static int find_runs(const noise_t *noise, const cr_grid *grid, int axis, lattice_point_t *points,
                     run_t *runs) {
    int count = 0;
    for (int i = 0; i < grid->size[axis]; i++) {
        points[i] = lattice_point(noise, grid, axis, i);
        if (i == 0 || points[i].cell != points[i - 1].cell) runs[count++] = (run_t){points, i, i};
        runs[count - 1].end++;
    }
    return count;
}

void noise_add_vector(const noise_t *noise, const cr_grid *grid, float amplitude, float *values) {
    lattice_point_t y_points[GRID_SIZE_LIMIT];
    lattice_point_t z_points[GRID_SIZE_LIMIT];
    run_t y_runs[GRID_SIZE_LIMIT];
    run_t z_runs[GRID_SIZE_LIMIT];
    const int y_count = find_runs(noise, grid, AXIS_Y, y_points, y_runs);
    const int z_count = find_runs(noise, grid, AXIS_Z, z_points, z_runs);
    for (int i = 0; i < grid->size[AXIS_X]; i += LANES) {
        const lanes_t x = load_lanes(noise, grid, i);
        for (int j = 0; j < y_count; j++)
            for (int k = 0; k < z_count; k++)
                add_cell(&x, y_runs[j], z_runs[k], grid, amplitude * GRADIENT_SCALE, values + i);
    }
}
