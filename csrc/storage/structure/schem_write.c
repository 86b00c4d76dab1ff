#include <stdlib.h>

#include "base/numbers.h"
#include "storage/structure/entities.h"
#include "storage/structure/regions.h"
#include "storage/structure/schem.h"
#include "storage/structure/spatial_tags.h"
#include "storage/structure/ticks.h"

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

// It appends FINAL_NAMES to `root_tags`, if that is needed.
static bool put_palette(const structure_writer_t *writer, buffer_t *out, buffer_t *root_tags,
                        cr_error *error) {
    nbt_begin_compound(out, "Palette");
    buffer_t text = {0};
    name_map_t keys = {0};
    ARRAY_OF(int32_t) final_names = {0};
    bool ok = true;
    for (int i = 0; ok && i < writer->palette->count; i++) {
        const state_name_t name = structure_writer_spell(writer, writer->palette->states[i]);
        ok = put_palette_entry(&name, i, &keys, &text, out);
        if (ok && name.is_final) ok = array_push(&final_names, i);
    }
    nbt_end_compound(out);
    if (final_names.count > 0)
        nbt_put_ints(root_tags, FINAL_NAMES, final_names.items, final_names.count);
    free(final_names.items);
    name_map_free(&keys);
    buffer_free(&text);
    if (!ok || root_tags->failed) return fail_no_memory(error);
    return true;
}

// Returns the end of what it wrote.
static uint8_t *store_varint(uint8_t *bytes, int value) {
    for (; value >= VARINT_CONTINUES; value >>= VARINT_BITS)
        *bytes++ = (uint8_t)(value | VARINT_CONTINUES);
    *bytes++ = (uint8_t)value;
    return bytes;
}

// Begins an array of varints, and returns where its bytes start.
static size_t begin_varints(buffer_t *out, const char *name) {
    nbt_put_array(out, name, NBT_BYTE_ARRAY, 0);
    return out->size;
}

// The array's length, which is known only now, stands just before its bytes.
static void end_varints(buffer_t *out, size_t start) {
    if (!out->failed)
        store_big_endian(out->data + start - sizeof(int32_t), sizeof(int32_t), out->size - start);
}

static void put_varints(const uint16_t *values, int count, buffer_t *out) {
    uint8_t *next = buffer_extend(out, (size_t)count * VARINT_SIZE_LIMIT);
    if (!next) return;
    for (int i = 0; i < count; i++) next = store_varint(next, values[i]);
    out->size = (size_t)(next - out->data);
}

static void put_cells(const structure_writer_t *writer, const char *name, buffer_t *out) {
    const structure_t *structure = writer->structure;
    const uint16_t *index_of = writer->palette->index_of;
    const int width = structure->size[AXIS_X];
    const int rows = width == 0 ? 0 : structure_cell_count(structure) / width;
    const size_t start = begin_varints(out, name);
    uint16_t *band = calloc((size_t)width * BAND_ROWS + 1, sizeof *band);
    out->failed |= band == NULL;
    for (int row = 0; band && row < rows; row += BAND_ROWS) {
        const int row_count = min_int(BAND_ROWS, rows - row);
        for (int x = 0; x < width; x++) {
            const state_t *cells = &structure->states[x * rows + row];
            for (int k = 0; k < row_count; k++) band[k * width + x] = index_of[cells[k]];
        }
        put_varints(band, row_count * width, out);
    }
    free(band);
    end_varints(out, start);
}

static void put_biome_palette(const structure_writer_t *writer, const char *name, buffer_t *out) {
    nbt_begin_compound(out, name);
    for (int i = 0; i < writer->biomes.used.count; i++) {
        const char *biome = writer->structure->registry->biome_names[writer->biomes.used.items[i]];
        nbt_put_integer(out, biome_spell_for(writer->upgrades, biome, writer->data_version),
                        NBT_INT, i);
    }
    nbt_end_compound(out);
}

// Those of the layers from `lowest_y` up.
static void put_biome_cells(const structure_writer_t *writer, const char *name, int lowest_y,
                            buffer_t *out) {
    const structure_t *structure = writer->structure;
    const int *size = structure->size;
    const size_t start = begin_varints(out, name);
    for (int row = lowest_y * size[AXIS_Z]; row < size[AXIS_Y] * size[AXIS_Z]; row++) {
        uint8_t *next = buffer_extend(out, (size_t)size[AXIS_X] * VARINT_SIZE_LIMIT);
        if (!next) return;
        for (block_pos_t at = {0, row / size[AXIS_Z], row % size[AXIS_Z]}; at.x < size[AXIS_X];
             at.x++)
            next = store_varint(next, writer->biomes.index_of[structure_biome_at(structure, at)]);
        out->size = (size_t)(next - out->data);
    }
    end_varints(out, start);
}

