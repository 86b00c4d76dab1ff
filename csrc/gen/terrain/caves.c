// Tunnels run where two noises are both near zero, and caverns open where a third is high. A
// fourth, finer one roughens the walls of both.
#include "gen/canvas.h"
#include "gen/terrain/carve.h"
#include "simd/dispatch.h"

enum { FLOOR_THICKNESS = 4, SEA_BED_THICKNESS = 4, FOUNDATION_THICKNESS = 3 };

// Fills one array of `stride` values for each field.
static void sample_fields(const generator_t *generator, const cr_grid *grid, float *values,
                          int stride) {
    for (int i = 0; i < HOLLOW_FIELDS; i++)
        field_sample(&generator->fields[FIELD_TUNNELS_A + i], grid, values + i * stride);
}

// Tunnels widen where the cavern noise is high, and so lead into the caverns.
static hollow_rule_t rule_at(const caves_def_t *caves, int y) {
    const float tunnel = caves->tunnel_width * caves->tunnel_width;
    return (hollow_rule_t){.tunnel = tunnel,
                           .tunnel_roughness = tunnel * 0.55f * caves->roughness,
                           .tunnel_swell = tunnel * 0.6f,
                           .cavern = curve_at(&caves->caverns, (float)y),
                           .cavern_roughness = 0.14f * caves->roughness};
}

// The highest y that may be carved. Rock is left next to the sea, so that no wall of water stands,
// and under a building.
static int cave_ceiling(const canvas_t *canvas, int x, int z) {
    const gen_settings_t *recipe = &canvas->generator->recipe;
    const int16_t *ground = &canvas->relief->ground[relief_index(x, z)];
    int lowest = *ground;
    for (int row = -RELIEF_SIDE; row <= RELIEF_SIDE; row += RELIEF_SIDE)
        lowest = min_int(min_int(lowest, ground[row]), min_int(ground[row - 1], ground[row + 1]));
    int ceiling = recipe->caves.highest;
    if (lowest < recipe->terrain.sea_level) ceiling = min_int(ceiling, lowest - SEA_BED_THICKNESS);
    if (site_is_within(&canvas->site, canvas->relief->x + x, canvas->relief->z + z, 0))
        ceiling = min_int(ceiling, canvas->site.ground.low - FOUNDATION_THICKNESS);
    return ceiling;
}

bool carve_caves(const canvas_t *canvas, arena_t *scratch) {
    const caves_def_t *caves = &canvas->generator->recipe.caves;
    float *values = arena_alloc(scratch, sizeof(float[HOLLOW_FIELDS][HOLLOW_STRIDE]));
    int16_t ceilings[PLANE_CELLS];
    int end = canvas->bottom;
    for (int i = 0; i < PLANE_CELLS; i++) {
        ceilings[i] = (int16_t)min_int(cave_ceiling(canvas, i & SECTION_MASK, i >> SECTION_SHIFT),
                                       canvas->surfaces[i].y);
        end = max_int(end, min_int(ceilings[i] + 1, canvas->top));
    }
    for (int y = canvas->bottom + FLOOR_THICKNESS; values && y < end; y += HOLLOW_PLANES) {
        const cr_grid grid = {{canvas->relief->x, y, canvas->relief->z},
                              {SECTION_SIZE, min_int(HOLLOW_PLANES, end - y), SECTION_SIZE},
                              1};
        sample_fields(canvas->generator, &grid, values, HOLLOW_STRIDE);
        for (int j = 0; j < grid.size[AXIS_Y]; j++) {
            const state_t filling =
                y + j < canvas->bottom + caves->lava_depth ? caves->lava : STATE_AIR;
            PICK_KERNEL(carve_plane)
            (rule_at(caves, y + j), &values[j * PLANE_CELLS], ceilings, y + j, filling,
             canvas_cell(canvas, 0, y + j, 0));
        }
    }
    return values != NULL;
}

bool cave_takes(const canvas_t *canvas, int x, int y, int z) {
    if (y > cave_ceiling(canvas, x, z)) return false;
    const cr_grid point = {{canvas->relief->x + x, y, canvas->relief->z + z}, {1, 1, 1}, 1};
    float values[HOLLOW_FIELDS];
    sample_fields(canvas->generator, &point, values, 1);
    const hollow_rule_t rule = rule_at(&canvas->generator->recipe.caves, y);
    return IS_HOLLOW(rule, values[0], values[1], values[2], values[3]);
}
