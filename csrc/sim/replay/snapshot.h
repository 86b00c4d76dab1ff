// A snapshot: the whole state of a game, to go back to.
//
// Taking one copies no blocks. It listens to the world, and takes a reference to a chunk's column
// just before the chunk is first changed, or loses its edits. Columns are copied on write, so
// whatever it holds stays as it was.
#pragma once

#include "sim/replay/record_state.h"

typedef struct {
    chunk_pos_t chunk;
    const block_column_t *blocks; // NULL if the chunk was missing
    bool is_current;              // the world has not changed it since
} held_chunk_t;

typedef struct cr_snapshot {
    listener_t listener;
    world_t *world;
    ARRAY_OF(game_state_t) states; // by player
    ARRAY_OF(held_chunk_t) chunks; // every other chunk is still as it was
    map_t index_by_chunk;
    bool is_incomplete; // it could not keep a chunk that was about to change
} snapshot_t;

// It belongs to the world, and may outlast the simulation.
snapshot_t *snapshot_take(const simulation_t *simulation, cr_error *error);
void snapshot_destroy(snapshot_t *snapshot);
void snapshots_destroy_all(world_t *world);

// Restored chunks count as edited. A restore that fails part of the way can be tried again.
bool snapshot_restore(snapshot_t *snapshot, simulation_t *simulation, cr_error *error);

// The rest is for snapshot_bytes.c. This creates a snapshot with no players and no chunks.
snapshot_t *snapshot_create(world_t *world, cr_error *error);

// Takes a reference to the blocks, unless the chunk is held already. False if memory ran out.
bool snapshot_hold(snapshot_t *snapshot, held_chunk_t held);

const held_chunk_t *snapshot_find(const snapshot_t *snapshot, chunk_pos_t chunk);
bool snapshot_check_complete(const snapshot_t *snapshot, cr_error *error);
