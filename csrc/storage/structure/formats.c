#include "storage/structure/formats.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/anvil/palette_entry.h"
#include "storage/level/level.h"
#include "storage/structure/spatial_tags.h"
#include "storage/upgrade/versions.h"

enum { SPELLING_LIMIT = 255 };

bool structure_check_stated_size(const int64_t size[AXIS_COUNT], cr_error *error) {
    if (structure_check_size(size, error)) return true;
    const bool is_negative = size[AXIS_X] < 0 || size[AXIS_Y] < 0 || size[AXIS_Z] < 0;
    error->status = is_negative ? CR_DAMAGED : CR_UNSUPPORTED;
    return false;
}

bool structure_read_sides(nbt_t root, int64_t size[AXIS_COUNT], cr_error *error) {
    static const char *const NAMES[AXIS_COUNT] = {"Width", "Height", "Length"};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const nbt_t side = nbt_find(root, NAMES[axis]);
        size[axis] = nbt_integer(side, INT64_MIN);
        if (size[axis] == INT64_MIN) return fail(error, CR_DAMAGED, "it has no %s", NAMES[axis]);
        if (side.type == NBT_SHORT) size[axis] = (uint16_t)size[axis];
    }
    return structure_check_stated_size(size, error);
}

static int choose_version(const structure_writer_t *writer) {
    const structure_t *structure = writer->structure;
    const structure_palette_t *palette = writer->palette;
    int version = DATA_VERSION;
    for (int i = 0; i < palette->count; i++)
        version = max_int(version, state_first_version(writer->upgrades, structure->registry,
                                                       palette->states[i]));
    for (int i = 0; i < structure->block_entities.count; i++) {
        const structure_block_entity_t *entity = &structure->block_entities.items[i];
        if (structure_block_entity_stands(structure, entity))
            version = max_int(version, entity->version);
    }
    for (int i = 0; i < structure->entities.count; i++)
        version = max_int(version, structure->entities.items[i].version);
    return version;
}

bool structure_writer_open(structure_writer_t *writer, const structure_t *structure,
                           structure_losses_t *left_out, cr_error *error) {
    *writer = (structure_writer_t){structure, upgrades_get(error), .left_out = left_out,
                                   .name = text_of("Unnamed")};
    if (!writer->upgrades) return false;
    writer->palette = structure_palette(structure, error);
    if (!writer->palette) return false;
    writer->data_version = choose_version(writer);
    return biome_palette_create(structure, &writer->biomes, error);
}

void structure_writer_close(structure_writer_t *writer) {
    free(writer->palette);
    biome_palette_free(&writer->biomes);
}

state_name_t structure_writer_spell(const structure_writer_t *writer, state_t state) {
    return state_spell_for(writer->upgrades, writer->structure->registry, state,
                           writer->data_version);
}

// The box has a margin, for the entities that only reach into it.
static bool is_near(const structure_t *structure, point_t point) {
    enum { MARGIN = 2 };
    cr_box box = structure_box(structure);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        box.min[axis] -= MARGIN;
        box.size[axis] += 2 * MARGIN;
    }
    return box_holds_point(box, point);
}

point_t structure_guess_entity_origin(const structure_t *structure, nbt_t entities) {
    const point_t offset = point_of(structure->metadata.offset);
    int near_as_given = 0;
    int near_once_shifted = 0;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities); nbt_next(&cursor, &entity);) {
        point_t position;
        if (!nbt_read_point(nbt_find(entity, "Pos"), &position)) continue;
        near_as_given += is_near(structure, position);
        near_once_shifted += is_near(structure, point_subtract(position, offset));
    }
    return near_once_shifted > 0 && near_once_shifted >= near_as_given ? offset : (point_t){0};
}

static bool is_plain_word(text_t word) {
    for (size_t i = 0; i < word.length; i++)
        if ((uint8_t)word.data[i] <= ' ' || strchr("[],=", word.data[i])) return false;
    return word.length > 0 && word.length <= SPELLING_LIMIT;
}

bool structure_check_spelling(const state_name_t *name, cr_error *error) {
    bool ok = is_plain_word(name->block);
    for (int i = 0; i < name->pair_count; i++)
        ok = ok && is_plain_word(name->pairs[i].key) && is_plain_word(name->pairs[i].value);
    if (!ok)
        return fail(error, CR_DAMAGED,
                    "the name or a property of '%.*s' is empty, is longer than %d bytes, or holds "
                    "a space or one of [],=",
                    min_int((int)name->block.length, SPELLING_LIMIT), name->block.data,
                    SPELLING_LIMIT);
    return true;
}

block_pos_t structure_read_position(nbt_t tag) {
    int32_t at[AXIS_COUNT] = {-1, -1, -1};
    nbt_cursor_t cursor = nbt_children(tag);
    for (int axis = 0; nbt_count(tag) == AXIS_COUNT && axis < AXIS_COUNT; axis++) {
        nbt_t item;
        if (tag.type == NBT_INT_ARRAY)
            at[axis] =
                (int32_t)load_big_endian(nbt_array_bytes(tag) + axis * sizeof *at, sizeof *at);
        else if (nbt_next(&cursor, &item) && item.type <= NBT_INT)
            at[axis] = (int32_t)nbt_integer(item, -1);
    }
    return (block_pos_t){at[AXIS_X], at[AXIS_Y], at[AXIS_Z]};
}

