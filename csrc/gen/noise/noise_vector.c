// The vector noise kernel. gen/noise/noise_lanes.h has its steps.
#include "gen/noise/noise_lanes.h"

enum { SIDE_BY_SIDE = 2 };

// Consecutive grid points that share a lattice cell.
typedef struct {
    const axis_points_t *points;
    int first, end;
} run_t;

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
ALWAYS_INLINE void put_cell(const noise_t *noise, const lanes_t *x, int vectors, run_t y, run_t z,
                            output_t out) {
    const uint32_t cell_y = y.points->cell[y.first];
    const uint32_t cell_z = z.points->cell[z.first];
    edge_t edges[SIDE_BY_SIDE][2][2]; // by vector, y and z
    for (int i = 0; i < vectors; i++)
        for (uint32_t corner = 0; corner < 4; corner++)
            edges[i][corner / 2][corner % 2] =
                blend_x(noise, &x[i], cell_y + corner / 2, cell_z + corner % 2);
    for (int k = z.first; k < z.end; k++) {
        face_t faces[SIDE_BY_SIDE][2];
        for (int i = 0; i < vectors; i++)
            for (int side = 0; side < 2; side++)
                faces[i][side] =
                    blend_z(edges[i][side][0], edges[i][side][1], splat_point(z.points, k));
        for (int j = y.first; j < y.end; j++) {
            const splat_point_t height = splat_point(y.points, j);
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
static void put_any_cell(const noise_t *noise, const lanes_t *x, run_t y, run_t z, output_t out) {
    const bool is_whole = out.count == SIDE_BY_SIDE * LANES;
    if (is_whole && out.mode == NOISE_ADDS)
        put_cell(noise, x, SIDE_BY_SIDE, y, z, whole_output(out, NOISE_ADDS));
    else if (is_whole && out.mode == NOISE_SETS)
        put_cell(noise, x, SIDE_BY_SIDE, y, z, whole_output(out, NOISE_SETS));
    else put_cell(noise, x, 1, y, z, out);
}

static void sample_volume(const noise_t *noise, const cr_grid *grid, float scale, noise_mode_t mode,
                          float *values) {
    axis_points_t y_points;
    axis_points_t z_points;
    find_axis_points(noise, grid, AXIS_Y, &y_points);
    find_axis_points(noise, grid, AXIS_Z, &z_points);
    const int row = grid->size[AXIS_X];
    output_t out = {values, row, row * grid->size[AXIS_Z], 0, scale, mode};
    for (int i = 0; i < row; i += out.count, out.values += out.count) {
        out.count =
            row - i >= SIDE_BY_SIDE * LANES ? SIDE_BY_SIDE * LANES : min_int(row - i, LANES);
        lanes_t x[SIDE_BY_SIDE];
        for (int lane = 0; lane < out.count; lane += LANES)
            x[lane / LANES] = lattice_lanes(noise, grid, AXIS_X, i + lane);
        for (run_t y = {&y_points, 0, 0}; y.first < grid->size[AXIS_Y]; y.first = y.end) {
            y.end = run_end(&y_points, y.first, grid->size[AXIS_Y]);
            for (run_t z = {&z_points, 0, 0}; z.first < grid->size[AXIS_Z]; z.first = z.end) {
                z.end = run_end(&z_points, z.first, grid->size[AXIS_Z]);
                put_any_cell(noise, x, y, z, out);
            }
        }
    }
}

ALWAYS_INLINE gradients_t splat_corner(const gradients_t *corners, int corner) {
    return (gradients_t){splat_f32(corners->x[corner]), splat_f32(corners->y[corner]),
                         splat_f32(corners->z[corner])};
}

// The four edges of a lattice cell that all the lanes lie in, by z and then y. One vector hashes
// all its corners.
ALWAYS_INLINE void blend_shared_cell(const noise_t *noise, const lanes_t *x, uint32_t cell_y,
                                     uint32_t cell_z, edge_t edges[2][2]) {
    const u32x8 offsets = (u32x8){0, 1, 0, 1, 0, 1, 0, 1} * LATTICE_X +
                          (u32x8){0, 0, 1, 1, 0, 0, 1, 1} * LATTICE_Y +
                          (u32x8){0, 0, 0, 0, 1, 1, 1, 1} * LATTICE_Z;
    const uint32_t key =
        noise->seed + x->cell[0] * LATTICE_X + cell_y * LATTICE_Y + cell_z * LATTICE_Z;
    const gradients_t corners = gradients_of(splat_u32(key) + offsets);
#pragma GCC unroll 4
    for (int edge = 0; edge < 4; edge++)
        edges[edge / 2][edge % 2] = blend_corners(x, splat_corner(&corners, 2 * edge),
                                                  splat_corner(&corners, 2 * edge + 1));
}

// Adds to eight x of a flat grid, each with its own scale. Where one lattice cell follows another
// along z, the two share their edges.
ALWAYS_INLINE void add_strip(const noise_t *noise, const cr_grid *grid, int first,
                             const axis_points_t *z, f32x8 scale, float *restrict values) {
    const lanes_t x = lattice_lanes(noise, grid, AXIS_X, first);
    const lattice_point_t y = lattice_point(noise, grid, AXIS_Y, 0);
    const splat_point_t height = {splat_f32(y.offset), splat_f32(y.offset - 1), splat_f32(y.blend)};
    const bool is_one_cell = !any_bits((u16x16)(x.cell ^ splat_u32(x.cell[0])));
    const int row = grid->size[AXIS_X];
    const int depth = grid->size[AXIS_Z];
    edge_t edges[2][2] = {0}; // by z and y
    for (int k = 0; k < depth;) {
        const uint32_t cell = z->cell[k];
        if (is_one_cell) {
            blend_shared_cell(noise, &x, y.cell, cell, edges);
        } else {
            const bool follows = k > 0 && cell == z->cell[k - 1] + 1;
            for (uint32_t side = 0; side < 2; side++) {
                edges[0][side] = follows ? edges[1][side] : blend_x(noise, &x, y.cell + side, cell);
                edges[1][side] = blend_x(noise, &x, y.cell + side, cell + 1);
            }
        }
        do {
            const face_t below = blend_z(edges[0][0], edges[1][0], splat_point(z, k));
            const face_t above = blend_z(edges[0][1], edges[1][1], splat_point(z, k));
            const f32x8 value = blend_y(below, above, height);
            put(&values[k * row + first], value * scale, LANES, NOISE_ADDS);
            k++;
        } while (k < depth && z->cell[k] == cell);
    }
}

// A grid of one y, which is at least a vector wide. The last strip ends at the grid's edge, and its
// lanes that overlap the strip before have a scale of zero.
static void sample_plane(const noise_t *noise, const cr_grid *grid, float scale, noise_mode_t mode,
                         float *values) {
    const int row = grid->size[AXIS_X];
    if (mode == NOISE_SETS) memset(values, 0, sizeof(float) * row * grid->size[AXIS_Z]);
    axis_points_t z;
    find_axis_points(noise, grid, AXIS_Z, &z);
    for (int done = 0; done < row; done += LANES) {
        const int first = min_int(done, row - LANES);
        const i32x8 is_done =
            ((i32x8){0, 1, 2, 3, 4, 5, 6, 7} - (i32x8)splat_u32((uint32_t)(done - first))) >> 31;
        const f32x8 scales = (f32x8)((i32x8)splat_f32(scale) & ~is_done);
        add_strip(noise, grid, first, &z, scales, values);
    }
}

void VECTOR(noise_sample)(const noise_t *noise, const cr_grid *grid, float amplitude,
                          noise_mode_t mode, float *values) {
    const bool is_flat = grid->size[AXIS_Y] == 1;
    if (is_flat && grid->size[AXIS_X] >= LANES)
        sample_plane(noise, grid, amplitude * GRADIENT_SCALE, mode, values);
    else if (is_flat && grid->size[AXIS_X] == 1 && grid->size[AXIS_Z] == 1)
        noise_sample_scalar(noise, grid, amplitude, mode, values);
    else sample_volume(noise, grid, amplitude * GRADIENT_SCALE, mode, values);
}
