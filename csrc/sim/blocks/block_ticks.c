#include "sim/blocks/block_ticks.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/cells.h"
#include "sim/blocks/fluid.h"
#include "sim/blocks/tick_scheduling.h"
#include "sim/blocks/transaction.h"
#include "world/edit.h"
#include "world/eviction.h"
#include "world/in_place.h"
#include "world/progress.h"

typedef struct {
    const chunk_pos_t *centres; // one for each player; each has a budget of its own
    int centre_count;
    bodies_t bodies; // a block waits rather than fall into one
    simulation_t *simulation;
} block_area_t;

static void spread_into(transaction_t *transaction, cell_ref_t cell, fluid_t fluid) {
    const registry_t *registry = transaction->world->registry;
    const block_pos_t at = cell_position_of(cell);
    const state_t state = fluid_spread_state(cell, fluid);
    if (!transaction_can_change(transaction, at)) return;
    if (!transaction_change(transaction, cell_with_state(cell, state), 0)) return;
    if (registry->has_model[cell.state])
        event_in_block(transaction->events, CR_EVENT_BREAK, at, cell.state);
    if (registry->fluid[state] == FLUID_NONE)
        event_in_block(transaction->events, CR_EVENT_FIZZ, at, state);
}

static void flow(transaction_t *transaction, cell_ref_t cell, fluid_t fluid) {
    const registry_t *registry = transaction->world->registry;
    if (registry->fluid_level[cell.state] > 0 && cell_is_liquid(cell)) {
        const state_t updated = fluid_state_from_neighbours(cell, fluid);
        if (updated != cell.state)
            transaction_change(transaction, cell_with_state(cell, updated), 0);
        cell = transaction_cell_at(transaction, cell_position_of(cell));
    }
    if (registry->fluid[cell.state] != fluid) return;
    for (uint64_t faces = fluid_spread_faces(cell); faces;)
        spread_into(transaction, cell_neighbour(cell, take_lowest_bit(&faces)), fluid);
}

// A block sinks through a fluid in one move, so that it displaces only the cell where it ends up.
static cell_ref_t fall_destination(cell_ref_t cell) {
    const bool hardens = cell_behaviour(cell)->hardens_into != NULL;
    cell_ref_t destination = cell_neighbour(cell, FACE_DOWN);
    while (cell_is_liquid(destination) && !(hardens && cell_has_still_water(destination)) &&
           has_room_to_fall(destination))
        destination = cell_neighbour(destination, FACE_DOWN);
    return destination;
}

static void fall(transaction_t *transaction, cell_ref_t cell, bodies_t bodies) {
    if (!has_room_to_fall(cell)) return;
    const cell_ref_t destination = fall_destination(cell);
    const block_pos_t at = cell_position_of(destination);
    if (bodies_overlap(bodies, transaction->world->registry->collision[cell.state], at)) {
        transaction_schedule_tick(transaction, cell_position_of(cell));
        return;
    }
    const bool stays_in_world = transaction_can_change(transaction, at);
    if (stays_in_world &&
        !transaction_change(transaction, falling_block_land(destination, cell.state), 0))
        return;
    transaction_remove(transaction, cell);
    if (!has_room_to_fall(destination))
        event_in_block(transaction->events, CR_EVENT_PLACE, at, cell.state);
}

static void release_button(transaction_t *transaction, cell_ref_t cell) {
    const block_t *block = cell_block(cell);
    const int powered = block_find_property(block, text_of("powered"));
    const int off = block_find_value(block, powered, text_of("false"));
    if (off == NO_INDEX) return;
    const state_t state = block_with_value(block, cell.state, powered, off);
    if (state != cell.state && transaction_change(transaction, cell_with_state(cell, state), 0))
        event_in_block(transaction->events, CR_EVENT_USE, cell_position_of(cell), state);
}

