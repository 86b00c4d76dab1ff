#include "bulk/paste.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "bulk/block_entities.h"
#include "content/block/behaviour/rotation.h"
#include "storage/anvil/block_entities.h"
#include "world/edit.h"

typedef struct {
    const structure_t *structure;
    cr_box box;
    int quarter_turns;
    int min_y;

    // By the structure's state id.
    bool is_pasted[STATE_LIMIT];
    state_t world_state[STATE_LIMIT];

    // Each chunk's block entities, as a linked list of indices into the structure's.
    map_t first_entity_by_chunk;
    int *next_entity; // MAP_ABSENT after the last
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

// The index in the structure of the cell that goes to a place in the world.
static int source_index(const paster_t *paster, block_pos_t at) {
    const int32_t *corner = paster->box.min;
    const block_pos_t in_box = {at.x - corner[AXIS_X], at.y - corner[AXIS_Y],
                                at.z - corner[AXIS_Z]};
    const block_pos_t source =
        turned_cell(in_box, paster->box.size, QUARTER_TURNS - paster->quarter_turns);
    return structure_index(paster->structure, source);
}

// A pack's block that has no state for the new direction stays as it is.
static bool resolve_turned(registry_t *registry, const state_name_t *name, int quarter_turns,
                           state_t *state, cr_error *error) {
    const state_name_t turned = state_name_rotated(*name, quarter_turns);
    if (state_resolve(registry, &turned, UNKNOWN_REFUSED, state, error)) return true;
    const bool is_known = state_resolve(registry, name, UNKNOWN_REFUSED, state, error);
    if (is_known && *state < registry->defined_state_count) return true;
    return state_resolve(registry, &turned, UNKNOWN_KEPT, state, error);
}

static bool choose_states(world_t *world, bool skips_air, paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    structure_palette_t *palette = structure_palette(structure, error);
    bool ok = palette != NULL;
    for (int i = 0; ok && i < palette->count; i++) {
        const state_t state = palette->states[i];
        const bool is_air = structure->registry->height_class[state] == HEIGHT_CLASS_AIR;
        if (state == structure->void_state || (skips_air && is_air)) continue;
        const state_name_t name = state_name_of(structure->registry, state);
        paster->is_pasted[state] = true;
        ok = resolve_turned(world->registry, &name, paster->quarter_turns,
                            &paster->world_state[state], error);
        if (ok) ok = world_check_holds(world, paster->world_state[state], error);
    }
    free(palette);
    return ok;
}

// However the structure is turned, a step in the world is a fixed step in its array.
static void paste_section(void *context, const overlap_t *part, state_t states[SECTION_CELLS]) {
    const paster_t *paster = context;
    const block_pos_t low = {part->low[AXIS_X], part->low[AXIS_Y] + paster->min_y,
                             part->low[AXIS_Z]};
    const int first = source_index(paster, low);
    const int step_x = source_index(paster, block_beside(low, FACE_EAST)) - first;
    const int step_y = source_index(paster, block_beside(low, FACE_UP)) - first;
    const int step_z = source_index(paster, block_beside(low, FACE_SOUTH)) - first;
    // The inner loop follows the structure's z, along which its cells are adjacent.
    const bool is_across = paster->quarter_turns & 1;
    const int inner_count = part->count[is_across ? AXIS_X : AXIS_Z];
    const int outer_count = part->count[is_across ? AXIS_Z : AXIS_X];
    const int inner_step = is_across ? step_x : step_z;
    const int outer_step = is_across ? step_z : step_x;
    const int inner_cells = is_across ? 1 : SECTION_SIZE;
    const int outer_cells = is_across ? SECTION_SIZE : 1;
    const state_t *sources = &paster->structure->states[first];
    state_t *corner = &states[cell_index(low.x, part->low[AXIS_Y], low.z)];
    for (int i = 0; i < outer_count; i++) {
        for (int j = 0; j < part->count[AXIS_Y]; j++) {
            const state_t *from = &sources[i * outer_step + j * step_y];
            state_t *to = &corner[i * outer_cells + j * PLANE_CELLS];
            for (int k = 0; k < inner_count; k++) {
                const state_t source = from[k * inner_step];
                if (paster->is_pasted[source]) to[k * inner_cells] = paster->world_state[source];
            }
        }
    }
}

static block_pos_t place_in_world(const paster_t *paster, const structure_entity_t *entity) {
    const int32_t *corner = paster->box.min;
    const block_pos_t at = turned_cell(entity->at, paster->structure->size, paster->quarter_turns);
    return (block_pos_t){corner[AXIS_X] + at.x, corner[AXIS_Y] + at.y, corner[AXIS_Z] + at.z};
}

static bool group_entities_by_chunk(paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    const int count = structure->block_entities.count;
    paster->next_entity = allocated(calloc((size_t)count + 1, sizeof *paster->next_entity), error);
    if (!paster->next_entity) return false;
    for (int i = count - 1; i >= 0; i--) {
        const structure_entity_t *entity = &structure->block_entities.items[i];
        if (!structure_entity_stands(structure, entity)) continue;
        const block_pos_t at = place_in_world(paster, entity);
        const uint64_t chunk = chunk_key(chunk_at(at.x, at.z));
        paster->next_entity[i] = map_get(&paster->first_entity_by_chunk, chunk);
        if (!map_put(&paster->first_entity_by_chunk, chunk, i)) return fail_no_memory(error);
    }
    return true;
}

static bool is_pasted_over(const void *context, block_pos_t at) {
    const paster_t *paster = context;
    const int32_t place[AXIS_COUNT] = {at.x, at.y, at.z};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int64_t within = (int64_t)place[axis] - paster->box.min[axis];
        if (within < 0 || within >= paster->box.size[axis]) return false;
    }
    return paster->is_pasted[paster->structure->states[source_index(paster, at)]];
}

