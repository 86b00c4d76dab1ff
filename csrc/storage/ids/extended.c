#include "storage/ids/extended.h"

#include "base/numbers.h"
#include "storage/anvil/stored_chunk.h"

// A bit plane: an array that holds `bits` bits of each cell's number, from bit `shift` up. A plane
// of 16 bits holds the whole number, and the others are then ignored.
typedef struct {
    const char *name;
    int bits, shift;
} plane_t;

static const plane_t ID_PLANES[] = {
    {"Blocks16", 16, 0}, {"Blocks", 8, 0},      {"Add", 4, 8},
    {"Add2", 4, 12},     {"BlocksB2Hi", 4, 12}, {"BlocksB3", 8, 16},
};
static const plane_t DATA_PLANES[] = {
    {"Data16", 16, 0},
    {"Data", 4, 0},
    {"Data1High", 4, 4},
    {"Data2", 8, 8},
};

bool section_has_extended_ids(nbt_t section) {
    static const char *const NAMES[] = {"Blocks16", "Add2",      "BlocksB2Hi", "BlocksB3",
                                        "Data16",   "Data1High", "Data2"};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(section); nbt_next(&cursor, &tag);) {
        if (tag.type == NBT_INT_ARRAY && text_equals(tag.name, "Palette")) return true;
        if (text_is_one_of(tag.name, NAMES, COUNT_OF(NAMES))) return true;
    }
    return false;
}

static int32_t plane_value(const uint8_t *bytes, int bits, int cell) {
    if (bits == 4) return nibble_at(bytes, cell);
    return (int32_t)load_big_endian(bytes + cell * (bits / 8), bits / 8);
}

static bool read_planes(nbt_t section, const plane_t *planes, int count,
                        int32_t numbers[SECTION_CELLS], cr_error *error) {
    memset(numbers, 0, SECTION_CELLS * sizeof *numbers);
    for (const plane_t *plane = planes; plane < planes + count; plane++) {
        const nbt_t tag = nbt_find(section, plane->name);
        const int size = SECTION_CELLS * plane->bits / 8;
        if (tag.type == NBT_END) continue;
        if (tag.type != NBT_BYTE_ARRAY || nbt_count(tag) != size)
            return fail(error, CR_DAMAGED, "it has no %s of %d bytes", plane->name, size);
        const uint8_t *bytes = nbt_array_bytes(tag);
        for (int cell = 0; cell < SECTION_CELLS; cell++)
            numbers[cell] |= plane_value(bytes, plane->bits, cell) << plane->shift;
        if (plane->bits == 16) break;
    }
    return true;
}

// JustEnoughIDs' palette. Both its indices and its entries have the form id << 4 | data.
static bool apply_palette(nbt_t palette, extended_section_t *cells, cr_error *error) {
    const uint8_t *entries = nbt_array_bytes(palette);
    const int count = nbt_count(palette);
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const int index = cells->ids[cell] << 4 | cells->data[cell];
        if (index >= count)
            return fail(error, CR_DAMAGED, "index %d is past its palette of %d", index, count);
        const uint64_t entry = load_big_endian(entries + index * sizeof(int32_t), sizeof(int32_t));
        cells->ids[cell] = (int32_t)(entry >> 4);
        cells->data[cell] = (int32_t)(entry & 0xf);
    }
    return true;
}

bool extended_section_read(nbt_t section, extended_section_t *cells, cr_error *error) {
    if (!section_has_numbers(section))
        return fail(error, CR_DAMAGED, "it has no Blocks of %d bytes", SECTION_CELLS);
    if (!read_planes(section, ID_PLANES, COUNT_OF(ID_PLANES), cells->ids, error)) return false;
    if (!read_planes(section, DATA_PLANES, COUNT_OF(DATA_PLANES), cells->data, error)) return false;
    const nbt_t palette = nbt_find(section, "Palette");
    if (palette.type != NBT_INT_ARRAY) return true;
    return apply_palette(palette, cells, error);
}
