// Solid ground, the sea, and ores.
#include "base/numbers.h"
#include "gen/stages.h"

enum { SOIL_DEPTH = 3, BEDROCK_DEPTH = 3 };

static void lay_rock_and_water(const draft_t *draft) {
    const materials_t materials = draft->generator->materials;
    int16_t ground[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++)
        ground[i] =
            (int16_t)draft->relief.ground[relief_index(i & SECTION_MASK, i >> SECTION_SHIFT)];
    const int end = min_int(draft->top, max_int(draft->highest_ground + 1, SEA_LEVEL));
    for (int y = draft->bottom; y < end; y++) {
        state_t *plane = draft_cell(draft, 0, y, 0);
        const state_t above = y < SEA_LEVEL ? materials.water : STATE_AIR;
        for (int i = 0; i < PLANE_CELLS; i++)
            plane[i] = (int16_t)y <= ground[i] ? materials.stone : above;
    }
}

static void cover_column(const draft_t *draft, int x, int z, uint64_t *random) {
    const materials_t *materials = &draft->generator->materials;
    const int bedrock = 1 + random_below(random, BEDROCK_DEPTH);
    for (int y = draft->bottom; y < draft->bottom + bedrock; y++)
        draft_replace(draft, x, y, z, materials->stone, materials->bedrock);

    const int ground = draft->relief.ground[relief_index(x, z)];
    const state_t surface = relief_surface(draft->generator, &draft->relief, x, z);
    const state_t soil = surface == materials->grass ? materials->dirt : surface;
    const int depth = surface == materials->snow ? 1 : SOIL_DEPTH;
    for (int y = ground - depth; y <= ground; y++)
        draft_replace(draft, x, y, z, materials->stone, y == ground ? surface : soil);
}

void lay_strata(const draft_t *draft) {
    lay_rock_and_water(draft);
    uint64_t random =
        stream_seed_at(draft->generator, STREAM_BEDROCK, draft->chunk.x, draft->chunk.z);
    for (int z = 0; z < SECTION_SIZE; z++)
        for (int x = 0; x < SECTION_SIZE; x++) cover_column(draft, x, z, &random);
}

typedef struct {
    state_t state;
    int veins; // in a chunk
    int steps; // of the random walk that makes each
    int highest_y;
} ore_t;

static void lay_vein(const draft_t *draft, const ore_t *ore, uint64_t *random) {
    block_pos_t at = cell_position(random_below(random, PLANE_CELLS));
    at.y = random_below(random, ore->highest_y);
    for (int step = 0; step < ore->steps; step++) {
        draft_replace(draft, at.x, at.y, at.z, draft->generator->materials.stone, ore->state);
        at = block_beside(at, random_below(random, FACE_COUNT));
    }
}

void scatter_ores(const draft_t *draft) {
    const materials_t *materials = &draft->generator->materials;
    const ore_t ores[] = {
        {materials->coal_ore, 16, 16, 128},
        {materials->iron_ore, 12, 9, 64},
        {materials->gold_ore, 2, 9, 32},
        {materials->diamond_ore, 1, 7, 16},
    };
    uint64_t random = stream_seed_at(draft->generator, STREAM_ORES, draft->chunk.x, draft->chunk.z);
    for (int i = 0; i < COUNT_OF(ores); i++)
        for (int vein = 0; vein < ores[i].veins; vein++) lay_vein(draft, &ores[i], &random);
}
