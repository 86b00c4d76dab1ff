#include "sim/blocks/transaction.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "content/block/behaviour/connection.h"
#include "content/block/behaviour/support.h"
#include "sim/blocks/drops.h"
#include "sim/blocks/fluid.h"
#include "sim/growth/growth.h"
#include "sim/home/sponges.h"
#include "sim/inventory/containers.h"
#include "world/edit.h"
#include "world/in_place.h"
#include "world/pipeline.h"

// A pack's rules might cause updates forever, so there is a limit, which is enough for some forty
// thousand blocks to collapse. It also keeps every cell near enough to the origin that its offset
// fits in OFFSET_BITS.
enum { UPDATE_LIMIT = 1 << 18, OFFSET_BITS = 21 };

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

// Returns NULL where blocks cannot be changed.
static const block_column_t *column_at(transaction_t *transaction, block_pos_t at) {
    world_t *world = transaction->world;
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    if (has_failed(transaction) || !extent_contains(world->extent, at.y) ||
        !within_world_radius(at.x, at.z))
        return NULL;
    if (transaction->last_column && chunk_equals(chunk, transaction->last_chunk))
        return transaction->last_column;
    if (!world_require(world, &chunk, 1, STAGE_BLOCKS, &transaction->failure)) return NULL;
    listeners_notify_read(&world->listeners, chunk);
    transaction->last_chunk = chunk;
    transaction->last_column = world->chunks.blocks[chunk_table_find(&world->chunks, chunk)];
    return transaction->last_column;
}

bool transaction_can_change(transaction_t *transaction, block_pos_t at) {
    return column_at(transaction, at) != NULL;
}

static state_t read_block(void *context, const int cell[AXIS_COUNT]) {
    transaction_t *transaction = context;
    const block_pos_t at = {cell[AXIS_X], cell[AXIS_Y], cell[AXIS_Z]};
    const transaction_cell_t *changed = find_cell(transaction, at);
    if (changed) return changed->state;
    const block_column_t *column = column_at(transaction, at);
    return column ? block_column_get(column, at.x, at.y - transaction->world->extent.min_y, at.z)
                  : STATE_AIR;
}

void transaction_begin(transaction_t *transaction, world_t *world, simulation_t *simulation,
                       block_pos_t origin) {
    assert(!simulation || simulation->world == world);
    sim_events_t *events = simulation ? &simulation->events : NULL;
    *transaction = (transaction_t){
        .world = world,
        .simulation = simulation,
        .getter = {world->registry, read_block, transaction},
        .origin = origin,
        .events = events,
        .first_event = events ? events->count : 0,
    };
}

block_column_t *transaction_edit_ticks(transaction_t *transaction, chunk_pos_t chunk) {
    transaction->last_column = NULL; // editing a shared column replaces it with a copy
    return world_edit_ticks(transaction->world,
                            chunk_table_find(&transaction->world->chunks, chunk));
}

cell_ref_t transaction_cell_at(transaction_t *transaction, block_pos_t at) {
    const cell_ref_t cell = {.around = &transaction->getter, .at = {at.x, at.y, at.z}};
    return cell_with_state(cell, read_block(transaction, cell.at));
}

static void queue_update(transaction_t *transaction, block_pos_t at, int side) {
    assert(side == FACE_NONE || (side >= 0 && side < FACE_COUNT));
    if (transaction->updates.count < UPDATE_LIMIT)
        check_memory(transaction,
                     array_push(&transaction->updates, (neighbour_update_t){at, side}));
}

// A block that connects up and down slopes, such as a rail, also affects its diagonal neighbours.
static void queue_updates_around(transaction_t *transaction, block_pos_t at, bool on_slopes) {
    for (int side = 0; side < FACE_COUNT; side++) {
        const block_pos_t beside = block_beside(at, side);
        queue_update(transaction, beside, face_opposite(side));
        if (!on_slopes || !face_is_horizontal(side)) continue;
        queue_update(transaction, block_beside(beside, FACE_UP), FACE_NONE);
        queue_update(transaction, block_beside(beside, FACE_DOWN), FACE_NONE);
    }
}

// Returns its index in `cells`, or MAP_ABSENT if memory ran out.
static int find_or_add_cell(transaction_t *transaction, block_pos_t at) {
    const uint64_t key = offset_key(transaction, at);
    const int index = map_get(&transaction->cell_by_offset, key);
    if (index != MAP_ABSENT) return index;
    const int added = transaction->cells.count;
    if (!array_push(&transaction->cells, (transaction_cell_t){.at = at})) return MAP_ABSENT;
    if (!map_put(&transaction->cell_by_offset, key, added)) return MAP_ABSENT;
    return added;
}

bool transaction_can_hold(transaction_t *transaction, cell_ref_t cell) {
    const cell_change_t change = {cell_position_of(cell), cell.state};
    if (!world_is_edited_in_place(transaction->world))
        return world_holds(transaction->world, cell.state);
    cr_error ignored;
    return column_at(transaction, change.at) &&
           world_check_change(transaction->world, change, &ignored);
}

