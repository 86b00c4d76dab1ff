// Tick scheduling: decides which cells need a block tick after a change in or beside them.
#pragma once

#include "chunk/ticks.h"
#include "content/block/behaviour/cell_ref.h"

typedef struct {
    block_pos_t at;
    tick_kind_t kind;
    int delay; // in game ticks
} tick_request_t;

typedef ARRAY_OF(tick_request_t) tick_requests_t;

// Adds a request if the cell could fall or flow. Returns false if memory ran out.
bool request_tick(tick_requests_t *list, cell_ref_t cell);

// Whether a falling block could take the cell below.
bool has_room_to_fall(cell_ref_t cell);
