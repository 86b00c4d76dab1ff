#include "stream/copy.h"

#include <stdlib.h>

#include "block/state_name.h"
#include "save/foreign_tags.h"
#include "stream/visit.h"

// Changes the cells from the ids of `registry` to the structure's own.
static bool adopt_states(structure_t *structure, const registry_t *registry, cr_error *error) {
    state_t *own = allocated(calloc(STATE_LIMIT, sizeof *own), error);
    bool ok = own != NULL;
    const int count = structure_cell_count(structure);
    for (int i = 0; ok && i < count; i++) {
        const state_t state = structure->states[i];
        if (state != STATE_AIR && own[state] == STATE_AIR) {
            const state_name_t name = state_spell(registry, state);
            ok = state_resolve(structure->registry, &name, UNKNOWN_KEPT, &own[state], error);
        }
        structure->states[i] = own[state];
    }
    free(own);
    return ok;
}

typedef struct {
    structure_t *structure;
    cr_box box;
} copier_t;

static bool copy_block_entities(world_t *world, int slot, void *context, cr_error *error) {
    const copier_t *copier = context;
    if (!world->chunks.blocks[slot]) return true;
    const int32_t *corner = copier->box.min;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(world->chunks.blocks[slot]));
         nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (!block_entity_position(entity, &at) || !extent_holds(world->level.extent, at.y) ||
            !chunk_equals(chunk_at(at.x, at.z), world->chunks.position[slot]))
            continue;
        at = (block_pos_t){at.x - corner[AXIS_X], at.y - corner[AXIS_Y], at.z - corner[AXIS_Z]};
        if (structure_holds(copier->structure, at) &&
            !structure_add_block_entity(copier->structure, at, nbt_string(nbt_find(entity, "id")),
                                        entity, error))
            return false;
    }
    return true;
}

structure_t *world_copy(world_t *world, cr_box box, cr_error *error) {
    const int64_t size[AXIS_COUNT] = {box.size[AXIS_X], box.size[AXIS_Y], box.size[AXIS_Z]};
    structure_t *structure = structure_create(error);
    if (structure && structure_set_size(structure, size, STATE_AIR, error) &&
        world_read_blocks(world, box, structure->states, error) &&
        adopt_states(structure, world->registry, error) &&
        world_scan_box(world, &box, STAGE_BLOCKS, copy_block_entities, &(copier_t){structure, box},
                       error))
        return structure;
    structure_destroy(structure);
    return NULL;
}
