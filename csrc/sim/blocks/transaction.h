// One edit and all that follows from it, worked out before any of it touches the world. So an edit
// can still be refused at the end, and each cell is written, relit and remeshed once.
#pragma once

#include "content/block/behaviour/cell_ref.h"
#include "sim/blocks/tick_scheduling.h"
#include "sim/event.h"
#include "world/world.h"

typedef struct {
    block_pos_t at;
    state_t state;
    state_choice_t kept; // what reactions may not change
    bool has_dropped;
} transaction_cell_t;

// A cell that has yet to react to a change on one of its sides.
typedef struct {
    block_pos_t at;
    int side;
} neighbour_update_t;

// It points into itself, so it must stay where it was started.
typedef struct {
    world_t *world;
    block_getter_t around;
    block_pos_t origin;
    ARRAY_OF(transaction_cell_t) cells; // in the order of their first change
    map_t cell_by_offset;
    ARRAY_OF(neighbour_update_t) notices;
    int settled_count;             // of the notices
    tick_requests_t tick_requests; // cells that will get a pending tick
    sim_events_t *events;          // or NULL
    int earlier_event_count;
    // The world moves by itself: a state that it cannot hold is left out instead of refusing the
    // whole, and meshes may come a frame late.
    bool is_automatic;
    chunk_pos_t last_chunk;            // that was read, since most reads are near the one before
    const block_column_t *last_column; // or NULL
    cr_error failure;                  // the first
} transaction_t;

void transaction_begin(transaction_t *transaction, world_t *world, block_pos_t origin,
                       sim_events_t *events);

// Chunks are loaded or generated as they are looked at, but only a changed one joins the world.
// Outside the world, and in a damaged chunk, there is air that cannot be changed.
cell_ref_t transaction_cell_at(transaction_t *transaction, block_pos_t at);
bool transaction_can_change(transaction_t *transaction, block_pos_t at);

// `given` has a bit for each property of the site's state that must stay. False if it is left out.
bool transaction_change(transaction_t *transaction, cell_ref_t site, uint16_t given);

// Takes the block away, and leaves any water that it stood in.
void transaction_remove(transaction_t *transaction, cell_ref_t site);

// For taking the ticks that are due in a chunk that has blocks. NULL if memory ran out.
block_column_t *transaction_edit_ticks(transaction_t *transaction, chunk_pos_t chunk);

// Gives a cell that has not changed another tick, if it could move.
void transaction_schedule_tick(transaction_t *transaction, block_pos_t at);

// Lets the neighbours of the changed cells react, and theirs in turn.
void transaction_update_neighbours(transaction_t *transaction);

// Writes the changes if they are `wanted`, with pending ticks for whatever they set moving, and
// frees the transaction.
bool transaction_end(transaction_t *transaction, bool wanted, cr_error *error);

static inline block_pos_t cell_position_of(cell_ref_t site) {
    return (block_pos_t){site.at[AXIS_X], site.at[AXIS_Y], site.at[AXIS_Z]};
}
