// The entities that are simulated: dropped items and lit TNT.
//
// Those of the ticking area are decoded into pools, and are written back into their chunks by a
// flush. An entity of any other type stays in its chunk's NBT, untouched.
#pragma once

#include "content/entity/types.h"
#include "sim/simulation.h"

entities_t *entities_create(simulation_t *simulation, cr_error *error);
void entities_destroy(entities_t *entities);

// One tick in the ticking area, in which players also pick up what they touch.
bool entities_advance(simulation_t *simulation, cr_error *error);

// Decodes the ticking area's entities, as a tick does first. Call it to see them without a tick.
bool entities_load(simulation_t *simulation, cr_error *error);

// Call it after a tick. If it is true, further ticks would change no entity, until a block or a
// rule changes or a player comes near. An item that is growing old is not idle.
bool entities_are_idle(const simulation_t *simulation);

// Writes what has changed into the chunks. It does not alter what later ticks do.
bool entities_flush(simulation_t *simulation, cr_error *error);

// Empties the pools without writing them: the chunks have been rolled back or replaced.
void entities_reset(simulation_t *simulation);

// Of all in the ticking area, for a replay to detect divergence. Call it after a tick.
uint64_t entities_hash(const simulation_t *simulation);

// Whether the cell's chunk can store entities. Where it cannot, nobody may drop anything.
bool entities_can_exist_at(const simulation_t *simulation, block_pos_t at);

// Each of these empties the stack, unless it fails or entities cannot exist there. The first
// scatters it as a broken block does, the second throws it ahead of the player, and the third lets
// it fall around a player who has died.
bool entities_drop_from_block(simulation_t *simulation, block_pos_t at, item_stack_t *stack,
                              cr_error *error);
bool entities_throw(simulation_t *simulation, const player_t *player, item_stack_t *stack,
                    cr_error *error);
bool entities_scatter(simulation_t *simulation, const player_t *player, item_stack_t *stack,
                      cr_error *error);

// Adds lit TNT in the cell, and CR_EVENT_FUSE. The caller removes the block.
bool entities_light_tnt(simulation_t *simulation, block_pos_t at, cr_error *error);

// What a renderer needs to know of one entity.
typedef struct {
    entity_kind_t kind;
    double position[AXIS_COUNT]; // the middle of its base
    double age;                  // in ticks, from any start
    uint32_t seed;               // constant, and different for each, to vary their motion
    item_stack_t stack;          // of an item
    double fuse;                 // of TNT: the ticks that are left
} entity_pose_t;

typedef ARRAY_OF(entity_pose_t) entity_poses_t;

// Replaces the list's contents. `fraction` goes from 0 at the previous tick to 1 at the latest.
// False if memory ran out.
bool entities_list_poses(const simulation_t *simulation, double fraction, entity_poses_t *poses);
