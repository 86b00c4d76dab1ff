// MCEdit's schematic: a numeric id and a data value for each cell, with x varying fastest and then
// z.
#include <stdlib.h>

#include "base/numbers.h"
#include "content/block/biome.h"
#include "storage/ids/id_table.h"
#include "storage/structure/entities.h"
#include "storage/structure/formats.h"
#include "storage/structure/spatial_tags.h"

enum { NIBBLE_BITS = 4, NIBBLE_MASK = 0xf, BYTE_BITS = 8 };

enum { UNKNOWN_OLD_VERSION = 0 };

typedef struct {
    const uint8_t *bytes;
    int count;
} bytes_t;

typedef struct {
    bytes_t ids, data;
    bytes_t added_nibbles, added_bytes; // two ways to store bits 8 to 11 of the ids
    bool is_low_nibble_first;

    id_table_t table;
    forge_ids_t mods;
    state_t known[EXTENDED_ID_LIMIT][DATA_VALUE_LIMIT]; // a cache; air means not looked up yet
} reader_t;

static bytes_t find_bytes(nbt_t root, const char *name) {
    const nbt_t tag = nbt_find(root, name);
    return tag.type == NBT_BYTE_ARRAY ? (bytes_t){nbt_array_bytes(tag), nbt_count(tag)}
                                      : (bytes_t){0};
}

// Writers leave out arrays, and the ends of arrays, that would be all zeros.
static int byte_at(bytes_t array, int index) {
    return index < array.count ? array.bytes[index] : 0;
}

// Some forks of WorldEdit store further bits in these arrays.
static bool check_no_wider_ids(nbt_t root, cr_error *error) {
    static const char *const FORKS_ARRAYS[] = {"AddBlocks2", "AddData"};
    for (int i = 0; i < COUNT_OF(FORKS_ARRAYS); i++) {
        const bytes_t array = find_bytes(root, FORKS_ARRAYS[i]);
        for (int j = 0; j < array.count; j++)
            if (array.bytes[j])
                return fail(error, CR_UNSUPPORTED,
                            "its %s holds ids past 4095 or data values past 15", FORKS_ARRAYS[i]);
    }
    return true;
}

static bool find_arrays(nbt_t root, int cell_count, reader_t *reader, cr_error *error) {
    reader->ids = find_bytes(root, "Blocks");
    reader->data = find_bytes(root, "Data");
    reader->added_nibbles = find_bytes(root, "AddBlocks");
    reader->added_bytes = find_bytes(root, "Add");
    // MCEdit puts the first cell in the high nibble. WorldEdit, which stores an origin, in the low.
    reader->is_low_nibble_first =
        nbt_find(root, "WEOriginX").type != NBT_END || nbt_find(root, "WEOffsetX").type != NBT_END;
    if (reader->ids.count != cell_count)
        return fail(error, CR_DAMAGED, "it has %d bytes of Blocks for %d cells", reader->ids.count,
                    cell_count);
    if (nbt_find(root, "Data").type != NBT_END && reader->data.count != cell_count)
        return fail(error, CR_DAMAGED, "it has %d bytes of Data for %d cells", reader->data.count,
                    cell_count);
    return check_no_wider_ids(root, error);
}

// Classic had sixteen cloths from id 21, as MC-CPP does.
static bool load_table(nbt_t root, id_table_t *table, registry_t *registry, cr_error *error) {
    const text_t materials = nbt_string(nbt_find(root, "Materials"));
    if (text_equals(materials, "Pocket"))
        return fail(error, CR_UNSUPPORTED, "it has the block ids of the Pocket edition");
    if (!id_table_load(table, "minecraft", registry, error)) return false;
    if (!text_equals(materials, "Classic")) return true;
    return id_table_load(table, "mccpp", registry, error);
}

// Schematica and MCEdit list the numbers that mods' blocks had in the world, each in its own way.
static bool read_mod_ids(nbt_t root, reader_t *reader, const registry_t *registry,
                         cr_error *error) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(root, "SchematicaMapping"));
         nbt_next(&cursor, &tag);)
        if (!forge_ids_add(&reader->mods, FORGE_BLOCKS, tag.name, nbt_integer(tag, -1)))
            return fail_no_memory(error);
    for (nbt_cursor_t cursor = nbt_children(nbt_find(root, "BlockIDs")); nbt_next(&cursor, &tag);) {
        int64_t number = 0;
        if (tag.name.length == 0 || !text_to_integer(tag.name, 10, &number)) continue;
        if (!forge_ids_add(&reader->mods, FORGE_BLOCKS, nbt_string(tag), number))
            return fail_no_memory(error);
    }
    id_table_add_forge(&reader->table, &reader->mods, registry);
    return true;
}

static int id_at(const reader_t *reader, int cell) {
    const int shift = (cell & 1) == reader->is_low_nibble_first ? NIBBLE_BITS : 0;
    const int added =
        byte_at(reader->added_nibbles, cell / 2) >> shift | byte_at(reader->added_bytes, cell);
    return (added & NIBBLE_MASK) << BYTE_BITS | byte_at(reader->ids, cell);
}

