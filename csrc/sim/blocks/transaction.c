#include "sim/blocks/transaction.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "content/block/behaviour/connection.h"
#include "sim/blocks/fluid.h"
#include "world/edit.h"
#include "world/pipeline.h"

// A pack's rules might never settle, so reactions stop after this many: enough for the fall of some
// forty thousand blocks. No cell is then so far away that its offset overflows its key.
enum { NOTICE_LIMIT = 1 << 18, OFFSET_BITS = 21 };

static uint64_t offset_key(const transaction_t *transaction, block_pos_t at) {
    const uint64_t mask = low_bits(OFFSET_BITS);
    return ((uint64_t)(at.x - transaction->origin.x) & mask) << 2 * OFFSET_BITS |
           ((uint64_t)(at.y - transaction->origin.y) & mask) << OFFSET_BITS |
           ((uint64_t)(at.z - transaction->origin.z) & mask);
}

static transaction_cell_t *find_cell(const transaction_t *transaction, block_pos_t at) {
    const int index = map_get(&transaction->cell_by_offset, offset_key(transaction, at));
    return index == MAP_ABSENT ? NULL : &transaction->cells.items[index];
}

static bool has_failed(const transaction_t *transaction) {
    return transaction->failure.status != CR_OK;
}

static void check_memory(transaction_t *transaction, bool ok) {
    if (!ok && !has_failed(transaction))
        error_set(&transaction->failure, CR_NO_MEMORY, "out of memory");
}

// NULL where nothing can change.
static const block_column_t *column_at(transaction_t *transaction, block_pos_t at) {
    world_t *world = transaction->world;
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    if (has_failed(transaction) || !extent_contains(world->extent, at.y) ||
        !within_world_radius(at.x, at.z))
        return NULL;
    if (transaction->last_column && chunk_equals(chunk, transaction->last_chunk))
        return transaction->last_column;
    if (!world_require(world, &chunk, 1, STAGE_BLOCKS, &transaction->failure)) return NULL;
    listeners_notify(&world->listeners, before_read, chunk);
    transaction->last_chunk = chunk;
    transaction->last_column = world->chunks.blocks[chunk_table_find(&world->chunks, chunk)];
    return transaction->last_column;
}

bool transaction_can_change(transaction_t *transaction, block_pos_t at) {
    return column_at(transaction, at) != NULL;
}

static state_t read_state(void *context, const int cell[AXIS_COUNT]) {
    transaction_t *transaction = context;
    const block_pos_t at = {cell[AXIS_X], cell[AXIS_Y], cell[AXIS_Z]};
    const transaction_cell_t *changed = find_cell(transaction, at);
    if (changed) return changed->state;
    const block_column_t *column = column_at(transaction, at);
    return column ? block_column_get(column, at.x, at.y - transaction->world->extent.min_y, at.z)
                  : STATE_AIR;
}

void transaction_begin(transaction_t *transaction, world_t *world, block_pos_t origin,
                       sim_events_t *events) {
    *transaction = (transaction_t){
        .world = world,
        .around = {world->registry, read_state, transaction},
        .origin = origin,
        .events = events,
        .earlier_event_count = events ? events->count : 0,
    };
}

block_column_t *transaction_edit_ticks(transaction_t *transaction, chunk_pos_t chunk) {
    transaction->last_column = NULL; // it may be about to be copied
    return world_edit_ticks(transaction->world,
                            chunk_table_find(&transaction->world->chunks, chunk));
}

cell_ref_t transaction_cell_at(transaction_t *transaction, block_pos_t at) {
    const cell_ref_t site = {.around = &transaction->around, .at = {at.x, at.y, at.z}};
    return cell_with_state(site, read_state(transaction, site.at));
}

static void notify(transaction_t *transaction, block_pos_t at, int side) {
    if (transaction->notices.count < NOTICE_LIMIT)
        check_memory(transaction,
                     array_push(&transaction->notices, (neighbour_update_t){at, side}));
}

static void notify_around(transaction_t *transaction, block_pos_t at, bool on_slopes) {
    for (int side = 0; side < FACE_COUNT; side++) {
        const block_pos_t beside = block_beside(at, side);
        notify(transaction, beside, face_opposite(side));
        if (!on_slopes || !face_is_horizontal(side)) continue;
        notify(transaction, block_beside(beside, FACE_UP), FACE_NONE);
        notify(transaction, block_beside(beside, FACE_DOWN), FACE_NONE);
    }
}

// Adds the cell if it is new. MAP_ABSENT if memory ran out.
static int cell_index_of(transaction_t *transaction, block_pos_t at) {
    const uint64_t key = offset_key(transaction, at);
    const int index = map_get(&transaction->cell_by_offset, key);
    if (index != MAP_ABSENT) return index;
    const bool ok = array_push(&transaction->cells, (transaction_cell_t){.at = at}) &&
                    map_put(&transaction->cell_by_offset, key, transaction->cells.count - 1);
    return ok ? transaction->cells.count - 1 : MAP_ABSENT;
}

