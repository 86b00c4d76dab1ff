// Which chunks a world has.
#pragma once

#include "world/world.h"

// Those that were asked for or touched, and all that the store's index has, finished or not. They
// come region by region, which is the order in which they are quickest to read. A file that cannot
// be listed is noted as damage, and fails the call unless `skips_damage`.
bool world_list_candidates(world_t *world, bool skips_damage, chunk_list_t *chunks,
                           cr_error *error);

// The same sorted by x and then z; and that without the unfinished ones.
bool world_list_indexed_chunks(world_t *world, chunk_list_t *chunks, cr_error *error);
bool world_list_chunks(world_t *world, chunk_list_t *chunks, cr_error *error);

// Those of them that are in memory.
bool world_list_resident_chunks(const world_t *world, chunk_list_t *chunks, cr_error *error);

// Whether world_list_chunks would list each of these.
bool world_has_chunks(world_t *world, const chunk_pos_t *chunks, int count, bool *exists,
                      cr_error *error);
