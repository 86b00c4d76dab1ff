#include "gen/features/structures.h"

#include <stdlib.h>

#include "gen/features/buildings.h"

// A site's middle lies within JITTER of the middle of a chunk, which is at least BORDER chunks from
// its region's edge.
enum {
    BORDER = 2,
    JITTER = 3,
    WIDEST_RADIUS = 18,
    MIDDLE = SECTION_SIZE / 2,
    NOTICE = WIDEST_RADIUS + 2 * TREE_REACH + 1
};

_Static_assert(WIDEST_RADIUS + JITTER < MIDDLE + RELIEF_MARGIN, "one relief shows the whole site");
_Static_assert(NOTICE + JITTER <= MIDDLE + BORDER * SECTION_SIZE - 1,
               "no chunk need ask another region");

static const struct {
    int radius;
    void (*build_column)(const mason_t *mason);
} PLANS[STRUCTURE_PLAN_COUNT] = {
    [STRUCTURE_RUIN] = {RUIN_RADIUS, build_ruin_column},
    [STRUCTURE_TOWER] = {TOWER_YARD_RADIUS, build_tower_column},
    [STRUCTURE_DUNGEON] = {DUNGEON_RADIUS, build_dungeon_column},
};

int32_t structure_region(const generator_t *generator, int32_t chunk) {
    const int spacing = generator->recipe.structure_spacing;
    return (chunk - (chunk < 0 ? spacing - 1 : 0)) / spacing;
}

static int32_t offered_place(const generator_t *generator, int32_t region, float chunk_roll,
                             float jitter_roll) {
    const int spacing = generator->recipe.structure_spacing;
    const int32_t chunk =
        region * spacing + BORDER + (int)(chunk_roll * (float)(spacing - 2 * BORDER));
    return chunk * SECTION_SIZE + MIDDLE - JITTER + (int)(jitter_roll * (2 * JITTER + 1));
}

static building_site_t offered_site(const generator_t *generator, int32_t region_x,
                                    int32_t region_z) {
    const uint64_t hash = hash_place(generator->streams[STREAM_STRUCTURES], region_x, 0, region_z);
    return (building_site_t){
        .x = offered_place(generator, region_x, roll_of(hash, 0), roll_of(hash, 1)),
        .z = offered_place(generator, region_z, roll_of(hash, 2), roll_of(hash, 3)),
        .seed = hash_mix(hash)};
}

static bool leans_anywhere(const relief_t *relief, int x, int z, int radius) {
    for (int row = z - radius; row <= z + radius; row++)
        for (int column = x - radius; column <= x + radius; column++)
            if (relief->overhang[relief_index(column, row)] != 0) return true;
    return false;
}

static bool fits_the_world(const generator_t *generator, const building_site_t *site) {
    const extent_t extent = generator->extent;
    const int floor = extent.min_y + generator->recipe.caves.lava_depth;
    const bool digs = site->def->plan == STRUCTURE_DUNGEON;
    return site->ground.low - (digs ? DUNGEON_DEPTH + 2 : 0) > floor &&
           site->ground.high + TALLEST_STRUCTURE < extent.min_y + extent.height;
}

static building_site_t surveyed(const generator_t *generator, building_site_t site) {
    relief_t relief;
    relief_sample(generator, chunk_at(site.x, site.z), &relief);
    const int x = site.x & SECTION_MASK;
    const int z = site.z & SECTION_MASK;
    const int kind = chances_pick(&relief_biome(&relief, x, z)->structures, roll_of(site.seed, 0));
    if (kind == NO_ENTRY) return (building_site_t){0};
    site.def = (const structure_def_t *)generator->recipe.structures.entries + kind;
    site.radius = PLANS[site.def->plan].radius;
    site.ground = relief_span(&relief, x, z, 1, site.radius);
    site.middle_ground = relief.ground[relief_index(x, z)];
    const bool is_sound = site.ground.low >= generator->recipe.terrain.sea_level &&
                          site.ground.high - site.ground.low <= site.def->unevenness &&
                          !leans_anywhere(&relief, x, z, site.radius) &&
                          fits_the_world(generator, &site);
    return is_sound ? site : (building_site_t){0};
}

building_site_t structure_in_region(const generator_t *generator, int32_t region_x,
                                    int32_t region_z) {
    return surveyed(generator, offered_site(generator, region_x, region_z));
}

building_site_t structure_near(const generator_t *generator, chunk_pos_t chunk) {
    const building_site_t site = offered_site(generator, structure_region(generator, chunk.x),
                                              structure_region(generator, chunk.z));
    const bool is_near = abs(site.x - (chunk.x * SECTION_SIZE + MIDDLE)) <= NOTICE + MIDDLE &&
                         abs(site.z - (chunk.z * SECTION_SIZE + MIDDLE)) <= NOTICE + MIDDLE;
    return is_near ? surveyed(generator, site) : (building_site_t){0};
}

void build_structure(const canvas_t *canvas) {
    const building_site_t *site = &canvas->site;
    for (int i = 0; site->def && i < PLANE_CELLS; i++) {
        const int x = canvas->relief->x + (i & SECTION_MASK);
        const int z = canvas->relief->z + (i >> SECTION_SHIFT);
        if (!site_is_within(site, x, z, 0)) continue;
        const mason_t mason = {canvas,      site,        i & SECTION_MASK,     i >> SECTION_SHIFT,
                               x - site->x, z - site->z, canvas->surfaces[i].y};
        PLANS[site->def->plan].build_column(&mason);
    }
}
