// The .nbt format, which Minecraft's structure block saves: a palette, and a list of blocks that
// each give their own position. A cell that the list omits is a structure void.
#include <stdlib.h>

#include "base/numbers.h"
#include "storage/anvil/palette_entry.h"
#include "storage/structure/entities.h"
#include "storage/structure/formats.h"
#include "storage/structure/regions.h"
#include "storage/structure/spatial_tags.h"
#include "storage/structure/ticks.h"

enum { BYTES_PER_BLOCK = 36 };

// A shipwreck has several palettes for the game to choose from. The first is taken.
static bool read_palette(const structure_reader_t *reader, nbt_t root, state_list_t *states,
                         cr_error *error) {
    nbt_t palette = nbt_find(root, "palette");
    if (palette.type == NBT_END) {
        const nbt_t palettes = nbt_find(root, "palettes");
        nbt_cursor_t choices = nbt_children(palettes);
        nbt_next(&choices, &palette);
        reader->structure->dropped.palettes = max_int(nbt_count(palettes) - 1, 0);
    }
    return structure_reader_read_palette(reader, palette, states, error);
}

static bool read_block(const structure_reader_t *reader, nbt_t block, const state_list_t *palette,
                       cr_error *error) {
    structure_t *structure = reader->structure;
    const block_pos_t at = structure_read_position(nbt_find(block, "pos"));
    const int64_t index = nbt_integer(nbt_find(block, "state"), NO_INDEX);
    if (!structure_holds(structure, at))
        return fail(error, CR_DAMAGED, "its pos is missing or outside the structure's size");
    if (index < 0 || index >= palette->count)
        return fail(error, CR_DAMAGED, "its state is none of the palette's %d", palette->count);
    structure->states[structure_index(structure, at)] = palette->items[index];
    const nbt_t tags = nbt_find(block, "nbt");
    if (tags.type == NBT_END) return true;
    const text_t id = nbt_string(nbt_find(tags, "id"));
    return structure_reader_add_block_entity(reader, at, id, tags, error);
}

static bool read_blocks(const structure_reader_t *reader, nbt_t blocks, const state_list_t *palette,
                        cr_error *error) {
    if (blocks.type != NBT_LIST) return fail(error, CR_DAMAGED, "it has no list of blocks");
    nbt_cursor_t cursor = nbt_children(blocks);
    nbt_t block;
    for (int i = 0; nbt_next(&cursor, &block); i++)
        if (!read_block(reader, block, palette, error)) return fail_within(error, "block %d", i);
    return true;
}

static bool read_entities(const structure_reader_t *reader, nbt_t list, cr_error *error) {
    structure_t *structure = reader->structure;
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entry);) {
        const nbt_t tags = nbt_find(entry, "nbt");
        // A passenger is in its vehicle's tags, and Minecraft also lists it with none.
        if (tags.type == NBT_COMPOUND && tags.payload[0] == NBT_END) continue;
        point_t position;
        if (!nbt_read_point(nbt_find(entry, "pos"), &position)) {
            structure->dropped.entities++;
            continue;
        }
        stored_tags_t stored = {nbt_string(nbt_find(tags, "id")), tags, reader->data_version,
                                point_of(structure->metadata.offset)};
        entity_origin_by_pos(tags, position, &stored.origin);
        if (!structure_add_entity(structure, position, stored, error)) return false;
    }
    return true;
}

bool structure_nbt_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                        cr_error *error) {
    const nbt_t stated = nbt_find(root, "size");
    if (nbt_count(stated) != AXIS_COUNT)
        return fail(error, CR_DAMAGED, "it has no size of three numbers");
    const block_pos_t corner = structure_read_position(stated);
    const int64_t size[AXIS_COUNT] = {corner.x, corner.y, corner.z};
    const bool is_from_1_10 = nbt_find(root, "version").type != NBT_END; // it had no DataVersion
    if (!structure_check_stated_size(size, error)) return false;
    if (!structure_metadata_read_nbt(&structure->metadata, root, error)) return false;
    structure_reader_t reader = {.structure = structure, .upgrades = upgrades};
    if (!structure_reader_open(&reader, nbt_find(root, "DataVersion"),
                               is_from_1_10 ? DATA_VERSION_1_10 : DATA_VERSION_1_14, error))
        return false;
    state_list_t palette = {0};
    bool ok = read_palette(&reader, root, &palette, error);
    if (ok) ok = structure_set_size(structure, size, structure->void_state, error);
    if (ok) ok = read_blocks(&reader, nbt_find(root, "blocks"), &palette, error);
    if (ok) ok = structure_reader_finish(&reader, error);
    if (ok) ok = read_entities(&reader, nbt_find(root, "entities"), error);
    if (ok) ok = structure_read_kept_regions(structure, root, error);
    free(palette.items);
    structure_reader_close(&reader);
    return ok;
}

