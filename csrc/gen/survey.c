#include "gen/survey.h"

#include <stdlib.h>

#include "gen/features/structures.h"
#include "gen/terrain/relief.h"

enum { TILE = 16, REGION_LIMIT = 1 << 20 };

static bool check_kind(const generator_t *generator, cr_error *error) {
    return (generator && generator->kind == GENERATOR_DEFAULT) ||
           fail(error, CR_BAD_ARGUMENT,
                "only a world that generates with the default generator can be surveyed");
}

// Some of the survey's points, and the land around them.
typedef struct {
    int first_x, first_z, side; // in points
    int32_t x, z;               // of the first, in the world
    bool is_on_lattice;         // so that the land was sampled at just these points
    land_t land;
    float detail[TILE * TILE];
} tile_t;

static float value_at(const tile_t *tile, const float *values, int stride, int i, int k) {
    if (tile->is_on_lattice) return values[k * tile->side + i];
    return land_blend(&tile->land, values, (tile->x & (LAND_STEP - 1)) + i * stride,
                      (tile->z & (LAND_STEP - 1)) + k * stride);
}

static void report_point(const generator_t *generator, const cr_survey *survey, const tile_t *tile,
                         int i, int k) {
    const terrain_def_t *terrain = &generator->recipe.terrain;
    const land_t *land = &tile->land;
    const int stride = survey->stride;
    const size_t index =
        (size_t)(tile->first_x + i) * (size_t)survey->size[1] + (size_t)(tile->first_z + k);
    const float scale = value_at(tile, land->cliff_scale, stride, i, k);
    const float cliff =
        scale == 0
            ? 0
            : curve_at(&terrain->cliffs, value_at(tile, land->fields[FIELD_CLIFFS], stride, i, k)) *
                  scale;
    const int cell = tile->is_on_lattice
                         ? k * tile->side + i
                         : ((tile->z & (LAND_STEP - 1)) + k * stride) / LAND_STEP * land->side +
                               ((tile->x & (LAND_STEP - 1)) + i * stride) / LAND_STEP;
    if (survey->heights)
        survey->heights[index] = ground_height(terrain, value_at(tile, land->height, stride, i, k),
                                               cliff, value_at(tile, land->overhang, stride, i, k),
                                               tile->detail[k * tile->side + i]);
    if (survey->biomes) survey->biomes[index] = generator->biome_ids[land->biome[cell]];
    if (survey->temperature)
        survey->temperature[index] = value_at(tile, land->fields[FIELD_TEMPERATURE], stride, i, k);
    if (survey->humidity)
        survey->humidity[index] = value_at(tile, land->fields[FIELD_HUMIDITY], stride, i, k);
    if (survey->continentalness)
        survey->continentalness[index] =
            value_at(tile, land->fields[FIELD_CONTINENTS], stride, i, k);
    if (survey->erosion)
        survey->erosion[index] = value_at(tile, land->fields[FIELD_EROSION], stride, i, k);
}

static void survey_tile(const generator_t *generator, const cr_survey *survey, tile_t *tile) {
    const int stride = survey->stride;
    tile->x = survey->origin[0] + tile->first_x * stride;
    tile->z = survey->origin[1] + tile->first_z * stride;
    if (tile->is_on_lattice)
        land_sample(generator, tile->x, tile->z, tile->side, stride, &tile->land);
    else
        land_sample(generator, tile->x & ~(LAND_STEP - 1), tile->z & ~(LAND_STEP - 1),
                    ((tile->side - 1) * stride + LAND_STEP - 1) / LAND_STEP + 2, LAND_STEP,
                    &tile->land);
    field_sample(&generator->fields[FIELD_DETAIL],
                 &(cr_grid){{tile->x, 0, tile->z}, {tile->side, 1, tile->side}, stride},
                 tile->detail);
    for (int i = 0; i < min_int(tile->side, survey->size[0] - tile->first_x); i++)
        for (int k = 0; k < min_int(tile->side, survey->size[1] - tile->first_z); k++)
            report_point(generator, survey, tile, i, k);
}

bool survey_land(const generator_t *generator, const cr_survey *survey, cr_error *error) {
    if (!check_kind(generator, error)) return false;
    tile_t tile;
    tile.is_on_lattice = (survey->origin[0] | survey->origin[1] | survey->stride) % LAND_STEP == 0;
    // Between far points, a small land around each costs less than one that spans them.
    tile.side = tile.is_on_lattice ? TILE
                : survey->stride > TILE
                    ? 1
                    : min_int(TILE, 1 + (TILE - 1) * LAND_STEP / survey->stride);
    for (tile.first_x = 0; tile.first_x < survey->size[0]; tile.first_x += tile.side)
        for (tile.first_z = 0; tile.first_z < survey->size[1]; tile.first_z += tile.side)
            survey_tile(generator, survey, &tile);
    return true;
}

bool survey_structures(const generator_t *generator, cr_area area, structure_list_t *found,
                       cr_error *error) {
    if (!check_kind(generator, error)) return false;
    const table_t *kinds = &generator->recipe.structures;
    int32_t first[2];
    int32_t last[2];
    for (int i = 0; i < 2; i++) {
        first[i] = structure_region(generator, area.min[i] >> SECTION_SHIFT);
        last[i] = structure_region(generator, (area.min[i] + area.size[i]) >> SECTION_SHIFT);
    }
    if ((int64_t)(last[0] - first[0] + 1) * (last[1] - first[1] + 1) > REGION_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "the area has more than %d sites to look at",
                    REGION_LIMIT);
    for (int32_t x = first[0]; x <= last[0]; x++) {
        for (int32_t z = first[1]; z <= last[1]; z++) {
            const building_site_t site = structure_in_region(generator, x, z);
            if (!site.def || (uint32_t)(site.x - area.min[0]) >= (uint32_t)area.size[0] ||
                (uint32_t)(site.z - area.min[1]) >= (uint32_t)area.size[1])
                continue;
            const cr_site structure = {
                kinds->names[site.def - (const structure_def_t *)kinds->entries], site.x,
                site.middle_ground, site.z, site.radius};
            if (!array_push(found, structure)) return fail_no_memory(error);
        }
    }
    return true;
}
