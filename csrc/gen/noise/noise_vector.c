// The vector noise kernel, with 16 consecutive x in two vectors. On a grid, the blend separates by
// axis. Corners are hashed and blended along x once for each lattice cell in y and z. Those edges
// are blended along z once for each z. Only the blend along y is left for each point.
#include <assert.h>

#include "gen/noise/noise_lattice.h"
#include "simd/simd.h"

enum { LANES = 8, SIDE_BY_SIDE = 2 };

typedef struct {
    u32x8 key; // the seed plus the x term of the corner hash
    f32x8 offset, blend;
} lanes_t;

typedef struct {
    f32x8 value, slope_y, slope_z;
} edge_t;

typedef struct {
    f32x8 value, slope_y;
} face_t;

// Consecutive grid points that share a lattice cell.
typedef struct {
    const lattice_point_t *points;
    int first, end;
} run_t;

ALWAYS_INLINE f32x8 gradient(u32x8 hash, int axis) {
    return __builtin_convertvector((i32x8)(hash << axis * GRADIENT_BITS) >> GRADIENT_SHIFT, f32x8);
}

ALWAYS_INLINE edge_t blend_x(const lanes_t *x, uint32_t cell_y, uint32_t cell_z) {
    const u32x8 key = x->key + splat_u32(cell_y * LATTICE_Y + cell_z * LATTICE_Z);
    const u32x8 low = SCRAMBLE(key);
    const u32x8 high = SCRAMBLE(key + LATTICE_X);
    return (edge_t){
        LERP(gradient(low, AXIS_X) * x->offset, gradient(high, AXIS_X) * (x->offset - 1), x->blend),
        LERP(gradient(low, AXIS_Y), gradient(high, AXIS_Y), x->blend),
        LERP(gradient(low, AXIS_Z), gradient(high, AXIS_Z), x->blend),
    };
}

ALWAYS_INLINE face_t blend_z(edge_t low, edge_t high, lattice_point_t z) {
    return (face_t){
        LERP(low.value + low.slope_z * splat_f32(z.offset),
             high.value + high.slope_z * splat_f32(z.offset - 1), splat_f32(z.blend)),
        LERP(low.slope_y, high.slope_y, splat_f32(z.blend)),
    };
}

ALWAYS_INLINE f32x8 blend_y(face_t low, face_t high, lattice_point_t y) {
    const f32x8 below = low.value + low.slope_y * splat_f32(y.offset);
    const f32x8 above = high.value + high.slope_y * splat_f32(y.offset - 1);
    return LERP(below, above, splat_f32(y.blend));
}

// Where and how to write one or two vectors' worth of x.
typedef struct {
    float *values;
    int row, plane;
    int count; // of lanes that lie inside the grid
    float scale;
    noise_mode_t mode;
} output_t;

ALWAYS_INLINE void put(float *values, f32x8 addend, int count, noise_mode_t mode) {
    if (count >= LANES) {
        store_f32(values, (mode == NOISE_ADDS ? load_f32(values) : (f32x8){0}) + addend);
        return;
    }
    for (int lane = 0; lane < count; lane++)
        values[lane] = (mode == NOISE_ADDS ? values[lane] : 0) + addend[lane];
}

// Writes all the grid points that lie in one lattice cell in y and z.
ALWAYS_INLINE void put_cell(const lanes_t *x, int vectors, run_t y, run_t z, output_t out) {
    const uint32_t cell_y = y.points[y.first].cell;
    const uint32_t cell_z = z.points[z.first].cell;
    edge_t edges[SIDE_BY_SIDE][2][2]; // by vector, y and z
    for (int i = 0; i < vectors; i++)
        for (uint32_t corner = 0; corner < 4; corner++)
            edges[i][corner / 2][corner % 2] =
                blend_x(&x[i], cell_y + corner / 2, cell_z + corner % 2);
    for (int k = z.first; k < z.end; k++) {
        face_t faces[SIDE_BY_SIDE][2];
        for (int i = 0; i < vectors; i++)
            for (int side = 0; side < 2; side++)
                faces[i][side] = blend_z(edges[i][side][0], edges[i][side][1], z.points[k]);
        for (int j = y.first; j < y.end; j++) {
            const lattice_point_t height = y.points[j];
            for (int i = 0; i < vectors; i++)
                put(&out.values[j * out.plane + k * out.row + i * LANES],
                    blend_y(faces[i][0], faces[i][1], height) * splat_f32(out.scale),
                    out.count - i * LANES, out.mode);
        }
    }
}

