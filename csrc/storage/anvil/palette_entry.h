// Reads and writes a block state as an entry in the palette of a chunk or structure.
#pragma once

#include "codec/nbt.h"
#include "content/block/state_name.h"

// Since 26.3 an entry may be a bare name. In a list that also has compounds, it is wrapped in one.
nbt_t palette_entry_unwrap(nbt_t entry);

// {Name, Properties}, or since 26.3 a name or {id, properties}. The parts point into the NBT.
bool palette_entry_read(nbt_t entry, state_name_t *name, cr_error *error);

// Appends an item of a list of compounds, in that DataVersion's form. The name is from
// state_spell_for.
void palette_entry_put_name(buffer_t *out, const state_name_t *name, int data_version);

// The same for DATA_VERSION.
void palette_entry_put(buffer_t *out, const registry_t *registry, state_t state);