static bool translate_cell(reader_t *reader, registry_t *registry, int cell, state_t *state,
                           cr_error *error) {
    const int id = id_at(reader, cell);
    const int data = byte_at(reader->data, cell) & NIBBLE_MASK;
    state_t *known = &reader->known[id][data];
    if (*known == STATE_AIR && !id_table_state(&reader->table, registry, id, data, known, error))
        return false;
    *state = *known;
    return true;
}

static bool read_cells(reader_t *reader, structure_t *structure, cr_error *error) {
    const int *size = structure->size;
    for (int row = 0; row * size[AXIS_X] < reader->ids.count; row++) {
        for (block_pos_t at = {0, row / size[AXIS_Z], row % size[AXIS_Z]}; at.x < size[AXIS_X];
             at.x++) {
            state_t *state = &structure->states[structure_index(structure, at)];
            if (!translate_cell(reader, structure->registry, row * size[AXIS_X] + at.x, state,
                                error))
                return false;
        }
    }
    return structure_join_old_blocks(structure, &reader->table, error);
}

static int32_t coordinate(nbt_t entity, const char *name) {
    const int64_t value = nbt_integer(nbt_find(entity, name), -1);
    return value >= 0 && value < STRUCTURE_SIDE_LIMIT ? (int32_t)value : -1;
}

static bool read_block_entities(nbt_t list, const id_table_t *table, structure_t *structure,
                                cr_error *error) {
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entity);) {
        const block_pos_t at = {coordinate(entity, "x"), coordinate(entity, "y"),
                                coordinate(entity, "z")};
        structure_refine_old_block(structure, table, at, entity);
        const stored_tags_t stored = {nbt_string(nbt_find(entity, "id")), entity,
                                      UNKNOWN_OLD_VERSION, point_of(structure->metadata.offset)};
        if (!structure_add_block_entity(structure, at, stored, error)) return false;
    }
    return true;
}

static bool read_entities(nbt_t list, structure_t *structure, cr_error *error) {
    const point_t origin = structure_guess_entity_origin(structure, list);
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entity);) {
        point_t position;
        if (!nbt_read_point(nbt_find(entity, "Pos"), &position)) {
            structure->dropped.entities++;
            continue;
        }
        const stored_tags_t stored = {nbt_string(nbt_find(entity, "id")), entity,
                                      UNKNOWN_OLD_VERSION, origin};
        if (!structure_add_entity(structure, point_subtract(position, origin), stored, error))
            return false;
    }
    return true;
}

// MCEdit stores a number for each column. It leaves them all 0, which is ocean, if it has copied
// none. A number that Minecraft never had becomes the default biome, and counts as dropped.
static bool read_biomes(bytes_t numbers, const upgrades_t *upgrades, structure_t *structure,
                        cr_error *error) {
    bool is_used[UINT8_MAX + 1] = {false};
    for (int i = 0; i < numbers.count; i++) is_used[numbers.bytes[i]] = true;
    const int width = structure->size[AXIS_X];
    const int length = structure->size[AXIS_Z];
    const bool fits = numbers.count == (int64_t)width * length;
    biome_t ids[UINT8_MAX + 1] = {BIOME_DEFAULT};
    bool has_any = false;
    for (int number = 0; number <= UINT8_MAX; number++) {
        if (!is_used[number]) continue;
        const text_t name = upgrade_biome_number(upgrades, number);
        if (!fits || name.length == 0) {
            structure->dropped.biomes++;
            continue;
        }
        if (!biome_intern(structure->registry, name, &ids[number], error)) return false;
        has_any |= number != 0;
    }
    if (!has_any) return true;
    if (!structure_create_biomes(structure, (biome_grid_t){.shift[AXIS_Y] = WHOLE_SIDE_SHIFT},
                                 error))
        return false;
    for (int i = 0; i < biome_grid_count(&structure->biomes); i++)
        structure->biomes.ids[i % width * length + i / width] = ids[numbers.bytes[i]];
    return true;
}

bool structure_schematic_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                              cr_error *error) {
    int64_t size[AXIS_COUNT];
    if (!structure_read_sides(root, size, error)) return false;
    if (!structure_metadata_read_schematic(&structure->metadata, root, error)) return false;
    reader_t *reader = allocated(calloc(1, sizeof *reader), error);
    if (!reader) return false;
    bool ok = find_arrays(root, (int)(size[AXIS_X] * size[AXIS_Y] * size[AXIS_Z]), reader, error);
    if (ok) ok = load_table(root, &reader->table, structure->registry, error);
    if (ok) ok = read_mod_ids(root, reader, structure->registry, error);
    if (ok) ok = structure_set_size(structure, size, STATE_AIR, error);
    if (ok) ok = read_cells(reader, structure, error);
    if (ok)
        ok = read_block_entities(nbt_find(root, "TileEntities"), &reader->table, structure, error);
    if (ok) ok = read_entities(nbt_find(root, "Entities"), structure, error);
    if (ok) ok = read_biomes(find_bytes(root, "Biomes"), upgrades, structure, error);
    forge_ids_free(&reader->mods);
    free(reader);
    return ok;
}
