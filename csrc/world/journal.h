// The journal of a save, which makes it atomic.
//
// In survival, items move between the player, chunks and their entities, which are in different
// files. A save that stopped half way would lose some items or double others. So the level and the
// edited chunks are first written to one file, as in a database's redo log. It is removed once they
// are in their places. If it is still there when the world is next opened for writing, they are
// written again.
#pragma once

#include "storage/store.h"

// These two run on the writer's thread. Past its size limit, no journal is written.
bool journal_write(store_t *store, const level_t *level, const chunk_snapshot_t *chunks, int count,
                   cr_error *error);
bool journal_remove(store_t *store, cr_error *error);

// Call it before any chunk is loaded. It updates the level too.
bool journal_recover(store_t *store, level_t *level, cr_error *error);