// The cell may have changed since the tick was scheduled.
static void run_tick(transaction_t *transaction, block_pos_t at, tick_kind_t kind,
                     bodies_t bodies) {
    const cell_ref_t cell = transaction_cell_at(transaction, at);
    if (kind == TICK_FALL && cell_behaviour(cell)->falls) fall(transaction, cell, bodies);
    if (kind == TICK_BUTTON) release_button(transaction, cell);
    if (tick_is_fluid(kind) && transaction->world->registry->fluid[cell.state] == kind)
        flow(transaction, cell, (fluid_t)kind);
    transaction_update_neighbours(transaction);
}

static bool has_pending_ticks(const world_t *world, chunk_pos_t chunk) {
    const int slot = chunk_table_find(&world->chunks, chunk);
    assert(slot != NO_SLOT);
    if (!world->chunks.blocks[slot] || world->chunks.blocks[slot]->tick_count == 0) return false;
    cr_error ignored; // the ticks of a chunk that cannot be edited are left for Minecraft
    return in_place_check_chunk(world, chunk, &ignored);
}

// All chunks count down before any runs. Otherwise a tick that one chunk schedules in the next
// would come a game tick early.
static bool count_down(world_t *world, chunk_pos_t chunk) {
    if (world->game_tick_phase != 0 || !has_pending_ticks(world, chunk)) return true;
    block_column_t *column = world_edit_ticks(world, chunk_table_find(&world->chunks, chunk));
    if (!column) return false;
    return ticks_count_down(column);
}

// False if memory ran out.
static bool run_due_ticks(transaction_t *transaction, chunk_pos_t chunk, bodies_t bodies,
                          int *budget) {
    world_t *world = transaction->world;
    if (!has_pending_ticks(world, chunk)) return true;
    block_column_t *column = transaction_edit_ticks(transaction, chunk);
    pending_tick_t due[CELLS_PER_TICK];
    int count = *budget;
    if (!column || !ticks_take_due(column, due, &count)) return false;
    assert(count <= *budget);
    *budget -= count;
    for (int i = 0; i < count; i++)
        run_tick(transaction, tick_position(world->extent, chunk, due[i]), due[i].kind, bodies);
    return true;
}

// The chunks share one budget and one transaction, so they are relit and remeshed once.
static bool run_chunks(world_t *world, const chunk_pos_t *chunks, int count, bodies_t bodies,
                       simulation_t *simulation, cr_error *error) {
    if (count == 0) return true;
    transaction_t transaction;
    const block_pos_t origin = {chunks[0].x * SECTION_SIZE, 0, chunks[0].z * SECTION_SIZE};
    transaction_begin(&transaction, world, simulation, origin);
    transaction.is_automatic = true;
    bool has_memory = true;
    int budget = CELLS_PER_TICK;
    for (int i = 0; i < count; i++)
        has_memory &= run_due_ticks(&transaction, chunks[i], bodies, &budget);
    if (!transaction_end(&transaction, true, error)) return false;
    if (!has_memory) return fail_no_memory(error);
    return true;
}

enum { TICKING_COUNT = (2 * TICKING_RADIUS + 1) * (2 * TICKING_RADIUS + 1) };

static bool is_near_earlier_centre(const block_area_t *area, int index, chunk_pos_t chunk) {
    for (int i = 0; i < index; i++) {
        const chunk_pos_t centre = area->centres[i];
        if (max_int(abs(chunk.x - centre.x), abs(chunk.z - centre.z)) <= TICKING_RADIUS)
            return true;
    }
    return false;
}

// The chunks around one centre that have pending ticks, and that no earlier centre runs. They come
// in rings from the centre outwards, so that the budget goes first to what the player is nearest.
static int list_active_chunks(const world_t *world, const block_area_t *area, int index,
                              chunk_pos_t chunks[TICKING_COUNT]) {
    int count = 0;
    for (int ring = 0; ring <= TICKING_RADIUS; ring++) {
        for (int dz = -ring; dz <= ring; dz++) {
            const int step = abs(dz) == ring ? 1 : 2 * ring;
            for (int dx = -ring; dx <= ring; dx += step) {
                const chunk_pos_t chunk = chunk_offset(area->centres[index], dx, dz);
                if (has_pending_ticks(world, chunk) && !is_near_earlier_centre(area, index, chunk))
                    chunks[count++] = chunk;
            }
        }
    }
    return count;
}