static void put_triple(buffer_t *out, const char *name, block_pos_t values) {
    nbt_begin_list(out, name, NBT_INT, AXIS_COUNT);
    nbt_put_integer(out, NULL, NBT_INT, values.x);
    nbt_put_integer(out, NULL, NBT_INT, values.y);
    nbt_put_integer(out, NULL, NBT_INT, values.z);
}

static bool put_block_entity(const structure_writer_t *writer, int cell, buffer_t *out,
                             cr_error *error) {
    const structure_t *structure = writer->structure;
    const structure_block_entity_t *entity = structure_block_entity_at(structure, cell);
    if (!entity) return true;
    const size_t before_name = out->size;
    nbt_begin_compound(out, "nbt");
    const size_t before_tags = out->size;
    if (!structure_put_block_entity(structure, entity, structure_writer_form(writer), out, error))
        return false;
    if (out->size == before_tags) out->size = before_name;
    return true;
}

static int count_listed_cells(const structure_t *structure) {
    const int cell_count = structure_cell_count(structure);
    int count = 0;
    for (int i = 0; i < cell_count; i++) count += structure->states[i] != structure->void_state;
    return count;
}

// From the bottom up, since the game places them in this order.
static bool put_blocks(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const structure_t *structure = writer->structure;
    const int count = count_listed_cells(structure);
    if (!structure_check_file_size((size_t)count * BYTES_PER_BLOCK, error)) return false;
    nbt_begin_list(out, "blocks", count ? NBT_COMPOUND : NBT_END, count);
    const int *size = structure->size;
    const int cell_count = structure_cell_count(structure);
    for (int row = 0; row * size[AXIS_X] < cell_count; row++) {
        for (block_pos_t at = {0, row / size[AXIS_Z], row % size[AXIS_Z]}; at.x < size[AXIS_X];
             at.x++) {
            const int cell = structure_index(structure, at);
            const state_t state = structure->states[cell];
            if (state == structure->void_state) continue;
            put_triple(out, "pos", at);
            nbt_put_integer(out, "state", NBT_INT, writer->palette->index_of[state]);
            if (!put_block_entity(writer, cell, out, error)) return false;
            nbt_end_compound(out);
        }
    }
    return true;
}

static bool put_entities(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const int count = writer->structure->entities.count;
    nbt_begin_list(out, "entities", count ? NBT_COMPOUND : NBT_END, count);
    for (int i = 0; i < count; i++) {
        const structure_entity_t *entity = &writer->structure->entities.items[i];
        nbt_put_point(out, "pos", entity->position);
        put_triple(out, "blockPos", entity->cell);
        nbt_begin_compound(out, "nbt");
        if (!structure_put_entity(entity, structure_writer_form(writer), NULL, out, error))
            return false;
        nbt_end_compound(out);
    }
    return true;
}

bool structure_nbt_write(const structure_writer_t *writer, buffer_t *out, cr_error *error) {
    const int *size = writer->structure->size;
    nbt_begin_compound(out, "");
    nbt_put_integer(out, "DataVersion", NBT_INT, writer->data_version);
    put_triple(out, "size", (block_pos_t){size[AXIS_X], size[AXIS_Y], size[AXIS_Z]});
    structure_metadata_put_nbt(&writer->structure->metadata, out);
    nbt_begin_list(out, "palette", NBT_COMPOUND, writer->palette->count);
    for (int i = 0; i < writer->palette->count; i++) {
        const state_name_t name = structure_writer_spell(writer, writer->palette->states[i]);
        palette_entry_put_name(out, &name, writer->data_version);
    }
    if (!put_blocks(writer, out, error)) return false;
    if (!put_entities(writer, out, error)) return false;
    structure_put_kept_regions(writer->structure, out);
    nbt_end_compound(out);
    writer->left_out->biomes += writer->biomes.used.count;
    writer->left_out->ticks += structure_count_ticks(writer->structure);
    return true;
}
