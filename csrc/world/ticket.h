// Tickets decide which chunks are resident. A ticket asks that the chunks within a radius reach a
// stage of the pipeline, and nothing evicts them, or the neighbours that the stage needs, while it
// does. Each player and each view has its own, so none can evict another's land.
//
// A chunk that no ticket covers is only cached. It goes when the cache is over its limit, or when a
// player moves on (world/eviction.h).
#pragma once

#include "world/pipeline.h"

// A callback for errors that do not stop the game. Zeroed, it ignores them.
typedef struct {
    void (*report)(const cr_error *fault, void *context);
    void *context;
} fault_reporter_t;

static inline void report_fault(fault_reporter_t reporter, const cr_error *fault) {
    if (reporter.report) reporter.report(fault, reporter.context);
}

enum { TICKET_RADIUS_LIMIT = 64 };

typedef struct {
    int radius;     // in chunks, from 1
    bool is_square; // instead of a circle
    stage_t stage;
    bool explores;             // the chunks become part of the world, to be listed and saved
    fault_reporter_t reporter; // receives each damaged chunk once
} ticket_def_t;

struct ticket {
    ticket_t *next; // in the world's list
    world_t *world;
    ticket_def_t def;
    chunk_pos_t centre;
    chunk_list_t offsets; // from the centre, nearest first
    int met_count;        // this many of the offsets are known to be at the stage
    map_t reported;       // damaged chunks
};

// Nothing is loaded until the ticket is advanced or waited for.
ticket_t *ticket_add(world_t *world, ticket_def_t def, chunk_pos_t centre, cr_error *error);
void ticket_remove(ticket_t *ticket);
void ticket_move(ticket_t *ticket, chunk_pos_t centre);

// Starts work on the nearest chunks that need it, and never waits. True if none does.
bool ticket_advance(ticket_t *ticket);
bool ticket_wait(ticket_t *ticket, cr_error *error);

static inline chunk_pos_t ticket_chunk(const ticket_t *ticket, int index) {
    const chunk_pos_t offset = ticket->offsets.items[index];
    return chunk_offset(ticket->centre, offset.x, offset.z);
}

// Whether any of a chunk can be within `radius` chunks of an eye in the centre one.
bool offset_is_within(chunk_pos_t offset, int radius);

bool tickets_cover(const world_t *world, chunk_pos_t chunk);

// The same for every slot of the chunk table, in time linear in the number of tickets. It returns a
// new array, or NULL if memory ran out.
bool *tickets_find_covered(const world_t *world);

// For a chunk that has lost its blocks or its light. The tickets that cover it ask for it again.
void tickets_recheck(world_t *world, chunk_pos_t chunk);
