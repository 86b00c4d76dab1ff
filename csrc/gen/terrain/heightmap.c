#include "gen/terrain/heightmap.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { COARSE_SIDE = HEIGHTMAP_SIDE / COARSE_STEP + 1, SHALLOWS = 3, SEARCH_BATCH = 16 };

// Interpolates a coarse array to every column. The result is exactly that of
// coarse_grid_interpolate().
static void upsample(const float *restrict points, float *restrict columns) {
    float rows[COARSE_SIDE][HEIGHTMAP_SIDE];
    for (int z = 0; z < COARSE_SIDE; z++, points += COARSE_SIDE)
        for (int cell = 0; cell < COARSE_SIDE - 1; cell++)
            for (int i = 0; i < COARSE_STEP; i++)
                rows[z][cell * COARSE_STEP + i] = coarse_lerp(points[cell], points[cell + 1], i);
    for (int z = 0; z < HEIGHTMAP_SIDE; z++, columns += HEIGHTMAP_SIDE)
        for (int x = 0; x < HEIGHTMAP_SIDE; x++)
            columns[x] = coarse_lerp(rows[z / COARSE_STEP][x], rows[z / COARSE_STEP + 1][x],
                                     z % COARSE_STEP);
}

static bool is_all_zero(const float *points) {
    int nonzero = 0;
    for (int i = 0; i < COARSE_SIDE * COARSE_SIDE; i++) nonzero |= points[i] != 0;
    return !nonzero;
}

static void find_cliffs(const heightmap_t *heightmap, float cliffs[HEIGHTMAP_POINTS]) {
    if (is_all_zero(heightmap->coarse.cliff_scale)) {
        memset(cliffs, 0, HEIGHTMAP_POINTS * sizeof *cliffs);
        return;
    }
    float upsampled[HEIGHTMAP_POINTS];
    upsample(heightmap->coarse.fields[FIELD_CLIFFS], upsampled);
    curve_apply(&heightmap->generator->settings.terrain.cliffs, upsampled, cliffs,
                HEIGHTMAP_POINTS);
    upsample(heightmap->coarse.cliff_scale, upsampled);
    for (int i = 0; i < HEIGHTMAP_POINTS; i++) cliffs[i] *= upsampled[i];
}

void heightmap_sample(const generator_t *generator, chunk_pos_t chunk, heightmap_t *heightmap) {
    heightmap->generator = generator;
    heightmap->x = chunk.x * SECTION_SIZE;
    heightmap->z = chunk.z * SECTION_SIZE;
    const cr_grid grid = {
        .origin = {heightmap->x - HEIGHTMAP_MARGIN, 0, heightmap->z - HEIGHTMAP_MARGIN},
        .size = {HEIGHTMAP_SIDE, 1, HEIGHTMAP_SIDE},
        .step = 1};
    float heights[HEIGHTMAP_POINTS];
    float cliffs[HEIGHTMAP_POINTS];
    coarse_grid_sample(generator, grid.origin[AXIS_X], grid.origin[AXIS_Z], COARSE_SIDE,
                       COARSE_STEP, &heightmap->coarse);
    field_sample(&generator->fields[FIELD_DETAIL], &grid, heightmap->detail);
    upsample(heightmap->coarse.height, heights);
    upsample(heightmap->coarse.overhang, heightmap->overhang);
    find_cliffs(heightmap, cliffs);
    const terrain_def_t terrain = {.detail = generator->settings.terrain.detail};
    for (int i = 0; i < HEIGHTMAP_POINTS; i++)
        heightmap->ground[i] = ground_height(&terrain, heights[i], cliffs[i],
                                             heightmap->overhang[i], heightmap->detail[i]);
}

span_t heightmap_range(const heightmap_t *heightmap, int x, int z, int size, int reach) {
    assert(min_int(x, z) - reach >= -HEIGHTMAP_MARGIN);
    assert(max_int(x, z) + size + reach <= SECTION_SIZE + HEIGHTMAP_MARGIN);
    int16_t low = INT16_MAX;
    int16_t high = INT16_MIN;
    for (int row = z - reach; row < z + size + reach; row++) {
        const int16_t *ground = &heightmap->ground[heightmap_index(x - reach, row)];
        for (int i = 0; i < size + 2 * reach; i++) {
            low = (int16_t)min_int(low, ground[i]);
            high = (int16_t)max_int(high, ground[i]);
        }
    }
    return (span_t){low, high};
}

