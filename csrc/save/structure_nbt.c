// What Minecraft's structure block saves: a palette, and a list of blocks that each give their own
// place. A cell that the list omits is a structure void.
#include <stdlib.h>

#include "save/level.h"
#include "save/palette_entry.h"
#include "save/structure_formats.h"

typedef ARRAY_OF(state_t) state_list_t;

// A shipwreck has several palettes for the game to choose from. The first is taken.
static bool read_palette(nbt_t root, const upgrades_t *upgrades, int data_version,
                         registry_t *registry, state_list_t *states, cr_error *error) {
    nbt_t palette = nbt_find(root, "palette");
    nbt_cursor_t choices = nbt_children(nbt_find(root, "palettes"));
    if (palette.type == NBT_END) nbt_next(&choices, &palette);
    if (palette.type != NBT_LIST) return fail(error, CR_DAMAGED, "it has no palette");
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(palette); nbt_next(&cursor, &entry);) {
        state_name_t name;
        state_t state = STATE_AIR;
        if (!palette_entry_read(entry, &name, error) || !structure_check_spelling(&name, error) ||
            !upgrade_state_name(upgrades, registry, data_version, &name, &state, error))
            return fail_within(error, "palette entry %d", states->count);
        if (!array_push(states, state)) return fail_no_memory(error);
    }
    return true;
}

static bool read_block(nbt_t block, const state_list_t *palette, structure_t *structure,
                       cr_error *error) {
    const block_pos_t at = structure_read_position(nbt_find(block, "pos"));
    const int64_t index = nbt_integer(nbt_find(block, "state"), NO_INDEX);
    if (!structure_holds(structure, at))
        return fail(error, CR_DAMAGED, "its pos is missing or outside the structure's size");
    if (index < 0 || index >= palette->count)
        return fail(error, CR_DAMAGED, "its state is none of the palette's %d", palette->count);
    structure->states[structure_index(structure, at)] = palette->items[index];
    const nbt_t tags = nbt_find(block, "nbt");
    return tags.type == NBT_END ||
           structure_add_block_entity(structure, at, nbt_string(nbt_find(tags, "id")), tags, error);
}

static bool read_blocks(nbt_t blocks, const state_list_t *palette, structure_t *structure,
                        cr_error *error) {
    if (blocks.type != NBT_LIST) return fail(error, CR_DAMAGED, "it has no list of blocks");
    nbt_cursor_t cursor = nbt_children(blocks);
    nbt_t block;
    for (int i = 0; nbt_next(&cursor, &block); i++)
        if (!read_block(block, palette, structure, error)) return fail_within(error, "block %d", i);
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
    structure->dropped.entities = nbt_count(nbt_find(root, "entities"));
    int data_version = 0;
    state_list_t palette = {0};
    const bool ok =
        structure_read_data_version(root, is_from_1_10 ? 0 : DATA_VERSION_1_14, &data_version,
                                    error) &&
        structure_check_stated_size(size, error) &&
        read_palette(root, upgrades, data_version, structure->registry, &palette, error) &&
        structure_set_size(structure, size, structure->void_state, error) &&
        read_blocks(nbt_find(root, "blocks"), &palette, structure, error);
    free(palette.items);
    return ok;
}

static void put_triple(buffer_t *out, const char *name, block_pos_t values) {
    nbt_begin_list(out, name, NBT_INT, AXIS_COUNT);
    nbt_put_integer(out, NULL, NBT_INT, values.x);
    nbt_put_integer(out, NULL, NBT_INT, values.y);
    nbt_put_integer(out, NULL, NBT_INT, values.z);
}

static void put_block(const structure_t *structure, block_pos_t at, int index, buffer_t *out) {
    put_triple(out, "pos", at);
    nbt_put_integer(out, "state", NBT_INT, index);
    const int found =
        map_get(&structure->block_entity_by_cell, (uint64_t)structure_index(structure, at));
    if (found != MAP_ABSENT &&
        structure_entity_stands(structure, &structure->block_entities.items[found])) {
        nbt_t tags = structure->block_entities.items[found].tags;
        tags.name = text_of("nbt");
        nbt_put_copy(out, tags);
    }
    nbt_end_compound(out);
}

// From the bottom up, since the game places them in this order.
static bool put_blocks(const structure_t *structure, const structure_palette_t *palette,
                       buffer_t *out, cr_error *error) {
    const int *size = structure->size;
    const int cell_count = structure_cell_count(structure);
    buffer_t items = {0};
    int count = 0;
    bool ok = true;
    for (int row = 0; ok && row * size[AXIS_X] < cell_count; row++) {
        for (block_pos_t at = {0, row / size[AXIS_Z], row % size[AXIS_Z]}; at.x < size[AXIS_X];
             at.x++) {
            const state_t state = structure->states[structure_index(structure, at)];
            if (state == structure->void_state) continue;
            put_block(structure, at, palette->index_of[state], &items);
            count++;
        }
        ok = structure_check_file_size(items.size, error);
    }
    if (ok) nbt_put_compounds(out, "blocks", &items, count);
    buffer_free(&items);
    return ok;
}

bool structure_nbt_write(const structure_t *structure, const structure_palette_t *palette,
                         buffer_t *out, cr_error *error) {
    const int *size = structure->size;
    nbt_begin_compound(out, "");
    nbt_put_integer(out, "DataVersion", NBT_INT, DATA_VERSION);
    put_triple(out, "size", (block_pos_t){size[AXIS_X], size[AXIS_Y], size[AXIS_Z]});
    nbt_begin_list(out, "palette", NBT_COMPOUND, palette->count);
    for (int i = 0; i < palette->count; i++)
        palette_entry_put(out, structure->registry, palette->states[i]);
    if (!put_blocks(structure, palette, out, error)) return false;
    nbt_begin_list(out, "entities", NBT_END, 0);
    nbt_end_compound(out);
    return true;
}
