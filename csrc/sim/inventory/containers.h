// Chests, furnaces and the other block entities that hold items.
//
// Their NBT in the chunk is the truth, and a player's action is written to it at once. So a refusal
// by the world's format refuses the action, and two players see the same chest. Only the furnaces
// that are at work in the ticking area run ahead of their NBT, until a flush.
#pragma once

#include "sim/inventory/container.h"
#include "sim/simulation.h"

containers_t *containers_create(simulation_t *simulation, cr_error *error);
void containers_destroy(containers_t *containers);

// One tick of the furnaces in the ticking area.
bool containers_advance(simulation_t *simulation, cr_error *error);

// Whether the latest tick left no furnace at work.
bool containers_are_idle(const simulation_t *simulation);

// Writes what has changed into the chunks. It does not alter what later ticks do.
bool containers_flush(simulation_t *simulation, cr_error *error);

// The same for one chunk. Call it before a container's NBT is read or edited there.
bool containers_flush_chunk(simulation_t *simulation, chunk_pos_t chunk, cr_error *error);

// Forgets all that is decoded, without writing it: the chunks have been rolled back or replaced.
void containers_reset(simulation_t *simulation);

// The container in a cell as it is now, or one of kind CONTAINER_NONE.
bool containers_read(simulation_t *simulation, block_pos_t at, container_t *container,
                     cr_error *error);

// A copy of its name, which lasts until the next call.
text_t containers_keep_name(simulation_t *simulation, const container_t *container);

// Sets a block's `lit` or `open`, where the world allows it. That alone is no reason to rewrite
// another program's chunk.
bool containers_set_flag(simulation_t *simulation, block_pos_t at, const char *property, bool value,
                         cr_error *error);

// `*refusal` is NULL if container_empty would lose nothing. Otherwise it is a sentence for the
// player: the loot has not been rolled, the contents are a mod's, or nothing can be dropped here.
// Only a creative player may break the block then.
bool container_check_empty(simulation_t *simulation, block_pos_t at, const char **refusal,
                           cr_error *error);

// Call it before a container's block is replaced. It drops the contents, if there are any. A
// shulker box's go into `*carrier` instead, unless that is NULL: the box itself, as an item. Any
// other container gives the carrier its name.
bool container_empty(simulation_t *simulation, block_pos_t at, item_stack_t *carrier,
                     cr_error *error);

// Call it after a stack has been placed as a block. A container takes its name and contents.
bool container_place(simulation_t *simulation, block_pos_t at, item_stack_t placed,
                     cr_error *error);
