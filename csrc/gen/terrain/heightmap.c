#include "gen/terrain/heightmap.h"

#include <assert.h>
#include <string.h>

enum {
    COARSE_SIDE = HEIGHTMAP_SIDE / COARSE_STEP + 1,
    COARSE_POINTS = COARSE_SIDE * COARSE_SIDE,
    FIRST_CELL = HEIGHTMAP_MARGIN / COARSE_STEP, // of the middle chunk, in the coarse grid
    CELLS_ACROSS = SECTION_SIZE / COARSE_STEP,
};

enum { SEARCH_BATCH = 16 };

// Interpolates a square of a coarse array, which starts at `points`, to every column. The result is
// exactly that of coarse_grid_interpolate().
ALWAYS_INLINE void upsample_square(const float *restrict points, int side,
                                   float *restrict columns) {
    const int cells = side / COARSE_STEP;
    float rows[COARSE_SIDE][HEIGHTMAP_SIDE];
    for (int z = 0; z <= cells; z++, points += COARSE_SIDE)
        for (int cell = 0; cell < cells; cell++)
            for (int i = 0; i < COARSE_STEP; i++)
                rows[z][cell * COARSE_STEP + i] = coarse_lerp(points[cell], points[cell + 1], i);
    for (int z = 0; z < cells; z++, columns += COARSE_STEP * side)
        for (int x = 0; x < side; x++)
            for (int i = 0; i < COARSE_STEP; i++)
                columns[i * side + x] = coarse_lerp(rows[z][x], rows[z + 1][x], i);
}

static void upsample(const float *restrict points, float *restrict columns) {
    if (is_all_zero(points, COARSE_POINTS)) memset(columns, 0, HEIGHTMAP_POINTS * sizeof *columns);
    else upsample_square(points, HEIGHTMAP_SIDE, columns);
}

void heightmap_field_plane(const heightmap_t *heightmap, field_id_t field,
                           float values[PLANE_CELLS]) {
    upsample_square(&heightmap->coarse.fields[field][FIRST_CELL * COARSE_SIDE + FIRST_CELL],
                    SECTION_SIZE, values);
}

static void find_cliffs(const heightmap_t *heightmap, float cliffs[HEIGHTMAP_POINTS]) {
    if (is_all_zero(heightmap->coarse.cliff_scale, COARSE_POINTS)) {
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
            low = min_int16(low, ground[i]);
            high = max_int16(high, ground[i]);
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

// The coarse point whose biome a column has. The two fractions are random.
ALWAYS_INLINE int jittered_point(int x, int z, float detail, float along_x, float along_z) {
    const float drift = clamp_float(detail * 2, -1.5f, 1.5f);
    const int column = (int)((float)(x + HEIGHTMAP_MARGIN) + 0.5f + 4 * along_x + drift);
    const int row = (int)((float)(z + HEIGHTMAP_MARGIN) + 0.5f + 4 * along_z - drift);
    return (row >> COARSE_SHIFT) * COARSE_SIDE + (column >> COARSE_SHIFT);
}

static uint64_t jitter_hash(const heightmap_t *heightmap, int x, int z) {
    return hash_position(heightmap->generator->streams[STREAM_COLUMNS], heightmap->x + x, 0,
                         heightmap->z + z);
}

const biome_def_t *heightmap_biome(const heightmap_t *heightmap, int x, int z) {
    const uint64_t hash = jitter_hash(heightmap, x, z);
    const int point = jittered_point(x, z, heightmap->detail[heightmap_index(x, z)],
                                     hash_fraction(hash, 0), hash_fraction(hash, 1));
    return gen_settings_biome(&heightmap->generator->settings, heightmap->coarse.biome[point]);
}

// Jitter moves a column by -1 to 6 blocks, so it finds only the points from one before the chunk's
// first to two after its last.
static bool has_one_biome(const heightmap_t *heightmap) {
    const uint8_t *first = &heightmap->coarse.biome[(FIRST_CELL - 1) * (COARSE_SIDE + 1)];
    int differences = 0;
    for (int z = 0; z < CELLS_ACROSS + 3; z++)
        for (int x = 0; x < CELLS_ACROSS + 3; x++)
            differences |= first[z * COARSE_SIDE + x] ^ *first;
    return !differences;
}

void heightmap_biome_plane(const heightmap_t *heightmap, uint8_t biomes[PLANE_CELLS]) {
    if (has_one_biome(heightmap)) {
        memset(biomes, heightmap->coarse.biome[FIRST_CELL * (COARSE_SIDE + 1)], PLANE_CELLS);
        return;
    }
    for (int z = 0; z < SECTION_SIZE; z++, biomes += SECTION_SIZE) {
        const float *detail = &heightmap->detail[heightmap_index(0, z)];
        uint32_t hashes[SECTION_SIZE];
        int points[SECTION_SIZE];
        for (int x = 0; x < SECTION_SIZE; x++) hashes[x] = (uint32_t)jitter_hash(heightmap, x, z);
#pragma GCC unroll 1
        for (int x = 0; x < SECTION_SIZE; x++)
            points[x] = jittered_point(x, z, detail[x], hash_fraction(hashes[x], 0),
                                       hash_fraction(hashes[x] >> 16, 0));
        for (int x = 0; x < SECTION_SIZE; x++) biomes[x] = heightmap->coarse.biome[points[x]];
    }
}

void heightmap_biome_cells(const heightmap_t *heightmap, uint8_t ids[BIOME_CELLS]) {
    const uint8_t *first = &heightmap->coarse.biome[FIRST_CELL * (COARSE_SIDE + 1)];
    for (int i = 0; i < BIOME_CELLS; i++)
        ids[i] = heightmap->generator
                     ->biome_ids[first[i / CELLS_ACROSS * COARSE_SIDE + i % CELLS_ACROSS]];
}
