// Deletes chunks. Until the next save, the store only counts them as missing, so a rollback brings
// them back. A world that has a generator makes such a chunk afresh when it is next touched.
#pragma once

#include "world/world.h"

// A chunk that the world lacks is skipped. After a failure, none has been deleted.
bool world_delete_chunks(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error);

static inline bool world_has_unsaved_deletions(const world_t *world) {
    return world->store && world->store->deleted->count > 0;
}

// Removes the deleted chunks from the files. No write may be under way.
bool world_save_deletions(world_t *world, cr_error *error);

// No job may be under way.
void world_undo_deletions(world_t *world);
