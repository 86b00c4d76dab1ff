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

// Whether the ground within `radius` of a site is dry, level and free of overhangs, as far as the
// heightmap covers it. `ground` receives its range.
static bool is_ground_suitable(const heightmap_t *heightmap, const building_site_t *site,
                               int radius, int unevenness, span_t *ground) {
    enum { FIRST = -HEIGHTMAP_MARGIN, LAST = SECTION_MASK + HEIGHTMAP_MARGIN };
    const int x = site->x - heightmap->x;
    const int z = site->z - heightmap->z;
    *ground = (span_t){INT16_MAX, INT16_MIN};
    for (int row = max_int(z - radius, FIRST); row <= min_int(z + radius, LAST); row++) {
        for (int column = max_int(x - radius, FIRST); column <= min_int(x + radius, LAST);
             column++) {
            const int index = heightmap_index(column, row);
            if (heightmap->overhang[index] != 0) return false;
            ground->low = min_int(ground->low, heightmap->ground[index]);
            ground->high = max_int(ground->high, heightmap->ground[index]);
        }
        if (ground->low < heightmap->generator->settings.terrain.sea_level) return false;
        if (ground->high - ground->low > unevenness) return false;
    }
    return true;
}

// The structure that a site gets in a biome, or NULL.
static const structure_def_t *pick_structure(const gen_settings_t *settings,
                                             const biome_def_t *biome,
                                             const building_site_t *site) {
    const int kind = chances_pick(&biome->structures, hash_fraction(site->seed, 0));
    return kind == NO_ENTRY ? NULL : (const structure_def_t *)settings->structures.entries + kind;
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
    const building_site_t empty = {0};
    heightmap_t heightmap;
    heightmap_sample(generator, chunk_at(site.x, site.z), &heightmap);
    const int x = site.x & SECTION_MASK;
    const int z = site.z & SECTION_MASK;
    site.def = pick_structure(&generator->settings, heightmap_biome(&heightmap, x, z), &site);
    if (!site.def) return empty;
    site.radius = PLANS[site.def->plan].radius;
    site.middle_ground = heightmap.ground[heightmap_index(x, z)];
    if (!is_ground_suitable(&heightmap, &site, site.radius, site.def->unevenness, &site.ground))
        return empty;
    return fits_the_world(generator, &site) ? site : empty;
}

// A quick test with a nearby chunk's heightmap, which saves sampling the site's own. It allows for
// the least demanding structure that the site could get in any biome.
static bool may_be_suitable(const heightmap_t *nearby, const building_site_t *site) {
    const gen_settings_t *settings = &nearby->generator->settings;
    int radius = WIDEST_RADIUS;
    int unevenness = -1;
    for (int i = 0; i < settings->biomes.count; i++) {
        const structure_def_t *def =
            pick_structure(settings, gen_settings_biome(settings, i), site);
        if (!def) continue;
        radius = min_int(radius, PLANS[def->plan].radius);
        unevenness = max_int(unevenness, def->unevenness);
    }
    span_t ground;
    return unevenness >= 0 && is_ground_suitable(nearby, site, radius, unevenness, &ground);
}

building_site_t structure_in_region(const generator_t *generator, int32_t region_x,
                                    int32_t region_z) {
    return evaluate_site(generator, candidate_site(generator, region_x, region_z));
}

building_site_t structure_near(const heightmap_t *heightmap) {
    const generator_t *generator = heightmap->generator;
    const chunk_pos_t chunk = chunk_at(heightmap->x, heightmap->z);
    const building_site_t site = candidate_site(generator, structure_region(generator, chunk.x),
                                                structure_region(generator, chunk.z));
    const bool is_near = abs(site.x - (heightmap->x + MIDDLE)) <= INFLUENCE + MIDDLE &&
                         abs(site.z - (heightmap->z + MIDDLE)) <= INFLUENCE + MIDDLE;
    if (!is_near || !may_be_suitable(heightmap, &site)) return (building_site_t){0};
    return evaluate_site(generator, site);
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
