#include "content/block/tint.h"

#include <string.h>

const char *const TINT_NAMES[TINT_KINDS] = {"", "grass", "foliage", "dry_foliage", "water"};

bool tint_read(yml_t value, tint_t *tint, cr_error *error) {
    text_t text = yml_text(value);
    for (tint_kind_t kind = TINT_GRASS; kind < TINT_KINDS; kind++) {
        *tint = tint_of_kind(kind);
        if (text_equals(text, TINT_NAMES[kind])) return true;
    }
    int64_t colour = 0;
    if (!text_take_prefix(&text, "#") || text.length != strlen("rrggbb") ||
        !text_to_integer(text, 16, &colour) || colour < 0)
        return yml_fail(value, error,
                        "tint must be a colour in quotes, such as \"#79c05a\", or grass, foliage, "
                        "dry_foliage or water");
    *tint = (tint_t)colour;
    return true;
}
