#include "stream/paste.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "block/rotation.h"
#include "save/foreign_tags.h"
#include "stream/cells.h"
#include "stream/edit.h"

typedef struct {
    const structure_t *structure;
    cr_box box;
    int quarter_turns;
    int min_y;

    // By the structure's state id.
    bool is_pasted[STATE_LIMIT];
    state_t becomes[STATE_LIMIT];
} paster_t;

cr_box paste_box(const structure_t *structure, paste_t paste) {
    const int *size = structure->size;
    const bool is_across = paste.quarter_turns & 1;
    return (cr_box){
        {paste.corner.x, paste.corner.y, paste.corner.z},
        {size[is_across ? AXIS_Z : AXIS_X], size[AXIS_Y], size[is_across ? AXIS_X : AXIS_Z]}};
}

// Where a cell of a box of this size lies once the box has turned.
static block_pos_t turned_cell(block_pos_t at, const int size[AXIS_COUNT], int quarter_turns) {
    const int last_x = size[AXIS_X] - 1;
    const int last_z = size[AXIS_Z] - 1;
    switch (quarter_turns % QUARTER_TURNS) {
    case 1: return (block_pos_t){last_z - at.z, at.y, at.x};
    case 2: return (block_pos_t){last_x - at.x, at.y, last_z - at.z};
    case 3: return (block_pos_t){at.z, at.y, last_x - at.x};
    default: return at;
    }
}

// The structure's state for a place in the world.
static state_t source_state(const paster_t *paster, block_pos_t at) {
    const int32_t *corner = paster->box.min;
    const block_pos_t in_box = {at.x - corner[AXIS_X], at.y - corner[AXIS_Y],
                                at.z - corner[AXIS_Z]};
    const block_pos_t source =
        turned_cell(in_box, paster->box.size, QUARTER_TURNS - paster->quarter_turns);
    return paster->structure->states[structure_index(paster->structure, source)];
}

// A pack's block that has no state for the new direction stays as it is.
static bool resolve_turned(registry_t *registry, const state_name_t *name, int quarter_turns,
                           state_t *state, cr_error *error) {
    const state_name_t turned = state_name_turned(*name, quarter_turns);
    if (state_resolve(registry, &turned, UNKNOWN_REFUSED, state, error)) return true;
    if (state_resolve(registry, name, UNKNOWN_REFUSED, state, error) &&
        *state < registry->defined_state_count)
        return true;
    return state_resolve(registry, &turned, UNKNOWN_KEPT, state, error);
}

static bool choose_states(world_t *world, bool skips_air, paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    structure_palette_t *palette = structure_palette(structure, error);
    bool ok = palette != NULL;
    for (int i = 0; ok && i < palette->count; i++) {
        const state_t state = palette->states[i];
        const bool is_air = structure->registry->stature[state] == STATURE_AIR;
        if (state == structure->void_state || (skips_air && is_air)) continue;
        const state_name_t name = state_spell(structure->registry, state);
        paster->is_pasted[state] = true;
        ok = resolve_turned(world->registry, &name, paster->quarter_turns, &paster->becomes[state],
                            error) &&
             world_check_holds(world, paster->becomes[state], error);
    }
    free(palette);
    return ok;
}

static void paste_section(void *context, const overlap_t *part, state_t states[SECTION_CELLS]) {
    const paster_t *paster = context;
    FOR_EACH_ROW (row, part) {
        for (int k = 0; k < row.count; k++) {
            const state_t source =
                source_state(paster, (block_pos_t){row.x, row.y + paster->min_y, row_z(row, k)});
            if (paster->is_pasted[source]) states[row_cell(row, k)] = paster->becomes[source];
        }
    }
}

static bool paste_block_entities(const world_t *world, const paster_t *paster, chunk_pos_t chunk,
                                 block_column_t *column, bool *changed, cr_error *error) {
    const structure_t *structure = paster->structure;
    const int32_t *corner = paster->box.min;
    buffer_t items = {0};
    int count = 0;
    for (int i = 0; i < structure->block_entities.count; i++) {
        const structure_entity_t *entity = &structure->block_entities.items[i];
        const block_pos_t at = turned_cell(entity->at, structure->size, paster->quarter_turns);
        if (!chunk_equals(chunk, chunk_at(corner[AXIS_X] + at.x, corner[AXIS_Z] + at.z)) ||
            !structure_entity_stands(structure, entity))
            continue;
        nbt_put_integer(&items, "x", NBT_INT, corner[AXIS_X] + at.x);
        nbt_put_integer(&items, "y", NBT_INT, corner[AXIS_Y] + at.y);
        nbt_put_integer(&items, "z", NBT_INT, corner[AXIS_Z] + at.z);
        nbt_put_payload(&items, entity->tags);
        count++;
    }
    *changed |= count > 0;
    const bool ok = block_entities_add(column, world->registry, world->level.extent,
                                       (block_entity_list_t){&items, count, DATA_VERSION}, error);
    buffer_free(&items);
    return ok;
}

static bool paste_chunk(world_t *world, int slot, void *context, cr_error *error) {
    paster_t *paster = context;
    const cr_cells cells = cells_of_box(paster->box);
    const overlap_t part = overlap_at(world, slot, &cells);
    bool changed = false;
    chunk_edit_t edit;
    bool ok =
        world_begin_edit(world, slot, &edit) &&
        block_column_rewrite(edit.blocks, world->registry, &part, paste_section, paster, &changed);
    // Ending the edit drops the block entities of the changed cells, so the new ones come after.
    ok &= world_end_edit(world, &edit);
    ok = ok ? paste_block_entities(world, paster, world->chunks.position[slot], edit.blocks,
                                   &changed, error)
            : fail_no_memory(error);
    if (changed) world_note_bulk_edit(world, slot);
    return ok;
}

bool world_paste(world_t *world, const structure_t *structure, paste_t paste, cr_error *error) {
    paster_t *paster = allocated(calloc(1, sizeof *paster), error);
    if (!paster) return false;
    paster->structure = structure;
    paster->box = paste_box(structure, paste);
    paster->quarter_turns = paste.quarter_turns;
    paster->min_y = world->level.extent.min_y;
    const cr_cells cells = cells_of_box(paster->box);
    const visit_t pasting = {.visitor = paste_chunk, .context = paster};
    const bool ok = choose_states(world, paste.skips_air, paster, error) &&
                    world_edit_cells(world, &cells, pasting, error);
    free(paster);
    return ok;
}
