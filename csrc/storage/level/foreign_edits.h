// Noticing what Minecraft or an editor did to one of Craton's worlds.
//
// A world's height must be known when it opens, and another program may have built beyond it. So a
// save notes a digest of each region's header, and only the regions that no longer match are read.
#pragma once

#include "base/map.h"
#include "storage/region/region.h"

// The map is by the key of a region's position. False if memory ran out.
bool region_digests_note(map_t *digests, chunk_pos_t any_chunk, const uint8_t header[HEADER_SIZE]);
void region_digests_put(buffer_t *out, const char *name, const map_t *digests);

// Raises the level's extent and data version to those of the chunks that others have changed, and
// fills `digests` with those of all the regions. Format 1 has no digests, so there a region counts
// as changed if its newest chunk is not Craton's, or else with `is_thorough`.
bool find_foreign_edits(const store_t *store, bool is_thorough, level_t *level, map_t *digests,
                        cr_error *error);
