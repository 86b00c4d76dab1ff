// What the parts of a paste share. paste.c has the blocks and block entities, and calls the rest.
#pragma once

#include "bulk/paste/chunk_groups.h"
#include "storage/structure/structure.h"
#include "storage/structure/uuids.h"
#include "world/world.h"

typedef struct {
    const structure_t *structure;
    cr_box box;            // that it fills in the world
    placement_t placement; // from the structure to the world
    int min_y;

    // However the structure is turned, a step in the world is a fixed step in its cells.
    block_pos_t first_cell; // the one that goes to the box's lowest corner
    block_pos_t step_x, step_z;

    // By the structure's state id.
    bool is_pasted[STATE_LIMIT];
    state_t world_state[STATE_LIMIT];

    biome_t *world_biome; // by the structure's id, or NULL if no biomes are pasted
    chunk_groups_t block_entities;
    chunk_groups_t ticks;

    // The entities are ready beforehand, since they refer to one another across chunks.
    chunk_groups_t entities;
    buffer_t entity_payloads;
    size_t *entity_starts; // of each payload, and then the end of the last
    int entity_version;
    uuid_renewal_t uuids;
} paster_t;

// The structure's cell that goes to a place in the world.
static inline block_pos_t paster_source(const paster_t *paster, block_pos_t at) {
    const int x = at.x - paster->box.min[AXIS_X];
    const int z = at.z - paster->box.min[AXIS_Z];
    return (block_pos_t){paster->first_cell.x + x * paster->step_x.x + z * paster->step_z.x,
                         at.y - paster->box.min[AXIS_Y],
                         paster->first_cell.z + x * paster->step_x.z + z * paster->step_z.z};
}

static inline block_pos_t paster_target(const paster_t *paster, block_pos_t cell) {
    return point_cell(place_cell(paster->placement, point_of(cell)));
}

static inline state_t paster_state(const paster_t *paster, block_pos_t cell) {
    return paster->structure->states[structure_index(paster->structure, cell)];
}

// Each part is prepared once, and then pasted into each chunk, whose column must be safe to write.

bool prepare_biomes(world_t *world, paster_t *paster, cr_error *error);
bool paste_biomes(const paster_t *paster, chunk_pos_t chunk, block_column_t *column, bool *changed,
                  cr_error *error);

bool prepare_ticks(paster_t *paster, cr_error *error);
bool paste_ticks(const world_t *world, const paster_t *paster, chunk_pos_t chunk,
                 block_column_t *column, bool *changed, cr_error *error);

bool prepare_entities(world_t *world, paster_t *paster, cr_error *error);
bool paste_entities(world_t *world, const paster_t *paster, int slot, bool *changed,
                    cr_error *error);
