// The search for somewhere pleasant to start.
#include <stdlib.h>

#include "gen/canvas.h"

enum { RINGS = 128, STRIDE = 2, MIDDLE = SECTION_SIZE / 2, GENTLE_RISE = 6 };

typedef enum { UNFIT, DRY, PLEASANT } fitness_t;

// One point of land rules out nearly every chunk, at a fraction of the cost of its relief.
static fitness_t fitness_of(const generator_t *generator, chunk_pos_t chunk, fitness_t to_beat) {
    const int sea_level = generator->recipe.terrain.sea_level;
    land_t land;
    land_sample(generator, chunk.x * SECTION_SIZE + MIDDLE, chunk.z * SECTION_SIZE + MIDDLE, 1,
                LAND_STEP, &land);
    const fitness_t fitness =
        gen_settings_biome(&generator->recipe, land.biome[0])->suits_spawning &&
                land.fields[FIELD_WOODS][0] < 0
            ? PLEASANT
            : DRY;
    if (fitness <= to_beat || land.height[0] < (float)sea_level) return UNFIT;

    relief_t relief;
    relief_sample(generator, chunk, &relief);
    const span_t ground = relief_span(&relief, 0, 0, SECTION_SIZE, 0);
    if (ground.low < sea_level || !extent_holds(generator->extent, ground.high + 2)) return UNFIT;
    return ground.high - ground.low <= GENTLE_RISE && !structure_near(generator, chunk).def
               ? fitness
               : DRY;
}

chunk_pos_t generator_spawn_chunk(const generator_t *generator) {
    chunk_pos_t best = {0, 0};
    fitness_t best_fitness = UNFIT;
    for (int ring = 0; generator->kind == GENERATOR_DEFAULT && ring < RINGS; ring++) {
        for (int z = -ring; z <= ring; z++) {
            for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring) {
                const chunk_pos_t chunk = {x * STRIDE, z * STRIDE};
                const fitness_t fitness = fitness_of(generator, chunk, best_fitness);
                if (fitness == PLEASANT) return chunk;
                if (fitness <= best_fitness) continue;
                best = chunk;
                best_fitness = fitness;
            }
        }
    }
    return best;
}
