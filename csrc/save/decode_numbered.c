// Blocks as numbers, up to 1.12, and biomes as numbers, up to 1.17.
#include <stdlib.h>

#include "base/numbers.h"
#include "save/foreign_tags.h"
#include "save/stored_chunk.h"

enum { NUMBERED_SECTIONS = 16, BIOME_SIDE = 4, BIOME_PLANE = BIOME_SIDE * BIOME_SIDE };

typedef struct {
    const uint8_t *ids;
    const uint8_t *high_ids; // nibbles, like the data values; either may be NULL
    const uint8_t *data;
} numbers_t;

// The whole chunk at once, indexed [y][z][x], since a door's halves may lie in two sections.
typedef struct {
    const id_table_t *table;
    registry_t *registry;
    state_t *states;
    int section_count;
} pile_t;

static bool find_bytes(nbt_t parent, const char *name, int size, bool is_needed,
                       const uint8_t **bytes, cr_error *error) {
    const nbt_t tag = nbt_find(parent, name);
    *bytes = nbt_array_bytes(tag);
    return (tag.type == NBT_BYTE_ARRAY && nbt_count(tag) == size) ||
           (tag.type == NBT_END && !is_needed) ||
           fail(error, CR_DAMAGED, "it has no %s of %d bytes", name, size);
}

static bool find_numbers(nbt_t parent, int cells, numbers_t *numbers, cr_error *error) {
    return find_bytes(parent, "Blocks", cells, true, &numbers->ids, error) &&
           find_bytes(parent, "Add", cells / 2, false, &numbers->high_ids, error) &&
           find_bytes(parent, "Data", cells / 2, false, &numbers->data, error);
}

static bool translate_cell(const pile_t *pile, const numbers_t *numbers, int index, state_t *state,
                           cr_error *error) {
    const int id = numbers->ids[index] | nibble_at(numbers->high_ids, index) << 8;
    const int data = nibble_at(numbers->data, index);
    if (id >= NUMERIC_ID_LIMIT || !pile->table->is_known[id])
        return id_table_state(pile->table, pile->registry, id, data, state, error);
    *state = pile->table->states[id][data];
    return true;
}

static bool read_column(pile_t *pile, nbt_t level, cr_error *error) {
    numbers_t numbers;
    if (!find_numbers(level, OLD_CHUNK_CELLS, &numbers, error)) return false;
    pile->section_count = OLD_HEIGHT / SECTION_SIZE;
    for (int cell = 0; cell < OLD_CHUNK_CELLS; cell++) {
        const block_pos_t at = cell_position(cell);
        if (!translate_cell(pile, &numbers, old_cell_index(at.x, at.y, at.z), &pile->states[cell],
                            error))
            return false;
    }
    return true;
}

static bool read_section(pile_t *pile, nbt_t section, cr_error *error) {
    int y = 0;
    numbers_t numbers;
    if (!section_y_of(section, &y, error)) return false;
    if (y < 0 || y >= NUMBERED_SECTIONS)
        return nbt_find(section, "Blocks").type == NBT_END ||
               fail(error, CR_UNSUPPORTED, "section %d is outside the height of its version", y);
    if (!find_numbers(section, SECTION_CELLS, &numbers, error))
        return fail_within(error, "section %d", y);
    pile->section_count = max_int(pile->section_count, y + 1);
    for (int cell = 0; cell < SECTION_CELLS; cell++)
        if (!translate_cell(pile, &numbers, cell, &pile->states[y * SECTION_CELLS + cell], error))
            return false;
    return true;
}

static bool read_pile(pile_t *pile, const stored_chunk_t *chunk, cr_error *error) {
    if (chunk->sections.type != NBT_LIST) return read_column(pile, chunk->body, error);
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections); nbt_next(&cursor, &section);)
        if (!read_section(pile, section, error)) return false;
    return true;
}

static void complete_states(const pile_t *pile, nbt_t block_entities) {
    const int height = pile->section_count * SECTION_SIZE;
    id_table_join(pile->table, pile->registry, pile->states, SECTION_SIZE, height, SECTION_SIZE);
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities); nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (!block_entity_position(entity, &at) || at.y < 0 || at.y >= height) continue;
        state_t *state = &pile->states[at.y * PLANE_CELLS + cell_index(at.x, 0, at.z)];
        *state = id_table_refine(pile->table, pile->registry, *state, entity);
    }
}

bool decode_numbered_blocks(decoding_t *decoding, cr_error *error) {
    pile_t pile = {
        .table = translator_ids(decoding->translator, error),
        .registry = decoding->translator->registry,
    };
    if (!pile.table) return false;
    pile.states = allocated(calloc(NUMBERED_SECTIONS * SECTION_CELLS, sizeof(state_t)), error);
    bool ok = pile.states && read_pile(&pile, decoding->stored, error);
    if (ok) complete_states(&pile, decoding->stored->block_entities);
    for (int y = 0; ok && y < pile.section_count; y++)
        ok = decoding_set_section(decoding, y, &pile.states[y * SECTION_CELLS], error);
    free(pile.states);
    return ok;
}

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
    const int first_stored = stored_chunk_extent(decoding->stored).min_y >> SECTION_SHIFT;
    int last_number = -1;
    uint8_t biome = BIOME_DEFAULT;
    for (int section = 0; section < decoding->column->section_count; section++) {
        const int y = section + (decoding->extent.min_y >> SECTION_SHIFT);
        uint8_t biomes[SECTION_BIOMES];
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
