// Lists the chunks that a world has, whether in its store, in memory or in its spill file.
#pragma once

#include "world/world.h"

// Every chunk that was requested or edited, and every one that the store lists, finished or not.
// They come region by region, which is the quickest order to read them in. A file that cannot be
// listed is recorded as damage, and fails the call unless `skips_damage`.
bool world_list_candidates(world_t *world, bool skips_damage, chunk_list_t *chunks,
                           cr_error *error);

// The same chunks, sorted by x and then z. The second function leaves out the unfinished ones.
bool world_list_indexed_chunks(world_t *world, chunk_list_t *chunks, cr_error *error);
bool world_list_chunks(world_t *world, chunk_list_t *chunks, cr_error *error);

// The lowest and the highest coordinates of those of world_list_chunks, unless there are none. It
// reads only the outermost chunks.
bool world_find_bounds(world_t *world, bool *has_chunks, chunk_pos_t *low, chunk_pos_t *high,
                       cr_error *error);

// Only the chunks that are in memory.
bool world_list_resident_chunks(const world_t *world, chunk_list_t *chunks, cr_error *error);

// Whether world_list_chunks would list each of these.
bool world_has_chunks(world_t *world, const chunk_pos_t *chunks, int count, bool *exists,
                      cr_error *error);
