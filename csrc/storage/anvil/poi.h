// Points of interest: Minecraft's index of the beds, work stations, bells and portals in a chunk.
// Villagers and travellers find these blocks only through it. A record in poi/ has a list of them
// for each section. Minecraft builds the list of a section that has none, or that is not `Valid`.
#pragma once

#include "storage/anvil/block_entities.h"

// A bit for each of the column's sections that the record has a list for.
uint64_t poi_sections(nbt_t record, extent_t extent);

// Appends a record that has no lists.
void poi_put_empty(buffer_t *out);

// Appends the record with the lists of these sections brought into line with the blocks. Appends
// nothing if they are already. `record` is NBT_END if there is none yet, and a new one then gets
// `version`.
void poi_put_updated(buffer_t *out, nbt_t record, placed_column_t placed, chunk_pos_t chunk,
                     uint64_t sections, int version);