static void put_biomes(const structure_writer_t *writer, buffer_t *out) {
    const structure_t *structure = writer->structure;
    if (!structure->biomes.ids) return;
    const bool is_nested = writer->schem_version == NEWEST_SCHEM_VERSION;
    if (!is_nested) {
        nbt_put_integer(out, "BiomePaletteMax", NBT_INT, writer->biomes.used.count);
        put_biome_palette(writer, "BiomePalette", out);
        put_biome_cells(writer, "BiomeData", structure->size[AXIS_Y] - 1, out);
        if (!structure_biomes_vary_with_height(structure)) return;
    }
    nbt_begin_compound(out, is_nested ? "Biomes" : CELL_BIOMES);
    put_biome_palette(writer, "Palette", out);
    put_biome_cells(writer, "Data", 0, out);
    nbt_end_compound(out);
}

// Appends the Id and the other tags, and ends the entry.
static void put_own_tags(const structure_writer_t *writer, const buffer_t *payload, buffer_t *out) {
    const bool is_wrapped = writer->schem_version == NEWEST_SCHEM_VERSION;
    const nbt_t tags = nbt_compound_in(payload);
    nbt_put_text(out, "Id", nbt_string(nbt_find(tags, "id")));
    if (is_wrapped) nbt_begin_compound(out, "Data");
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(tags); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, "id")) nbt_put_copy(out, tag);
    if (is_wrapped) nbt_end_compound(out);
    nbt_end_compound(out);
}

static bool put_block_entities(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const structure_t *structure = writer->structure;
    buffer_t items = {0};
    buffer_t payload = {0};
    int count = 0;
    bool ok = true;
    for (int i = 0; ok && i < structure->block_entities.count; i++) {
        const structure_block_entity_t *entity = &structure->block_entities.items[i];
        if (!structure_block_entity_stands(structure, entity)) continue;
        payload.size = 0;
        ok = structure_put_block_entity(structure, entity, structure_writer_form(writer), &payload,
                                        error);
        if (!ok || payload.size == 0) continue;
        structure_put_position(&items, "Pos", entity->at);
        put_own_tags(writer, &payload, &items);
        count++;
    }
    nbt_put_compounds(out, "BlockEntities", &items, count);
    buffer_free(&payload);
    buffer_free(&items);
    return ok;
}

// In version 2, an entity's one Pos is that in the world, as WorldEdit has it.
static bool put_entities(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const int count = writer->structure->entities.count;
    if (count > 0 && writer->schem_version == USUAL_SCHEM_VERSION)
        nbt_put_integer(out, WORLD_POSITIONS, NBT_BYTE, 1);
    nbt_begin_list(out, "Entities", count ? NBT_COMPOUND : NBT_END, count);
    buffer_t payload = {0};
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        const structure_entity_t *entity = &writer->structure->entities.items[i];
        if (writer->schem_version == NEWEST_SCHEM_VERSION)
            nbt_put_point(out, "Pos", entity->position);
        payload.size = 0;
        ok = structure_put_entity(entity, structure_writer_form(writer), NULL, &payload, error);
        if (ok) put_own_tags(writer, &payload, out);
    }
    buffer_free(&payload);
    return ok;
}

static bool put_blocks(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const bool is_nested = writer->schem_version == NEWEST_SCHEM_VERSION;
    if (is_nested) nbt_begin_compound(out, "Blocks");
    else nbt_put_integer(out, "PaletteMax", NBT_INT, writer->palette->count);
    buffer_t root_tags = {0};
    bool ok = put_palette(writer, out, &root_tags, error);
    put_cells(writer, is_nested ? "Data" : "BlockData", out);
    if (ok) ok = put_block_entities(writer, out, error);
    if (is_nested) nbt_end_compound(out);
    buffer_append(out, root_tags.data, root_tags.size);
    buffer_free(&root_tags);
    return ok;
}

bool structure_schem_write(const structure_writer_t *common, buffer_t *out, cr_error *error) {
    const structure_t *structure = common->structure;
    structure_writer_t writer = *common;
    if (writer.schem_version == 0) writer.schem_version = USUAL_SCHEM_VERSION;
    for (int i = 0; i < writer.biomes.used.count; i++) {
        const char *biome = structure->registry->biome_names[writer.biomes.used.items[i]];
        writer.data_version =
            max_int(writer.data_version, biome_first_version(writer.upgrades, biome));
    }
    const bool is_wrapped = writer.schem_version == NEWEST_SCHEM_VERSION;
    if (is_wrapped) nbt_begin_compound(out, "");
    nbt_begin_compound(out, "Schematic");
    nbt_put_integer(out, "Version", NBT_INT, writer.schem_version);
    nbt_put_integer(out, "DataVersion", NBT_INT, writer.data_version);
    nbt_put_integer(out, "Width", NBT_SHORT, structure->size[AXIS_X]);
    nbt_put_integer(out, "Height", NBT_SHORT, structure->size[AXIS_Y]);
    nbt_put_integer(out, "Length", NBT_SHORT, structure->size[AXIS_Z]);
    structure_metadata_put_schem(&structure->metadata, writer.schem_version, out);
    if (!put_blocks(&writer, out, error)) return false;
    if (!put_entities(&writer, out, error)) return false;
    put_biomes(&writer, out);
    structure_put_kept_regions(structure, out);
    nbt_end_compound(out);
    if (is_wrapped) nbt_end_compound(out);
    writer.left_out->ticks += structure_count_ticks(structure);
    return true;
}
