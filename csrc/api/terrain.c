// The public functions that query the generator and name biomes, without building chunks.
#include <stdlib.h>

#include "api/handle.h"
#include "base/numbers.h"
#include "gen/survey.h"
#include "world/progress.h"

// A survey runs in strips along x, and reports its progress after each.
enum { POINTS_PER_STRIP = 1 << 20, STRIP_MULTIPLE = 64 };

static bool check_area(cr_world *world, const cr_area *area, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(area, error)) return false;
    const cr_box box = top_layer_of(world->world, area);
    return check_box(world->world, &box, error);
}

cr_status cr_world_biome_name(cr_world *world, int32_t biome, const char **name, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(name, error)) return error->status;
    registry_t *registry = world->world->registry;
    pthread_mutex_lock(&registry->mutex);
    *name = biome >= 0 && biome < registry->biome_count ? registry->biome_names[biome] : NULL;
    pthread_mutex_unlock(&registry->mutex);
    return status_of(true, error);
}

cr_status cr_world_settings(cr_world *world, const char **json, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(json, error)) return error->status;
    const char *settings = world->world->save->level.settings;
    *json = settings ? settings : "{}";
    return status_of(true, error);
}

static bool check_survey(cr_world *world, const cr_survey *survey, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(survey, error)) return false;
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

// The part of a survey that has `count` rows along x, starting at row `first`.
static cr_survey strip_of(cr_survey survey, int first, int count) {
    const size_t skipped = (size_t)first * (size_t)survey.size[1];
    survey.origin[0] += first * survey.stride;
    survey.size[0] = count;
    if (survey.heights) survey.heights += skipped;
    if (survey.biomes) survey.biomes += skipped;
    if (survey.temperature) survey.temperature += skipped;
    if (survey.humidity) survey.humidity += skipped;
    if (survey.continentalness) survey.continentalness += skipped;
    if (survey.erosion) survey.erosion += skipped;
    return survey;
}

cr_status cr_world_survey(cr_world *world, const cr_survey *survey, cr_error *error) {
    if (!check_survey(world, survey, error)) return error->status;
    const int total = survey->size[0];
    const int rows =
        (1 + POINTS_PER_STRIP / STRIP_MULTIPLE / max_int(survey->size[1], 1)) * STRIP_MULTIPLE;
    int done = 0;
    do {
        const cr_survey strip = strip_of(*survey, done, min_int(rows, total - done));
        done += strip.size[0];
        if (!survey_terrain(world->world->generator, &strip, error)) return error->status;
        if (total > rows && !world_report(world->world, done, total, error)) return error->status;
    } while (done < total);
    return status_of(true, error);
}

cr_status cr_world_structures(cr_world *world, const cr_area *area, cr_site *structures,
                              int32_t capacity, int32_t *count, cr_error *error) {
    if (!check_area(world, area, error) || !check_not_null(count, error)) return error->status;
    if (capacity > 0 && !check_not_null(structures, error)) return error->status;
    structure_list_t found = {0};
    const bool ok = survey_structures(world->world->generator, *area, &found, error);
    for (int i = 0; ok && i < min_int(found.count, capacity); i++) structures[i] = found.items[i];
    if (ok) *count = found.count;
    free(found.items);
    return status_of(ok, error);
}
