// Upgrades a block entity's contents, such as items and text, from one DataVersion to a later one.
// Safe on any thread.
#pragma once

#include "codec/nbt.h"
#include "storage/upgrade/names.h"

typedef struct {
    int from; // the DataVersion that it follows; 0 for any before 1.9, and for a .schematic's
    int to;
} version_change_t;

// Appends the payload of the upgraded compound. `change.to` is `from` itself, or a later version
// from DATA_VERSION up. `entity` needs its `id`, in any version's spelling;
// its position is optional, and is kept. A mod's block entity is copied as it is.
//
// `block` is the full name, in the registry, of the block that it stands in, or NULL. That settles
// ids which later versions split, such as a trapped chest's.
//
// Nothing is appended for a kind that has become part of its block's state, as flower pots and note
// blocks did in 1.13. That is no loss.
bool upgrade_block_entity(nbt_t entity, const char *block, version_change_t change, buffer_t *out,
                          cr_error *error);

// Format 1 labelled all contents DATA_VERSION, whichever version they followed. For a block entity
// with that label, this judges the true version from the form of its tags. The result is
// DATA_VERSION unless the tags rule that out, and may be older or newer. Any other label is
// returned as it is.
bool block_entity_true_version(nbt_t entity, int label, int *version, cr_error *error);

// Appends the named tags of the block entity that a new block of this name has, with its `id` but
// no position and no end tag. False, with nothing appended, if the block has none.
bool block_entity_put_default(const upgrades_t *upgrades, const char *block, int version,
                              buffer_t *out);
