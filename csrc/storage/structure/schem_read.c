#include <stdlib.h>

#include "base/numbers.h"
#include "content/block/biome.h"
#include "storage/structure/entities.h"
#include "storage/structure/regions.h"
#include "storage/structure/schem.h"
#include "storage/structure/spatial_tags.h"

// The tags whose names or places differ between the format's versions.
typedef struct {
    bool is_nested; // as in version 3
    nbt_t palette, indices, block_entities;
    const char *wrapper; // of an entity's or a block entity's own tags
    nbt_t final_names;
    bool has_biome_for_each_cell;
    nbt_t biome_palette, biome_indices;
} parts_t;

static parts_t find_parts(nbt_t root, int version) {
    const nbt_t blocks = nbt_find(root, "Blocks");
    const bool has_nested_tags =
        blocks.type == NBT_COMPOUND || nbt_find(root, "Biomes").type == NBT_COMPOUND;
    const bool has_flat_tags = nbt_find(root, "BlockData").type != NBT_END;
    parts_t parts = {.final_names = nbt_find(root, FINAL_NAMES)};
    parts.is_nested = has_nested_tags || (version == NEWEST_SCHEM_VERSION && !has_flat_tags);
    const nbt_t holder = parts.is_nested ? blocks : root;
    parts.palette = nbt_find(holder, "Palette");
    parts.indices = nbt_find(holder, parts.is_nested ? "Data" : "BlockData");
    parts.block_entities = nbt_find(holder, "BlockEntities");
    if (parts.block_entities.type == NBT_END)
        parts.block_entities = nbt_find(holder, "TileEntities");
    parts.wrapper = parts.is_nested ? "Data" : "Extra";

    const nbt_t biomes = nbt_find(root, parts.is_nested ? "Biomes" : CELL_BIOMES);
    const bool by_cell = biomes.type == NBT_COMPOUND;
    parts.has_biome_for_each_cell = by_cell;
    parts.biome_palette = by_cell ? nbt_find(biomes, "Palette") : nbt_find(root, "BiomePalette");
    parts.biome_indices = by_cell ? nbt_find(biomes, "Data") : nbt_find(root, "BiomeData");
    return parts;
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
    const map_t *id_by_index;
    uint64_t last_index; // most cells repeat the one before
    int last_id;
} cell_reader_t;

static bool read_cell(cell_reader_t *reader, uint16_t *id, cr_error *error) {
    uint64_t index = 0;
    for (int size = 0, continues = true; continues; size++) {
        if (reader->next == reader->end) return fail(error, CR_DAMAGED, "the block data runs out");
        if (size == VARINT_SIZE_LIMIT) return fail(error, CR_DAMAGED, "a varint does not end");
        index |= (uint64_t)(*reader->next % VARINT_CONTINUES) << size * VARINT_BITS;
        continues = *reader->next++ & VARINT_CONTINUES;
    }
    if (index != reader->last_index) reader->last_id = map_get(reader->id_by_index, index);
    reader->last_index = index;
    *id = (uint16_t)reader->last_id;
    if (reader->last_id == MAP_ABSENT)
        return fail(error, CR_DAMAGED, "the palette has no index %llu", (unsigned long long)index);
    return true;
}

static bool read_band(cell_reader_t *reader, const int size[AXIS_COUNT], int first_row,
                      int row_count, uint16_t *band, cr_error *error) {
    for (int row = first_row; row < first_row + row_count; row++)
        for (int x = 0; x < size[AXIS_X]; x++)
            if (!read_cell(reader, band++, error))
                return fail_within(error, "cell (%d, %d, %d)", x, row / size[AXIS_Z],
                                   row % size[AXIS_Z]);
    return true;
}

// Fills an array of states or biomes, which is indexed [x][y][z].
static bool read_cells(nbt_t indices, const map_t *id_by_index, const int size[AXIS_COUNT],
                       uint16_t *ids, cr_error *error) {
    const uint8_t *bytes = nbt_array_bytes(indices);
    cell_reader_t reader = {bytes, bytes + nbt_count(indices), id_by_index, UINT64_MAX, 0};
    const int width = size[AXIS_X];
    const int rows = width == 0 ? 0 : size[AXIS_Y] * size[AXIS_Z];
    uint16_t *band = allocated(calloc((size_t)width * BAND_ROWS + 1, sizeof *band), error);
    bool ok = band != NULL;
    for (int row = 0; ok && row < rows; row += BAND_ROWS) {
        const int row_count = min_int(BAND_ROWS, rows - row);
        ok = read_band(&reader, size, row, row_count, band, error);
        for (int x = 0; ok && x < width; x++)
            for (int k = 0; k < row_count; k++) ids[x * rows + row + k] = band[k * width + x];
    }
    free(band);
    if (ok && reader.next != reader.end)
        return fail(error, CR_DAMAGED, "the block data goes on past its %d cells", width * rows);
    return ok;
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
    if (ok)
        ok = read_cells(parts->indices, &state_by_index, structure->size, structure->states, error);
    map_free(&state_by_index);
    return ok;
}

static text_t id_of(nbt_t entry) {
    const nbt_t id = nbt_find(entry, "Id");
    return nbt_string(id.type == NBT_END ? nbt_find(entry, "id") : id);
}

// Whatever the version, some writers wrap the tags and some do not.
static nbt_t own_tags(const parts_t *parts, nbt_t entry) {
    const nbt_t wrapped = nbt_find(entry, parts->wrapper);
    return wrapped.type == NBT_COMPOUND ? wrapped : entry;
}

