// An edit transaction: one block edit and all of its consequences, computed before any of it is
// written to the world.
//
// Changes collect in an overlay, a hash map from position to new state, and reads check the overlay
// before the world. Each change queues a neighbour update for the adjacent cells. An update may
// change its cell in turn (a fence connects, a torch loses its support), which queues more, until
// the queue is empty. Only then is the overlay committed or discarded. So an edit can still be
// refused at the end, and each cell is written, relit and remeshed once.
#pragma once

#include "content/block/behaviour/cell_ref.h"
#include "content/item/loot.h"
#include "sim/blocks/tick_scheduling.h"
#include "sim/simulation.h"

typedef struct {
    block_pos_t at;
    state_t state;
    state_choice_t choice; // the properties that neighbour updates must preserve
    bool was_removed;
    int destroyed; // the first of the cell's entries in `destroyed`, from 1; or 0

    // Set by drops_release.
    state_t before;
    int first_drop; // where its drops may start among its chunk's entities, from 1; or 0
} transaction_cell_t;

// A block whose loot is owed.
typedef struct {
    block_pos_t at;
    loot_roll_t loot;
} destroyed_block_t;

// A cell that has yet to react to a change on one of its sides.
typedef struct {
    block_pos_t at;
    int side;
} neighbour_update_t;

// `getter` points back to the transaction, so it must not be moved or copied.
typedef struct {
    world_t *world;
    simulation_t *simulation;           // NULL outside a game, where nothing drops
    block_getter_t getter;              // reads the world as if the changes had been made
    block_pos_t origin;                 // the keys of `cell_by_offset` are relative to it
    ARRAY_OF(transaction_cell_t) cells; // in the order of their first change
    map_t cell_by_offset;
    ARRAY_OF(destroyed_block_t) destroyed; // only in survival
    player_t *miner;                       // or NULL
    const char *refusal; // a sentence that says why a container was not removed, or NULL
    ARRAY_OF(neighbour_update_t) updates;
    int applied_count;             // how many of `updates` have run
    tick_requests_t tick_requests; // cells that will get a pending tick
    sim_events_t *events;          // or NULL
    int first_event; // those from this index on are dropped if the transaction is discarded
    // Set for block ticks, which no player asked for. A state that the world's format cannot store
    // is then skipped instead of failing the transaction, and remeshing may be a frame late.
    bool is_automatic;
    chunk_pos_t last_chunk;            // a one-entry cache, since most reads are in the same chunk
    const block_column_t *last_column; // or NULL
    cr_error failure;                  // the first error; later reads give air
} transaction_t;

void transaction_begin(transaction_t *transaction, world_t *world, simulation_t *simulation,
                       block_pos_t origin);

// Chunks are loaded or generated when they are read, but only a changed one becomes part of the
// saved world. Cells outside the world or in a damaged chunk read as air, and cannot be changed.
cell_ref_t transaction_cell_at(transaction_t *transaction, block_pos_t at);
bool transaction_can_change(transaction_t *transaction, block_pos_t at);

// Whether the world's format, and the chunk's version, can store the cell's `state`.
bool transaction_can_hold(transaction_t *transaction, cell_ref_t cell);

// Sets the cell to its `state`. `given` has a bit for each property that neighbour updates must
// preserve. A block that water takes the place of is washed away, and drops its loot in survival.
// Returns false if the change was skipped.
bool transaction_change(transaction_t *transaction, cell_ref_t cell, uint16_t given);

// Removes the block. A waterlogged one leaves water behind. In survival, a container whose contents
// would be lost stays.
void transaction_remove(transaction_t *transaction, cell_ref_t cell);

// The same, and in survival the block drops its loot for that tool, which may be ITEM_NONE. No tool
// is needed to harvest it, so stone that is blown up drops cobblestone. Of a door, a bed or a tall
// plant, only the half that goes first drops anything.
void transaction_destroy(transaction_t *transaction, cell_ref_t cell, item_t tool);

// The same for a block that breaks by itself. In survival, that is reported as an event.
void transaction_collapse(transaction_t *transaction, cell_ref_t cell);

// Returns a writable column from which to take due ticks, or NULL if memory ran out. The chunk must
// have blocks.
block_column_t *transaction_edit_ticks(transaction_t *transaction, chunk_pos_t chunk);

// Schedules a tick for an unchanged cell, if it could move.
void transaction_schedule_tick(transaction_t *transaction, block_pos_t at);

// Schedules a tick of any kind. If the cell already has one of that kind, it keeps its delay.
void transaction_schedule(transaction_t *transaction, block_pos_t at, tick_kind_t kind,
                          int game_ticks);

// Runs the queued neighbour updates, and those that they cause, until none is left.
void transaction_update_neighbours(transaction_t *transaction);

// With `commit`, writes the changes and schedules ticks for the cells that can now move. In a game,
// replaced containers spill their contents, and the loot drops. Frees the transaction either way.
bool transaction_end(transaction_t *transaction, bool commit, cr_error *error);

static inline block_pos_t cell_position_of(cell_ref_t cell) {
    return (block_pos_t){cell.at[AXIS_X], cell.at[AXIS_Y], cell.at[AXIS_Z]};
}
