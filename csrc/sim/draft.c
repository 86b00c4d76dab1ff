#include "sim/draft.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "block/connection.h"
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

bool draft_can_change(draft_t *draft, block_pos_t at) {
    world_t *world = draft->world;
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    return !has_failed(draft) && extent_holds(world->level.extent, at.y) &&
           within_world_radius(at.x, at.z) &&
           world_require(world, &chunk, 1, STAGE_BLOCKS, &draft->failure) &&
           world->chunks.blocks[chunk_table_find(&world->chunks, chunk)];
}

static state_t read_state(void *context, const int cell[AXIS_COUNT]) {
    draft_t *draft = context;
    const block_pos_t at = {cell[AXIS_X], cell[AXIS_Y], cell[AXIS_Z]};
    const draft_cell_t *changed = find_cell(draft, at);
    if (changed) return changed->state;
    const terrain_t terrain = world_terrain(draft->world);
    return draft_can_change(draft, at) ? terrain_state(&terrain, at) : STATE_AIR;
}

void draft_start(draft_t *draft, world_t *world, block_pos_t origin) {
    *draft = (draft_t){
        .world = world,
        .around = {world->registry, read_state, draft},
        .origin = origin,
    };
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

// NULL if memory ran out.
static draft_cell_t *record(draft_t *draft, site_t site) {
    const block_pos_t at = site_position(site);
    notify_around(draft, at, links_on_slopes(site) || links_on_slopes(draft_site(draft, at)));
    const int index = cell_index_of(draft, at);
    check_memory(draft, index != MAP_ABSENT);
    if (index == MAP_ABSENT) return NULL;
    draft->cells.items[index].state = site.state;
    return &draft->cells.items[index];
}

void draft_change(draft_t *draft, site_t site, uint16_t given) {
    draft_cell_t *cell = record(draft, site);
    if (cell) cell->kept = (choice_t){site.state, given};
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
    if (after.state != before.state) record(draft, after);
}

void draft_settle(draft_t *draft) {
    for (int i = 0; i < draft->notices.count && !has_failed(draft); i++)
        react(draft, draft->notices.items[i]);
}

bool draft_finish(draft_t *draft, bool wanted, cr_error *error) {
    bool ok = !has_failed(draft);
    if (!ok) *error = draft->failure;
    for (int i = 0; ok && wanted && i < draft->cells.count; i++)
        ok = world_check_holds(draft->world, draft->cells.items[i].state, error);
    for (int i = 0; ok && wanted && i < draft->cells.count; i++)
        ok = world_set_block(draft->world, draft->cells.items[i].at, draft->cells.items[i].state,
                             error);
    free(draft->cells.items);
    free(draft->notices.items);
    map_free(&draft->cell_by_offset);
    return ok;
}
