// Gives the id that an item, entity, block entity or structure has in 1.21.1, without upgrading the
// rest of it. What that version lacks, and a mod's, keeps its own id. Safe on any thread.
//
// Each function replaces the contents of `id` with a full name. `version` is the DataVersion that
// the compound follows.
#pragma once

#include "codec/nbt.h"
#include "storage/ids/forge.h"

// The tags of a stack that decide its id. The last two may be NBT_END.
typedef struct {
    nbt_t id, damage, tag;
    int version;
} stored_item_t;

// `forge` may be NULL.
bool look_up_item_id(const stored_item_t *item, const forge_ids_t *forge, buffer_t *id,
                     cr_error *error);

// Quick tests: whether the result is certainly the stored id, for a stack with no damage value, and
// whether `tag` may affect it.
bool item_id_is_current(text_t id, int version);
bool item_id_depends_on_tag(const stored_item_t *item);

bool look_up_entity_id(nbt_t entity, int version, buffer_t *id, cr_error *error);

// False if this stored id alone decides the result, whatever the version.
bool entity_id_depends_on_tags(text_t stored_id);

bool look_up_block_entity_id(nbt_t entity, buffer_t *id, cr_error *error);

// Takes a structure's start.
bool look_up_structure_id(nbt_t start, int version, buffer_t *id, cr_error *error);