ALWAYS_INLINE output_t whole_output(output_t out, noise_mode_t mode) {
    out.count = SIDE_BY_SIDE * LANES;
    out.mode = mode;
    return out;
}

// Calls put_cell() with constants in the usual cases, so that each is compiled separately.
static void put_any_cell(const lanes_t *x, run_t y, run_t z, output_t out) {
    const bool is_whole = out.count == SIDE_BY_SIDE * LANES;
    if (is_whole && out.mode == NOISE_ADDS)
        put_cell(x, SIDE_BY_SIDE, y, z, whole_output(out, NOISE_ADDS));
    else if (is_whole && out.mode == NOISE_SETS)
        put_cell(x, SIDE_BY_SIDE, y, z, whole_output(out, NOISE_SETS));
    else put_cell(x, 1, y, z, out);
}

// lattice_point() for eight consecutive x. Lanes past the end of the grid are never stored.
ALWAYS_INLINE lanes_t load_lanes(const noise_t *noise, const cr_grid *grid, int first) {
    u32x8 cells;
    u32x8 fractions;
    for (int lane = 0; lane < LANES; lane++) {
        const uint64_t position = lattice_position(noise, grid, AXIS_X, first + lane);
        cells[lane] = (uint32_t)(position >> 32);
        fractions[lane] = (uint32_t)position;
    }
    const f32x8 offset = __builtin_convertvector((i32x8)(fractions >> 8), f32x8) * 0x1p-24f;
    return (lanes_t){noise->seed + cells * LATTICE_X, offset, EASE(offset)};
}

static int find_runs(const noise_t *noise, const cr_grid *grid, int axis, lattice_point_t *points,
                     run_t *runs) {
    assert(grid->size[axis] <= GRID_SIZE_LIMIT);
    int count = 0;
    for (int i = 0; i < grid->size[axis]; i++) {
        points[i] = lattice_point(noise, grid, axis, i);
        if (i == 0 || points[i].cell != points[i - 1].cell) runs[count++] = (run_t){points, i, i};
        runs[count - 1].end++;
    }
    return count;
}

void VECTOR(noise_sample)(const noise_t *noise, const cr_grid *grid, float amplitude,
                          noise_mode_t mode, float *values) {
    lattice_point_t y_points[GRID_SIZE_LIMIT];
    lattice_point_t z_points[GRID_SIZE_LIMIT];
    run_t y_runs[GRID_SIZE_LIMIT];
    run_t z_runs[GRID_SIZE_LIMIT];
    const int y_count = find_runs(noise, grid, AXIS_Y, y_points, y_runs);
    const int z_count = find_runs(noise, grid, AXIS_Z, z_points, z_runs);
    const int row = grid->size[AXIS_X];
    output_t out = {values, row, row * grid->size[AXIS_Z], 0, amplitude * GRADIENT_SCALE, mode};
    for (int i = 0; i < row; i += out.count, out.values += out.count) {
        out.count =
            row - i >= SIDE_BY_SIDE * LANES ? SIDE_BY_SIDE * LANES : min_int(row - i, LANES);
        lanes_t x[SIDE_BY_SIDE];
        for (int lane = 0; lane < out.count; lane += LANES)
            x[lane / LANES] = load_lanes(noise, grid, i + lane);
        for (int j = 0; j < y_count; j++)
            for (int k = 0; k < z_count; k++) put_any_cell(x, y_runs[j], z_runs[k], out);
    }
}