void structure_put_position(buffer_t *out, const char *name, block_pos_t at) {
    const int32_t values[AXIS_COUNT] = {at.x, at.y, at.z};
    uint8_t *bytes = nbt_put_array(out, name, NBT_INT_ARRAY, AXIS_COUNT);
    for (int axis = 0; bytes && axis < AXIS_COUNT; axis++)
        store_big_endian(bytes + axis * sizeof *values, sizeof *values, (uint64_t)values[axis]);
}

bool structure_check_file_size(size_t size, cr_error *error) {
    if (size <= STRUCTURE_FILE_SIZE_LIMIT) return true;
    return fail(error, CR_UNSUPPORTED,
                "it would pass the limit of %d MiB before compression. A .schem takes a byte or "
                "two for each cell, and an .nbt 36",
                STRUCTURE_FILE_SIZE_LIMIT >> 20);
}

static bool load_old_tables(structure_reader_t *reader, cr_error *error) {
    id_table_t *ids = allocated(calloc(1, sizeof *ids), error);
    if (!ids) return false;
    bool ok = id_table_load(ids, "minecraft", reader->structure->registry, error);
    if (ok) ok = old_states_open(&reader->old_states, error);
    if (!ok) {
        free(ids);
        return false;
    }
    reader->old_ids = ids;
    return true;
}

bool structure_reader_open(structure_reader_t *reader, nbt_t stated_version, int fallback,
                           cr_error *error) {
    const int64_t stated = nbt_integer(stated_version, fallback);
    reader->data_version = stated > INT_MAX ? INT_MAX : stated < 0 ? 0 : (int)stated;
    if (reader->data_version >= VERSION_1_13) return true;
    return load_old_tables(reader, error);
}

void structure_reader_close(structure_reader_t *reader) {
    if (!reader->old_ids) return;
    old_states_close(&reader->old_states);
    free(reader->old_ids);
    reader->old_ids = NULL;
}

bool structure_reader_resolve(const structure_reader_t *reader, const state_name_t *name,
                              state_t *state, cr_error *error) {
    registry_t *registry = reader->structure->registry;
    if (!structure_check_spelling(name, error)) return false;
    if (reader->old_ids)
        return old_states_resolve(&reader->old_states, registry, name, state, error);
    return upgrade_state_name(reader->upgrades, registry, reader->data_version, name, state, error);
}

bool structure_reader_read_palette(const structure_reader_t *reader, nbt_t list,
                                   state_list_t *states, cr_error *error) {
    if (list.type != NBT_LIST) return fail(error, CR_DAMAGED, "it has no palette");
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entry);) {
        state_name_t name;
        state_t state = STATE_AIR;
        bool ok = palette_entry_read(entry, &name, error);
        if (ok) ok = structure_reader_resolve(reader, &name, &state, error);
        if (!ok) return fail_within(error, "palette entry %d", states->count);
        if (!array_push(states, state)) return fail_no_memory(error);
    }
    return true;
}

void structure_refine_old_block(structure_t *structure, const id_table_t *ids, block_pos_t at,
                                nbt_t block_entity) {
    if (!structure_holds(structure, at)) return;
    state_t *state = &structure->states[structure_index(structure, at)];
    *state = id_table_refine(ids, structure->registry, *state, block_entity);
}

bool structure_reader_add_block_entity(const structure_reader_t *reader, block_pos_t at, text_t id,
                                       nbt_t tags, cr_error *error) {
    if (reader->old_ids) structure_refine_old_block(reader->structure, reader->old_ids, at, tags);
    const stored_tags_t stored = {id, tags, reader->data_version,
                                  point_of(reader->structure->metadata.offset)};
    return structure_add_block_entity(reader->structure, at, stored, error);
}

// id_table_join needs the cells indexed [y][z][x], so they are transposed and then transposed back.
bool structure_join_old_blocks(structure_t *structure, const id_table_t *ids, cr_error *error) {
    const int count = structure_cell_count(structure);
    if (count == 0) return true;
    state_t *layers = allocated(calloc((size_t)count, sizeof *layers), error);
    if (!layers) return false;
    const int *size = structure->size;
    const int rows = size[AXIS_Y] * size[AXIS_Z];
    for (int row = 0; row < rows; row++)
        for (int x = 0; x < size[AXIS_X]; x++)
            layers[row * size[AXIS_X] + x] = structure->states[x * rows + row];
    id_table_join(ids, structure->registry, layers, size[AXIS_X], size[AXIS_Y], size[AXIS_Z]);
    for (int row = 0; row < rows; row++)
        for (int x = 0; x < size[AXIS_X]; x++)
            structure->states[x * rows + row] = layers[row * size[AXIS_X] + x];
    free(layers);
    return true;
}

bool structure_reader_finish(const structure_reader_t *reader, cr_error *error) {
    if (!reader->old_ids) return true;
    return structure_join_old_blocks(reader->structure, reader->old_ids, error);
}
