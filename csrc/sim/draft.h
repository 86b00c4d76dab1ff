// One edit and all that follows from it, worked out before any of it touches the world. So an edit
// can still be refused at the end, and each cell is written, relit and remeshed once.
#pragma once

#include "block/site.h"
#include "stream/world.h"

typedef struct {
    block_pos_t at;
    state_t state;
    choice_t kept; // what reactions may not change
    bool has_dropped;
} draft_cell_t;

// A cell that has yet to react to a change on one of its sides.
typedef struct {
    block_pos_t at;
    int side;
} draft_notice_t;

// It points into itself, so it must stay where it was started.
typedef struct {
    world_t *world;
    surroundings_t around;
    block_pos_t origin;
    ARRAY_OF(draft_cell_t) cells; // in the order of their first change
    map_t cell_by_offset;
    ARRAY_OF(draft_notice_t) notices;
    cr_error failure; // the first
} draft_t;

void draft_start(draft_t *draft, world_t *world, block_pos_t origin);

// Chunks are loaded or generated as they are looked at, but only a changed one joins the world.
// Outside the world, and in a damaged chunk, there is air that cannot be changed.
site_t draft_site(draft_t *draft, block_pos_t at);
bool draft_can_change(draft_t *draft, block_pos_t at);

// `given` has a bit for each property of the site's state that must stay.
void draft_change(draft_t *draft, site_t site, uint16_t given);

// Takes the block away, and leaves any water that it stood in.
void draft_remove(draft_t *draft, site_t site);

// Lets the neighbours of the changed cells react, and theirs in turn.
void draft_settle(draft_t *draft);

// Writes the changes if they are `wanted`, and frees the draft.
bool draft_finish(draft_t *draft, bool wanted, cr_error *error);

static inline block_pos_t site_position(site_t site) {
    return (block_pos_t){site.at[AXIS_X], site.at[AXIS_Y], site.at[AXIS_Z]};
}
