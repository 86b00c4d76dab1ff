#include "sim/draft.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "block/connection.h"
#include "sim/fluid.h"
#include "stream/edit.h"
#include "stream/pipeline.h"

// A pack's rules might never settle, so reactions stop after this many: enough for the fall of some
// forty thousand blocks. No cell is then so far away that its offset overflows its key.
enum { NOTICE_LIMIT = 1 << 18, OFFSET_BITS = 21 };

static uint64_t offset_key(const draft_t *draft, block_pos_t at) {
    const uint64_t mask = low_bits(OFFSET_BITS);
    return ((uint64_t)(at.x - draft->origin.x) & mask) << 2 * OFFSET_BITS |
           ((uint64_t)(at.y - draft->origin.y) & mask) << OFFSET_BITS |
           ((uint64_t)(at.z - draft->origin.z) & mask);
}

static draft_cell_t *find_cell(const draft_t *draft, block_pos_t at) {
    const int index = map_get(&draft->cell_by_offset, offset_key(draft, at));
    return index == MAP_ABSENT ? NULL : &draft->cells.items[index];
}

static bool has_failed(const draft_t *draft) { return draft->failure.status != CR_OK; }

static void check_memory(draft_t *draft, bool ok) {
    if (!ok && !has_failed(draft)) error_set(&draft->failure, CR_NO_MEMORY, "out of memory");
}

// NULL where nothing can change.
static const block_column_t *column_at(draft_t *draft, block_pos_t at) {
    world_t *world = draft->world;
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    if (has_failed(draft) || !extent_holds(world->level.extent, at.y) ||
        !within_world_radius(at.x, at.z))
        return NULL;
    if (draft->last_column && chunk_equals(chunk, draft->last_chunk)) return draft->last_column;
    if (!world_require(world, &chunk, 1, STAGE_BLOCKS, &draft->failure)) return NULL;
    world_tell_of_reading(world, chunk);
    draft->last_chunk = chunk;
    draft->last_column = world->chunks.blocks[chunk_table_find(&world->chunks, chunk)];
    return draft->last_column;
}

bool draft_can_change(draft_t *draft, block_pos_t at) { return column_at(draft, at) != NULL; }

static state_t read_state(void *context, const int cell[AXIS_COUNT]) {
    draft_t *draft = context;
    const block_pos_t at = {cell[AXIS_X], cell[AXIS_Y], cell[AXIS_Z]};
    const draft_cell_t *changed = find_cell(draft, at);
    if (changed) return changed->state;
    const block_column_t *column = column_at(draft, at);
    return column ? block_column_get(column, at.x, at.y - draft->world->level.extent.min_y, at.z)
                  : STATE_AIR;
}

void draft_start(draft_t *draft, world_t *world, block_pos_t origin, sim_events_t *events) {
    *draft = (draft_t){
        .world = world,
        .around = {world->registry, read_state, draft},
        .origin = origin,
        .events = events,
        .earlier_event_count = events ? events->count : 0,
    };
}

block_column_t *draft_edit_ticks(draft_t *draft, chunk_pos_t chunk) {
    draft->last_column = NULL; // it may be about to be copied
    return world_edit_ticks(draft->world, chunk_table_find(&draft->world->chunks, chunk));
}

site_t draft_site(draft_t *draft, block_pos_t at) {
    const site_t site = {.around = &draft->around, .at = {at.x, at.y, at.z}};
    return site_holding(site, read_state(draft, site.at));
}

static void notify(draft_t *draft, block_pos_t at, int side) {
    if (draft->notices.count < NOTICE_LIMIT)
        check_memory(draft, array_push(&draft->notices, (draft_notice_t){at, side}));
}

static void notify_around(draft_t *draft, block_pos_t at, bool on_slopes) {
    for (int side = 0; side < FACE_COUNT; side++) {
        const block_pos_t beside = block_beside(at, side);
        notify(draft, beside, face_opposite(side));
        if (!on_slopes || !face_is_level(side)) continue;
        notify(draft, block_beside(beside, FACE_UP), FACE_NONE);
        notify(draft, block_beside(beside, FACE_DOWN), FACE_NONE);
    }
}

// Adds the cell if it is new. MAP_ABSENT if memory ran out.
static int cell_index_of(draft_t *draft, block_pos_t at) {
    const uint64_t key = offset_key(draft, at);
    const int index = map_get(&draft->cell_by_offset, key);
    if (index != MAP_ABSENT) return index;
    const bool ok = array_push(&draft->cells, (draft_cell_t){.at = at}) &&
                    map_put(&draft->cell_by_offset, key, draft->cells.count - 1);
    return ok ? draft->cells.count - 1 : MAP_ABSENT;
}

