#include "sim/blocks/block_ticks.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "sim/active_chunks.h"
#include "sim/blocks/fluid.h"
#include "sim/blocks/tick_scheduling.h"
#include "sim/blocks/transaction.h"
#include "sim/entity/entities.h"
#include "sim/growth/growth.h"
#include "world/edit.h"

// The budgets of a tick, in cells. Those beyond them stay due for the next tick.
enum { CELLS_PER_CHUNK = 128, CELLS_PER_UNIT_OF_DISTANCE = 64 };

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

// In survival, a block that comes down on a torch or the like breaks, if it has somewhere to drop.
static void land(transaction_t *transaction, block_pos_t at, state_t fallen) {
    const cell_ref_t cell = transaction_cell_at(transaction, at);
    const state_t below = cell_neighbour(cell, FACE_DOWN).state;
    const simulation_t *simulation = transaction->simulation;
    if (simulation && is_survival(simulation) &&
        transaction->world->registry->collision[below].count == 0 &&
        entities_can_exist_at(simulation, at))
        transaction_collapse(transaction, cell);
    else event_in_block(transaction->events, CR_EVENT_PLACE, at, fallen);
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
    if (!has_room_to_fall(destination)) land(transaction, at, cell.state);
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
    if (kind > TICK_BUTTON) growth_run_scheduled(transaction, cell, kind);
    if (tick_is_fluid(kind) && transaction->world->registry->fluid[cell.state] == kind)
        flow(transaction, cell, (fluid_t)kind);
    transaction_update_neighbours(transaction);
}

static chunk_pos_t pending_chunk(const simulation_t *simulation, int index) {
    return simulation->area.chunks.items[simulation->active_chunks->pending.items[index]];
}

static bool has_due_ticks(const world_t *world, chunk_pos_t chunk) {
    const block_column_t *column = world->chunks.blocks[chunk_table_find(&world->chunks, chunk)];
    return column && ticks_any_due(column);
}

// All chunks count down before any runs. Otherwise a tick that one chunk schedules in the next
// would come a game tick early.
static bool count_down(const simulation_t *simulation) {
    world_t *world = simulation->world;
    for (int i = 0; i < simulation->active_chunks->pending.count; i++) {
        const int slot = chunk_table_find(&world->chunks, pending_chunk(simulation, i));
        if (!world->chunks.blocks[slot]) continue; // it was unloaded, and could not be read again
        block_column_t *column = world_edit_ticks(world, slot);
        if (!column || !ticks_count_down(column)) return false;
    }
    return true;
}

// False if memory ran out.
static bool run_due_ticks(transaction_t *transaction, chunk_pos_t chunk, int *budget) {
    world_t *world = transaction->world;
    if (*budget == 0 || !has_due_ticks(world, chunk)) return true;
    block_column_t *column = transaction_edit_ticks(transaction, chunk);
    pending_tick_t due[CELLS_PER_CHUNK];
    int count = min_int(*budget, CELLS_PER_CHUNK);
    if (!column || !ticks_take_due(column, due, &count)) return false;
    *budget -= count;
    const bodies_t bodies = simulation_bodies(transaction->simulation, NULL);
    for (int i = 0; i < count; i++)
        run_tick(transaction, tick_position(world->extent, chunk, due[i]), due[i].kind, bodies);
    return true;
}

// These pending chunks share one budget and one transaction, so they are relit and remeshed once.
static bool run_chunks(simulation_t *simulation, int first, int end, int budget, cr_error *error) {
    const chunk_pos_t corner = pending_chunk(simulation, first);
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation,
                      (block_pos_t){corner.x * SECTION_SIZE, 0, corner.z * SECTION_SIZE});
    transaction.is_automatic = true;
    bool has_memory = true;
    for (int i = first; i < end; i++)
        has_memory &= run_due_ticks(&transaction, pending_chunk(simulation, i), &budget);
    if (!transaction_end(&transaction, true, error)) return false;
    if (!has_memory) return fail_no_memory(error);
    return true;
}

static bool is_within(chunk_pos_t chunk, chunk_pos_t centre, int distance) {
    return abs(chunk.x - centre.x) <= distance && abs(chunk.z - centre.z) <= distance;
}

// Each player has a budget, for the chunks that no earlier player is near. The area lists those in
// rings, so it goes first to what the player is nearest. With no players, each chunk has its own.
static bool run_area(simulation_t *simulation, cr_error *error) {
    const ticking_area_t *area = &simulation->area;
    const int count = simulation->active_chunks->pending.count;
    if (clock_is_game_tick(simulation->world) && !count_down(simulation))
        return fail_no_memory(error);
    for (int i = 0; area->centres.count == 0 && i < count; i++)
        if (!run_chunks(simulation, i, i + 1, CELLS_PER_CHUNK, error)) return false;
    const int budget = CELLS_PER_UNIT_OF_DISTANCE * area->distance;
    for (int player = 0, first = 0, end = 0; player < area->centres.count; player++, first = end) {
        const chunk_pos_t centre = area->centres.items[player];
        while (end < count && is_within(pending_chunk(simulation, end), centre, area->distance))
            end++;
        if (end > first && !run_chunks(simulation, first, end, budget, error)) return false;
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

// A block tick reaches no further than the next chunk. A chunk may be listed more than once.
static bool list_untouched(const simulation_t *simulation, untouched_list_t *list) {
    const chunk_table_t *chunks = &simulation->world->chunks;
    for (int i = 0; i < simulation->active_chunks->pending.count * AROUND_COUNT; i++) {
        const chunk_pos_t chunk =
            around_chunk(pending_chunk(simulation, i / AROUND_COUNT), i % AROUND_COUNT);
        const uint8_t flags = chunks->flags[chunk_table_find(chunks, chunk)];
        if (!(flags & CHUNK_UNTOUCHED) || is_beside_players_ticks(chunks, chunk)) continue;
        if (!array_push(list, (untouched_t){chunk, flags})) return false;
    }
    return true;
}

// With no players, the user has asked for these chunks to be run.
static bool spares_untouched_chunks(const simulation_t *simulation) {
    return simulation->players.count > 0 && world_spares_untouched_chunks(simulation->world);
}

bool block_ticks_run(simulation_t *simulation, cr_error *error) {
    const active_chunks_t *active = active_chunks_refresh(simulation, error);
    if (!active) return false;
    if (active->pending.count == 0) return true;
    untouched_list_t untouched = {0};
    bool ok = !spares_untouched_chunks(simulation) || list_untouched(simulation, &untouched);
    if (!ok) ok = fail_no_memory(error);
    if (ok) ok = run_area(simulation, error);
    chunk_table_t *chunks = &simulation->world->chunks;
    for (int i = 0; i < untouched.count; i++) {
        const int slot = chunk_table_find(chunks, untouched.items[i].chunk);
        chunk_table_keep_untouched(chunks, slot, untouched.items[i].flags);
    }
    free(untouched.items);
    return ok;
}
