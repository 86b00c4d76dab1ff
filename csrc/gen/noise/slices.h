// Samples a field over a chunk one z at a time, for vector kernels that want only some of its rows.
// Moving to a slice blends the lattice along z, and then any row of 16 x costs one blend along y.
#pragma once

#include "base/arena.h"
#include "chunk/coordinates.h"
#include "gen/noise/field.h"
#include "gen/noise/noise_lanes.h"

enum { ROW_VECTORS = SECTION_SIZE / LANES };

// The values at one y and z.
typedef struct {
    f32x8 vectors[ROW_VECTORS];
} slice_row_t;

// What a slice needs of one horizontal plane of the lattice.
typedef struct {
    edge_t north[ROW_VECTORS], south[ROW_VECTORS];
    face_t faces[ROW_VECTORS];
} lattice_plane_t;

typedef struct {
    const noise_t *noise;
    float scale;
    lanes_t x[ROW_VECTORS];
    axis_points_t y, z;
    const lattice_plane_t *plane_below[GRID_SIZE_LIMIT]; // each row
    int plane_count;
    lattice_plane_t planes[];
} octave_slicer_t;

typedef struct {
    int octave_count;
    octave_slicer_t *octaves[OCTAVE_LIMIT];
} field_slicer_t;

static inline octave_slicer_t *octave_slicer_create(const noise_t *noise, float amplitude,
                                                    const cr_grid *grid, arena_t *scratch) {
    // A wavelength is at least one block, so the rows' cells are consecutive.
    const int height = grid->size[AXIS_Y];
    const uint32_t first_cell = lattice_point(noise, grid, AXIS_Y, 0).cell;
    const int plane_count =
        (int)(lattice_point(noise, grid, AXIS_Y, height - 1).cell - first_cell) + 2;
    octave_slicer_t *slicer =
        arena_alloc(scratch, sizeof *slicer + (size_t)plane_count * sizeof(lattice_plane_t));
    if (!slicer) return NULL;
    slicer->noise = noise;
    slicer->scale = amplitude * GRADIENT_SCALE;
    slicer->plane_count = plane_count;
    for (int i = 0; i < ROW_VECTORS; i++)
        slicer->x[i] = lattice_lanes(noise, grid, AXIS_X, i * LANES);
    find_axis_points(noise, grid, AXIS_Y, &slicer->y);
    find_axis_points(noise, grid, AXIS_Z, &slicer->z);
    for (int j = 0; j < height; j++)
        slicer->plane_below[j] = &slicer->planes[slicer->y.cell[j] - first_cell];
    return slicer;
}

// The grid must cover a chunk, with a step of 1. Returns false if memory ran out.
static inline bool field_slicer_open(field_slicer_t *slicer, const field_t *field,
                                     const cr_grid *grid, arena_t *scratch) {
    assert(!field->is_ridged && grid->step == 1);
    assert(grid->size[AXIS_X] == SECTION_SIZE && grid->size[AXIS_Z] == SECTION_SIZE);
    assert(grid->size[AXIS_Y] > 0 && grid->size[AXIS_Y] <= GRID_SIZE_LIMIT);
    slicer->octave_count = field->octave_count;
    for (int i = 0; i < field->octave_count; i++) {
        slicer->octaves[i] =
            octave_slicer_create(&field->octaves[i], field->amplitudes[i], grid, scratch);
        if (!slicer->octaves[i]) return false;
    }
    return true;
}

// Moves the edges on to the lattice cell that z has just entered.
static inline void octave_slicer_enter_cell(octave_slicer_t *slicer, int z) {
    const noise_t noise = *slicer->noise;
    const uint32_t cell_z = slicer->z.cell[z];
    for (int i = 0; i < ROW_VECTORS; i++) {
        const lanes_t x = slicer->x[i];
        for (int index = 0; index < slicer->plane_count; index++) {
            lattice_plane_t *plane = &slicer->planes[index];
            const uint32_t cell_y = slicer->y.cell[0] + (uint32_t)index;
            plane->north[i] = z > 0 ? plane->south[i] : blend_x(&noise, &x, cell_y, cell_z);
            plane->south[i] = blend_x(&noise, &x, cell_y, cell_z + 1);
        }
    }
}

// Must be called for each z in turn, from 0.
static inline void field_slicer_move_to(const field_slicer_t *field, int z) {
    for (int octave = 0; octave < field->octave_count; octave++) {
        octave_slicer_t *slicer = field->octaves[octave];
        if (z == 0 || slicer->z.cell[z] != slicer->z.cell[z - 1])
            octave_slicer_enter_cell(slicer, z);
        const splat_point_t depth = splat_point(&slicer->z, z);
        const lattice_plane_t *end = slicer->planes + slicer->plane_count;
        for (lattice_plane_t *plane = slicer->planes; plane < end; plane++)
            for (int i = 0; i < ROW_VECTORS; i++)
                plane->faces[i] = blend_z(plane->north[i], plane->south[i], depth);
    }
}

ALWAYS_INLINE slice_row_t octave_row(const octave_slicer_t *slicer, int j) {
    const lattice_plane_t *plane = slicer->plane_below[j];
    const splat_point_t y = splat_point(&slicer->y, j);
    slice_row_t row;
    for (int i = 0; i < ROW_VECTORS; i++)
        row.vectors[i] =
            blend_y(plane[0].faces[i], plane[1].faces[i], y) * splat_f32(slicer->scale);
    return row;
}

// Row `j` of the current slice. The values are field_sample()'s, but for the sign of zero.
ALWAYS_INLINE slice_row_t field_row(const field_slicer_t *field, int j) {
    slice_row_t sum = octave_row(field->octaves[0], j);
    for (int octave = 1; __builtin_expect(octave < field->octave_count, 0); octave++) {
        const slice_row_t row = octave_row(field->octaves[octave], j);
        for (int i = 0; i < ROW_VECTORS; i++) sum.vectors[i] += row.vectors[i];
    }
    return sum;
}
