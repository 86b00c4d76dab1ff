#include "save/dimension.h"

#include <string.h>

#include "base/numbers.h"

static const struct {
    const char *name, *short_name, *old_folder;
} VANILLA[] = {
    {"overworld", "overworld", ""},
    {"the_nether", "nether", "/DIM-1"},
    {"the_end", "end", "/DIM1"},
};

static bool find_vanilla(text_t name, dimension_t *dimension) {
    text_take_prefix(&name, "minecraft:");
    for (int i = 0; i < COUNT_OF(VANILLA); i++) {
        if (!text_equals(name, VANILLA[i].name) && !text_equals(name, VANILLA[i].short_name))
            continue;
        dimension->folders[0] = path_format("/dimensions/minecraft/%s", VANILLA[i].name);
        dimension->folders[1] = path_format("%s", VANILLA[i].old_folder);
        dimension->folder_count = 2;
        dimension->is_overworld = i == 0;
        return true;
    }
    return false;
}

bool dimension_find(const char *name, dimension_t *dimension, cr_error *error) {
    *dimension = (dimension_t){.folder_count = 1};
    if (find_vanilla(text_of(name), dimension)) return true;
    text_t rest = text_of(name);
    int64_t number = 0;
    if (text_take_prefix(&rest, "DIM") && text_to_integer(rest, 10, &number)) {
        dimension->folders[0] = path_format("/%s", name);
        return true;
    }
    rest = text_of(name);
    const text_t space = text_split(&rest, ':');
    dimension->folders[0] = path_format("/dimensions/%.*s/%.*s", TEXT_ARGS(space), TEXT_ARGS(rest));
    return (space.length > 0 && rest.length > 0 && !strstr(name, "..") &&
            dimension->folders[0].text[0]) ||
           fail(error, CR_BAD_ARGUMENT,
                "no dimension '%s': choose overworld, nether, end, or namespace:name", name);
}
