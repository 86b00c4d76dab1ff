#include "gen/terrain/land.h"

#include <math.h>

_Static_assert((int)LAND_POINT_LIMIT <= (int)RIDGED_POINT_LIMIT,
               "the ridges are sampled in one piece");

#define BEACH_HEIGHT 2.5f
#define ZONE_WANDER 12 // in blocks, to keep the borders of zones off the contour lines

typedef float points_t[LAND_POINT_LIMIT];

static float climate_distance(const biome_def_t *biome, float temperature, float humidity) {
    const float across = temperature - biome->temperature;
    const float along = humidity - biome->humidity;
    return across * across + along * along;
}

// Each land biome has a say as far as its climate is nearly the nearest, so that a border, where
// two are equally near, gets their mean.
static void blend_biome_heights(const generator_t *generator, const land_t *land, int count,
                                float *lift, float *hills) {
    const zone_members_t *zone = &generator->zones[ZONE_LAND];
    const float *temperature = land->fields[FIELD_TEMPERATURE];
    const float *humidity = land->fields[FIELD_HUMIDITY];
    const float sharpness = 1 / generator->recipe.terrain.blend;
    points_t nearest;
    points_t total;
    for (int i = 0; i < count; i++) {
        nearest[i] = INFINITY;
        lift[i] = hills[i] = total[i] = 0;
    }
    for (int member = 0; member < zone->count; member++) {
        const biome_def_t *biome = gen_settings_biome(&generator->recipe, zone->biomes[member]);
        for (int i = 0; i < count; i++)
            nearest[i] =
                min_float(nearest[i], climate_distance(biome, temperature[i], humidity[i]));
    }
    for (int member = 0; member < zone->count; member++) {
        const biome_def_t *biome = gen_settings_biome(&generator->recipe, zone->biomes[member]);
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

// Continents set the level, each biome's hills roll over it, and where the land has not eroded,
// ridges rise. Returns in `mountains` how far they do.
static void raise_land(const generator_t *generator, land_t *land, int count, float *mountains) {
    const terrain_def_t *terrain = &generator->recipe.terrain;
    points_t lift;
    points_t hills;
    points_t inland;
    points_t ridges;
    blend_biome_heights(generator, land, count, lift, hills);
    curve_apply(&terrain->elevation, land->fields[FIELD_CONTINENTS], land->height, count);
    curve_apply(&terrain->inland, land->fields[FIELD_CONTINENTS], inland, count);
    curve_apply(&terrain->mountains, land->fields[FIELD_EROSION], mountains, count);
    curve_apply(&terrain->ridges, land->fields[FIELD_RIDGES], ridges, count);
    curve_apply(&terrain->rugged, land->fields[FIELD_EROSION], land->cliff_scale, count);
    for (int i = 0; i < count; i++) {
        const float rolling = lift[i] + hills[i] * land->fields[FIELD_HILLS][i];
        mountains[i] *= inland[i];
        land->height[i] += rolling * (0.3f + 0.7f * inland[i]) + mountains[i] * ridges[i];
        land->cliff_scale[i] *= min_float(4 * inland[i], 1);
    }
}

// A river runs along the zero line of its field, and pulls the land on either side down to its bed.
static void cut_rivers(const terrain_def_t *terrain, land_t *land, int count,
                       const float *mountains) {
    const float bed = (float)terrain->sea_level - terrain->river_depth;
    points_t distance;
    points_t valley;
    points_t reach;
    for (int i = 0; i < count; i++) distance[i] = fabsf(land->fields[FIELD_RIVERS][i]);
    curve_apply(&terrain->rivers, distance, valley, count);
    curve_apply(&terrain->river_reach, mountains, reach, count);
    for (int i = 0; i < count; i++) {
        const float pull = valley[i] * reach[i];
        land->height[i] -= pull * max_float(land->height[i] - bed, 0);
        land->cliff_scale[i] *= max_float(1 - 1.5f * pull, 0);
    }
}

static void find_overhangs(const terrain_def_t *terrain, land_t *land, int count,
                           const float *mountains) {
    points_t at_cliffs;
    curve_apply(&terrain->mountain_overhangs, mountains, land->overhang, count);
    curve_apply(&terrain->cliff_overhangs, land->fields[FIELD_CLIFFS], at_cliffs, count);
    for (int i = 0; i < count; i++)
        land->overhang[i] = max_float(land->overhang[i], at_cliffs[i] * land->cliff_scale[i]);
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

static uint8_t nearest_biome(const generator_t *generator, zone_t zone, float temperature,
                             float humidity) {
    const zone_members_t *members = &generator->zones[zone];
    uint8_t best = 0;
    float least = INFINITY;
    for (int i = 0; i < members->count; i++) {
        const float distance = climate_distance(
            gen_settings_biome(&generator->recipe, members->biomes[i]), temperature, humidity);
        best = distance < least ? members->biomes[i] : best;
        least = min_float(least, distance);
    }
    return best;
}

static void choose_biomes(const generator_t *generator, land_t *land, int count) {
    const terrain_def_t *terrain = &generator->recipe.terrain;
    points_t cliffs;
    curve_apply(&terrain->cliffs, land->fields[FIELD_CLIFFS], cliffs, count);
    for (int i = 0; i < count; i++) {
        const zone_t zone =
            zone_of(terrain, land->height[i] + cliffs[i] * land->cliff_scale[i],
                    land->fields[FIELD_CONTINENTS][i], land->fields[FIELD_PATCHES][i]);
        land->biome[i] = nearest_biome(generator, zone, land->fields[FIELD_TEMPERATURE][i],
                                       land->fields[FIELD_HUMIDITY][i]);
    }
}

void land_sample(const generator_t *generator, int32_t x, int32_t z, int side, int step,
                 land_t *land) {
    const cr_grid grid = {.origin = {x, 0, z}, .size = {side, 1, side}, .step = step};
    const int count = side * side;
    points_t mountains;
    land->side = side;
    for (int i = 0; i < LAND_FIELD_COUNT; i++)
        field_sample(&generator->fields[i], &grid, land->fields[i]);
    raise_land(generator, land, count, mountains);
    cut_rivers(&generator->recipe.terrain, land, count, mountains);
    find_overhangs(&generator->recipe.terrain, land, count, mountains);
    choose_biomes(generator, land, count);
}
