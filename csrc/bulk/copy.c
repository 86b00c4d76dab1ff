#include "bulk/copy.h"

#include <stdlib.h>

#include "bulk/block_entities.h"
#include "bulk/read.h"
#include "content/block/state_name.h"

// Changes the cells' states from the ids of `registry` to those of the structure's own registry.
static bool translate_states(structure_t *structure, const registry_t *registry, cr_error *error) {
    state_t *own_id = allocated(calloc(STATE_LIMIT, sizeof *own_id), error);
    bool ok = own_id != NULL;
    const int count = structure_cell_count(structure);
    for (int i = 0; ok && i < count; i++) {
        const state_t state = structure->states[i];
        if (state != STATE_AIR && own_id[state] == STATE_AIR) {
            const state_name_t name = state_name_of(registry, state);
            ok = state_resolve(structure->registry, &name, UNKNOWN_KEPT, &own_id[state], error);
        }
        structure->states[i] = own_id[state];
    }
    free(own_id);
    return ok;
}

typedef struct {
    structure_t *structure;
    cr_box box;
} copier_t;

static bool copy_block_entity(void *context, block_pos_t at, nbt_t entity, int version,
                              cr_error *error) {
    const copier_t *copier = context;
    const int32_t *corner = copier->box.min;
    at = (block_pos_t){at.x - corner[AXIS_X], at.y - corner[AXIS_Y], at.z - corner[AXIS_Z]};
    return structure_add_block_entity(copier->structure, at, nbt_string(nbt_find(entity, "id")),
                                      entity, version, error);
}

static bool copy_box(world_t *world, cr_box box, structure_t *structure, cr_error *error) {
    const int64_t size[AXIS_COUNT] = {box.size[AXIS_X], box.size[AXIS_Y], box.size[AXIS_Z]};
    const cr_cells cells = cells_of_box(box);
    if (!structure_set_size(structure, size, STATE_AIR, error)) return false;
    if (!world_read(world, &cells, &(cr_arrays){.blocks = structure->states}, error)) return false;
    if (!translate_states(structure, world->registry, error)) return false;
    return world_visit_block_entities(world, &cells, copy_block_entity, &(copier_t){structure, box},
                                      error);
}

structure_t *world_copy(world_t *world, cr_box box, cr_error *error) {
    structure_t *structure = structure_create(error);
    if (!structure) return NULL;
    if (copy_box(world, box, structure, error)) return structure;
    structure_destroy(structure);
    return NULL;
}
