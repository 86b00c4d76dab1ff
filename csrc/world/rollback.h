// Undoes changes: all those since the last save, or those of one bulk edit that failed.
#pragma once

#include "world/world.h"

// A world with no folder goes back to how it was made. Generated land that has been stored stays.
void world_rollback(world_t *world);

typedef struct {
    chunk_pos_t chunk;
    uint8_t flags;
    block_column_t *blocks; // NULL if the chunk had no unsaved edits, or once it is spilled
} undo_entry_t;

// Each chunk as it was before a bulk edit reached it. Only one with unsaved edits needs a copy,
// since any other can be loaded or generated again.
struct undo_log {
    ARRAY_OF(undo_entry_t) entries;
    int spilled_count; // the entries before this one hold no columns
    size_t bytes;      // of the columns that the others hold
};

// Until the log is ended, every visited chunk is recorded in it. None may be visited twice.
void undo_log_begin(world_t *world, undo_log_t *log);
bool undo_log_note(world_t *world, int slot, cr_error *error);

// Moves its columns to the spill file. This must come before any edited chunk is evicted.
bool undo_log_spill(world_t *world, cr_error *error);

// Undoing cannot fail, so it also works once memory or the disk has run out.
void undo_log_end(world_t *world, bool undoes);
