// Decodes blocks that are stored as numbers (up to 1.12), and biomes that are (up to 1.17).
//
// An old block is an id and a four-bit data value, which say less than a state does today. So a
// chunk is decoded in three passes over one flat array. First each pair of numbers is looked up in
// the id table. Then the properties that old versions worked out while drawing are derived from the
// neighbouring cells: a fence's connections, a stair's corner, a door's other half. Last, what was
// kept in a block entity, such as a bed's colour, is moved into the state.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/decode.h"
#include "storage/ids/derived.h"
#include "storage/ids/extended.h"

enum {
    NUMBERED_SECTIONS = 16,
    FLAT_CELLS = NUMBERED_SECTIONS * SECTION_CELLS,
    BORDERED_SIDE = SECTION_SIZE + 2,
    CACHE_SLOTS = 127,
};

typedef struct {
    const uint8_t *ids;
    const uint8_t *high_ids; // nibbles, like the data values; either may be NULL
    const uint8_t *data;
} numbers_t;

typedef struct {
    int id, data;
    state_t state;
} cached_state_t;

// The whole chunk at once, indexed [y][z][x], since a door's halves may lie in two sections.
typedef struct {
    const id_table_t *table;
    registry_t *registry;
    state_t *states;
    int section_count;
    cached_state_t cached[CACHE_SLOTS]; // for mods' blocks, which are slow to look up
} flat_chunk_t;

static bool find_bytes(nbt_t parent, const char *name, int size, bool is_needed,
                       const uint8_t **bytes, cr_error *error) {
    const nbt_t tag = nbt_find(parent, name);
    *bytes = nbt_array_bytes(tag);
    if ((tag.type == NBT_BYTE_ARRAY && nbt_count(tag) == size) ||
        (tag.type == NBT_END && !is_needed))
        return true;
    return fail(error, CR_DAMAGED, "it has no %s of %d bytes", name, size);
}

static bool find_numbers(nbt_t parent, int cells, numbers_t *numbers, cr_error *error) {
    if (!find_bytes(parent, "Blocks", cells, true, &numbers->ids, error)) return false;
    if (!find_bytes(parent, "Add", cells / 2, false, &numbers->high_ids, error)) return false;
    return find_bytes(parent, "Data", cells / 2, false, &numbers->data, error);
}

static bool look_up(flat_chunk_t *flat, int id, int data, state_t *state, cr_error *error) {
    cached_state_t *cached = &flat->cached[((unsigned)id * DATA_VALUE_LIMIT + data) % CACHE_SLOTS];
    if (cached->id != id || cached->data != data) {
        if (!id_table_state(flat->table, flat->registry, id, data, state, error)) return false;
        *cached = (cached_state_t){id, data, *state};
    }
    *state = cached->state;
    return true;
}

static bool translate_cell(flat_chunk_t *flat, const numbers_t *numbers, int index, state_t *state,
                           cr_error *error) {
    const int id = numbers->ids[index] | nibble_at(numbers->high_ids, index) << 8;
    const int data = nibble_at(numbers->data, index);
    if (id >= NUMERIC_ID_LIMIT || !flat->table->is_known[id])
        return look_up(flat, id, data, state, error);
    *state = flat->table->states[id][data];
    return true;
}

static bool read_column(flat_chunk_t *flat, nbt_t level, cr_error *error) {
    numbers_t numbers;
    if (!find_numbers(level, OLD_CHUNK_CELLS, &numbers, error)) return false;
    flat->section_count = OLD_HEIGHT / SECTION_SIZE;
    for (int cell = 0; cell < OLD_CHUNK_CELLS; cell++) {
        const block_pos_t at = cell_position(cell);
        if (!translate_cell(flat, &numbers, old_cell_index(at.x, at.y, at.z), &flat->states[cell],
                            error))
            return false;
    }
    return true;
}

static bool read_extended(flat_chunk_t *flat, nbt_t section, state_t *states, cr_error *error) {
    extended_section_t cells;
    if (!extended_section_read(section, &cells, error)) return false;
    for (int cell = 0; cell < SECTION_CELLS; cell++)
        if (!look_up(flat, cells.ids[cell], cells.data[cell], &states[cell], error)) return false;
    return true;
}

static bool read_section(flat_chunk_t *flat, nbt_t section, cr_error *error) {
    int y = 0;
    numbers_t numbers;
    if (!section_y_of(section, &y, error)) return false;
    if (y < 0 || y >= NUMBERED_SECTIONS) {
        if (section_has_numbers(section))
            return fail(error, CR_UNSUPPORTED, "section %d is outside the height of its version",
                        y);
        return true;
    }
    flat->section_count = max_int(flat->section_count, y + 1);
    if (section_has_extended_ids(section)) {
        if (!read_extended(flat, section, &flat->states[y * SECTION_CELLS], error))
            return fail_within(error, "section %d", y);
        return true;
    }
    if (!find_numbers(section, SECTION_CELLS, &numbers, error))
        return fail_within(error, "section %d", y);
    for (int cell = 0; cell < SECTION_CELLS; cell++)
        if (!translate_cell(flat, &numbers, cell, &flat->states[y * SECTION_CELLS + cell], error))
            return false;
    return true;
}

static bool read_flat_chunk(flat_chunk_t *flat, const stored_chunk_t *chunk, cr_error *error) {
    if (chunk->sections.type != NBT_LIST) return read_column(flat, chunk->body, error);
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections); nbt_next(&cursor, &section);)
        if (!read_section(flat, section, error)) return false;
    return true;
}

// The `i`th cell of the edge on one side, or with `inset` -1 the one just beyond it.
static block_pos_t edge_cell(int side, int i, int y, int inset) {
    const int across = FACE_NORMALS[side][face_axis(side)] < 0 ? inset : SECTION_MASK - inset;
    return face_axis(side) == AXIS_X ? (block_pos_t){across, y, i} : (block_pos_t){i, y, across};
}

