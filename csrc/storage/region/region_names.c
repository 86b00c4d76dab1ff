#include "storage/region/region_names.h"

#include <stdlib.h>

#include "base/ascii.h"

bool region_names_add(region_names_t *names, const char *usual, text_t actual, cr_error *error) {
    const char *copy = arena_string(&names->arena, actual);
    if (!copy) return fail_no_memory(error);
    if (!array_push(&names->names, copy)) return fail_no_memory(error);
    if (!name_map_put(&names->by_usual_name, text_of(usual), names->names.count - 1))
        return fail_no_memory(error);
    return true;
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
    free(found.items);
    arena_free(&arena);
    return ok;
}

void region_names_free(region_names_t *names) {
    name_map_free(&names->by_usual_name);
    free(names->names.items);
    arena_free(&names->arena);
    *names = (region_names_t){0};
}

const char *region_names_find(const region_names_t *names, const char *usual) {
    const int index = names ? name_map_get(&names->by_usual_name, text_of(usual)) : MAP_ABSENT;
    return index == MAP_ABSENT ? usual : names->names.items[index];
}
