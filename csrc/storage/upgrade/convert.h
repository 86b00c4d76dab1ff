// Converts block entities and entities from any DataVersion to any from 1.18 on, up or down. Safe
// on any thread.
//
// Each function appends the payload of one compound. What the target version lacks or cannot hold
// fails with CR_REFUSED, and a message that names it and the release. A mod's entity or block
// entity is copied as it is, and so is one that already has the target's form.
#pragma once

#include "storage/upgrade/contents.h"
#include "storage/upgrade/signs.h"
#include "storage/upgrade/versions.h"

// The arguments are upgrade_block_entity's. As there, nothing is appended for a kind that the
// target version no longer needs.
bool convert_block_entity(nbt_t entity, const char *block, version_change_t change, buffer_t *out,
                          cr_error *error);

// A whole entity, with its `id` and its passengers. Before 1.9 a rider contained its mount, so the
// result may be the mount, with that one's position.
bool convert_entity(nbt_t entity, version_change_t change, buffer_t *out, cr_error *error);

// For tags of no stated version, such as a user's. They may have any release's form. If they have
// no `id`, they get that of the block's block entity. `present` is the one that they replace, or
// NBT_END. What it names is not refused, since its world may have an experiment turned on.
bool block_entity_take_form(nbt_t entity, nbt_t present, const char *block, int version,
                            buffer_t *out, cr_error *error);

// Whether two tags differ at most in the item type of an empty list, and in Minecraft's namespace
// on a name. Neither changes the meaning.
bool tags_are_equivalent(nbt_t a, nbt_t b);