// Returns NULL if the change is skipped, or memory ran out.
static transaction_cell_t *record_change(transaction_t *transaction, cell_ref_t cell) {
    const block_pos_t at = cell_position_of(cell);
    if (transaction->is_automatic && !transaction_can_hold(transaction, cell)) return NULL;
    queue_updates_around(transaction, at,
                         links_on_slopes(cell) ||
                             links_on_slopes(transaction_cell_at(transaction, at)));
    const int index = find_or_add_cell(transaction, at);
    check_memory(transaction, index != MAP_ABSENT);
    if (index == MAP_ABSENT) return NULL;
    transaction->cells.items[index].state = cell.state;
    return &transaction->cells.items[index];
}

// If the world's format cannot store the hardened block, the cell stays as it is.
static cell_ref_t harden_in_water(const transaction_t *transaction, cell_ref_t cell) {
    const cell_ref_t hardened = fluid_harden(cell);
    if (hardened.state == cell.state || !world_holds(transaction->world, hardened.state))
        return cell;
    if (cell_is_liquid(cell))
        event_in_block(transaction->events, CR_EVENT_FIZZ, cell_position_of(cell), hardened.state);
    return hardened;
}

static bool is_in_survival(const transaction_t *transaction) {
    return transaction->simulation && is_survival(transaction->simulation);
}

static bool has_lost_other_half(const transaction_t *transaction, cell_ref_t cell) {
    const int side = other_half_side(cell);
    if (side == FACE_NONE) return false;
    const transaction_cell_t *other =
        find_cell(transaction, block_beside(cell_position_of(cell), side));
    return other && !cells_share_block(cell, cell_with_state(cell, other->state));
}

// `before` is what the changed cell held. Returns whether it will drop its loot.
static bool owe_loot(transaction_t *transaction, transaction_cell_t *change, cell_ref_t before,
                     item_t tool) {
    if (!is_in_survival(transaction)) return false;
    if (!transaction->world->registry->has_model[before.state]) return false;
    if (has_lost_other_half(transaction, before)) return false;
    const destroyed_block_t block = {
        change->at, drops_roll(transaction->simulation, change->at, before.state, tool)};
    const bool has_memory = array_push(&transaction->destroyed, block);
    check_memory(transaction, has_memory);
    if (has_memory && change->destroyed == 0) change->destroyed = transaction->destroyed.count;
    return has_memory;
}

// What block ticks do to another program's chunk is not saved until the player touches it. If that
// dropped anything, it would do so again each time that the chunk was loaded. An explosion is
// saved, and has destroyed blocks before anything collapses.
static bool will_be_forgotten(const transaction_t *transaction, block_pos_t at) {
    if (!transaction->is_automatic || transaction->destroyed.count > 0) return false;
    const chunk_table_t *chunks = &transaction->world->chunks;
    const int slot = chunk_table_find(chunks, chunk_at(at.x, at.z));
    return slot != NO_SLOT && chunks->flags[slot] & CHUNK_UNTOUCHED;
}

bool transaction_change(transaction_t *transaction, cell_ref_t cell, uint16_t given) {
    const bool is_water = state_has(transaction->world->registry, cell.state, TRAIT_WATER);
    const cell_ref_t before =
        is_water ? transaction_cell_at(transaction, cell_position_of(cell)) : cell;
    transaction_cell_t *change = record_change(transaction, harden_in_water(transaction, cell));
    if (!change) return false;
    change->choice = (state_choice_t){cell.state, given};
    if (is_water && !will_be_forgotten(transaction, change->at))
        owe_loot(transaction, change, before, ITEM_NONE);
    return true;
}

static bool would_lose_contents(transaction_t *transaction, cell_ref_t cell) {
    if (!is_in_survival(transaction) ||
        !transaction_can_change(transaction, cell_position_of(cell)))
        return false;
    const char *refusal = NULL;
    cr_error problem;
    if (!container_check_empty(transaction->simulation, cell_position_of(cell), &refusal, &problem))
        transaction->failure = problem;
    transaction->last_column = NULL; // a furnace may have been written to it
    if (refusal) transaction->refusal = refusal;
    return refusal != NULL;
}

static transaction_cell_t *remove_block(transaction_t *transaction, cell_ref_t cell) {
    if (would_lose_contents(transaction, cell)) return NULL;
    const state_choice_t air = {.state = STATE_AIR};
    const state_choice_t replacement =
        cell_has_still_water(cell)
            ? choice_as_block(transaction->world->registry, air, "minecraft:water")
            : air;
    transaction_cell_t *change =
        record_change(transaction, cell_with_state(cell, replacement.state));
    if (change) change->was_removed = true;
    return change;
}

void transaction_remove(transaction_t *transaction, cell_ref_t cell) {
    remove_block(transaction, cell);
}

