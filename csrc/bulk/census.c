#include "bulk/census.h"

#include <stdlib.h>
#include <string.h>

// A world has few of the possible states, so each gets its row of counts when it is first met.
typedef struct {
    const cr_cells *cells;
    ARRAY_OF(state_t) states;
    ARRAY_OF(uint64_t) counts;
    int row_end[STATE_LIMIT]; // in `counts`; 0 until there is a row
    bool has_failed;
} tally_t;

static bool add_row(tally_t *tally, state_t state) {
    const int levels = tally->cells->count[AXIS_Y];
    if (!array_reserve(&tally->counts, levels) || !array_push(&tally->states, state)) return false;
    memset(&tally->counts.items[tally->counts.count], 0, (size_t)levels * sizeof(uint64_t));
    tally->row_end[state] = tally->counts.count += levels;
    return true;
}

// NULL if memory ran out.
static inline uint64_t *row_of(tally_t *tally, state_t state) {
    if (!tally->row_end[state] && !add_row(tally, state)) tally->has_failed = true;
    if (tally->has_failed) return NULL;
    return &tally->counts.items[tally->row_end[state] - tally->cells->count[AXIS_Y]];
}

static inline void add(tally_t *tally, state_t state, int level, int count) {
    uint64_t *row = row_of(tally, state);
    if (row) row[level] += (uint64_t)count;
}

// By runs of one state, since adding to the same count again and again stalls the processor.
static void count_plane(tally_t *tally, const overlap_t *part, const state_t *plane, int level) {
    const state_t *first = &plane[cell_index(part->low[AXIS_X], 0, part->low[AXIS_Z])];
    state_t state = *first;
    int run = 0;
    for (int k = 0; k < part->count[AXIS_Z]; k++) {
        const state_t *row = &first[k * part->step[AXIS_Z] * SECTION_SIZE];
        for (int i = 0; i < part->count[AXIS_X]; i++, run++) {
            if (row[i * part->step[AXIS_X]] == state) continue;
            add(tally, state, level, run);
            state = row[i * part->step[AXIS_X]];
            run = 0;
        }
    }
    add(tally, state, level, run);
}

// Levels from `first` up to `end`, which lie in one section.
typedef struct {
    const overlap_t *part;
    int first, end;
} levels_t;

static int y_of(const overlap_t *part, int level) {
    return part->low[AXIS_Y] + level * part->step[AXIS_Y];
}

static void count_whole_planes(tally_t *tally, const block_section_t *section, levels_t levels) {
    uint8_t spare[SECTION_CELLS];
    uint16_t counts[PALETTE_CAPACITY][SECTION_SIZE];
    PICK_KERNEL(count_entries)(section_indices(section, spare), section->palette.size, counts);
    const int count = levels.end - levels.first;
    const int lowest = y_of(levels.part, levels.first) & SECTION_MASK;
    const int step = levels.part->step[AXIS_Y];
    for (int entry = 0; entry < section->palette.size; entry++) {
        const uint16_t *own = &counts[entry][lowest];
        int first = 0;
        while (first < count && !own[first * step]) first++;
        uint64_t *row = first < count ? row_of(tally, section->palette.states[entry]) : NULL;
        for (int i = first; row && i < count; i++) row[levels.first + i] += own[i * step];
    }
}

static void count_section(tally_t *tally, const block_column_t *column, levels_t levels) {
    const int index = y_of(levels.part, levels.first) >> SECTION_SHIFT;
    const int area = levels.part->count[AXIS_X] * levels.part->count[AXIS_Z];
    const block_section_t *section = column->sections[index];
    if (!section) {
        uint64_t *row = row_of(tally, column->uniform[index]);
        for (int level = levels.first; row && level < levels.end; level++)
            row[level] += (uint64_t)area;
    } else if (section->form != SECTION_FLAT && area == PLANE_CELLS) {
        count_whole_planes(tally, section, levels);
    } else {
        state_t spare[SECTION_CELLS];
        const state_t *states = section_states(section, spare);
        for (int level = levels.first; level < levels.end; level++)
            count_plane(tally, levels.part, &states[cell_index(0, y_of(levels.part, level), 0)],
                        level);
    }
}

static bool count_chunk(world_t *world, int slot, void *context, cr_error *error) {
    tally_t *tally = context;
    if (!(world->chunks.flags[slot] & CHUNK_LISTED)) return true;
    const overlap_t part = overlap_at(world, slot, tally->cells);
    for (levels_t levels = {&part, 0, 0}; levels.end < part.count[AXIS_Y];) {
        const int top = y_of(&part, levels.first = levels.end) | SECTION_MASK;
        while (levels.end < part.count[AXIS_Y] && y_of(&part, levels.end) <= top) levels.end++;
        count_section(tally, world->chunks.blocks[slot], levels);
    }
    return !tally->has_failed || fail_no_memory(error);
}

bool world_take_census(world_t *world, const cr_cells *cells, cr_census *census, cr_error *error) {
    tally_t *tally = allocated(calloc(1, sizeof *tally), error);
    if (!tally) return false;
    tally->cells = cells;
    const bool ok =
        world_visit_cells(world, cells, scanning(world, STAGE_BLOCKS, count_chunk, tally), error);
    if (ok) {
        *census = (cr_census){tally->states.count, tally->states.items, tally->counts.items};
    } else {
        free(tally->states.items);
        free(tally->counts.items);
    }
    free(tally);
    return ok;
}

bool world_count_states(world_t *world, uint64_t counts[STATE_LIMIT], cr_error *error) {
    const extent_t extent = world->extent;
    const int side = 2 * WORLD_RADIUS + SECTION_SIZE;
    const cr_cells all = {
        {-WORLD_RADIUS, extent.min_y, -WORLD_RADIUS}, {side, extent.height, side}, {1, 1, 1}, true};
    cr_census census;
    if (!world_take_census(world, &all, &census, error)) return false;
    for (int i = 0; i < census.state_count * extent.height; i++)
        counts[census.states[i / extent.height]] += census.counts[i];
    free(census.states);
    free(census.counts);
    return true;
}
