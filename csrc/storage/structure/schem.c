// The Sponge schematic, versions 1 to 3: a palette of state strings, and a varint for each cell,
// with x varying fastest and then z. Version 2 is written, since the most tools read it.
#include <stdlib.h>

#include "storage/structure/formats.h"

enum {
    WRITTEN_VERSION = 2,
    NEWEST_VERSION = 3,
    VARINT_BITS = 7,
    VARINT_CONTINUES = 1 << VARINT_BITS,
    VARINT_SIZE_LIMIT = 5,
};

// The tags whose names or places differ between the format's versions.
typedef struct {
    nbt_t palette, indices, block_entities, biome_palette;
    const char *wrapper; // of a block entity's own tags
    nbt_t final_names;
} parts_t;

static parts_t find_parts(nbt_t root) {
    const nbt_t blocks = nbt_find(root, "Blocks");
    const nbt_t biomes = nbt_find(root, "Biomes");
    if (blocks.type == NBT_COMPOUND || biomes.type == NBT_COMPOUND)
        return (parts_t){nbt_find(blocks, "Palette"), nbt_find(blocks, "Data"),
                         nbt_find(blocks, "BlockEntities"), nbt_find(biomes, "Palette"),
                         .wrapper = "Data"};
    const nbt_t block_entities = nbt_find(root, "BlockEntities");
    return (parts_t){nbt_find(root, "Palette"),
                     nbt_find(root, "BlockData"),
                     block_entities.type == NBT_END ? nbt_find(root, "TileEntities")
                                                    : block_entities,
                     nbt_find(root, "BiomePalette"),
                     "Extra",
                     nbt_find(root, FINAL_NAMES)};
}

static bool is_final(const parts_t *parts, int64_t index) {
    enum { LIMIT = 256 }; // far more than there are such states, and it bounds the search
    const nbt_t indices = parts->final_names;
    for (int i = 0; indices.type == NBT_INT_ARRAY && i < nbt_count(indices) && i < LIMIT; i++)
        if (nbt_int_at(indices, i) == index) return true;
    return false;
}

static bool read_palette(const structure_reader_t *reader, const parts_t *parts,
                         map_t *state_by_index, cr_error *error) {
    const nbt_t palette = parts->palette;
    if (palette.type != NBT_COMPOUND) return fail(error, CR_DAMAGED, "it has no Palette");
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(palette); nbt_next(&cursor, &entry);) {
        const int64_t index = nbt_integer(entry, -1);
        if (index < 0 || map_get(state_by_index, (uint64_t)index) != MAP_ABSENT)
            return fail(error, CR_DAMAGED, "the palette has no index of its own for '%.*s'",
                        TEXT_ARGS(entry.name));
        state_name_t name;
        state_t state = STATE_AIR;
        if (!state_split(entry.name, &name, error)) {
            error->status = CR_DAMAGED;
            return fail_within(error, "the palette");
        }
        name.is_final = is_final(parts, index);
        if (!structure_reader_resolve(reader, &name, &state, error))
            return fail_within(error, "the palette");
        if (!map_put(state_by_index, (uint64_t)index, state)) return fail_no_memory(error);
    }
    return true;
}

typedef struct {
    const uint8_t *next, *end;
    const map_t *state_by_index;
    uint64_t last_index; // most cells repeat the one before
    int last_state;
} cell_reader_t;

static bool read_cell(cell_reader_t *reader, state_t *state, cr_error *error) {
    uint64_t index = 0;
    for (int size = 0, continues = true; continues; size++) {
        if (reader->next == reader->end) return fail(error, CR_DAMAGED, "the block data runs out");
        if (size == VARINT_SIZE_LIMIT) return fail(error, CR_DAMAGED, "a varint does not end");
        index |= (uint64_t)(*reader->next % VARINT_CONTINUES) << size * VARINT_BITS;
        continues = *reader->next++ & VARINT_CONTINUES;
    }
    if (index != reader->last_index) reader->last_state = map_get(reader->state_by_index, index);
    reader->last_index = index;
    *state = (state_t)reader->last_state;
    if (reader->last_state == MAP_ABSENT)
        return fail(error, CR_DAMAGED, "the palette has no index %llu", (unsigned long long)index);
    return true;
}

