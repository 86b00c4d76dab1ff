// Chests, furnaces and the other block entities that hold items.
//
// Their NBT in the chunk is the truth, but for those that are open or cooking. Those are decoded,
// and are written back by a flush.
#pragma once

#include "sim/simulation.h"

containers_t *containers_create(simulation_t *simulation, cr_error *error);
void containers_destroy(containers_t *containers);

// One tick of the furnaces in the ticking area.
bool containers_advance(simulation_t *simulation, cr_error *error);

// Writes what has changed into the chunks. It does not alter what later ticks do.
bool containers_flush(simulation_t *simulation, cr_error *error);

// Forgets all that is decoded, without writing it: the chunks have been rolled back or replaced.
void containers_reset(simulation_t *simulation);

// Call it before a container's block is replaced. It drops the contents, if there are any. A
// shulker box's go into `*carrier` instead, unless that is NULL: the box itself, as an item.
bool container_empty(simulation_t *simulation, block_pos_t at, item_stack_t *carrier,
                     cr_error *error);

// Call it after a stack has been placed as a block. A container takes its name and contents.
bool container_place(simulation_t *simulation, block_pos_t at, item_stack_t placed,
                     cr_error *error);
