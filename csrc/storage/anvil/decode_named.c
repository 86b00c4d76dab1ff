// Sections as they have been since 1.13: a palette of names, and packed indices into it.
#include <string.h>

#include "storage/anvil/packed.h"
#include "storage/anvil/stored_chunk.h"

enum { FIRST_VERSION_WITH_PADDING = 2529 };

typedef struct {
    translate_t *translate;
    int bits_at_least;
    int count;
} container_kind_t;

static const container_kind_t BLOCKS = {translate_state, BLOCK_BITS_AT_LEAST, SECTION_CELLS};
static const container_kind_t BIOMES = {translate_biome, BIOME_BITS_AT_LEAST, SECTION_BIOMES};

// A palette in the registry's ids, and how the indices into it are packed.
typedef struct {
    int size;
    packing_t packing;
    uint16_t ids[PALETTE_LIMIT];
} stored_palette_t;

static bool read_palette(const decoding_t *decoding, const container_kind_t *kind, nbt_t entries,
                         stored_palette_t *palette, cr_error *error) {
    const int version = decoding->stored->data_version;
    const int size = palette->size = entries.type == NBT_LIST ? nbt_count(entries) : 0;
    if (size < 1 || size > PALETTE_LIMIT)
        return fail(error, CR_DAMAGED, "a palette has %d entries", size);
    palette->packing = (packing_t){kind->count, packed_bits(size, kind->bits_at_least),
                                   .spans_longs = version < FIRST_VERSION_WITH_PADDING};
    nbt_cursor_t cursor = nbt_children(entries);
    for (int i = 0; i < size; i++) {
        nbt_t entry;
        nbt_next(&cursor, &entry);
        if (!kind->translate(decoding->translator, version, entry, &palette->ids[i], error))
            return false;
    }
    return true;
}

static bool read_ids(const stored_palette_t *palette, nbt_t data, uint16_t *ids, cr_error *error) {
    const int count = palette->packing.count;
    if (palette->size == 1) {
        const uint16_t only = palette->ids[0];
        for (int i = 0; i < count; i++) ids[i] = only;
        return true;
    }
    if (!packed_read(data, palette->packing, palette->size, ids, error)) return false;
    for (int i = 0; i < count; i++) ids[i] = palette->ids[ids[i]];
    return true;
}

static bool read_biomes(decoding_t *decoding, nbt_t container, int y, cr_error *error) {
    biome_t biomes[SECTION_BIOMES] = {0};
    stored_palette_t palette;
    const nbt_t entries = nbt_find(container, "palette");
    if (nbt_count(entries) == 0) return true;
    if (!read_palette(decoding, &BIOMES, entries, &palette, error) ||
        !read_ids(&palette, nbt_find(container, "data"), biomes, error))
        return false;
    return decoding_set_biomes(decoding, y, biomes, error);
}

// A short palette, and its indices, are kept much as they were stored.
static bool set_blocks(decoding_t *decoding, int y, const stored_palette_t *stored, nbt_t data,
                       cr_error *error) {
    const int section = y - (decoding->extent.min_y >> SECTION_SHIFT);
    const bool is_within = extent_holds(decoding->extent, y * SECTION_SIZE);
    if (is_within && stored->size == 1) {
        block_column_set_uniform(decoding->column, section, stored->ids[0]);
        return true;
    }
    if (!is_within || !packed_has_indices(data, stored->packing, stored->size)) {
        state_t states[SECTION_CELLS];
        return read_ids(stored, data, states, error) &&
               decoding_set_section(decoding, y, states, error);
    }
    state_palette_t palette = {.size = stored->size};
    memcpy(palette.states, stored->ids, (size_t)stored->size * sizeof *stored->ids);
    uint8_t indices[SECTION_CELLS];
    return packed_read_indices(data, stored->size, indices, error) &&
           (block_column_set_indexed(decoding->column, decoding->translator->registry, section,
                                     &palette, indices) ||
            fail_no_memory(error));
}

static bool read_blocks(decoding_t *decoding, nbt_t section, int y, cr_error *error) {
    const nbt_t container = nbt_find(section, "block_states");
    const bool is_nested = container.type != NBT_END;
    const nbt_t entries = is_nested ? nbt_find(container, "palette") : nbt_find(section, "Palette");
    const nbt_t data = is_nested ? nbt_find(container, "data") : nbt_find(section, "BlockStates");
    // Such a section has only light. Editors write it with both tags empty.
    if (!is_nested && nbt_count(entries) == 0 && nbt_count(data) == 0) return true;
    stored_palette_t palette;
    return read_palette(decoding, &BLOCKS, entries, &palette, error) &&
           set_blocks(decoding, y, &palette, data, error);
}

bool decode_named_sections(decoding_t *decoding, cr_error *error) {
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(decoding->stored->sections);
         nbt_next(&cursor, &section);) {
        int y = 0;
        if (!section_y_of(section, &y, error)) return false;
        if (!read_blocks(decoding, section, y, error) ||
            !read_biomes(decoding, nbt_find(section, "biomes"), y, error))
            return fail_within(error, "section %d", y);
    }
    return true;
}