// The cell is read again, so that one which is destroyed twice drops once.
void transaction_destroy(transaction_t *transaction, cell_ref_t cell, item_t tool) {
    const cell_ref_t before = transaction_cell_at(transaction, cell_position_of(cell));
    transaction_cell_t *change = remove_block(transaction, before);
    if (change) owe_loot(transaction, change, before, tool);
}

void transaction_collapse(transaction_t *transaction, cell_ref_t cell) {
    transaction_cell_t *change = remove_block(transaction, cell);
    if (!change || will_be_forgotten(transaction, change->at)) return;
    if (owe_loot(transaction, change, cell, ITEM_NONE))
        event_in_block(transaction->events, CR_EVENT_BREAK, change->at, cell.state);
}

static void apply_update(transaction_t *transaction, neighbour_update_t update) {
    const cell_ref_t before = transaction_cell_at(transaction, update.at);
    if (growth_update_fire(transaction, before)) return;
    cell_ref_t after = before;
    if (!update_for_neighbour(&after, update.side)) {
        transaction_collapse(transaction, before);
        return;
    }
    const transaction_cell_t *cell = find_cell(transaction, update.at);
    if (cell) after = cell_with_choice(after, cell->choice);
    after = harden_in_water(transaction, after);
    if (after.state != before.state) record_change(transaction, after);
    sponge_soak(transaction, after);
}

void transaction_update_neighbours(transaction_t *transaction) {
    while (transaction->applied_count < transaction->updates.count && !has_failed(transaction))
        apply_update(transaction, transaction->updates.items[transaction->applied_count++]);
}

void transaction_schedule_tick(transaction_t *transaction, block_pos_t at) {
    check_memory(transaction,
                 request_tick(&transaction->tick_requests, transaction_cell_at(transaction, at)));
}

void transaction_schedule(transaction_t *transaction, block_pos_t at, tick_kind_t kind,
                          int game_ticks) {
    assert(game_ticks > 0 && game_ticks <= INT16_MAX);
    if (!transaction_can_change(transaction, at)) return;
    check_memory(transaction,
                 array_push(&transaction->tick_requests, (tick_request_t){at, kind, game_ticks}));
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
    if (!changes) return false;
    for (int i = 0; i < count; i++) {
        const transaction_cell_t *cell = &transaction->cells.items[i];
        changes[i] = (cell_change_t){cell->at, cell->state};
    }
    const remesh_t remesh = transaction->is_automatic ? REMESH_ON_WORKERS : REMESH_NOW;
    const bool ok = world_set_blocks(transaction->world, changes, count, remesh, error);
    free(changes);
    return ok;
}

static bool write_ticks(transaction_t *transaction, cr_error *error) {
    for (int i = 0; i < transaction->tick_requests.count; i++) {
        const tick_request_t cell = transaction->tick_requests.items[i];
        cr_error ignored;
        if (!in_place_check_chunk(transaction->world, chunk_at(cell.at.x, cell.at.z), &ignored))
            continue;
        const pending_tick_t tick =
            pending_tick(transaction->world->extent, cell.at, cell.kind, cell.delay);
        block_column_t *column =
            transaction_edit_ticks(transaction, chunk_at(cell.at.x, cell.at.z));
        if (!column || !ticks_add(column, tick)) return fail_no_memory(error);
    }
    return true;
}

// A container must not be emptied by a change that is then refused.
static bool check_cells(const transaction_t *transaction, cr_error *error) {
    for (int i = 0; i < transaction->cells.count; i++) {
        const transaction_cell_t *cell = &transaction->cells.items[i];
        if (!world_check_change(transaction->world, (cell_change_t){cell->at, cell->state}, error))
            return false;
    }
    return true;
}

// The cells come last, since they cannot be taken back. A tick for a cell that then stays as it
// was does no harm.
static bool write_all(transaction_t *transaction, cr_error *error) {
    if (!check_cells(transaction, error) || !write_ticks(transaction, error)) return false;
    if (!transaction->simulation) return write_cells(transaction, error);
    const inventory_t carried =
        transaction->miner ? transaction->miner->inventory : (inventory_t){0};
    if (drops_release(transaction, error) && write_cells(transaction, error)) return true;
    drops_take_back(transaction, &carried);
    return false;
}

bool transaction_end(transaction_t *transaction, bool commit, cr_error *error) {
    assert(transaction->getter.context == transaction);
    if (commit) growth_note_changes(transaction);
    if (commit) schedule_ticks_around_changes(transaction);
    bool ok = !has_failed(transaction);
    if (!ok) *error = transaction->failure;
    if (ok && commit) ok = write_all(transaction, error);
    if (transaction->events && !(ok && commit))
        transaction->events->count = transaction->first_event;
    free(transaction->cells.items);
    free(transaction->destroyed.items);
    free(transaction->updates.items);
    free(transaction->tick_requests.items);
    map_free(&transaction->cell_by_offset);
    return ok;
}
