#include "bulk/histogram.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "bulk/parallel_read.h"

// A table with a row for each state and a column for each level, where a level is an index along
// the y axis of `cells`. If only totals are wanted, all levels share one column. A world uses few
// of the possible states, so a state gets its row when it is first seen.
typedef struct {
    int columns;
    ARRAY_OF(state_t) states;  // the state of each row
    ARRAY_OF(uint64_t) counts; // the rows, one after another
    int row_end[STATE_LIMIT];  // where a state's row ends in `counts`, or 0 if it has none
    bool has_failed;           // memory ran out
} histogram_t;

static bool add_row(histogram_t *histogram, state_t state) {
    assert(histogram->row_end[state] == 0);
    const int columns = histogram->columns;
    if (!array_reserve(&histogram->counts, columns)) return false;
    if (!array_push(&histogram->states, state)) return false;
    memset(&histogram->counts.items[histogram->counts.count], 0,
           (size_t)columns * sizeof(uint64_t));
    histogram->counts.count += columns;
    histogram->row_end[state] = histogram->counts.count;
    return true;
}

// NULL if memory ran out.
static inline uint64_t *row_of(histogram_t *histogram, state_t state) {
    if (!histogram->row_end[state] && !add_row(histogram, state)) histogram->has_failed = true;
    if (histogram->has_failed) return NULL;
    return &histogram->counts.items[histogram->row_end[state] - histogram->columns];
}

static inline int column_of(const histogram_t *histogram, int level) {
    return histogram->columns == 1 ? 0 : level;
}

static inline void add_count(histogram_t *histogram, state_t state, int level, int count) {
    uint64_t *row = row_of(histogram, state);
    if (row) row[column_of(histogram, level)] += (uint64_t)count;
}

// Counts each run of one state at once, since incrementing the same counter repeatedly stalls the
// processor.
static void count_plane(histogram_t *histogram, const overlap_t *part, const state_t *plane,
                        int level) {
    const state_t *first = &plane[cell_index(part->low[AXIS_X], 0, part->low[AXIS_Z])];
    state_t state = *first;
    int run = 0;
    for (int k = 0; k < part->count[AXIS_Z]; k++) {
        const state_t *row = &first[k * part->step[AXIS_Z] * SECTION_SIZE];
        for (int i = 0; i < part->count[AXIS_X]; i++, run++) {
            if (row[i * part->step[AXIS_X]] == state) continue;
            add_count(histogram, state, level, run);
            state = row[i * part->step[AXIS_X]];
            run = 0;
        }
    }
    add_count(histogram, state, level, run);
}

// Levels from `first` up to `end`, which lie in one section.
typedef struct {
    const overlap_t *part;
    int first, end;
} level_range_t;

static int y_of(const overlap_t *part, int level) {
    return part->low[AXIS_Y] + level * part->step[AXIS_Y];
}

// The fast path for a palette section that the cells cover from side to side. A kernel counts each
// palette entry in each of the 16 planes, and the planes that were asked for are added to the rows.
static void count_whole_planes(histogram_t *histogram, const state_palette_t *palette,
                               const uint8_t indices[SECTION_CELLS], level_range_t levels) {
    uint16_t counts[PALETTE_CAPACITY][SECTION_SIZE];
    PICK_KERNEL(count_entries)(indices, palette->size, counts);
    const int count = levels.end - levels.first;
    const int lowest = y_of(levels.part, levels.first) & SECTION_MASK;
    const int step = levels.part->step[AXIS_Y];
    for (int entry = 0; entry < palette->size; entry++) {
        const uint16_t *by_plane = &counts[entry][lowest];
        int total = 0;
        for (int i = 0; i < count; i++) total += by_plane[i * step];
        if (total == 0) continue; // a state that is in none of these planes gets no row
        uint64_t *row = row_of(histogram, palette->states[entry]);
        if (!row) return;
        if (histogram->columns == 1) row[0] += (uint64_t)total;
        else
            for (int i = 0; i < count; i++) row[levels.first + i] += by_plane[i * step];
    }
}

static void count_states(histogram_t *histogram, const state_t states[SECTION_CELLS],
                         level_range_t levels) {
    for (int level = levels.first; level < levels.end; level++)
        count_plane(histogram, levels.part, &states[cell_index(0, y_of(levels.part, level), 0)],
                    level);
}

static int area_of(const overlap_t *part) { return part->count[AXIS_X] * part->count[AXIS_Z]; }

static void count_indexed(histogram_t *histogram, const state_palette_t *palette,
                          const uint8_t indices[SECTION_CELLS], level_range_t levels) {
    if (area_of(levels.part) == PLANE_CELLS) {
        count_whole_planes(histogram, palette, indices, levels);
        return;
    }
    state_t states[SECTION_CELLS];
    PICK_KERNEL(expand_indices)(palette, indices, states);
    count_states(histogram, states, levels);
}

// The totals of a whole section are taken from its packed words.
static void count_packed(histogram_t *histogram, const packed_section_t *section,
                         level_range_t levels) {
    const state_palette_t *palette = &section->palette;
    const int cell_count = area_of(levels.part) * (levels.end - levels.first);
    if (histogram->columns == 1 && cell_count == SECTION_CELLS) {
        uint16_t counts[PALETTE_CAPACITY];
        PICK_KERNEL(count_indices)(section->indices, palette->size, counts);
        for (int entry = 0; entry < palette->size; entry++)
            if (counts[entry] > 0) add_count(histogram, palette->states[entry], 0, counts[entry]);
        return;
    }
    uint8_t indices[SECTION_CELLS];
    PICK_KERNEL(unpack_indices)(section->indices, indices);
    count_indexed(histogram, palette, indices, levels);
}