// NULL if it is left out, or memory ran out.
static transaction_cell_t *record(transaction_t *transaction, cell_ref_t site) {
    const block_pos_t at = cell_position_of(site);
    if (transaction->is_automatic && !world_holds(transaction->world, site.state)) return NULL;
    notify_around(transaction, at,
                  links_on_slopes(site) || links_on_slopes(transaction_cell_at(transaction, at)));
    const int index = cell_index_of(transaction, at);
    check_memory(transaction, index != MAP_ABSENT);
    if (index == MAP_ABSENT) return NULL;
    transaction->cells.items[index].state = site.state;
    return &transaction->cells.items[index];
}

// Where the format cannot hold what water would make of a block, the block stays as it is.
static cell_ref_t after_water(const transaction_t *transaction, cell_ref_t site) {
    const cell_ref_t met = meet_water(site);
    if (met.state == site.state || !world_holds(transaction->world, met.state)) return site;
    if (cell_is_liquid(site))
        event_in_block(transaction->events, EVENT_FIZZ, cell_position_of(site), met.state);
    return met;
}

bool transaction_change(transaction_t *transaction, cell_ref_t site, uint16_t given) {
    transaction_cell_t *cell = record(transaction, after_water(transaction, site));
    if (cell) cell->kept = (state_choice_t){site.state, given};
    return cell != NULL;
}

void transaction_remove(transaction_t *transaction, cell_ref_t site) {
    const state_choice_t air = {.state = STATE_AIR};
    const state_choice_t left =
        cell_has_still_water(site)
            ? choice_as_block(transaction->world->registry, air, "minecraft:water")
            : air;
    transaction_cell_t *cell = record(transaction, cell_with_state(site, left.state));
    if (cell) cell->has_dropped = true;
}

static void react(transaction_t *transaction, neighbour_update_t notice) {
    const cell_ref_t before = transaction_cell_at(transaction, notice.at);
    cell_ref_t after = before;
    if (!update_for_neighbour(&after, notice.side)) {
        transaction_remove(transaction, before);
        return;
    }
    const transaction_cell_t *cell = find_cell(transaction, notice.at);
    if (cell) after = cell_with_choice(after, cell->kept);
    after = after_water(transaction, after);
    if (after.state != before.state) record(transaction, after);
}

void transaction_update_neighbours(transaction_t *transaction) {
    while (transaction->settled_count < transaction->notices.count && !has_failed(transaction))
        react(transaction, transaction->notices.items[transaction->settled_count++]);
}

void transaction_schedule_tick(transaction_t *transaction, block_pos_t at) {
    check_memory(transaction,
                 request_tick(&transaction->tick_requests, transaction_cell_at(transaction, at)));
}

static void schedule_ticks_around_changes(transaction_t *transaction) {
    for (int i = 0; i < transaction->cells.count; i++) {
        const block_pos_t at = transaction->cells.items[i].at;
        transaction_schedule_tick(transaction, at);
        for (int side = 0; side < FACE_COUNT; side++)
            if (!find_cell(transaction, block_beside(at, side)))
                transaction_schedule_tick(transaction, block_beside(at, side));
    }
}

static bool write_cells(const transaction_t *transaction, cr_error *error) {
    const int count = transaction->cells.count;
    if (count == 0) return true;
    cell_change_t *changes = allocated(malloc((size_t)count * sizeof *changes), error);
    for (int i = 0; changes && i < count; i++)
        changes[i] =
            (cell_change_t){transaction->cells.items[i].at, transaction->cells.items[i].state};
    const remesh_t remesh = transaction->is_automatic ? REMESH_ON_WORKERS : REMESH_NOW;
    const bool ok = changes && world_set_blocks(transaction->world, changes, count, remesh, error);
    free(changes);
    return ok;
}

static bool write_ticks(transaction_t *transaction, cr_error *error) {
    for (int i = 0; i < transaction->tick_requests.count; i++) {
        const tick_request_t cell = transaction->tick_requests.items[i];
        const pending_tick_t tick =
            pending_tick(transaction->world->extent, cell.at, cell.kind, tick_delay(cell.kind));
        block_column_t *column =
            transaction_edit_ticks(transaction, chunk_at(cell.at.x, cell.at.z));
        if (!column || !ticks_add(column, tick)) return fail_no_memory(error);
    }
    return true;
}

bool transaction_end(transaction_t *transaction, bool wanted, cr_error *error) {
    if (wanted) schedule_ticks_around_changes(transaction);
    if (has_failed(transaction)) *error = transaction->failure;
    const bool ok =
        !has_failed(transaction) &&
        (!wanted || (write_cells(transaction, error) && write_ticks(transaction, error)));
    if (transaction->events && !(ok && wanted))
        transaction->events->count = transaction->earlier_event_count;
    free(transaction->cells.items);
    free(transaction->notices.items);
    free(transaction->tick_requests.items);
    map_free(&transaction->cell_by_offset);
    return ok;
}
