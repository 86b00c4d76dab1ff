#include "gen/terrain/coarse_grid.h"

#include <assert.h>
#include <math.h>
#include <string.h>

_Static_assert((int)COARSE_POINT_LIMIT <= (int)RIDGED_POINT_LIMIT,
               "a coarse grid must fit one call of sample_ridges()");

#define BEACH_HEIGHT 2.5f
#define ZONE_WANDER 12 // in blocks of height, so that zone borders do not follow contour lines

typedef float points_t[COARSE_POINT_LIMIT];

static float climate_distance(const biome_def_t *biome, float temperature, float humidity) {
    const float across = temperature - biome->temperature;
    const float along = humidity - biome->humidity;
    return across * across + along * along;
}

// For each point, the zone's biome whose climate is nearest, and its distance.
typedef struct {
    int biome[COARSE_POINT_LIMIT];
    points_t distance;
} nearest_biomes_t;

static void find_nearest_biomes(const generator_t *generator, const coarse_grid_t *coarse,
                                int count, zone_t zone, nearest_biomes_t *restrict nearest) {
    const zone_members_t *members = &generator->zones[zone];
    const float *temperature = coarse->fields[FIELD_TEMPERATURE];
    const float *humidity = coarse->fields[FIELD_HUMIDITY];
    for (int i = 0; i < count; i++) {
        nearest->biome[i] = 0;
        nearest->distance[i] = INFINITY;
    }
    for (int member = 0; member < members->count; member++) {
        const int index = members->biomes[member];
        const biome_def_t *biome = gen_settings_biome(&generator->settings, index);
        for (int i = 0; i < count; i++) {
            const float distance = climate_distance(biome, temperature[i], humidity[i]);
            const int is_nearer = -(distance < nearest->distance[i]);
            nearest->biome[i] ^= (nearest->biome[i] ^ index) & is_nearer;
            nearest->distance[i] = min_float(nearest->distance[i], distance);
        }
    }
}

// Blends the land biomes' `lift` and `hills`. A biome's weight falls as its climate gets farther
// than the nearest biome's, so on a border, where two are equally near, the result is their mean.
static void blend_biome_heights(const generator_t *generator, const coarse_grid_t *coarse,
                                int count, const float *nearest, float *restrict lift,
                                float *restrict hills) {
    const zone_members_t *zone = &generator->zones[ZONE_LAND];
    const float *temperature = coarse->fields[FIELD_TEMPERATURE];
    const float *humidity = coarse->fields[FIELD_HUMIDITY];
    const float sharpness = 1 / generator->settings.terrain.blend;
    points_t total;
    for (int i = 0; i < count; i++) lift[i] = hills[i] = total[i] = 0;
    for (int member = 0; member < zone->count; member++) {
        const biome_def_t *biome = gen_settings_biome(&generator->settings, zone->biomes[member]);
        for (int i = 0; i < count; i++) {
            const float excess = climate_distance(biome, temperature[i], humidity[i]) - nearest[i];
            const float share = max_float(1 - excess * sharpness, 0);
            total[i] += share * share;
            lift[i] += share * share * biome->lift;
            hills[i] += share * share * biome->hills;
        }
    }
    for (int i = 0; i < count; i++) {
        lift[i] /= total[i];
        hills[i] /= total[i];
    }
}

// For a field whose effect is multiplied by `weights`. If those are all zero, so is the field.
static void sample_if_weighted(const generator_t *generator, const cr_grid *grid, field_id_t field,
                               const float *weights, coarse_grid_t *coarse) {
    const int count = coarse->side * coarse->side;
    if (is_all_zero(weights, count)) memset(coarse->fields[field], 0, sizeof(float) * count);
    else field_sample(&generator->fields[field], grid, coarse->fields[field]);
}

// The base height comes from the continents, each biome adds hills, and ridges rise where erosion
// is low. `mountains` receives the ridges' strength.
static void compute_heights(const generator_t *generator, const cr_grid *grid,
                            const nearest_biomes_t *land, coarse_grid_t *coarse, float *mountains) {
    const terrain_def_t *terrain = &generator->settings.terrain;
    const int count = coarse->side * coarse->side;
    points_t lift;
    points_t hills;
    points_t inland;
    points_t ridges;
    blend_biome_heights(generator, coarse, count, land->distance, lift, hills);
    curve_apply(&terrain->elevation, coarse->fields[FIELD_CONTINENTS], coarse->height, count);
    curve_apply(&terrain->inland, coarse->fields[FIELD_CONTINENTS], inland, count);
    curve_apply(&terrain->mountains, coarse->fields[FIELD_EROSION], mountains, count);
    curve_apply(&terrain->rugged, coarse->fields[FIELD_EROSION], coarse->cliff_scale, count);
    for (int i = 0; i < count; i++) mountains[i] *= inland[i];
    sample_if_weighted(generator, grid, FIELD_RIDGES, mountains, coarse);
    curve_apply(&terrain->ridges, coarse->fields[FIELD_RIDGES], ridges, count);
    for (int i = 0; i < count; i++) {
        const float rolling = lift[i] + hills[i] * coarse->fields[FIELD_HILLS][i];
        coarse->height[i] += rolling * (0.3f + 0.7f * inland[i]) + mountains[i] * ridges[i];
        coarse->cliff_scale[i] *= min_float(4 * inland[i], 1);
    }
}