static state_t *flat_cell(const flat_chunk_t *flat, block_pos_t at) {
    assert(at.y >= 0 && at.y < NUMBERED_SECTIONS * SECTION_SIZE);
    return &flat->states[at.y * PLANE_CELLS + cell_index(at.x, 0, at.z)];
}

// `box` is the chunk with a border of one cell on its four sides.
static state_t *bordered_cell(state_t *box, block_pos_t at) {
    return &box[(at.y * BORDERED_SIDE + at.z + 1) * BORDERED_SIDE + at.x + 1];
}

// Whether any block on that edge of the chunk depends on the block beyond it.
static bool connects_across(const flat_chunk_t *flat, int side) {
    for (int y = 0; y < flat->section_count * SECTION_SIZE; y++) {
        for (int i = 0; i < SECTION_SIZE; i++) {
            const state_t state = *flat_cell(flat, edge_cell(side, i, y, 0));
            if (flat->table->needs_joining[state] &&
                id_joins_sideways(registry_block(flat->registry, state)))
                return true;
        }
    }
    return false;
}

// A neighbour that is missing, damaged or of a later version leaves air there.
static bool copy_border(const neighbours_t *neighbours, const flat_chunk_t *own, int side,
                        state_t *box, cr_error *error) {
    flat_chunk_t flat = {own->table, own->registry, .states = calloc(FLAT_CELLS, sizeof(state_t))};
    buffer_t nbt = {0};
    stored_chunk_t chunk;
    bool is_read = allocated(flat.states, error) != NULL;
    if (is_read) is_read = neighbours->read(neighbours->context, side, &nbt, error);
    if (is_read && nbt.size == 0) is_read = fail(error, CR_NOT_FOUND, "it is missing");
    if (is_read) is_read = stored_chunk_parse(&nbt, &chunk, error);
    if (is_read) is_read = read_flat_chunk(&flat, &chunk, error);
    for (int y = 0; is_read && y < own->section_count * SECTION_SIZE; y++)
        for (int i = 0; i < SECTION_SIZE; i++)
            *bordered_cell(box, edge_cell(side, i, y, -1)) =
                *flat_cell(&flat, edge_cell(side, i, y, -1));
    buffer_free(&nbt);
    free(flat.states);
    return is_read || is_tolerable(error);
}

// A fence on the chunk's edge connects to one in the next chunk, so that chunk is read too, but
// only if the edge has such a block.
static bool derive_from_neighbours(const decoding_t *decoding, const flat_chunk_t *flat,
                                   cr_error *error) {
    const int height = flat->section_count * SECTION_SIZE;
    const int rows = height * SECTION_SIZE;
    const size_t row_size = SECTION_SIZE * sizeof(state_t);
    state_t *box =
        allocated(calloc((size_t)height * BORDERED_SIDE * BORDERED_SIDE + 1, sizeof *box), error);
    if (!box) return false;
    for (int row = 0; row < rows; row++)
        memcpy(bordered_cell(box, cell_position(row * SECTION_SIZE)),
               &flat->states[row * SECTION_SIZE], row_size);
    bool ok = true;
    for (int side = FACE_NORTH; ok && decoding->neighbours.read && side <= FACE_EAST; side++)
        if (connects_across(flat, side))
            ok = copy_border(&decoding->neighbours, flat, side, box, error);
    id_table_join(flat->table, flat->registry, box, BORDERED_SIDE, height, BORDERED_SIDE);
    for (int row = 0; row < rows; row++)
        memcpy(&flat->states[row * SECTION_SIZE],
               bordered_cell(box, cell_position(row * SECTION_SIZE)), row_size);
    free(box);
    return ok;
}

static void apply_block_entities(const flat_chunk_t *flat, nbt_t block_entities) {
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities); nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (block_entity_position(entity, &at) && at.y >= 0 &&
            at.y < flat->section_count * SECTION_SIZE)
            *flat_cell(flat, at) =
                id_table_refine(flat->table, flat->registry, *flat_cell(flat, at), entity);
    }
}

bool decode_numbered_blocks(decoding_t *decoding, cr_error *error) {
    flat_chunk_t flat = {
        .table = translator_ids(decoding->translator, error),
        .registry = decoding->translator->registry,
    };
    if (!flat.table) return false;
    flat.states = allocated(calloc(FLAT_CELLS, sizeof(state_t)), error);
    if (!flat.states) return false;
    bool ok = read_flat_chunk(&flat, decoding->stored, error);
    if (ok) ok = derive_from_neighbours(decoding, &flat, error);
    if (ok) apply_block_entities(&flat, decoding->stored->block_entities);
    for (int y = 0; ok && y < flat.section_count; y++)
        ok = decoding_set_section(decoding, y, &flat.states[y * SECTION_CELLS], error);
    free(flat.states);
    return ok;
}

enum { BIOME_SIDE = 4, BIOME_PLANE = BIOME_SIDE * BIOME_SIDE };

// Until 1.15 there is a biome for each column of blocks. The one near the middle of a 4 x 4 cell is
// used for the whole cell.
static int biome_index(int count, int layer, int cell) {
    const int x = cell % BIOME_SIDE;
    const int z = cell / BIOME_SIDE % BIOME_SIDE;
    if (count == PLANE_CELLS) return cell_index(x * BIOME_SIDE + 2, 0, z * BIOME_SIDE + 2);
    return clamp_int(layer, 0, count / BIOME_PLANE - 1) * BIOME_PLANE + z * BIOME_SIDE + x;
}

// Converted and unfinished chunks have no biomes. An array of the wrong size is ignored too, so
// that the blocks still load.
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
