#include "gen/features/structures.h"

#include <stdlib.h>

#include "gen/features/buildings.h"

// A site's centre is within JITTER blocks of the centre of a chunk, which is at least BORDER chunks
// from its region's edge. A chunk within INFLUENCE blocks of the site must take it into account.
enum {
    BORDER = 2,
    JITTER = 3,
    WIDEST_RADIUS = 18,
    MIDDLE = SECTION_SIZE / 2,
    INFLUENCE = WIDEST_RADIUS + 2 * TREE_REACH + 1
};

_Static_assert(WIDEST_RADIUS + JITTER < MIDDLE + HEIGHTMAP_MARGIN,
               "one heightmap must cover a whole site");
_Static_assert(INFLUENCE + JITTER <= MIDDLE + BORDER * SECTION_SIZE - 1,
               "a site must not affect chunks of another region");

static const struct {
    int radius;
    void (*build_column)(const column_builder_t *builder);
} PLANS[STRUCTURE_PLAN_COUNT] = {
    [STRUCTURE_RUIN] = {RUIN_RADIUS, build_ruin_column},
    [STRUCTURE_TOWER] = {TOWER_YARD_RADIUS, build_tower_column},
    [STRUCTURE_DUNGEON] = {DUNGEON_RADIUS, build_dungeon_column},
};

int32_t structure_region(const generator_t *generator, int32_t chunk) {
    const int spacing = generator->settings.structure_spacing;
    return (chunk - (chunk < 0 ? spacing - 1 : 0)) / spacing;
}

static int32_t candidate_coordinate(const generator_t *generator, int32_t region, float chunk_roll,
                                    float jitter_roll) {
    const int spacing = generator->settings.structure_spacing;
    const int32_t chunk =
        region * spacing + BORDER + (int)(chunk_roll * (float)(spacing - 2 * BORDER));
    return chunk * SECTION_SIZE + MIDDLE - JITTER + (int)(jitter_roll * (2 * JITTER + 1));
}

static building_site_t candidate_site(const generator_t *generator, int32_t region_x,
                                      int32_t region_z) {
    const uint64_t hash =
        hash_position(generator->streams[STREAM_STRUCTURES], region_x, 0, region_z);
    return (building_site_t){.x = candidate_coordinate(generator, region_x, hash_fraction(hash, 0),
                                                       hash_fraction(hash, 1)),
                             .z = candidate_coordinate(generator, region_z, hash_fraction(hash, 2),
                                                       hash_fraction(hash, 3)),
                             .seed = hash_mix(hash)};
}

static bool has_overhang(const heightmap_t *heightmap, int x, int z, int radius) {
    for (int row = z - radius; row <= z + radius; row++)
        for (int column = x - radius; column <= x + radius; column++)
            if (heightmap->overhang[heightmap_index(column, row)] != 0) return true;
    return false;
}

static bool fits_the_world(const generator_t *generator, const building_site_t *site) {
    const extent_t extent = generator->extent;
    const int floor = extent.min_y + generator->settings.caves.lava_depth;
    const bool digs = site->def->plan == STRUCTURE_DUNGEON;
    return site->ground.low - (digs ? DUNGEON_DEPTH + 2 : 0) > floor &&
           site->ground.high + TALLEST_STRUCTURE < extent.min_y + extent.height;
}

// Chooses a candidate site's structure from its biome. Returns an empty site if the ground does not
// suit it.
static building_site_t evaluate_site(const generator_t *generator, building_site_t site) {
    heightmap_t heightmap;
    heightmap_sample(generator, chunk_at(site.x, site.z), &heightmap);
    const int x = site.x & SECTION_MASK;
    const int z = site.z & SECTION_MASK;
    const int kind =
        chances_pick(&heightmap_biome(&heightmap, x, z)->structures, hash_fraction(site.seed, 0));
    if (kind == NO_ENTRY) return (building_site_t){0};
    site.def = (const structure_def_t *)generator->settings.structures.entries + kind;
    site.radius = PLANS[site.def->plan].radius;
    site.ground = heightmap_range(&heightmap, x, z, 1, site.radius);
    site.middle_ground = heightmap.ground[heightmap_index(x, z)];
    const bool is_suitable = site.ground.low >= generator->settings.terrain.sea_level &&
                             site.ground.high - site.ground.low <= site.def->unevenness &&
                             !has_overhang(&heightmap, x, z, site.radius) &&
                             fits_the_world(generator, &site);
    return is_suitable ? site : (building_site_t){0};
}

building_site_t structure_in_region(const generator_t *generator, int32_t region_x,
                                    int32_t region_z) {
    return evaluate_site(generator, candidate_site(generator, region_x, region_z));
}

building_site_t structure_near(const generator_t *generator, chunk_pos_t chunk) {
    const building_site_t site = candidate_site(generator, structure_region(generator, chunk.x),
                                                structure_region(generator, chunk.z));
    const bool is_near = abs(site.x - (chunk.x * SECTION_SIZE + MIDDLE)) <= INFLUENCE + MIDDLE &&
                         abs(site.z - (chunk.z * SECTION_SIZE + MIDDLE)) <= INFLUENCE + MIDDLE;
    return is_near ? evaluate_site(generator, site) : (building_site_t){0};
}

void build_structure(const proto_chunk_t *proto) {
    const building_site_t *site = &proto->site;
    if (!site->def) return;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int x = proto->heightmap->x + (i & SECTION_MASK);
        const int z = proto->heightmap->z + (i >> SECTION_SHIFT);
        if (!cell_is_within(site, x, z, 0)) continue;
        const column_builder_t builder = {
            proto,       site,        i & SECTION_MASK,    i >> SECTION_SHIFT,
            x - site->x, z - site->z, proto->surfaces[i].y};
        PLANS[site->def->plan].build_column(&builder);
    }
}
