// Changing blocks, and everything that must follow: light, running jobs, the next save, and
// the world's listeners.
#pragma once

#include "world/world.h"

// The block's chunk must be resident, and y within the world. Where the light around it is known,
// it is updated and the views are remeshed before this returns; otherwise both are left for later.
bool world_set_block(world_t *world, block_pos_t at, state_t state, cr_error *error);

typedef struct {
    block_pos_t at;
    state_t state;
} cell_change_t;

// Fails if the world's format, or the chunk's version, cannot hold the change. The chunk must be
// resident.
bool world_check_change(const world_t *world, cell_change_t change, cr_error *error);

// world_set_block for many distinct cells. It reorders `changes`. Each chunk is relit and remeshed
// once. REMESH_ON_WORKERS is for what the world does by itself, which wakes no chunk.
bool world_set_blocks(world_t *world, cell_change_t *changes, int count, remesh_t remesh,
                      cr_error *error);

// A chunk's column, for changing how it ticks and nothing else. NULL if memory ran out.
block_column_t *world_edit_ticks(world_t *world, int slot);

// Takes ownership of the column. NULL makes the chunk a missing one, until it is unloaded.
void world_replace_chunk(world_t *world, int slot, block_column_t *column);

typedef struct {
    block_column_t *blocks; // safe to write
    const block_column_t *before;
    chunk_pos_t chunk;
} chunk_edit_t;

// Call these before and after any change to a chunk's blocks, so that replaced blocks lose their
// block entities. An edit must be ended even if it failed to begin, and `error` is then left alone.
// Either may refuse the edit, which the caller must then undo, as world_edit_cells does.
bool world_begin_edit(world_t *world, int slot, chunk_edit_t *edit, cr_error *error);
bool world_end_edit(world_t *world, chunk_edit_t *edit, cr_error *error);

// Call after a change to many of a chunk's blocks. Light and meshes around it are recomputed later.
void world_note_bulk_edit(world_t *world, int slot);

// Call after a change to only a chunk's block entities.
void world_note_contents_edit(world_t *world, int slot);

// Drops a chunk's light, so that it is computed afresh when it is next wanted.
void world_forget_light(world_t *world, int slot);

// Marks the resident chunks around one as unsaved, since the light stored with them is out of date.
void world_outdate_stored_light(world_t *world, chunk_pos_t middle);

// Drops the record that a chunk is missing or unreadable, so that it is looked for again.
void world_forget_gap(world_t *world, int slot);

// Does that for the chunks that had I/O errors, but not for those with damaged contents.
void world_retry_failed_reads(world_t *world);

// Drops a chunk with its unsaved changes, so that it is loaded or generated afresh.
void world_discard_chunk(world_t *world, chunk_pos_t chunk);