static bool read_block_entities(const structure_reader_t *reader, const parts_t *parts,
                                cr_error *error) {
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(parts->block_entities); nbt_next(&cursor, &entry);) {
        const block_pos_t at = structure_read_position(nbt_find(entry, "Pos"));
        if (!structure_reader_add_block_entity(reader, at, id_of(entry), own_tags(parts, entry),
                                               error))
            return false;
    }
    return true;
}

// What to subtract from an entity's Pos.
static point_t find_entity_shift(const structure_t *structure, const parts_t *parts, nbt_t root) {
    if (parts->is_nested) return (point_t){0};
    if (nbt_integer(nbt_find(root, WORLD_POSITIONS), 0))
        return point_of(structure->metadata.offset);
    return structure_guess_entity_origin(structure, nbt_find(root, "Entities"));
}

static bool read_entities(const structure_reader_t *reader, const parts_t *parts, nbt_t root,
                          cr_error *error) {
    structure_t *structure = reader->structure;
    const point_t shift = find_entity_shift(structure, parts, root);
    const nbt_t list = nbt_find(root, "Entities");
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entry);) {
        point_t position;
        if (!nbt_read_point(nbt_find(entry, "Pos"), &position)) {
            structure->dropped.entities++;
            continue;
        }
        position = point_subtract(position, shift);
        stored_tags_t stored = {id_of(entry), own_tags(parts, entry), reader->data_version,
                                point_of(structure->metadata.offset)};
        if (stored.tags.payload != entry.payload)
            entity_origin_by_pos(stored.tags, position, &stored.origin);
        if (!structure_add_entity(structure, position, stored, error)) return false;
    }
    return true;
}

static bool resolve_biome(const structure_reader_t *reader, text_t name, biome_t *biome,
                          cr_error *error) {
    name = upgrade_biome_name(reader->upgrades, reader->data_version, name);
    const path_t full =
        path_format("%s%.*s", text_contains(name, ':') ? "" : "minecraft:", TEXT_ARGS(name));
    if (name.length == 0 || !full.text[0]) return fail(error, CR_DAMAGED, "a biome has no name");
    return biome_intern(reader->structure->registry, text_of(full.text), biome, error);
}

static bool read_biome_grid(const structure_reader_t *reader, const parts_t *parts,
                            map_t *biome_by_index, cr_error *error) {
    structure_t *structure = reader->structure;
    if (parts->biome_indices.type != NBT_BYTE_ARRAY)
        return fail(error, CR_DAMAGED, "it has no biome data");
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(parts->biome_palette); nbt_next(&cursor, &entry);) {
        biome_t biome = BIOME_DEFAULT;
        if (!resolve_biome(reader, entry.name, &biome, error)) return false;
        if (!map_put(biome_by_index, (uint64_t)nbt_integer(entry, -1), biome))
            return fail_no_memory(error);
    }
    const biome_grid_t grid = {.shift[AXIS_Y] =
                                   parts->has_biome_for_each_cell ? 0 : WHOLE_SIDE_SHIFT};
    if (!structure_create_biomes(structure, grid, error)) return false;
    return read_cells(parts->biome_indices, biome_by_index, structure->biomes.count,
                      structure->biomes.ids, error);
}

// Biomes that cannot be read are counted as dropped, since the blocks are still of use.
static bool read_biomes(const structure_reader_t *reader, const parts_t *parts, cr_error *error) {
    int count = 0;
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(parts->biome_palette); nbt_next(&cursor, &entry);)
        count++;
    if (count == 0) return true;
    map_t biome_by_index = {0};
    const bool ok = read_biome_grid(reader, parts, &biome_by_index, error);
    map_free(&biome_by_index);
    if (ok) return true;
    structure_remove_biomes(reader->structure);
    reader->structure->dropped.biomes = count;
    return is_tolerable(error);
}

bool structure_schem_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                          cr_error *error) {
    const int64_t version = nbt_integer(nbt_find(root, "Version"), USUAL_SCHEM_VERSION);
    if (version < 1 || version > NEWEST_SCHEM_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "it is a .schem of version %lld, and 1 to %d can be read", (long long)version,
                    NEWEST_SCHEM_VERSION);
    int64_t size[AXIS_COUNT];
    if (!structure_read_sides(root, size, error)) return false;
    if (!structure_metadata_read_schem(&structure->metadata, root, (int)version, error))
        return false;

    const parts_t parts = find_parts(root, (int)version);
    const nbt_t entities = nbt_find(root, "Entities");
    const bool has_no_blocks = parts.is_nested && nbt_find(root, "Blocks").type == NBT_END &&
                               (nbt_count(entities) > 0 || parts.biome_palette.type != NBT_END);
    structure_reader_t reader = {.structure = structure, .upgrades = upgrades};
    if (!structure_reader_open(&reader, nbt_find(root, "DataVersion"),
                               version == 1 ? DATA_VERSION_1_13 : DATA_VERSION_1_14, error))
        return false;
    bool ok = has_no_blocks ? structure_set_size(structure, size, structure->void_state, error)
                            : read_blocks(&reader, &parts, size, error);
    if (ok) ok = read_block_entities(&reader, &parts, error);
    if (ok) ok = structure_reader_finish(&reader, error);
    if (ok) ok = read_entities(&reader, &parts, root, error);
    if (ok) ok = read_biomes(&reader, &parts, error);
    if (ok) ok = structure_read_kept_regions(structure, root, error);
    structure_reader_close(&reader);
    return ok;
}