// NULL if it is left out, or memory ran out.
static draft_cell_t *record(draft_t *draft, site_t site) {
    const block_pos_t at = site_position(site);
    if (draft->is_unbidden && !world_holds(draft->world, site.state)) return NULL;
    notify_around(draft, at, links_on_slopes(site) || links_on_slopes(draft_site(draft, at)));
    const int index = cell_index_of(draft, at);
    check_memory(draft, index != MAP_ABSENT);
    if (index == MAP_ABSENT) return NULL;
    draft->cells.items[index].state = site.state;
    return &draft->cells.items[index];
}

// Where the format cannot hold what water would make of a block, the block stays as it is.
static site_t after_water(const draft_t *draft, site_t site) {
    const site_t met = meet_water(site);
    if (met.state == site.state || !world_holds(draft->world, met.state)) return site;
    if (site_is_liquid(site))
        event_in_block(draft->events, EVENT_FIZZ, site_position(site), met.state);
    return met;
}

bool draft_change(draft_t *draft, site_t site, uint16_t given) {
    draft_cell_t *cell = record(draft, after_water(draft, site));
    if (cell) cell->kept = (choice_t){site.state, given};
    return cell != NULL;
}

void draft_remove(draft_t *draft, site_t site) {
    const choice_t air = {.state = STATE_AIR};
    const choice_t left =
        site_is_wet(site) ? choice_as_block(draft->world->registry, air, "minecraft:water") : air;
    draft_cell_t *cell = record(draft, site_holding(site, left.state));
    if (cell) cell->has_dropped = true;
}

static void react(draft_t *draft, draft_notice_t notice) {
    const site_t before = draft_site(draft, notice.at);
    site_t after = before;
    if (!react_to_change(&after, notice.side)) {
        draft_remove(draft, before);
        return;
    }
    const draft_cell_t *cell = find_cell(draft, notice.at);
    if (cell) after = site_keeping(after, cell->kept);
    after = after_water(draft, after);
    if (after.state != before.state) record(draft, after);
}

void draft_settle(draft_t *draft) {
    while (draft->settled_count < draft->notices.count && !has_failed(draft))
        react(draft, draft->notices.items[draft->settled_count++]);
}

void draft_stir(draft_t *draft, block_pos_t at) {
    check_memory(draft, stir(&draft->stirred, draft_site(draft, at)));
}

static void stir_around_changes(draft_t *draft) {
    for (int i = 0; i < draft->cells.count; i++) {
        const block_pos_t at = draft->cells.items[i].at;
        draft_stir(draft, at);
        for (int side = 0; side < FACE_COUNT; side++)
            if (!find_cell(draft, block_beside(at, side)))
                draft_stir(draft, block_beside(at, side));
    }
}

static bool write_cells(const draft_t *draft, cr_error *error) {
    const int count = draft->cells.count;
    if (count == 0) return true;
    cell_change_t *changes = allocated(malloc((size_t)count * sizeof *changes), error);
    for (int i = 0; changes && i < count; i++)
        changes[i] = (cell_change_t){draft->cells.items[i].at, draft->cells.items[i].state};
    const remesh_t remesh = draft->is_unbidden ? REMESH_ON_WORKERS : REMESH_NOW;
    const bool ok = changes && world_set_blocks(draft->world, changes, count, remesh, error);
    free(changes);
    return ok;
}

static bool write_ticks(draft_t *draft, cr_error *error) {
    for (int i = 0; i < draft->stirred.count; i++) {
        const stirred_cell_t cell = draft->stirred.items[i];
        const pending_tick_t tick =
            pending_tick(draft->world->level.extent, cell.at, cell.kind, tick_delay(cell.kind));
        block_column_t *column = draft_edit_ticks(draft, chunk_at(cell.at.x, cell.at.z));
        if (!column || !ticks_add(column, tick)) return fail_no_memory(error);
    }
    return true;
}

bool draft_finish(draft_t *draft, bool wanted, cr_error *error) {
    if (wanted) stir_around_changes(draft);
    if (has_failed(draft)) *error = draft->failure;
    const bool ok =
        !has_failed(draft) && (!wanted || (write_cells(draft, error) && write_ticks(draft, error)));
    if (draft->events && !(ok && wanted)) draft->events->count = draft->earlier_event_count;
    free(draft->cells.items);
    free(draft->notices.items);
    free(draft->stirred.items);
    map_free(&draft->cell_by_offset);
    return ok;
}
