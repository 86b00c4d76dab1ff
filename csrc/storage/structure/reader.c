#include "storage/structure/reader.h"

#include <limits.h>
#include <stdlib.h>

#include "storage/structure/formats.h"
#include "storage/upgrade/versions.h"

static bool load_old_tables(structure_reader_t *reader, cr_error *error) {
    id_table_t *ids = allocated(calloc(1, sizeof *ids), error);
    if (!ids) return false;
    if (!id_table_load(ids, "minecraft", reader->structure->registry, error) ||
        !old_states_open(&reader->old_states, error)) {
        free(ids);
        return false;
    }
    reader->old_ids = ids;
    return true;
}

bool structure_reader_open(structure_reader_t *reader, nbt_t root, int fallback, cr_error *error) {
    const int64_t stated = nbt_integer(nbt_find(root, "DataVersion"), fallback);
    reader->data_version = stated > INT_MAX ? INT_MAX : stated < 0 ? 0 : (int)stated;
    return reader->data_version >= VERSION_1_13 || load_old_tables(reader, error);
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

void structure_refine_old_block(structure_t *structure, const id_table_t *ids, block_pos_t at,
                                nbt_t block_entity) {
    if (!structure_holds(structure, at)) return;
    state_t *state = &structure->states[structure_index(structure, at)];
    *state = id_table_refine(ids, structure->registry, *state, block_entity);
}

bool structure_reader_add_block_entity(const structure_reader_t *reader, block_pos_t at, text_t id,
                                       nbt_t tags, cr_error *error) {
    if (reader->old_ids) structure_refine_old_block(reader->structure, reader->old_ids, at, tags);
    return structure_add_block_entity(reader->structure, at, id, tags, reader->data_version, error);
}

// The rules for joining want the cells indexed [y][z][x].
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
