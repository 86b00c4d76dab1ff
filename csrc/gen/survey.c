#include "gen/survey.h"

#include <stdlib.h>

#include "gen/features/structures.h"
#include "gen/terrain/heightmap.h"

enum { TILE = 16, REGION_LIMIT = 1 << 20 };

static bool check_kind(const generator_t *generator, cr_error *error) {
    if (generator && generator->kind == GENERATOR_DEFAULT) return true;
    return fail(error, CR_BAD_ARGUMENT,
                "only a world that generates with the default generator can be surveyed");
}

// A square of the requested points, and the coarse grid that covers them.
typedef struct {
    int first_x, first_z, side; // in points
    int32_t x, z;               // of the first, in the world
    bool is_on_lattice; // the points are those of the coarse grid, and need no interpolation
    coarse_grid_t coarse;
    float detail[TILE * TILE];
} tile_t;

static float value_at(const tile_t *tile, const float *values, int stride, int i, int k) {
    if (tile->is_on_lattice) return values[k * tile->side + i];
    return coarse_grid_interpolate(&tile->coarse, values,
                                   (tile->x & (COARSE_STEP - 1)) + i * stride,
                                   (tile->z & (COARSE_STEP - 1)) + k * stride);
}

static void report_point(const generator_t *generator, const cr_survey *survey, const tile_t *tile,
                         int i, int k) {
    const terrain_def_t *terrain = &generator->settings.terrain;
    const coarse_grid_t *coarse = &tile->coarse;
    const int stride = survey->stride;
    const size_t index =
        (size_t)(tile->first_x + i) * (size_t)survey->size[1] + (size_t)(tile->first_z + k);
    const float scale = value_at(tile, coarse->cliff_scale, stride, i, k);
    const float cliff = scale == 0
                            ? 0
                            : curve_at(&terrain->cliffs,
                                       value_at(tile, coarse->fields[FIELD_CLIFFS], stride, i, k)) *
                                  scale;
    const int cell =
        tile->is_on_lattice
            ? k * tile->side + i
            : ((tile->z & (COARSE_STEP - 1)) + k * stride) / COARSE_STEP * coarse->side +
                  ((tile->x & (COARSE_STEP - 1)) + i * stride) / COARSE_STEP;
    if (survey->heights)
        survey->heights[index] = ground_height(
            terrain, value_at(tile, coarse->height, stride, i, k), cliff,
            value_at(tile, coarse->overhang, stride, i, k), tile->detail[k * tile->side + i]);
    if (survey->biomes) survey->biomes[index] = generator->biome_ids[coarse->biome[cell]];
    if (survey->temperature)
        survey->temperature[index] =
            value_at(tile, coarse->fields[FIELD_TEMPERATURE], stride, i, k);
    if (survey->humidity)
        survey->humidity[index] = value_at(tile, coarse->fields[FIELD_HUMIDITY], stride, i, k);
    if (survey->continentalness)
        survey->continentalness[index] =
            value_at(tile, coarse->fields[FIELD_CONTINENTS], stride, i, k);
    if (survey->erosion)
        survey->erosion[index] = value_at(tile, coarse->fields[FIELD_EROSION], stride, i, k);
}

static void survey_tile(const generator_t *generator, const cr_survey *survey, tile_t *tile) {
    const int stride = survey->stride;
    tile->x = survey->origin[0] + tile->first_x * stride;
    tile->z = survey->origin[1] + tile->first_z * stride;
    if (tile->is_on_lattice)
        coarse_grid_sample(generator, tile->x, tile->z, tile->side, stride, &tile->coarse);
    else
        coarse_grid_sample(generator, tile->x & ~(COARSE_STEP - 1), tile->z & ~(COARSE_STEP - 1),
                           ((tile->side - 1) * stride + COARSE_STEP - 1) / COARSE_STEP + 2,
                           COARSE_STEP, &tile->coarse);
    field_sample(&generator->fields[FIELD_DETAIL],
                 &(cr_grid){{tile->x, 0, tile->z}, {tile->side, 1, tile->side}, stride},
                 tile->detail);
    for (int i = 0; i < min_int(tile->side, survey->size[0] - tile->first_x); i++)
        for (int k = 0; k < min_int(tile->side, survey->size[1] - tile->first_z); k++)
            report_point(generator, survey, tile, i, k);
}

bool survey_terrain(const generator_t *generator, const cr_survey *survey, cr_error *error) {
    if (!check_kind(generator, error)) return false;
    tile_t tile;
    tile.is_on_lattice =
        (survey->origin[0] | survey->origin[1] | survey->stride) % COARSE_STEP == 0;
    // For points that are far apart, a small grid around each costs less than one that spans them.
    if (tile.is_on_lattice) tile.side = TILE;
    else if (survey->stride > TILE) tile.side = 1;
    else tile.side = min_int(TILE, 1 + (TILE - 1) * COARSE_STEP / survey->stride);
    for (tile.first_x = 0; tile.first_x < survey->size[0]; tile.first_x += tile.side)
        for (tile.first_z = 0; tile.first_z < survey->size[1]; tile.first_z += tile.side)
            survey_tile(generator, survey, &tile);
    return true;
}

bool survey_structures(const generator_t *generator, cr_area area, structure_list_t *found,
                       cr_error *error) {
    if (!check_kind(generator, error)) return false;
    const table_t *kinds = &generator->settings.structures;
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
