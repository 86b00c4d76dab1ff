#include <stdlib.h>

#include "api/handle.h"
#include "base/numbers.h"
#include "gen/survey.h"
#include "stream/surface.h"

static cr_box box_over(const cr_world *world, const cr_area *area) {
    return (cr_box){{area->min[0], world->world->level.extent.min_y, area->min[1]},
                    {area->size[0], 1, area->size[1]}};
}

static bool check_area(cr_world *world, const cr_area *area, cr_error *error) {
    if (!check_world(world, error) || !check_given(area, error)) return false;
    const cr_box box = box_over(world, area);
    return check_box(world->world, &box, error);
}

cr_status cr_world_read_heights(cr_world *world, const cr_area *area, cr_height_kind kind,
                                int32_t *heights, cr_error *error) {
    return status_of(check_area(world, area, error) && check_given(heights, error) &&
                         (kind <= CR_HEIGHT_GROUND ||
                          fail(error, CR_BAD_ARGUMENT, "no kind of height %d", kind)) &&
                         world_read_heights(world->world, box_over(world, area),
                                            kind == CR_HEIGHT_GROUND, heights, error),
                     error);
}

cr_status cr_world_read_surface_biomes(cr_world *world, const cr_area *area, uint8_t *biomes,
                                       cr_error *error) {
    return status_of(
        check_area(world, area, error) && check_given(biomes, error) &&
            world_read_surface_biomes(world->world, box_over(world, area), biomes, error),
        error);
}

cr_status cr_world_read_biomes(cr_world *world, const cr_box *box, uint8_t *biomes,
                               cr_error *error) {
    return status_of(check_world(world, error) && check_box(world->world, box, error) &&
                         check_given(biomes, error) &&
                         world_read_biomes(world->world, *box, biomes, error),
                     error);
}

cr_status cr_world_biome_name(cr_world *world, int32_t biome, const char **name, cr_error *error) {
    if (!check_world(world, error) || !check_given(name, error)) return error->status;
    registry_t *registry = world->world->registry;
    pthread_mutex_lock(&registry->mutex);
    *name = biome >= 0 && biome < registry->biome_count ? registry->biome_names[biome] : NULL;
    pthread_mutex_unlock(&registry->mutex);
    return status_of(true, error);
}

cr_status cr_world_settings(cr_world *world, const char **json, cr_error *error) {
    if (!check_world(world, error) || !check_given(json, error)) return error->status;
    const char *settings = world->world->level.settings;
    *json = settings ? settings : "{}";
    return status_of(true, error);
}

static bool check_survey(cr_world *world, const cr_survey *survey, cr_error *error) {
    if (!check_world(world, error) || !check_given(survey, error)) return false;
    if (survey->stride < 1 || survey->stride > WORLD_RADIUS)
        return fail(error, CR_BAD_ARGUMENT, "the stride must be from 1 to %d", WORLD_RADIUS);
    cr_area area = {.min = {survey->origin[0], survey->origin[1]}};
    for (int i = 0; i < 2; i++) {
        const int64_t span = survey->size[i] > 0
                                 ? (int64_t)(survey->size[i] - 1) * survey->stride + 1
                                 : survey->size[i];
        area.size[i] = span > INT32_MAX ? INT32_MAX : (int32_t)span;
    }
    return check_area(world, &area, error);
}

cr_status cr_world_survey(cr_world *world, const cr_survey *survey, cr_error *error) {
    return status_of(check_survey(world, survey, error) &&
                         survey_land(world->world->generator, survey, error),
                     error);
}

cr_status cr_world_structures(cr_world *world, const cr_area *area, cr_site *structures,
                              int32_t capacity, int32_t *count, cr_error *error) {
    structure_list_t found = {0};
    const bool ok = check_area(world, area, error) && check_given(count, error) &&
                    (capacity <= 0 || check_given(structures, error)) &&
                    survey_structures(world->world->generator, *area, &found, error);
    for (int i = 0; ok && i < min_int(found.count, capacity); i++) structures[i] = found.items[i];
    if (ok) *count = found.count;
    free(found.items);
    return status_of(ok, error);
}
