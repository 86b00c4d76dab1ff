// Chooses the spawn chunk. It searches outwards from the origin in square rings, for dry, open and
// fairly level ground, and falls back on the nearest dry chunk.
#include <stdlib.h>

#include "gen/proto_chunk.h"

enum { RINGS = 128, STRIDE = 2, MIDDLE = SECTION_SIZE / 2, GENTLE_RISE = 6 };

typedef enum { UNFIT, DRY, IDEAL } spawn_quality_t;

static bool is_open(const generator_t *generator, int32_t x, int32_t z) {
    const cr_grid point = {.origin = {x, 0, z}, .size = {1, 1, 1}, .step = COARSE_STEP};
    float woods = 0;
    field_sample(&generator->fields[FIELD_WOODS], &point, &woods);
    return woods < 0;
}

// The tests go from cheap to costly: one field, one coarse sample, and then the whole heightmap.
static spawn_quality_t spawn_quality(const generator_t *generator, chunk_pos_t chunk,
                                     spawn_quality_t to_beat) {
    const int sea_level = generator->settings.terrain.sea_level;
    const int32_t x = chunk.x * SECTION_SIZE + MIDDLE;
    const int32_t z = chunk.z * SECTION_SIZE + MIDDLE;
    const bool is_wooded = !is_open(generator, x, z);
    if (is_wooded && to_beat == DRY) return UNFIT;

    coarse_grid_t coarse;
    coarse_grid_sample(generator, x, z, 1, COARSE_STEP, &coarse);
    const bool suits_spawning =
        gen_settings_biome(&generator->settings, coarse.biome[0])->suits_spawning;
    const spawn_quality_t quality = suits_spawning && !is_wooded ? IDEAL : DRY;
    if (quality <= to_beat || coarse.height[0] < (float)sea_level) return UNFIT;

    heightmap_t heightmap;
    heightmap_sample(generator, chunk, &heightmap);
    const span_t ground = heightmap_range(&heightmap, 0, 0, SECTION_SIZE, 0);
    if (ground.low < sea_level || !extent_contains(generator->extent, ground.high + 2))
        return UNFIT;
    if (ground.high - ground.low > GENTLE_RISE) return DRY;
    if (structure_near(&heightmap).def) return DRY;
    return quality;
}

chunk_pos_t generator_spawn_chunk(const generator_t *generator) {
    chunk_pos_t best = {0, 0};
    spawn_quality_t best_quality = UNFIT;
    if (generator->kind != GENERATOR_DEFAULT) return best;
    for (int ring = 0; ring < RINGS; ring++) {
        for (int z = -ring; z <= ring; z++) {
            for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring) {
                const chunk_pos_t chunk = {x * STRIDE, z * STRIDE};
                const spawn_quality_t quality = spawn_quality(generator, chunk, best_quality);
                if (quality == IDEAL) return chunk;
                if (quality <= best_quality) continue;
                best = chunk;
                best_quality = quality;
            }
        }
    }
    return best;
}