static bool run_area(world_t *world, const block_area_t *area, cr_error *error) {
    chunk_pos_t chunks[TICKING_COUNT];
    for (int centre = 0; world->game_tick_phase == 0 && centre < area->centre_count; centre++) {
        const int count = list_active_chunks(world, area, centre, chunks);
        for (int i = 0; i < count; i++)
            if (!count_down(world, chunks[i])) return fail_no_memory(error);
    }
    for (int centre = 0; centre < area->centre_count; centre++) {
        const int count = list_active_chunks(world, area, centre, chunks);
        if (!run_chunks(world, chunks, count, area->bodies, area->simulation, error)) return false;
    }
    return true;
}

// An imported world may contain water that is still flowing. If the save of changes stored the
// result, that chunk would hide whatever is later built there in the original. In a world that is
// edited in place, walking past would rewrite it. So a chunk that the
// player has not edited keeps its CHUNK_UNTOUCHED flag through block ticks, unless a flow that the
// player started is beside it.
typedef struct {
    chunk_pos_t chunk;
    uint8_t flags;
} untouched_t;

typedef ARRAY_OF(untouched_t) untouched_list_t;

static bool is_beside_players_ticks(const chunk_table_t *chunks, chunk_pos_t chunk) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(chunks, around_chunk(chunk, i));
        if (slot == NO_SLOT || chunks->flags[slot] & CHUNK_UNTOUCHED) continue;
        if (chunks->blocks[slot] && chunks->blocks[slot]->tick_count > 0) return true;
    }
    return false;
}

static bool list_untouched(const chunk_table_t *chunks, const block_area_t *area,
                           untouched_list_t *list) {
    if (!array_reserve(list, area->centre_count * RESIDENT_COUNT)) return false;
    for (int i = 0; i < area->centre_count * RESIDENT_COUNT; i++) {
        const chunk_pos_t chunk =
            resident_chunk(area->centres[i / RESIDENT_COUNT], i % RESIDENT_COUNT);
        const uint8_t flags = chunks->flags[chunk_table_find(chunks, chunk)];
        if (flags & CHUNK_UNTOUCHED && !is_beside_players_ticks(chunks, chunk))
            list->items[list->count++] = (untouched_t){chunk, flags};
    }
    return true;
}

bool block_ticks_run(simulation_t *simulation, cr_error *error) {
    world_t *world = simulation->world;
    const block_area_t *area =
        &(block_area_t){simulation->area.centres.items, simulation->area.centres.count,
                        simulation_bodies(simulation, NULL), simulation};
    chunk_table_t *chunks = &world->chunks;
    untouched_list_t untouched = {0};
    const bool is_save_of_changes =
        world->save->level.source.path && world_has_folder_to_save(world);
    if ((is_save_of_changes || world_is_edited_in_place(world)) &&
        !list_untouched(chunks, area, &untouched))
        return fail_no_memory(error);
    const bool ok = run_area(world, area, error);
    for (int i = 0; i < untouched.count; i++) {
        const int slot = chunk_table_find(chunks, untouched.items[i].chunk);
        chunk_table_keep_untouched(chunks, slot, untouched.items[i].flags);
    }
    free(untouched.items);
    return ok;
}

// The chunks within `cells` that have pending ticks. They are scanned once, and a listener adds
// others as they change, so a tick costs nothing where nothing moves.
typedef struct {
    listener_t listener;
    world_t *world;
    const cr_cells *cells;
    chunk_list_t chunks;
    map_t is_listed;
    bool has_failed;
} active_set_t;

static void activate(active_set_t *active, chunk_pos_t chunk) {
    if (map_get(&active->is_listed, chunk_key(chunk)) != MAP_ABSENT) return;
    active->has_failed |= !array_push(&active->chunks, chunk);
    active->has_failed |= !map_put(&active->is_listed, chunk_key(chunk), 0);
}

