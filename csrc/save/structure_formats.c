#include "save/structure_formats.h"

#include <limits.h>
#include <string.h>

#include "base/compress.h"
#include "base/numbers.h"

enum { FIRST_FLATTENED_VERSION = 1451, SPELLING_LIMIT = 255 };

bool structure_check_stated_size(const int64_t size[AXIS_COUNT], cr_error *error) {
    if (structure_check_size(size, error)) return true;
    const bool is_negative = size[AXIS_X] < 0 || size[AXIS_Y] < 0 || size[AXIS_Z] < 0;
    error->status = is_negative ? CR_DAMAGED : CR_UNSUPPORTED;
    return false;
}

bool structure_read_sides(nbt_t root, int64_t size[AXIS_COUNT], cr_error *error) {
    static const char *const NAMES[AXIS_COUNT] = {"Width", "Height", "Length"};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const nbt_t side = nbt_find(root, NAMES[axis]);
        size[axis] = nbt_integer(side, INT64_MIN);
        if (size[axis] == INT64_MIN) return fail(error, CR_DAMAGED, "it has no %s", NAMES[axis]);
        if (side.type == NBT_SHORT) size[axis] = (uint16_t)size[axis];
    }
    return structure_check_stated_size(size, error);
}

bool structure_read_data_version(nbt_t root, int fallback, int *data_version, cr_error *error) {
    const int64_t stated = nbt_integer(nbt_find(root, "DataVersion"), fallback);
    *data_version = stated > INT_MAX ? INT_MAX : stated < 0 ? 0 : (int)stated;
    return *data_version >= FIRST_FLATTENED_VERSION ||
           fail(error, CR_UNSUPPORTED,
                "it names its blocks as Minecraft did before 1.13; save it again from a later "
                "release, or as a .schematic");
}

static bool is_plain_word(text_t word) {
    for (size_t i = 0; i < word.length; i++)
        if ((uint8_t)word.data[i] <= ' ' || strchr("[],=", word.data[i])) return false;
    return word.length > 0 && word.length <= SPELLING_LIMIT;
}

bool structure_check_spelling(const state_name_t *name, cr_error *error) {
    bool ok = is_plain_word(name->block);
    for (int i = 0; i < name->pair_count; i++)
        ok = ok && is_plain_word(name->pairs[i].key) && is_plain_word(name->pairs[i].value);
    return ok ||
           fail(error, CR_DAMAGED,
                "the name or a property of '%.*s' is empty, is longer than %d bytes, or holds "
                "a space or one of [],=",
                min_int((int)name->block.length, SPELLING_LIMIT), name->block.data, SPELLING_LIMIT);
}

block_pos_t structure_read_position(nbt_t tag) {
    int32_t at[AXIS_COUNT] = {-1, -1, -1};
    nbt_cursor_t cursor = nbt_children(tag);
    for (int axis = 0; nbt_count(tag) == AXIS_COUNT && axis < AXIS_COUNT; axis++) {
        nbt_t item;
        if (tag.type == NBT_INT_ARRAY)
            at[axis] =
                (int32_t)load_big_endian(nbt_array_bytes(tag) + axis * sizeof *at, sizeof *at);
        else if (nbt_next(&cursor, &item) && item.type <= NBT_INT)
            at[axis] = (int32_t)nbt_integer(item, -1);
    }
    return (block_pos_t){at[AXIS_X], at[AXIS_Y], at[AXIS_Z]};
}

bool structure_check_file_size(size_t size, cr_error *error) {
    return size <= INFLATED_SIZE_LIMIT ||
           fail(
               error, CR_UNSUPPORTED,
               "it would pass the limit of %d MiB before compression. A .schem takes a byte or two "
               "for each cell, and an .nbt 36",
               INFLATED_SIZE_LIMIT >> 20);
}
