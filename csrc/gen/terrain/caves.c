// The cave stage: finds how high each column may be carved, and runs the kernel of
// gen/terrain/carve.h.
#include "gen/proto_chunk.h"
#include "gen/terrain/carve.h"
#include "simd/dispatch.h"

enum { FLOOR_THICKNESS = 4, SEA_BED_THICKNESS = 4, FOUNDATION_THICKNESS = 3 };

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
// wall of water is exposed.
ALWAYS_INLINE int16_t ceiling_by_sea(const gen_settings_t *settings, const int16_t *ground) {
    int16_t lowest = *ground;
    for (int row = -HEIGHTMAP_SIDE; row <= HEIGHTMAP_SIDE; row += HEIGHTMAP_SIDE)
        for (int x = -1; x <= 1; x++) lowest = min_int16(lowest, ground[row + x]);
    const int16_t highest = (int16_t)settings->caves.highest;
    const int16_t under_sea = min_int16(highest, (int16_t)(lowest - SEA_BED_THICKNESS));
    return (int16_t)(lowest < (int16_t)settings->terrain.sea_level ? under_sea : highest);
}

// Rock is also left under structures.
static int ceiling_by_structure(const proto_chunk_t *proto, int x, int z) {
    if (!cell_is_within(&proto->site, proto->heightmap->x + x, proto->heightmap->z + z, 0))
        return INT16_MAX;
    return proto->site.ground.low - FOUNDATION_THICKNESS;
}

// Returns the highest of them.
static int find_ceilings(const proto_chunk_t *proto, int16_t *restrict ceilings) {
    for (int z = 0; z < SECTION_SIZE; z++) {
        const int16_t *ground = &proto->heightmap->ground[heightmap_index(0, z)];
#pragma GCC unroll 1
        for (int x = 0; x < SECTION_SIZE; x++)
            ceilings[z * SECTION_SIZE + x] =
                ceiling_by_sea(&proto->generator->settings, &ground[x]);
    }
    int highest = INT16_MIN;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int by_structure = ceiling_by_structure(proto, i & SECTION_MASK, i >> SECTION_SHIFT);
        ceilings[i] = (int16_t)min_int(min_int(ceilings[i], by_structure), proto->surfaces[i].y);
        highest = max_int(highest, ceilings[i]);
    }
    return highest;
}

bool carve_caves(const proto_chunk_t *proto, arena_t *scratch) {
    const caves_def_t *caves = &proto->generator->settings.caves;
    int16_t ceilings[PLANE_CELLS];
    const int end = min_int(find_ceilings(proto, ceilings) + 1, proto->top);
    cave_slab_t slab = {.fields = &proto->generator->fields[FIELD_TUNNELS_A], .ceilings = ceilings};
    for (int y = proto->bottom + FLOOR_THICKNESS; y < end; y += CAVE_PLANE_LIMIT) {
        const int height = min_int(CAVE_PLANE_LIMIT, end - y);
        slab.grid = (cr_grid){
            {proto->heightmap->x, y, proto->heightmap->z}, {SECTION_SIZE, height, SECTION_SIZE}, 1};
        slab.cells = proto_chunk_cell(proto, 0, y, 0);
        for (int j = 0; j < height; j++) {
            slab.rules[j] = rule_at(caves, y + j);
            slab.fillings[j] = y + j < proto->bottom + caves->lava_depth ? caves->lava : STATE_AIR;
        }
        if (!PICK_KERNEL(carve_slab)(&slab, scratch)) return false;
    }
    return true;
}

bool is_cave_at(const proto_chunk_t *proto, int x, int y, int z) {
    const generator_t *generator = proto->generator;
    const heightmap_t *heightmap = proto->heightmap;
    if (y > ceiling_by_sea(&generator->settings, &heightmap->ground[heightmap_index(x, z)]))
        return false;
    if (y > ceiling_by_structure(proto, x, z)) return false;
    const cr_grid point = {{heightmap->x + x, y, heightmap->z + z}, {1, 1, 1}, 1};
    float values[CAVE_FIELDS];
    for (int i = 0; i < CAVE_FIELDS; i++)
        field_sample(&generator->fields[FIELD_TUNNELS_A + i], &point, &values[i]);
    const cave_rule_t rule = rule_at(&generator->settings.caves, y);
    return IS_CAVE(rule, values[0], values[1], values[2], values[3]);
}
