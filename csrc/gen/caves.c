// Tunnels run where two noises are both near zero, and caverns open where a third is high. A
// fourth, finer one roughens the walls of both.
#include <string.h>

#include "base/numbers.h"
#include "gen/stages.h"

enum { FIELD_TUNNEL_A, FIELD_TUNNEL_B, FIELD_CAVERNS, FIELD_WALLS, FIELD_COUNT };

enum {
    FLOOR_THICKNESS = 4,
    LAVA_DEPTH = 9, // above the bottom of the world
    SEA_BED_THICKNESS = 4,
    CAVERN_TAPER_FROM = 30, // caverns narrow with height, and are gone before they meet the surface
    HIGHEST_CAVE = 111,
};

// Fills one array of `stride` values for each field.
static void sample_fields(const generator_t *generator, const cr_grid *grid, float *values,
                          int stride) {
    static const struct {
        stream_id_t stream;
        double horizontal, vertical;
    } FIELDS[FIELD_COUNT] = {
        {STREAM_TUNNEL_A, 76, 44},
        {STREAM_TUNNEL_B, 68, 40},
        {STREAM_CAVERNS, 64, 26},
        {STREAM_CAVE_WALLS, 11, 11},
    };
    memset(values, 0, (size_t)stride * FIELD_COUNT * sizeof *values);
    for (int i = 0; i < FIELD_COUNT; i++, values += stride) {
        const noise_t noise = noise_create(stream_seed(generator, FIELDS[i].stream),
                                           FIELDS[i].horizontal, FIELDS[i].vertical);
        noise_add(&noise, grid, 1, values);
    }
}

static float cavern_threshold(int y) {
    return 0.36f + 0.012f * (float)max_int(y - CAVERN_TAPER_FROM, 0);
}

static inline bool is_hollow(const float *values, int stride, float threshold) {
    const float a = values[FIELD_TUNNEL_A * stride];
    const float b = values[FIELD_TUNNEL_B * stride];
    const float walls = values[FIELD_WALLS * stride];
    return (a * a + b * b < 0.0016f + 0.002f * walls) |
           (values[FIELD_CAVERNS * stride] + 0.14f * walls > threshold);
}

// The highest y that may be carved. Next to the sea, rock is left so that no wall of water stands.
static int cave_ceiling(const relief_t *relief, int x, int z) {
    const int lowest = relief_lowest_around(relief, x, z);
    const int ceiling =
        lowest < SEA_LEVEL ? lowest - SEA_BED_THICKNESS : relief->ground[relief_index(x, z)];
    return min_int(ceiling, HIGHEST_CAVE);
}

static void carve_plane(const draft_t *draft, int y, const float *values, const int *ceilings) {
    const state_t filling =
        y <= draft->bottom + LAVA_DEPTH ? draft->generator->materials.lava : STATE_AIR;
    const float threshold = cavern_threshold(y);
    state_t *plane = draft_cell(draft, 0, y, 0);
    for (int i = 0; i < PLANE_CELLS; i++) {
        const bool carved = is_hollow(values + i, SECTION_CELLS, threshold) & (y <= ceilings[i]);
        plane[i] = carved ? filling : plane[i];
    }
}

bool carve_caves(const draft_t *draft, arena_t *scratch) {
    float *values = arena_alloc(scratch, sizeof(float[FIELD_COUNT][SECTION_CELLS]));
    if (!values) return false;
    int ceilings[PLANE_CELLS];
    int end = draft->bottom;
    for (int i = 0; i < PLANE_CELLS; i++) {
        ceilings[i] = cave_ceiling(&draft->relief, i & SECTION_MASK, i >> SECTION_SHIFT);
        end = max_int(end, min_int(ceilings[i] + 1, draft->top));
    }
    for (int y = draft->bottom + FLOOR_THICKNESS; y < end; y += SECTION_SIZE) {
        const cr_grid grid = {
            .origin = {draft->chunk.x * SECTION_SIZE, y, draft->chunk.z * SECTION_SIZE},
            .size = {SECTION_SIZE, min_int(SECTION_SIZE, end - y), SECTION_SIZE},
            .step = 1,
        };
        sample_fields(draft->generator, &grid, values, SECTION_CELLS);
        for (int j = 0; j < grid.size[AXIS_Y]; j++)
            carve_plane(draft, y + j, &values[j * PLANE_CELLS], ceilings);
    }
    return true;
}

bool cave_opens_at(const draft_t *draft, int x, int z) {
    const int y = draft->relief.ground[relief_index(x, z)];
    if (y > cave_ceiling(&draft->relief, x, z)) return false;
    const cr_grid point = {
        .origin = {draft->chunk.x * SECTION_SIZE + x, y, draft->chunk.z * SECTION_SIZE + z},
        .size = {1, 1, 1},
        .step = 1,
    };
    float values[FIELD_COUNT];
    sample_fields(draft->generator, &point, values, 1);
    return is_hollow(values, 1, cavern_threshold(y));
}
