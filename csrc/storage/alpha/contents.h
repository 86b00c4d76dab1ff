// Block entities' contents as Alpha has them: items by number, plain text and a mob's id. As with
// blocks, the numbers are those that Minecraft used up to 1.12. Safe on any thread.
#pragma once

#include "codec/nbt.h"

// The ids that Alpha never had would stop it loading the chunk.
bool alpha_holds_block_entity(nbt_t entity);

// Appends the payload of the block entity in that form, though with today's id, or nothing if Alpha
// has no such kind. `version` is the DataVersion that it follows. `lost` names the first of its
// contents that is left out, not counting the style of text, and is empty if there is none.
typedef struct {
    char text[96];
} lost_name_t;

bool alpha_put_block_entity(nbt_t entity, int version, buffer_t *out, lost_name_t *lost,
                            cr_error *error);