static bool read_cells(nbt_t indices, const map_t *state_by_index, structure_t *structure,
                       cr_error *error) {
    const uint8_t *bytes = nbt_array_bytes(indices);
    cell_reader_t reader = {bytes, bytes + nbt_count(indices), state_by_index, UINT64_MAX, 0};
    const int *size = structure->size;
    const int count = structure_cell_count(structure);
    for (int row = 0; row * size[AXIS_X] < count; row++) {
        block_pos_t at = {0, row / size[AXIS_Z], row % size[AXIS_Z]};
        for (; at.x < size[AXIS_X]; at.x++)
            if (!read_cell(&reader, &structure->states[structure_index(structure, at)], error))
                return fail_within(error, "cell (%d, %d, %d)", at.x, at.y, at.z);
    }
    if (reader.next != reader.end)
        return fail(error, CR_DAMAGED, "the block data goes on past its %d cells", count);
    return true;
}

static bool read_blocks(const structure_reader_t *reader, const parts_t *parts,
                        const int64_t size[AXIS_COUNT], cr_error *error) {
    structure_t *structure = reader->structure;
    const int64_t cell_count = size[AXIS_X] * size[AXIS_Y] * size[AXIS_Z];
    if (parts->indices.type != NBT_BYTE_ARRAY)
        return fail(error, CR_DAMAGED, "it has no block data");
    if (nbt_count(parts->indices) < cell_count)
        return fail(error, CR_DAMAGED, "it has %d bytes of block data for %lld cells",
                    nbt_count(parts->indices), (long long)cell_count);
    map_t state_by_index = {0};
    bool ok = read_palette(reader, parts, &state_by_index, error);
    if (ok) ok = structure_set_size(structure, size, STATE_AIR, error);
    if (ok) ok = read_cells(parts->indices, &state_by_index, structure, error);
    map_free(&state_by_index);
    return ok;
}

// Whatever the version, some writers wrap a block entity's own tags and some do not.
static bool read_block_entities(const structure_reader_t *reader, const parts_t *parts,
                                cr_error *error) {
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(parts->block_entities); nbt_next(&cursor, &entry);) {
        const nbt_t wrapped = nbt_find(entry, parts->wrapper);
        const nbt_t id = nbt_find(entry, "Id");
        if (!structure_reader_add_block_entity(
                reader, structure_read_position(nbt_find(entry, "Pos")),
                nbt_string(id.type == NBT_END ? nbt_find(entry, "id") : id),
                wrapped.type == NBT_COMPOUND ? wrapped : entry, error))
            return false;
    }
    return true;
}

bool structure_schem_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                          cr_error *error) {
    const int64_t version = nbt_integer(nbt_find(root, "Version"), WRITTEN_VERSION);
    if (version < 1 || version > NEWEST_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "it is a .schem of version %lld, and 1 to %d can be read", (long long)version,
                    NEWEST_VERSION);
    int64_t size[AXIS_COUNT];
    if (!structure_read_sides(root, size, error)) return false;
    if (!structure_metadata_read_schem(&structure->metadata, root, (int)version, error))
        return false;

    const parts_t parts = find_parts(root);
    structure->dropped.entities = nbt_count(nbt_find(root, "Entities"));
    nbt_t biome;
    for (nbt_cursor_t cursor = nbt_children(parts.biome_palette); nbt_next(&cursor, &biome);)
        structure->dropped.biomes++;
    const bool has_no_blocks =
        version == NEWEST_VERSION && nbt_find(root, "Blocks").type == NBT_END &&
        (structure->dropped.entities || structure->dropped.biomes) && parts.indices.type == NBT_END;
    if (has_no_blocks) return structure_set_size(structure, size, structure->void_state, error);

    structure_reader_t reader = {.structure = structure, .upgrades = upgrades};
    if (!structure_reader_open(&reader, root, version == 1 ? DATA_VERSION_1_13 : DATA_VERSION_1_14,
                               error))
        return false;
    bool ok = read_blocks(&reader, &parts, size, error);
    if (ok) ok = read_block_entities(&reader, &parts, error);
    if (ok) ok = structure_reader_finish(&reader, error);
    structure_reader_close(&reader);
    return ok;
}

// Two states can have one name in the file's version, as chain and iron_chain do. A compound's keys
// must differ, so the second leaves out its namespace, which the format allows.
static bool put_palette_entry(const state_name_t *name, int index, name_map_t *keys, buffer_t *text,
                              buffer_t *out) {
    text->size = 0;
    state_name_format(name, text);
    if (!buffer_string(text)) return false;
    text_t key = text_of(buffer_string(text));
    if (name_map_get(keys, key) != MAP_ABSENT) text_take_prefix(&key, "minecraft:");
    nbt_put_integer(out, key.data, NBT_INT, index);
    return name_map_put(keys, key, index);
}