static bool activate_if_pending(world_t *world, int slot, void *active, cr_error *error) {
    (void)error;
    const chunk_pos_t chunk = world->chunks.position[slot];
    if (has_pending_ticks(world, chunk)) activate(active, chunk);
    return true;
}

static bool spans_chunk(const cr_cells *cells, int axis, int chunk) {
    const int last = cells->min[axis] + (cells->count[axis] - 1) * cells->step[axis];
    return chunk >= cells->min[axis] >> SECTION_SHIFT && chunk <= last >> SECTION_SHIFT;
}

// A flow goes on into chunks that did not exist, so the result does not depend on which have been
// generated so far.
static void on_before_change(listener_t *listener, chunk_pos_t chunk) {
    active_set_t *active = (active_set_t *)listener;
    const cr_cells *cells = active->cells;
    if (spans_chunk(cells, AXIS_X, chunk.x) && spans_chunk(cells, AXIS_Z, chunk.z))
        activate(active, chunk);
}

static int compare_chunks(const void *a, const void *b) {
    const uint64_t first = chunk_key(*(const chunk_pos_t *)a);
    const uint64_t second = chunk_key(*(const chunk_pos_t *)b);
    return (first > second) - (first < second);
}

// Drops the chunks that have no ticks left, and sorts the rest by position so that the result is
// deterministic.
static bool refresh_active_set(active_set_t *active, cr_error *error) {
    chunk_list_t *chunks = &active->chunks;
    if (active->has_failed) return fail_no_memory(error);
    if (!world_trim(active->world, error)) return false;
    if (!world_require(active->world, chunks->items, chunks->count, STAGE_BLOCKS, error))
        return false;
    int kept = 0;
    for (int i = 0; i < chunks->count; i++) {
        if (has_pending_ticks(active->world, chunks->items[i]))
            chunks->items[kept++] = chunks->items[i];
        else map_remove(&active->is_listed, chunk_key(chunks->items[i]));
    }
    chunks->count = kept;
    if (kept > 1) qsort(chunks->items, (size_t)kept, sizeof *chunks->items, compare_chunks);
    return true;
}

static bool run_active_set(active_set_t *active, cr_error *error) {
    world_t *world = active->world;
    // Chunks that join during this tick have nothing due yet.
    const int count = active->chunks.count;
    clock_advance(world, 1);
    for (int i = 0; i < count; i++)
        if (!count_down(world, active->chunks.items[i])) return fail_no_memory(error);
    for (int i = 0; i < count; i++) {
        const chunk_pos_t chunk = active->chunks.items[i];
        if (!run_chunks(world, &chunk, 1, (bodies_t){0}, NULL, error)) return false;
    }
    return true;
}

static bool run_until_at_rest(active_set_t *active, int64_t ticks, cr_error *error) {
    enum { TICKS_PER_REPORT = 64 };
    for (int64_t done = 0; done < ticks; done++) {
        if (!refresh_active_set(active, error)) return false;
        if (active->chunks.count == 0) {
            clock_advance(active->world, ticks - done);
            return true;
        }
        if (!run_active_set(active, error)) return false;
        const bool reports = (done + 1) % TICKS_PER_REPORT == 0;
        if (reports && !world_report(active->world, done + 1, ticks, error)) return false;
    }
    return true;
}

bool block_ticks_run_in(world_t *world, const cr_cells *cells, int64_t ticks, cr_error *error) {
    assert(ticks >= 0);
    active_set_t active = {
        .listener.before_change = on_before_change, .world = world, .cells = cells};
    const visit_t search = scanning(world, STAGE_BLOCKS, activate_if_pending, &active);
    bool ok = world_visit_cells(world, cells, search, error);
    listeners_add(&world->listeners, &active.listener);
    if (ok) ok = run_until_at_rest(&active, ticks, error);
    listeners_remove(&active.listener);
    free(active.chunks.items);
    map_free(&active.is_listed);
    return ok;
}
