// Downgrades block entities' contents to Alpha's form: items by number, plain text, and a spawner's
// mob by its old id. As with blocks, the numbers are those that Minecraft used up to 1.12. Safe on
// any thread.
#pragma once

#include "codec/nbt.h"

// Whether Alpha has this kind of block entity. Any other would stop it from loading the chunk.
bool alpha_holds_block_entity(nbt_t entity);

// The name of an item or tag that was left out.
typedef struct {
    char text[96];
} lost_name_t;

// Appends the block entity's payload in Alpha's form, though with today's id. It appends nothing if
// Alpha has no such kind. `version` is the DataVersion that the block entity follows. `lost` names
// the first of its contents that is left out, not counting the style of text, and is empty if there
// is none.
bool alpha_put_block_entity(nbt_t entity, int version, buffer_t *out, lost_name_t *lost,
                            cr_error *error);
