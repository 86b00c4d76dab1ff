// The cave stage: finds how high each column may be carved, samples the cave fields, and runs the
// kernel of gen/terrain/carve.h on each plane.
#include "gen/proto_chunk.h"
#include "gen/terrain/carve.h"
#include "simd/dispatch.h"

enum { FLOOR_THICKNESS = 4, SEA_BED_THICKNESS = 4, FOUNDATION_THICKNESS = 3 };

// Fills one array of `stride` values for each field.
static void sample_fields(const generator_t *generator, const cr_grid *grid, float *values,
                          int stride) {
    for (int i = 0; i < CAVE_FIELDS; i++)
        field_sample(&generator->fields[FIELD_TUNNELS_A + i], grid, values + i * stride);
}

// Tunnels widen where the cavern noise is high, and so lead into the caverns.
static cave_rule_t rule_at(const caves_def_t *caves, int y) {
    const float tunnel = caves->tunnel_width * caves->tunnel_width;
    return (cave_rule_t){.tunnel = tunnel,
                         .tunnel_roughness = tunnel * 0.55f * caves->roughness,
                         .tunnel_widening = tunnel * 0.6f,
                         .cavern = curve_at(&caves->caverns, (float)y),
                         .cavern_roughness = 0.14f * caves->roughness};
}

// The highest y that may be carved in a column. Rock is left under and beside the sea, so that no
// wall of water is exposed, and under structures.
static int cave_ceiling(const proto_chunk_t *proto, int x, int z) {
    const gen_settings_t *settings = &proto->generator->settings;
    const int16_t *ground = &proto->heightmap->ground[heightmap_index(x, z)];
    int lowest = *ground;
    for (int row = -HEIGHTMAP_SIDE; row <= HEIGHTMAP_SIDE; row += HEIGHTMAP_SIDE)
        lowest = min_int(min_int(lowest, ground[row]), min_int(ground[row - 1], ground[row + 1]));
    int ceiling = settings->caves.highest;
    if (lowest < settings->terrain.sea_level)
        ceiling = min_int(ceiling, lowest - SEA_BED_THICKNESS);
    if (cell_is_within(&proto->site, proto->heightmap->x + x, proto->heightmap->z + z, 0))
        ceiling = min_int(ceiling, proto->site.ground.low - FOUNDATION_THICKNESS);
    return ceiling;
}

bool carve_caves(const proto_chunk_t *proto, arena_t *scratch) {
    const caves_def_t *caves = &proto->generator->settings.caves;
    float *values = arena_alloc(scratch, sizeof(float[CAVE_FIELDS][CAVE_STRIDE]));
    if (!values) return false;
    int16_t ceilings[PLANE_CELLS];
    int end = proto->bottom;
    for (int i = 0; i < PLANE_CELLS; i++) {
        ceilings[i] = (int16_t)min_int(cave_ceiling(proto, i & SECTION_MASK, i >> SECTION_SHIFT),
                                       proto->surfaces[i].y);
        end = max_int(end, min_int(ceilings[i] + 1, proto->top));
    }
    for (int y = proto->bottom + FLOOR_THICKNESS; y < end; y += CAVE_PLANES) {
        const cr_grid grid = {{proto->heightmap->x, y, proto->heightmap->z},
                              {SECTION_SIZE, min_int(CAVE_PLANES, end - y), SECTION_SIZE},
                              1};
        sample_fields(proto->generator, &grid, values, CAVE_STRIDE);
        for (int j = 0; j < grid.size[AXIS_Y]; j++) {
            const state_t filling =
                y + j < proto->bottom + caves->lava_depth ? caves->lava : STATE_AIR;
            PICK_KERNEL(carve_plane)
            (rule_at(caves, y + j), &values[j * PLANE_CELLS], ceilings, y + j, filling,
             proto_chunk_cell(proto, 0, y + j, 0));
        }
    }
    return true;
}

bool is_cave_at(const proto_chunk_t *proto, int x, int y, int z) {
    if (y > cave_ceiling(proto, x, z)) return false;
    const cr_grid point = {{proto->heightmap->x + x, y, proto->heightmap->z + z}, {1, 1, 1}, 1};
    float values[CAVE_FIELDS];
    sample_fields(proto->generator, &point, values, 1);
    const cave_rule_t rule = rule_at(&proto->generator->settings.caves, y);
    return IS_CAVE(rule, values[0], values[1], values[2], values[3]);
}
