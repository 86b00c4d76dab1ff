// Biomes as numbers, up to 1.17.
#include "base/numbers.h"
#include "storage/anvil/stored_chunk.h"

enum { BIOME_SIDE = 4, BIOME_PLANE = BIOME_SIDE * BIOME_SIDE };

// Until 1.15 there is one for each column of blocks, and the one near a cell's middle stands for
// it.
static int biome_index(int count, int layer, int cell) {
    const int x = cell % BIOME_SIDE;
    const int z = cell / BIOME_SIDE % BIOME_SIDE;
    if (count == PLANE_CELLS) return cell_index(x * BIOME_SIDE + 2, 0, z * BIOME_SIDE + 2);
    return clamp_int(layer, 0, count / BIOME_PLANE - 1) * BIOME_PLANE + z * BIOME_SIDE + x;
}

// They are absent from converted and unfinished chunks, and an odd size costs only the biomes.
bool decode_numbered_biomes(decoding_t *decoding, cr_error *error) {
    if (!decoding->stored->is_wrapped) return true;
    const nbt_t tag = nbt_find(decoding->stored->body, "Biomes");
    const uint8_t *bytes = nbt_array_bytes(tag);
    const int count = nbt_count(tag);
    const int size = nbt_element_size(tag.type);
    if (!bytes || count < PLANE_CELLS) return true;
    // In 1.17 they start at the world's declared bottom, which may lie below the chunk's sections.
    const bool spans_world = count == decoding->column->section_count * SECTION_BIOMES;
    const extent_t extent = spans_world ? decoding->extent : stored_chunk_extent(decoding->stored);
    const int first_stored = extent.min_y >> SECTION_SHIFT;
    int last_number = -1;
    biome_t biome = BIOME_DEFAULT;
    for (int section = 0; section < decoding->column->section_count; section++) {
        const int y = section + (decoding->extent.min_y >> SECTION_SHIFT);
        biome_t biomes[SECTION_BIOMES];
        for (int cell = 0; cell < SECTION_BIOMES; cell++) {
            const int layer = (y - first_stored) * BIOME_SIDE + cell / BIOME_PLANE;
            const int number =
                (int)load_big_endian(bytes + biome_index(count, layer, cell) * size, size);
            if (number != last_number &&
                !translate_biome_number(decoding->translator, number, &biome, error))
                return false;
            last_number = number;
            biomes[cell] = biome;
        }
        if (!decoding_set_biomes(decoding, y, biomes, error)) return false;
    }
    return true;
}
