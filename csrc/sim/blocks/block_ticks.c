#include "sim/blocks/block_ticks.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "sim/blocks/fluid.h"
#include "sim/blocks/tick_scheduling.h"
#include "sim/blocks/transaction.h"

static void pour_into(transaction_t *transaction, site_t site, fluid_t fluid) {
    const registry_t *registry = transaction->world->registry;
    const block_pos_t at = site_position(site);
    const state_t state = fluid_arriving(site, fluid);
    if (!transaction_can_change(transaction, at) ||
        !transaction_change(transaction, site_holding(site, state), 0))
        return;
    if (registry->has_model[site.state])
        event_in_block(transaction->events, EVENT_BREAK, at, site.state);
    if (registry->fluid[state] == FLUID_NONE)
        event_in_block(transaction->events, EVENT_FIZZ, at, state);
}

static void flow(transaction_t *transaction, site_t site, fluid_t fluid) {
    const registry_t *registry = transaction->world->registry;
    if (registry->fluid_level[site.state] > 0 && site_is_liquid(site)) {
        const state_t fed = fluid_fed_to(site, fluid);
        if (fed != site.state) transaction_change(transaction, site_holding(site, fed), 0);
        site = transaction_site(transaction, site_position(site));
    }
    if (registry->fluid[site.state] != fluid) return;
    for (uint64_t outlets = fluid_outlets(site); outlets;)
        pour_into(transaction, site_beside(site, take_lowest_bit(&outlets)), fluid);
}

// A block sinks through a fluid in one move, so that it displaces only the cell where it ends up.
static site_t next_stop(site_t site) {
    const bool hardens = site_behaviour(site)->hardens_into != NULL;
    site_t stop = site_beside(site, FACE_DOWN);
    while (site_is_liquid(stop) && !(hardens && site_is_wet(stop)) && has_room_to_fall(stop))
        stop = site_beside(stop, FACE_DOWN);
    return stop;
}

static void fall(transaction_t *transaction, site_t site, const body_t *body) {
    if (!has_room_to_fall(site)) return;
    const site_t stop = next_stop(site);
    const block_pos_t at = site_position(stop);
    if (body && body_overlaps(body, transaction->world->registry->collision[site.state], at)) {
        transaction_schedule_tick(transaction, site_position(site));
        return;
    }
    const bool stays_in_world = transaction_can_change(transaction, at);
    if (stays_in_world && !transaction_change(transaction, land_in(stop, site.state), 0)) return;
    transaction_remove(transaction, site);
    if (!has_room_to_fall(stop)) event_in_block(transaction->events, EVENT_PLACE, at, site.state);
}

// The cell may hold something else by now.
static void run_tick(transaction_t *transaction, block_pos_t at, tick_kind_t kind,
                     const body_t *body) {
    const site_t site = transaction_site(transaction, at);
    if (kind == TICK_FALL && site_behaviour(site)->falls) fall(transaction, site, body);
    if (kind != TICK_FALL && transaction->world->registry->fluid[site.state] == kind)
        flow(transaction, site, (fluid_t)kind);
    transaction_update_neighbours(transaction);
}

static bool advance_chunk(transaction_t *transaction, chunk_pos_t chunk,
                          const block_tick_step_t *step, int *budget) {
    world_t *world = transaction->world;
    const int slot = chunk_table_find(&world->chunks, chunk);
    if (!world->chunks.blocks[slot] || world->chunks.blocks[slot]->tick_count == 0) return true;
    block_column_t *column = transaction_edit_ticks(transaction, chunk);
    pending_tick_t due[CELLS_PER_TICK];
    int count = *budget;
    if (!column || (step->is_game_tick && !ticks_count_down(column)) ||
        !ticks_take_due(column, due, &count))
        return false;
    *budget -= count;
    for (int i = 0; i < count; i++)
        run_tick(transaction, tick_position(world->level.extent, chunk, due[i]), due[i].kind,
                 step->body);
    return true;
}

// Another program's land may come with water that is still flowing. If a save of changes stored the
// result, it would hide whatever is later built there in the original. So the chunks that the
// player has left alone are marked as before, unless a flow of the player's own is beside them.
typedef struct {
    bool is_untouched[RESIDENT_COUNT];
    uint8_t flags[RESIDENT_COUNT];
} untouched_t;

static bool is_beside_players_ticks(const chunk_table_t *chunks, chunk_pos_t chunk) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(chunks, around_chunk(chunk, i));
        if (slot == NO_SLOT || chunks->flags[slot] & CHUNK_UNTOUCHED) continue;
        if (chunks->blocks[slot] && chunks->blocks[slot]->tick_count > 0) return true;
    }
    return false;
}

static void note_untouched(const chunk_table_t *chunks, chunk_pos_t centre, untouched_t *noted) {
    for (int i = 0; i < RESIDENT_COUNT; i++) {
        const chunk_pos_t chunk = resident_chunk(centre, i);
        noted->flags[i] = chunks->flags[chunk_table_find(chunks, chunk)];
        noted->is_untouched[i] =
            noted->flags[i] & CHUNK_UNTOUCHED && !is_beside_players_ticks(chunks, chunk);
    }
}

static void leave_unsaved(chunk_table_t *chunks, chunk_pos_t centre, const untouched_t *noted) {
    const int restored = CHUNK_LISTED | CHUNK_UNSAVED | CHUNK_UNTOUCHED;
    for (int i = 0; i < RESIDENT_COUNT; i++) {
        if (!noted->is_untouched[i]) continue;
        uint8_t *flags = &chunks->flags[chunk_table_find(chunks, resident_chunk(centre, i))];
        *flags = (uint8_t)((*flags & ~restored) | (noted->flags[i] & restored));
    }
}

// Rings from the centre outwards, so that the budget goes first to what the player is nearest.
// All of it is one draft, and so is relit and remeshed once.
static bool run_ticks(world_t *world, const block_tick_step_t *step, cr_error *error) {
    transaction_t transaction;
    transaction_begin(
        &transaction, world,
        (block_pos_t){step->centre.x * SECTION_SIZE, 0, step->centre.z * SECTION_SIZE},
        step->events);
    transaction.is_automatic = true;
    bool ok = true;
    for (int ring = 0, budget = CELLS_PER_TICK; ring <= TICKING_RADIUS; ring++)
        for (int dz = -ring; dz <= ring; dz++)
            for (int dx = -ring; dx <= ring; dx++)
                if (max_int(abs(dx), abs(dz)) == ring)
                    ok &= advance_chunk(&transaction, chunk_offset(step->centre, dx, dz), step,
                                        &budget);
    return transaction_end(&transaction, true, error) && (ok || fail_no_memory(error));
}

bool block_ticks_advance(world_t *world, const block_tick_step_t *step, cr_error *error) {
    if (!world->level.source.path) return run_ticks(world, step, error);
    untouched_t untouched;
    note_untouched(&world->chunks, step->centre, &untouched);
    const bool ok = run_ticks(world, step, error);
    leave_unsaved(&world->chunks, step->centre, &untouched);
    return ok;
}
