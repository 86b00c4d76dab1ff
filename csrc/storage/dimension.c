#include "storage/dimension.h"

#include <string.h>

#include "base/numbers.h"

static const struct {
    const char *id, *name, *old_folder;
} VANILLA[] = {
    {"overworld", "overworld", ""},
    {"the_nether", "nether", "/DIM-1"},
    {"the_end", "end", "/DIM1"},
};

static bool find_vanilla(text_t name, dimension_t *dimension) {
    text_take_prefix(&name, "minecraft:");
    for (int i = 0; i < COUNT_OF(VANILLA); i++) {
        const bool is_old_folder = i > 0 && text_equals(name, VANILLA[i].old_folder + 1);
        if (!text_equals(name, VANILLA[i].id) && !text_equals(name, VANILLA[i].name) &&
            !is_old_folder)
            continue;
        dimension->name = path_format("%s", VANILLA[i].name);
        dimension->id = path_format("minecraft:%s", VANILLA[i].id);
        dimension->folders[0] = path_format("/dimensions/minecraft/%s", VANILLA[i].id);
        dimension->folders[1] = path_format("%s", VANILLA[i].old_folder);
        dimension->folder_count = 2;
        dimension->is_overworld = i == 0;
        return true;
    }
    return false;
}

// Old mods' dimensions are called DIM and a number.
static bool is_numbered(text_t name) {
    int64_t number = 0;
    return text_take_prefix(&name, "DIM") && text_to_integer(name, 10, &number);
}

bool dimension_find(const char *name, dimension_t *dimension, cr_error *error) {
    *dimension = (dimension_t){.folder_count = 1};
    if (find_vanilla(text_of(name), dimension)) return true;
    dimension->name = dimension->id = path_format("%s", name);
    if (is_numbered(text_of(name))) {
        dimension->folders[0] = path_format("/%s", name);
        return true;
    }
    text_t rest = text_of(name);
    const text_t space = text_split(&rest, ':');
    dimension->folders[0] = path_format("/dimensions/%.*s/%.*s", TEXT_ARGS(space), TEXT_ARGS(rest));
    const bool has_both_parts = space.length > 0 && rest.length > 0;
    const bool is_usable_path = !strstr(name, "..") && dimension->folders[0].text[0];
    if (has_both_parts && is_usable_path) return true;
    return fail(error, CR_BAD_ARGUMENT,
                "no dimension '%s': choose overworld, nether, end, or namespace:name", name);
}

bool dimension_of_folder(const char *folder, dimension_t *dimension) {
    cr_error ignored;
    text_t rest = text_of(folder);
    if (rest.length == 0) return dimension_find("overworld", dimension, &ignored);
    if (is_numbered(rest)) return dimension_find(folder, dimension, &ignored);
    if (!text_take_prefix(&rest, "dimensions/")) return false;
    const text_t space = text_split(&rest, '/');
    const path_t id = path_format("%.*s:%.*s", TEXT_ARGS(space), TEXT_ARGS(rest));
    return dimension_find(id.text, dimension, &ignored);
}
