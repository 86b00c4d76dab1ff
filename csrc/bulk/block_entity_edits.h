// Sets one block's block entity, or a sign's text, from what a user gives.
#pragma once

#include "craton/editing.h"
#include "storage/upgrade/signs.h"
#include "world/world.h"

// `entity` is a compound in any version's form, or NBT_END for the empty one of the block's kind.
bool world_set_block_entity(world_t *world, block_pos_t at, nbt_t entity, cr_error *error);
bool world_set_sign(world_t *world, block_pos_t at, const cr_sign_text *text, cr_error *error);

// The lines are in UTF-8.
bool world_edit_sign(world_t *world, block_pos_t at, const sign_edit_t *edit, cr_error *error);