static void count_uniform(histogram_t *histogram, state_t state, level_range_t levels) {
    const uint64_t area = (uint64_t)area_of(levels.part);
    uint64_t *row = row_of(histogram, state);
    if (!row) return;
    if (histogram->columns == 1) row[0] += area * (uint64_t)(levels.end - levels.first);
    else
        for (int level = levels.first; level < levels.end; level++) row[level] += area;
}

static void count_section(histogram_t *histogram, const read_chunk_t *chunk, level_range_t levels) {
    const int index = y_of(levels.part, levels.first) >> SECTION_SHIFT;
    assert(y_of(levels.part, levels.end - 1) >> SECTION_SHIFT == index);
    const packed_section_t *packed = packed_section(chunk->packed, index);
    const block_section_t *section = chunk->blocks->sections[index];
    uint8_t spare[SECTION_CELLS];
    if (packed) count_packed(histogram, packed, levels);
    else if (!section) count_uniform(histogram, chunk->blocks->uniform[index], levels);
    else if (section->form == SECTION_FLAT)
        count_states(histogram, section_flat_states(section), levels);
    else count_indexed(histogram, &section->palette, section_indices(section, spare), levels);
}

// Each lane fills a histogram of its own, which is added to the total when it ends.
typedef struct {
    const cr_cells *cells;
    extent_t extent;
    histogram_t total;
} counter_t;

static void count_chunk(const read_chunk_t *chunk, const void *context, void *lane) {
    const counter_t *counter = context;
    histogram_t *histogram = lane;
    histogram->columns = counter->total.columns;
    if (!chunk->is_listed) return;
    const overlap_t part = overlap_of(counter->cells, counter->extent, chunk->position);
    level_range_t levels = {.part = &part};
    while (levels.end < part.count[AXIS_Y]) {
        levels.first = levels.end;
        const int next_section = (y_of(&part, levels.first) | SECTION_MASK) + 1;
        levels.end =
            cells_before(part.low[AXIS_Y], part.count[AXIS_Y], part.step[AXIS_Y], next_section);
        count_section(histogram, chunk, levels);
    }
}

static void free_rows(histogram_t *histogram) {
    free(histogram->states.items);
    free(histogram->counts.items);
}

static void add_to_total(void *context, void *lane) {
    histogram_t *total = &((counter_t *)context)->total;
    histogram_t *histogram = lane;
    const int columns = total->columns;
    total->has_failed |= histogram->has_failed;
    for (int i = 0; i < histogram->states.count; i++) {
        uint64_t *row = row_of(total, histogram->states.items[i]);
        for (int column = 0; row && column < columns; column++)
            row[column] += histogram->counts.items[i * columns + column];
    }
    free_rows(histogram);
}

// Otherwise each lane would come to have a row for nearly every state in the world.
static bool is_full(const void *lane) {
    enum { LANE_BYTES = 2 << 20 };
    const histogram_t *histogram = lane;
    return (size_t)histogram->counts.count * sizeof(uint64_t) > LANE_BYTES;
}

static int compare_states(const void *a, const void *b) {
    return *(const state_t *)a - *(const state_t *)b;
}

// The rows are put in order of state, since the order in which they were added depends on the
// number of threads. The result takes the histogram's list of states.
static bool make_census(histogram_t *histogram, cr_census *result) {
    const int count = histogram->states.count;
    const size_t columns = (size_t)histogram->columns;
    state_t *states = histogram->states.items;
    uint64_t *counts = NULL;
    if (count > 0) {
        counts = malloc((size_t)count * columns * sizeof *counts);
        if (!counts) return false;
        qsort(states, (size_t)count, sizeof *states, compare_states);
    }
    for (int i = 0; i < count; i++)
        memcpy(&counts[(size_t)i * columns], row_of(histogram, states[i]),
               columns * sizeof *counts);
    *result = (cr_census){count, states, counts};
    histogram->states.items = NULL;
    return true;
}

bool world_state_histogram(world_t *world, const cr_cells *cells, bool by_height, cr_census *result,
                           cr_error *error) {
    counter_t *counter = allocated(calloc(1, sizeof *counter), error);
    if (!counter) return false;
    counter->cells = cells;
    counter->extent = world->extent;
    counter->total.columns = by_height ? cells->count[AXIS_Y] : 1;
    const parallel_read_t read = {.stage = STAGE_BLOCKS,
                                  .may_scan = true,
                                  .read = count_chunk,
                                  .end_lane = add_to_total,
                                  .is_full = is_full,
                                  .lane_size = sizeof(histogram_t),
                                  .context = counter};
    bool ok = world_read_in_parallel(world, cells, &read, error);
    if (ok && counter->total.has_failed) ok = fail_no_memory(error);
    if (ok && !make_census(&counter->total, result)) ok = fail_no_memory(error);
    free_rows(&counter->total);
    free(counter);
    return ok;
}

bool world_count_states(world_t *world, uint64_t counts[STATE_LIMIT], cr_error *error) {
    const extent_t extent = world->extent;
    const int side = 2 * WORLD_RADIUS + SECTION_SIZE;
    const cr_cells all = {.min = {-WORLD_RADIUS, extent.min_y, -WORLD_RADIUS},
                          .count = {side, extent.height, side},
                          .step = {1, 1, 1},
                          .only_existing = true};
    cr_census result;
    if (!world_state_histogram(world, &all, false, &result, error)) return false;
    for (int i = 0; i < result.state_count; i++) counts[result.states[i]] += result.counts[i];
    free(result.states);
    free(result.counts);
    return true;
}
