#include "gen/terrain/relief.h"

#include <stdlib.h>
#include <string.h>

enum { LAND_SIDE = RELIEF_SIDE / LAND_STEP + 1, SHALLOWS = 3, SUMMIT_BATCH = 16 };

// The same sums as land_blend, a row at a time.
static void spread_out(const float *restrict points, float *restrict columns) {
    float rows[LAND_SIDE][RELIEF_SIDE];
    for (int z = 0; z < LAND_SIDE; z++, points += LAND_SIDE)
        for (int cell = 0; cell < LAND_SIDE - 1; cell++)
            for (int i = 0; i < LAND_STEP; i++)
                rows[z][cell * LAND_STEP + i] = blend_between(points[cell], points[cell + 1], i);
    for (int z = 0; z < RELIEF_SIDE; z++, columns += RELIEF_SIDE)
        for (int x = 0; x < RELIEF_SIDE; x++)
            columns[x] =
                blend_between(rows[z / LAND_STEP][x], rows[z / LAND_STEP + 1][x], z % LAND_STEP);
}

static bool is_all_zero(const float *points) {
    int nonzero = 0;
    for (int i = 0; i < LAND_SIDE * LAND_SIDE; i++) nonzero |= points[i] != 0;
    return !nonzero;
}

static void find_cliffs(const relief_t *relief, float cliffs[RELIEF_POINTS]) {
    if (is_all_zero(relief->land.cliff_scale)) {
        memset(cliffs, 0, RELIEF_POINTS * sizeof *cliffs);
        return;
    }
    float spread[RELIEF_POINTS];
    spread_out(relief->land.fields[FIELD_CLIFFS], spread);
    curve_apply(&relief->generator->recipe.terrain.cliffs, spread, cliffs, RELIEF_POINTS);
    spread_out(relief->land.cliff_scale, spread);
    for (int i = 0; i < RELIEF_POINTS; i++) cliffs[i] *= spread[i];
}

void relief_sample(const generator_t *generator, chunk_pos_t chunk, relief_t *relief) {
    relief->generator = generator;
    relief->x = chunk.x * SECTION_SIZE;
    relief->z = chunk.z * SECTION_SIZE;
    const cr_grid grid = {.origin = {relief->x - RELIEF_MARGIN, 0, relief->z - RELIEF_MARGIN},
                          .size = {RELIEF_SIDE, 1, RELIEF_SIDE},
                          .step = 1};
    float heights[RELIEF_POINTS];
    float cliffs[RELIEF_POINTS];
    land_sample(generator, grid.origin[AXIS_X], grid.origin[AXIS_Z], LAND_SIDE, LAND_STEP,
                &relief->land);
    field_sample(&generator->fields[FIELD_DETAIL], &grid, relief->detail);
    spread_out(relief->land.height, heights);
    spread_out(relief->land.overhang, relief->overhang);
    find_cliffs(relief, cliffs);
    const terrain_def_t terrain = {.detail = generator->recipe.terrain.detail};
    for (int i = 0; i < RELIEF_POINTS; i++)
        relief->ground[i] =
            ground_height(&terrain, heights[i], cliffs[i], relief->overhang[i], relief->detail[i]);
}

span_t relief_span(const relief_t *relief, int x, int z, int size, int reach) {
    int16_t low = INT16_MAX;
    int16_t high = INT16_MIN;
    for (int row = z - reach; row < z + size + reach; row++) {
        const int16_t *ground = &relief->ground[relief_index(x - reach, row)];
        for (int i = 0; i < size + 2 * reach; i++) {
            low = (int16_t)min_int(low, ground[i]);
            high = (int16_t)max_int(high, ground[i]);
        }
    }
    return (span_t){low, high};
}

summit_t relief_summit(const relief_t *relief, int x, int z) {
    const generator_t *generator = relief->generator;
    const int index = relief_index(x, z);
    if (relief->overhang[index] == 0) return (summit_t){relief->ground[index], index};
    for (int end = relief_span(relief, x, z, 1, LEAN_LIMIT).high + 1;; end -= SUMMIT_BATCH) {
        const cr_grid grid = {
            {relief->x + x, end - SUMMIT_BATCH, relief->z + z}, {1, SUMMIT_BATCH, 1}, 1};
        float along_x[SUMMIT_BATCH];
        float along_z[SUMMIT_BATCH];
        field_sample(&generator->fields[FIELD_LEAN_X], &grid, along_x);
        field_sample(&generator->fields[FIELD_LEAN_Z], &grid, along_z);
        for (int i = SUMMIT_BATCH - 1, y = end - 1; i >= 0; i--, y--) {
            const float strength =
                relief->overhang[index] * lean_strength(&generator->recipe.terrain, y);
            const int source = index + lean_offset(along_x[i], along_z[i], strength);
            if (y <= relief->ground[source]) return (summit_t){y, source};
        }
    }
}

const biome_def_t *relief_biome(const relief_t *relief, int x, int z) {
    const uint64_t hash =
        hash_place(relief->generator->streams[STREAM_COLUMNS], relief->x + x, 0, relief->z + z);
    const float drift = clamp_float(relief->detail[relief_index(x, z)] * 2, -1.5f, 1.5f);
    const int column =
        (int)((float)(x + RELIEF_MARGIN) + 0.5f + 4 * roll_of(hash, 0) + drift) >> LAND_SHIFT;
    const int row =
        (int)((float)(z + RELIEF_MARGIN) + 0.5f + 4 * roll_of(hash, 1) - drift) >> LAND_SHIFT;
    return gen_settings_biome(&relief->generator->recipe,
                              relief->land.biome[row * LAND_SIDE + column]);
}

// The rise over two blocks, which unlike that over one is not made ragged by rounding.
static int rise_across(const relief_t *relief, int index) {
    const int16_t *ground = &relief->ground[index];
    return max_int(abs(ground[1] - ground[-1]), abs(ground[RELIEF_SIDE] - ground[-RELIEF_SIDE]));
}

const block_list_t *relief_cover(const relief_t *relief, const biome_def_t *biome,
                                 summit_t summit) {
    const int sea_level = relief->generator->recipe.terrain.sea_level;
    const float depth = (float)(sea_level - 1 - summit.y) + 2 * relief->detail[summit.source];
    if (summit.y < sea_level - 1 && depth > SHALLOWS && biome->bed.count) return &biome->bed;
    if (summit.y < sea_level && biome->shore.count) return &biome->shore;
    const bool is_steep = rise_across(relief, summit.source) > biome->steepest ||
                          relief->ground[summit.source] - summit.y > biome->steepest;
    return is_steep ? &biome->cliff : &biome->ground;
}

void relief_biome_cells(const relief_t *relief, uint8_t ids[BIOME_CELLS]) {
    enum { FIRST = RELIEF_MARGIN / LAND_STEP, ACROSS = SECTION_SIZE / LAND_STEP };
    for (int i = 0; i < BIOME_CELLS; i++)
        ids[i] = relief->generator->biome_ids[relief->land.biome[(FIRST + i / ACROSS) * LAND_SIDE +
                                                                 FIRST + i % ACROSS]];
}