static bool put_palette(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    nbt_put_integer(out, "PaletteMax", NBT_INT, writer->palette->count);
    nbt_begin_compound(out, "Palette");
    buffer_t text = {0};
    name_map_t keys = {0};
    ARRAY_OF(int32_t) final_names = {0};
    bool ok = true;
    for (int i = 0; ok && i < writer->palette->count; i++) {
        const state_name_t name = structure_writer_name(writer, i);
        ok = put_palette_entry(&name, i, &keys, &text, out);
        if (ok && name.is_final) ok = array_push(&final_names, i);
    }
    nbt_end_compound(out);
    if (final_names.count > 0) nbt_put_ints(out, FINAL_NAMES, final_names.items, final_names.count);
    free(final_names.items);
    name_map_free(&keys);
    buffer_free(&text);
    if (!ok) return fail_no_memory(error);
    return true;
}

// Returns the end of what it wrote.
static uint8_t *store_varint(uint8_t *bytes, int value) {
    for (; value >= VARINT_CONTINUES; value >>= VARINT_BITS)
        *bytes++ = (uint8_t)(value | VARINT_CONTINUES);
    *bytes++ = (uint8_t)value;
    return bytes;
}

static void put_cells(const structure_writer_t *writer, buffer_t *out) {
    const structure_t *structure = writer->structure;
    nbt_put_array(out, "BlockData", NBT_BYTE_ARRAY, 0);
    const size_t start = out->size;
    const int *size = structure->size;
    const int count = structure_cell_count(structure);
    for (int row = 0; row * size[AXIS_X] < count; row++) {
        uint8_t *next = buffer_extend(out, (size_t)size[AXIS_X] * VARINT_SIZE_LIMIT);
        if (!next) return;
        for (block_pos_t at = {0, row / size[AXIS_Z], row % size[AXIS_Z]}; at.x < size[AXIS_X];
             at.x++) {
            const state_t state = structure->states[structure_index(structure, at)];
            next = store_varint(next, writer->palette->index_of[state]);
        }
        out->size = (size_t)(next - out->data);
    }
    // The array's length, which is known only now, stands just before its bytes.
    if (!out->failed)
        store_big_endian(out->data + start - sizeof(int32_t), sizeof(int32_t), out->size - start);
}

static void put_block_entity(block_pos_t at, const buffer_t *payload, buffer_t *out) {
    structure_put_position(out, "Pos", at);
    const nbt_t tags = {NBT_COMPOUND, .payload = payload->data,
                        .end = payload->data + payload->size};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(tags); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, "id")) tag.name = text_of("Id");
        nbt_put_copy(out, tag);
    }
    nbt_end_compound(out);
}

static bool put_block_entities(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const structure_t *structure = writer->structure;
    buffer_t items = {0};
    buffer_t payload = {0};
    int count = 0;
    bool ok = true;
    for (int i = 0; ok && i < structure->block_entities.count; i++) {
        const structure_entity_t *entity = &structure->block_entities.items[i];
        if (!structure_entity_stands(structure, entity)) continue;
        payload.size = 0;
        ok = structure_entity_put(entity, writer->data_version, &payload, error);
        if (!ok || payload.size == 0) continue;
        put_block_entity(entity->at, &payload, &items);
        count++;
    }
    nbt_put_compounds(out, "BlockEntities", &items, count);
    buffer_free(&payload);
    buffer_free(&items);
    return ok;
}

bool structure_schem_write(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const structure_t *structure = writer->structure;
    nbt_begin_compound(out, "Schematic");
    nbt_put_integer(out, "Version", NBT_INT, WRITTEN_VERSION);
    nbt_put_integer(out, "DataVersion", NBT_INT, writer->data_version);
    nbt_put_integer(out, "Width", NBT_SHORT, structure->size[AXIS_X]);
    nbt_put_integer(out, "Height", NBT_SHORT, structure->size[AXIS_Y]);
    nbt_put_integer(out, "Length", NBT_SHORT, structure->size[AXIS_Z]);
    structure_metadata_put_schem(&structure->metadata, out);
    if (!put_palette(writer, out, error)) return false;
    put_cells(writer, out);
    if (!put_block_entities(writer, out, error)) return false;
    nbt_end_compound(out);
    return true;
}