static bool put_entity(const paster_t *paster, int index, int version, buffer_t *payloads,
                       int *count, cr_error *error) {
    const structure_entity_t *entity = &paster->structure->block_entities.items[index];
    const block_pos_t at = place_in_world(paster, entity);
    const size_t before_position = payloads->size;
    nbt_put_integer(payloads, "x", NBT_INT, at.x);
    nbt_put_integer(payloads, "y", NBT_INT, at.y);
    nbt_put_integer(payloads, "z", NBT_INT, at.z);
    const size_t before_tags = payloads->size;
    if (!structure_entity_put(entity, version, payloads, error)) return false;
    if (payloads->size == before_tags) payloads->size = before_position;
    else ++*count;
    return true;
}

// A pasted block has the structure's block entity or none, so an empty chest stays empty.
static bool paste_block_entities(const world_t *world, const paster_t *paster, chunk_pos_t chunk,
                                 block_column_t *column, bool *changed, cr_error *error) {
    const int count_before = nbt_count(block_entities_of(column));
    if (!block_entities_remove_if(column, is_pasted_over, paster)) return fail_no_memory(error);
    *changed |= nbt_count(block_entities_of(column)) != count_before;

    const int first = map_get(&paster->first_entity_by_chunk, chunk_key(chunk));
    buffer_t payloads = {0};
    block_entity_list_t added = {.payloads = &payloads};
    for (int i = first; i != MAP_ABSENT; i = paster->next_entity[i])
        added.version = max_int(added.version, paster->structure->block_entities.items[i].version);
    bool ok = true;
    for (int i = first; ok && i != MAP_ABSENT; i = paster->next_entity[i])
        ok = put_entity(paster, i, added.version, &payloads, &added.count, error);
    *changed |= added.count > 0;
    if (ok) ok = world_add_block_entities(world, column, added, error);
    buffer_free(&payloads);
    return ok;
}

static bool paste_chunk(world_t *world, int slot, void *context, cr_error *error) {
    paster_t *paster = context;
    const cr_cells cells = cells_of_box(paster->box);
    const overlap_t part = overlap_at(world, slot, &cells);
    bool changed = false;
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit, error);
    if (ok &&
        !block_column_rewrite(edit.blocks, world->registry, &part, paste_section, paster, &changed))
        ok = fail_no_memory(error);
    // Ending the edit drops the block entities of the changed cells, so the new ones come after.
    ok &= world_end_edit(world, &edit, error);
    if (ok)
        ok = paste_block_entities(world, paster, world->chunks.position[slot], edit.blocks,
                                  &changed, error);
    if (changed) world_note_bulk_edit(world, slot);
    return ok;
}

bool world_paste(world_t *world, const structure_t *structure, paste_t paste, cr_error *error) {
    assert(paste.quarter_turns >= 0 && paste.quarter_turns < QUARTER_TURNS);
    paster_t *paster = allocated(calloc(1, sizeof *paster), error);
    if (!paster) return false;
    paster->structure = structure;
    paster->box = paste_box(structure, paste);
    paster->quarter_turns = paste.quarter_turns;
    paster->min_y = world->extent.min_y;
    const cr_cells cells = cells_of_box(paster->box);
    const visit_t pasting = {.visitor = paste_chunk, .context = paster};
    bool ok = choose_states(world, paste.skips_air, paster, error);
    if (ok) ok = group_entities_by_chunk(paster, error);
    if (ok) ok = world_edit_cells(world, &cells, pasting, error);
    map_free(&paster->first_entity_by_chunk);
    free(paster->next_entity);
    free(paster);
    return ok;
}