column_top_t heightmap_top(const heightmap_t *heightmap, int x, int z) {
    const generator_t *generator = heightmap->generator;
    const int index = heightmap_index(x, z);
    if (heightmap->overhang[index] == 0) return (column_top_t){heightmap->ground[index], index};
    // Search downwards from the highest ground in reach, for the first solid cell.
    for (int end = heightmap_range(heightmap, x, z, 1, WARP_LIMIT).high + 1;; end -= SEARCH_BATCH) {
        const cr_grid grid = {
            {heightmap->x + x, end - SEARCH_BATCH, heightmap->z + z}, {1, SEARCH_BATCH, 1}, 1};
        float along_x[SEARCH_BATCH];
        float along_z[SEARCH_BATCH];
        field_sample(&generator->fields[FIELD_LEAN_X], &grid, along_x);
        field_sample(&generator->fields[FIELD_LEAN_Z], &grid, along_z);
        for (int i = SEARCH_BATCH - 1, y = end - 1; i >= 0; i--, y--) {
            const float strength =
                heightmap->overhang[index] * warp_strength(&generator->settings.terrain, y);
            const int source = index + warp_offset(along_x[i], along_z[i], strength);
            if (y <= heightmap->ground[source]) return (column_top_t){y, source};
        }
    }
}

const biome_def_t *heightmap_biome(const heightmap_t *heightmap, int x, int z) {
    const uint64_t hash = hash_position(heightmap->generator->streams[STREAM_COLUMNS],
                                        heightmap->x + x, 0, heightmap->z + z);
    const float drift = clamp_float(heightmap->detail[heightmap_index(x, z)] * 2, -1.5f, 1.5f);
    const int column =
        (int)((float)(x + HEIGHTMAP_MARGIN) + 0.5f + 4 * hash_fraction(hash, 0) + drift) >>
        COARSE_SHIFT;
    const int row =
        (int)((float)(z + HEIGHTMAP_MARGIN) + 0.5f + 4 * hash_fraction(hash, 1) - drift) >>
        COARSE_SHIFT;
    return gen_settings_biome(&heightmap->generator->settings,
                              heightmap->coarse.biome[row * COARSE_SIDE + column]);
}

// The slope, as the rise over two blocks. Rounding makes the rise over one block too noisy.
static int rise_across(const heightmap_t *heightmap, int index) {
    const int16_t *ground = &heightmap->ground[index];
    return max_int(abs(ground[1] - ground[-1]),
                   abs(ground[HEIGHTMAP_SIDE] - ground[-HEIGHTMAP_SIDE]));
}

const block_list_t *heightmap_surface_layers(const heightmap_t *heightmap, const biome_def_t *biome,
                                             column_top_t top) {
    const int sea_level = heightmap->generator->settings.terrain.sea_level;
    const float depth = (float)(sea_level - 1 - top.y) + 2 * heightmap->detail[top.source];
    if (top.y < sea_level - 1 && depth > SHALLOWS && biome->bed.count) return &biome->bed;
    if (top.y < sea_level && biome->shore.count) return &biome->shore;
    const bool is_steep = rise_across(heightmap, top.source) > biome->steepest ||
                          heightmap->ground[top.source] - top.y > biome->steepest;
    return is_steep ? &biome->cliff : &biome->ground;
}

void heightmap_biome_cells(const heightmap_t *heightmap, uint8_t ids[BIOME_CELLS]) {
    enum { FIRST = HEIGHTMAP_MARGIN / COARSE_STEP, ACROSS = SECTION_SIZE / COARSE_STEP };
    for (int i = 0; i < BIOME_CELLS; i++)
        ids[i] =
            heightmap->generator->biome_ids
                [heightmap->coarse.biome[(FIRST + i / ACROSS) * COARSE_SIDE + FIRST + i % ACROSS]];
}
