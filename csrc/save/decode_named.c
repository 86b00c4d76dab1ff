// Sections as they have been since 1.13: a palette of names, and packed indices into it.
#include "save/packed.h"
#include "save/stored_chunk.h"

enum { FIRST_VERSION_WITH_PADDING = 2529 };

typedef struct {
    translate_t *translate;
    int bits_at_least;
    int count;
} container_kind_t;

static const container_kind_t BLOCKS = {translate_state, BLOCK_BITS_AT_LEAST, SECTION_CELLS};
static const container_kind_t BIOMES = {translate_biome, BIOME_BITS_AT_LEAST, SECTION_BIOMES};

static bool read_container(const decoding_t *decoding, const container_kind_t *kind, nbt_t entries,
                           nbt_t data, uint16_t *ids, cr_error *error) {
    const int version = decoding->stored->data_version;
    const int size = entries.type == NBT_LIST ? nbt_count(entries) : 0;
    if (size < 1 || size > PALETTE_LIMIT)
        return fail(error, CR_DAMAGED, "a palette has %d entries", size);
    uint16_t palette[PALETTE_LIMIT];
    nbt_cursor_t cursor = nbt_children(entries);
    for (int i = 0; i < size; i++) {
        nbt_t entry;
        nbt_next(&cursor, &entry);
        if (!kind->translate(decoding->translator, version, entry, &palette[i], error))
            return false;
    }
    if (size == 1) {
        for (int i = 0; i < kind->count; i++) ids[i] = palette[0];
        return true;
    }
    const packing_t packing = {kind->count, packed_bits(size, kind->bits_at_least),
                               .spans_longs = version < FIRST_VERSION_WITH_PADDING};
    if (!packed_read(data, packing, size, ids, error)) return false;
    for (int i = 0; i < kind->count; i++) ids[i] = palette[ids[i]];
    return true;
}

static bool read_biomes(decoding_t *decoding, nbt_t container, int y, cr_error *error) {
    uint16_t ids[SECTION_BIOMES];
    uint8_t biomes[SECTION_BIOMES];
    if (nbt_count(nbt_find(container, "palette")) == 0) return true;
    if (!read_container(decoding, &BIOMES, nbt_find(container, "palette"),
                        nbt_find(container, "data"), ids, error))
        return false;
    for (int i = 0; i < SECTION_BIOMES; i++) biomes[i] = (uint8_t)ids[i];
    return decoding_set_biomes(decoding, y, biomes, error);
}

static bool read_blocks(decoding_t *decoding, nbt_t section, int y, cr_error *error) {
    const nbt_t container = nbt_find(section, "block_states");
    const bool is_nested = container.type != NBT_END;
    const nbt_t palette = section_palette(section);
    const nbt_t data = is_nested ? nbt_find(container, "data") : nbt_find(section, "BlockStates");
    // Such a section has only light. Editors write it with both tags empty.
    if (!is_nested && nbt_count(palette) == 0 && nbt_count(data) == 0) return true;
    state_t states[SECTION_CELLS];
    return read_container(decoding, &BLOCKS, palette, data, states, error) &&
           decoding_set_section(decoding, y, states, error);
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
