#include "world/ticket.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "world/progress.h"

// How many unfinished chunks get their jobs started in one go.
enum { LOOKAHEAD_PER_ADVANCE = 64, LOOKAHEAD_WHILE_WAITING = 512 };

enum { MIN_CHUNKS_FOR_PROGRESS = 2048 }; // progress is reported only for more chunks than this

bool offset_is_within(chunk_pos_t offset, int radius) {
    const int64_t dx = max_int(abs(offset.x) - 1, 0);
    const int64_t dz = max_int(abs(offset.z) - 1, 0);
    return dx * dx + dz * dz < (int64_t)radius * radius;
}

static int compare_offsets(const void *a, const void *b) {
    const chunk_pos_t *first = a;
    const chunk_pos_t *second = b;
    return first->x * first->x + first->z * first->z - second->x * second->x -
           second->z * second->z;
}

static bool list_offsets(chunk_list_t *offsets, int radius, bool is_square) {
    const int side = 2 * radius + 1;
    if (!array_reserve(offsets, side * side)) return false;
    for (int i = 0; i < side * side; i++) {
        const chunk_pos_t offset = {i % side - radius, i / side - radius};
        if (is_square || offset_is_within(offset, radius))
            offsets->items[offsets->count++] = offset;
    }
    assert(offsets->count > 0);
    qsort(offsets->items, (size_t)offsets->count, sizeof *offsets->items, compare_offsets);
    return true;
}

ticket_t *ticket_add(world_t *world, ticket_def_t def, chunk_pos_t centre, cr_error *error) {
    if (def.radius < 1 || def.radius > TICKET_RADIUS_LIMIT) {
        error_set(error, CR_BAD_ARGUMENT, "the view distance must be from 1 to %d chunks, not %d",
                  TICKET_RADIUS_LIMIT, def.radius);
        return NULL;
    }
    ticket_t *ticket = allocated(malloc(sizeof *ticket), error);
    if (!ticket) return NULL;
    *ticket = (ticket_t){.next = world->tickets, .world = world, .def = def, .centre = centre};
    world->tickets = ticket;
    world->has_uncovered_chunks = true;
    if (list_offsets(&ticket->offsets, def.radius, def.is_square)) return ticket;
    ticket_remove(ticket);
    return allocated(NULL, error);
}

void ticket_remove(ticket_t *ticket) {
    if (!ticket) return;
    ticket_t **link = &ticket->world->tickets;
    while (*link != ticket) {
        assert(*link);
        link = &(*link)->next;
    }
    *link = ticket->next;
    ticket->world->has_uncovered_chunks = true;
    free(ticket->offsets.items);
    map_free(&ticket->reported);
    free(ticket);
}

void ticket_move(ticket_t *ticket, chunk_pos_t centre) {
    if (chunk_equals(centre, ticket->centre)) return;
    ticket->centre = centre;
    ticket->met_count = 0;
    ticket->world->has_uncovered_chunks = true;
}

static void on_chunk_ready(ticket_t *ticket, chunk_pos_t chunk) {
    world_t *world = ticket->world;
    const int slot = chunk_table_find(&world->chunks, chunk);
    if (ticket->def.explores) world_touch(world, slot);
    const cr_error *damage = world->chunks.damage[slot];
    if (!damage || map_get(&ticket->reported, chunk_key(chunk)) != MAP_ABSENT) return;
    map_put(&ticket->reported, chunk_key(chunk), 0); // at worst, it is reported again
    report_fault(ticket->def.reporter, damage);
}

// A chunk's place in the order is its jobs' priority.
static bool request_chunks(ticket_t *ticket, int lookahead) {
    int unmet = 0;
    for (int i = ticket->met_count; i < ticket->offsets.count && unmet < lookahead; i++) {
        const chunk_pos_t chunk = ticket_chunk(ticket, i);
        if (world_want(ticket->world, chunk, ticket->def.stage, i)) on_chunk_ready(ticket, chunk);
        else unmet++;
        if (unmet == 0) ticket->met_count = i + 1;
    }
    return unmet == 0;
}

bool ticket_advance(ticket_t *ticket) { return request_chunks(ticket, LOOKAHEAD_PER_ADVANCE); }

bool ticket_wait(ticket_t *ticket, cr_error *error) {
    world_t *world = ticket->world;
    const int count = ticket->offsets.count;
    while (!request_chunks(ticket, LOOKAHEAD_WHILE_WAITING)) {
        job_queue_wait_all(world->workers);
        if (!world_check_jobs(world, error)) return false;
        if (count > MIN_CHUNKS_FOR_PROGRESS &&
            !world_report(world, ticket->met_count, count, error))
            return false;
    }
    return true;
}

// Each stage needs all eight neighbours at the stage before, which adds a ring of chunks.
static int reach_of(const ticket_t *ticket) {
    return ticket->def.radius + (int)ticket->def.stage - STAGE_BLOCKS;
}

static bool covers(const ticket_t *ticket, chunk_pos_t chunk) {
    const int reach = reach_of(ticket);
    return abs(chunk.x - ticket->centre.x) <= reach && abs(chunk.z - ticket->centre.z) <= reach;
}

bool tickets_cover(const world_t *world, chunk_pos_t chunk) {
    for (const ticket_t *ticket = world->tickets; ticket; ticket = ticket->next)
        if (covers(ticket, chunk)) return true;
    return false;
}

static void mark_covered(const ticket_t *ticket, bool *is_covered) {
    enum { TESTS_PER_LOOKUP = 8 }; // testing a slot's position is that much faster than finding it
    const chunk_table_t *chunks = &ticket->world->chunks;
    const int reach = reach_of(ticket);
    if ((2 * reach + 1) * (2 * reach + 1) * TESTS_PER_LOOKUP > chunks->count) {
        for (int slot = 0; slot < chunks->count; slot++)
            is_covered[slot] |= covers(ticket, chunks->position[slot]);
        return;
    }
    for (int dz = -reach; dz <= reach; dz++) {
        for (int dx = -reach; dx <= reach; dx++) {
            const chunk_pos_t chunk = chunk_offset(ticket->centre, dx, dz);
            const int slot = chunk_table_find(chunks, chunk);
            if (slot != NO_SLOT) is_covered[slot] = true;
        }
    }
}

bool *tickets_find_covered(const world_t *world) {
    bool *is_covered = calloc((size_t)world->chunks.count + 1, sizeof *is_covered);
    if (!is_covered) return NULL;
    for (const ticket_t *ticket = world->tickets; ticket; ticket = ticket->next)
        mark_covered(ticket, is_covered);
    return is_covered;
}

void tickets_recheck(world_t *world, chunk_pos_t chunk) {
    for (ticket_t *ticket = world->tickets; ticket; ticket = ticket->next)
        if (covers(ticket, chunk)) ticket->met_count = 0;
}
