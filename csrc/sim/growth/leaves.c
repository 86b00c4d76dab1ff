#include "sim/growth/leaves.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { REACH = 6, SIDE = 2 * REACH + 1, BOX_CELLS = SIDE * SIDE * SIDE };
enum { LONGEST_DELAY = 800, LONGEST_STRAY_DELAY = 100 }; // in game ticks

typedef struct {
    int8_t x, y, z, steps;
} reached_t;

// A breadth-first search through leaves. Positions are relative to the start, which is the first.
typedef struct {
    reached_t reached[BOX_CELLS];
    int count;
    bool is_seen[SIDE][SIDE][SIDE];
} search_t;

bool leaves_are_natural(const site_t *site, cell_ref_t cell) {
    return site_acts(site, cell) == ACTS_AS_LEAVES &&
           strcmp(block_value(cell_block(cell), cell.state, "persistent"), "true") != 0;
}

// The first six are through faces, and the rest through edges and corners.
// clang-format off
static const int8_t STEPS[26][AXIS_COUNT] = {
    {0, -1, 0}, {0, 1, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1},
    {-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1},
    {-1, -1, -1}, {0, -1, -1}, {1, -1, -1}, {-1, -1, 0}, {1, -1, 0}, {-1, -1, 1}, {0, -1, 1}, {1, -1, 1},
    {-1, 1, -1}, {0, 1, -1}, {1, 1, -1}, {-1, 1, 0}, {1, 1, 0}, {-1, 1, 1}, {0, 1, 1}, {1, 1, 1}};
// clang-format on

// A block that no definition covers may be a mod's log.
static bool may_be_log(const site_t *site, cell_ref_t cell) {
    return site_acts(site, cell) == ACTS_AS_LOG ||
           cell.state >= site->registry->defined_state_count;
}

// Uses the first `step_count` of STEPS. With `seeks_log`, it stops and returns true at a log.
static bool search_leaves(const site_t *site, cell_ref_t start, int step_count, bool seeks_log,
                          search_t *search) {
    memset(search->is_seen, 0, sizeof search->is_seen);
    search->is_seen[REACH][REACH][REACH] = true;
    search->reached[0] = (reached_t){0};
    search->count = 1;
    for (int i = 0; i < search->count && search->reached[i].steps < REACH; i++) {
        const reached_t from = search->reached[i];
        for (int step = 0; step < step_count; step++) {
            const reached_t next = {
                (int8_t)(from.x + STEPS[step][AXIS_X]), (int8_t)(from.y + STEPS[step][AXIS_Y]),
                (int8_t)(from.z + STEPS[step][AXIS_Z]), (int8_t)(from.steps + 1)};
            bool *is_seen = &search->is_seen[next.y + REACH][next.z + REACH][next.x + REACH];
            if (*is_seen) continue;
            *is_seen = true;
            const cell_ref_t cell = site_cell(site, start, next.x, next.y, next.z);
            if (seeks_log && may_be_log(site, cell)) return true;
            if (site_acts(site, cell) == ACTS_AS_LEAVES) search->reached[search->count++] = next;
        }
    }
    return false;
}

static void schedule(site_t *site, cell_ref_t cell, tick_kind_t kind, int longest_delay) {
    if (!leaves_are_natural(site, cell)) return;
    transaction_schedule(site->transaction, cell_position_of(cell), kind,
                         1 + random_below(&site->random, longest_delay));
}

void leaves_note_removal(site_t *site, cell_ref_t cell, bool was_log) {
    for (int i = 0; i < COUNT_OF(STEPS); i++)
        schedule(site, site_cell(site, cell, STEPS[i][AXIS_X], STEPS[i][AXIS_Y], STEPS[i][AXIS_Z]),
                 TICK_STRAY_LEAVES, LONGEST_STRAY_DELAY);
    if (!was_log) return;
    search_t search;
    search_leaves(site, cell, FACE_COUNT, false, &search);
    for (int i = 1; i < search.count; i++) {
        const reached_t leaf = search.reached[i];
        schedule(site, site_cell(site, cell, leaf.x, leaf.y, leaf.z), TICK_LEAVES, LONGEST_DELAY);
    }
}

// Leaves that hung from a log wait for their own tick, so that a crown thins out evenly.
static bool awaits_own_tick(const site_t *site, block_pos_t at) {
    const world_t *world = site->transaction->world;
    const int slot = chunk_table_find(&world->chunks, chunk_at(at.x, at.z));
    return ticks_contain(world->chunks.blocks[slot],
                         pending_tick(world->extent, at, TICK_LEAVES, 0));
}

void leaves_tick(site_t *site, cell_ref_t cell, tick_kind_t kind) {
    if (!leaves_are_natural(site, cell)) return;
    const bool is_stray = kind == TICK_STRAY_LEAVES;
    if (is_stray && awaits_own_tick(site, cell_position_of(cell))) return;
    search_t search;
    if (search_leaves(site, cell, is_stray ? COUNT_OF(STEPS) : FACE_COUNT, true, &search)) return;
    if (site->is_probe) site->could_change = true;
    else transaction_destroy(site->transaction, cell, ITEM_NONE);
}

// Looks in a square below the leaves, from the middle outwards.
static bool has_trunk_near(const site_t *site, cell_ref_t cell) {
    enum { DEPTH = 2 };
    static const int OFFSETS[] = {0, -1, 1, -2, 2, -3, 3};
    for (int z = 0; z < COUNT_OF(OFFSETS); z++)
        for (int x = 0; x < COUNT_OF(OFFSETS); x++)
            if (may_be_log(site, site_cell(site, cell, OFFSETS[x], -DEPTH, OFFSETS[z])))
                return true;
    return false;
}

// Nearly all the leaves that get one are on a standing tree, and the search costs too much for
// those.
void leaves_random_tick(site_t *site, cell_ref_t cell) {
    if (!has_trunk_near(site, cell)) leaves_tick(site, cell, TICK_STRAY_LEAVES);
}