// A river follows the line where its field is zero, and lowers the terrain on both sides towards
// its bed.
static void cut_rivers(const terrain_def_t *terrain, coarse_grid_t *coarse, int count,
                       const float *mountains) {
    const float bed = (float)terrain->sea_level - terrain->river_depth;
    points_t distance;
    points_t valley;
    points_t reach;
    for (int i = 0; i < count; i++) distance[i] = fabsf(coarse->fields[FIELD_RIVERS][i]);
    curve_apply(&terrain->rivers, distance, valley, count);
    curve_apply(&terrain->river_reach, mountains, reach, count);
    for (int i = 0; i < count; i++) {
        const float pull = valley[i] * reach[i];
        coarse->height[i] -= pull * max_float(coarse->height[i] - bed, 0);
        coarse->cliff_scale[i] *= max_float(1 - 1.5f * pull, 0);
    }
}

static void find_overhangs(const terrain_def_t *terrain, coarse_grid_t *coarse, int count,
                           const float *mountains) {
    points_t at_cliffs;
    curve_apply(&terrain->mountain_overhangs, mountains, coarse->overhang, count);
    curve_apply(&terrain->cliff_overhangs, coarse->fields[FIELD_CLIFFS], at_cliffs, count);
    for (int i = 0; i < count; i++)
        coarse->overhang[i] = max_float(coarse->overhang[i], at_cliffs[i] * coarse->cliff_scale[i]);
}

static zone_t zone_of(const terrain_def_t *terrain, float height, float continents, float wander) {
    const bool is_coastal = continents < terrain->coast;
    if (height < (float)terrain->deep_ocean_below && is_coastal) return ZONE_DEEP_OCEAN;
    if (height < (float)terrain->sea_level - 1) return is_coastal ? ZONE_OCEAN : ZONE_RIVER;
    if (height < (float)terrain->sea_level + BEACH_HEIGHT && is_coastal) return ZONE_BEACH;
    height += wander * ZONE_WANDER;
    return height > (float)terrain->peaks_above    ? ZONE_PEAKS
           : height > (float)terrain->slopes_above ? ZONE_SLOPES
                                                   : ZONE_LAND;
}

// `nearest` comes in with the land's biomes, and is reused for any other zone that occurs.
static void choose_biomes(const generator_t *generator, coarse_grid_t *coarse, int count,
                          nearest_biomes_t *nearest) {
    _Static_assert(ZONE_LAND == 0, "the land must be the first zone that is visited");
    const terrain_def_t *terrain = &generator->settings.terrain;
    points_t cliffs;
    uint8_t zones[COARSE_POINT_LIMIT];
    curve_apply(&terrain->cliffs, coarse->fields[FIELD_CLIFFS], cliffs, count);
    for (int i = 0; i < count; i++)
        zones[i] =
            (uint8_t)zone_of(terrain, coarse->height[i] + cliffs[i] * coarse->cliff_scale[i],
                             coarse->fields[FIELD_CONTINENTS][i], coarse->fields[FIELD_PATCHES][i]);
    for (zone_t zone = ZONE_LAND; zone < ZONE_COUNT; zone++) {
        if (!memchr(zones, (int)zone, (size_t)count)) continue;
        if (zone != ZONE_LAND) find_nearest_biomes(generator, coarse, count, zone, nearest);
        for (int i = 0; i < count; i++) {
            const uint8_t biome = (uint8_t)nearest->biome[i];
            coarse->biome[i] = zones[i] == (uint8_t)zone ? biome : coarse->biome[i];
        }
    }
}

void coarse_grid_sample(const generator_t *generator, int32_t x, int32_t z, int side, int step,
                        coarse_grid_t *coarse) {
    assert(side > 0 && side <= COARSE_SIDE_LIMIT);
    const cr_grid grid = {.origin = {x, 0, z}, .size = {side, 1, side}, .step = step};
    const int count = side * side;
    coarse->side = side;
    for (int i = 0; i < COARSE_FIELD_COUNT; i++)
        if (i != FIELD_RIDGES && i != FIELD_CLIFFS)
            field_sample(&generator->fields[i], &grid, coarse->fields[i]);
    nearest_biomes_t nearest;
    points_t mountains;
    find_nearest_biomes(generator, coarse, count, ZONE_LAND, &nearest);
    compute_heights(generator, &grid, &nearest, coarse, mountains);
    cut_rivers(&generator->settings.terrain, coarse, count, mountains);
    sample_if_weighted(generator, &grid, FIELD_CLIFFS, coarse->cliff_scale, coarse);
    find_overhangs(&generator->settings.terrain, coarse, count, mountains);
    choose_biomes(generator, coarse, count, &nearest);
}
