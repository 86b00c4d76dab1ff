#include "storage/region/region_names.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "storage/region/linear_cache.h"
#include "storage/world_folder.h"

static bool start_linear_cache(region_names_t *names, cr_error *error) {
    if (!names->linear) names->linear = allocated(linear_cache_create(), error);
    return names->linear != NULL;
}

bool region_names_add(region_names_t *names, const char *usual, text_t actual, cr_error *error) {
    if (name_has_extension(actual, ".linear") && !start_linear_cache(names, error)) return false;
    const char *copy = arena_string(&names->arena, actual);
    if (!copy) return fail_no_memory(error);
    if (!array_push(&names->names, copy)) return fail_no_memory(error);
    if (!name_map_put(&names->by_usual_name, text_of(usual), names->names.count - 1))
        return fail_no_memory(error);
    return true;
}

// A server that has changed its format leaves the old files where they were.
static bool add_linear(region_names_t *names, const char *folder, const char *name,
                       cr_error *error) {
    if (!start_linear_cache(names, error)) return false;
    path_t lower = path_format("%s", name);
    ascii_make_lower(lower.text);
    if (strcmp(region_names_find(names, lower.text), name) != 0) return true;
    text_t stem = text_of(lower.text);
    text_take_suffix(&stem, ".linear");
    const path_t usual = path_format("%.*s.mca", TEXT_ARGS(stem));
    const path_t anvil = path_format("%s/%s", folder, region_names_find(names, usual.text));
    const path_t linear = path_format("%s/%s", folder, name);
    if (path_kind(anvil.text) != PATH_MISSING && !linear_is_newer(linear.text, anvil.text))
        return true;
    return region_names_add(names, usual.text, text_of(name), error);
}

bool region_names_scan(region_names_t *names, const char *folder, cr_error *error) {
    arena_t arena = {0};
    name_list_t found = {0};
    // A broken link is reported when a chunk behind it is read.
    bool ok = true;
    if (path_kind(folder) != PATH_MISSING) ok = folder_list_if_any(folder, &arena, &found, error);
    for (int i = 0; ok && i < found.count; i++) {
        path_t usual = path_format("%s", found.items[i]);
        ascii_make_lower(usual.text);
        if (!strcmp(usual.text, found.items[i])) continue;
        const path_t lower = path_format("%s/%s", folder, usual.text);
        const path_t actual = path_format("%s/%s", folder, found.items[i]);
        if (path_kind(lower.text) != PATH_MISSING && !path_is_same(lower.text, actual.text))
            continue;
        ok = region_names_add(names, usual.text, text_of(found.items[i]), error);
    }
    for (int i = 0; ok && i < found.count; i++)
        if (is_linear_file_name(found.items[i]))
            ok = add_linear(names, folder, found.items[i], error);
    free(found.items);
    arena_free(&arena);
    return ok;
}

void region_names_free(region_names_t *names) {
    linear_cache_destroy(names->linear);
    name_map_free(&names->by_usual_name);
    free(names->names.items);
    arena_free(&names->arena);
    *names = (region_names_t){0};
}

const char *region_names_find(const region_names_t *names, const char *usual) {
    const int index = names ? name_map_get(&names->by_usual_name, text_of(usual)) : MAP_ABSENT;
    return index == MAP_ABSENT ? usual : names->names.items[index];
}
