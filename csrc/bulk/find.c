#include "bulk/find.h"

#include <stdlib.h>

#include "chunk/cell_mask.h"
#include "chunk/overlap_copy.h"
#include "content/block/selector.h"
#include "os/system.h"

static bool is_selected(void *selector, state_t state) { return selector_has(selector, state); }

// A cell that was found, until it is given its place in the world.
typedef struct {
    uint16_t cell;
    state_t state;
} hit_t;

// The hits in one section.
typedef struct {
    chunk_pos_t chunk;
    int section;
    int count;
    size_t first;
} hit_run_t;

typedef struct {
    const cr_cells *cells;
    selector_t *selector;
    buffer_t hits; // of hit_t; there may be more than an int can count
    ARRAY_OF(hit_run_t) runs;
    uint64_t memory_limit; // 0 until it is needed
} search_t;

static size_t hit_count(const search_t *search) { return search->hits.size / sizeof(hit_t); }

// The kernel would sooner kill the process than refuse it memory.
static bool check_result_fits(search_t *search, cr_error *error) {
    enum { RESULT_BYTES = AXIS_COUNT * sizeof(int32_t) + sizeof(state_t) };
    enum { SMALL_RESULT_BYTES = 16 << 20 }; // not worth reading the system's limits for
    const size_t bytes = hit_count(search) * (sizeof(hit_t) + RESULT_BYTES);
    if (bytes <= SMALL_RESULT_BYTES) return true;
    if (search->memory_limit == 0) search->memory_limit = system_memory_limit();
    if (bytes <= search->memory_limit / 2) return true;
    return fail(error, CR_NO_MEMORY,
                "over %zu blocks match, which would fill half of all memory; search a part at a "
                "time, or count them",
                hit_count(search) - 1);
}

// False if memory ran out.
static bool add_hits(search_t *search, const block_column_t *column, hit_run_t run,
                     const cell_mask_t *mask) {
    uint16_t cells[SECTION_CELLS];
    run.first = hit_count(search);
    run.count = cell_mask_list(mask, cells);
    hit_t *hits = (hit_t *)buffer_extend(&search->hits, (size_t)run.count * sizeof *hits);
    if (!hits) return false;
    const block_section_t *section = column->sections[run.section];
    for (int i = 0; i < run.count; i++) {
        hits[i].cell = cells[i];
        hits[i].state = section ? section_get(section, cells[i]) : column->uniform[run.section];
    }
    return array_push(&search->runs, run);
}

static bool search_chunk(world_t *world, int slot, void *context, cr_error *error) {
    search_t *search = context;
    if (!(world->chunks.flags[slot] & CHUNK_LISTED)) return true;
    const block_column_t *column = world->chunks.blocks[slot];
    const overlap_t overlap = overlap_at(world, slot, search->cells);
    FOR_EACH_SECTION (part, &overlap) {
        cell_mask_t mask;
        if (!block_column_select(column, &part, is_selected, search->selector, &mask)) continue;
        const hit_run_t run = {.chunk = world->chunks.position[slot],
                               .section = overlap_section(&part)};
        if (!add_hits(search, column, run, &mask)) return fail_no_memory(error);
    }
    return check_result_fits(search, error);
}

static int compare_runs(const void *first, const void *second) {
    const hit_run_t *a = first;
    const hit_run_t *b = second;
    if (a->chunk.x != b->chunk.x) return a->chunk.x - b->chunk.x;
    if (a->chunk.z != b->chunk.z) return a->chunk.z - b->chunk.z;
    return a->section - b->section;
}

static bool allocate_result(size_t count, cr_found *found) {
    *found = (cr_found){.count = (int64_t)count,
                        .x = malloc(count * sizeof *found->x),
                        .y = malloc(count * sizeof *found->y),
                        .z = malloc(count * sizeof *found->z),
                        .states = malloc(count * sizeof *found->states)};
    if (found->x && found->y && found->z && found->states) return true;
    found_free(found);
    return false;
}

// The runs are sorted, since a full scan visits chunks region by region, and a box's visit does
// not.
static bool make_result(search_t *search, int min_y, cr_found *found, cr_error *error) {
    if (search->runs.count == 0) return true;
    if (!allocate_result(hit_count(search), found)) return fail_no_memory(error);
    qsort(search->runs.items, (size_t)search->runs.count, sizeof(hit_run_t), compare_runs);
    size_t row = 0;
    for (int i = 0; i < search->runs.count; i++) {
        const hit_run_t run = search->runs.items[i];
        const hit_t *hits = (const hit_t *)search->hits.data + run.first;
        for (int k = 0; k < run.count; k++, row++) {
            const block_pos_t at = cell_position(hits[k].cell);
            found->x[row] = run.chunk.x * SECTION_SIZE + at.x;
            found->y[row] = min_y + run.section * SECTION_SIZE + at.y;
            found->z[row] = run.chunk.z * SECTION_SIZE + at.z;
            found->states[row] = hits[k].state;
        }
    }
    assert(row == hit_count(search));
    return true;
}

bool world_find(world_t *world, const cr_cells *cells, const cr_selection *selection,
                cr_found *found, cr_error *error) {
    *found = (cr_found){0};
    search_t search = {.cells = cells};
    search.selector = selector_create(world->registry, selection, error);
    if (!search.selector) return false;
    bool ok = world_visit_cells(world, cells, scanning(world, STAGE_BLOCKS, search_chunk, &search),
                                error);
    if (ok) ok = make_result(&search, world->extent.min_y, found, error);
    buffer_free(&search.hits);
    free(search.runs.items);
    selector_destroy(search.selector);
    return ok;
}

void found_free(cr_found *found) {
    free(found->x);
    free(found->y);
    free(found->z);
    free(found->states);
    *found = (cr_found){0};
}

typedef struct {
    const cr_cells *cells;
    selector_t *selector;
    bool *matches;
    bool is_cleared;
} mask_query_t;

static bool match_chunk(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    const mask_query_t *query = context;
    const block_column_t *column = world->chunks.blocks[slot];
    const overlap_t overlap = overlap_at(world, slot, query->cells);
    FOR_EACH_SECTION (part, &overlap) {
        cell_mask_t mask;
        if (!block_column_select(column, &part, is_selected, query->selector, &mask)) {
            if (!query->is_cleared) overlap_fill_bytes(&part, false, (uint8_t *)query->matches);
            continue;
        }
        uint8_t flags[SECTION_CELLS];
        cell_mask_expand(&mask, flags);
        overlap_read_bytes(&part, flags, (uint8_t *)query->matches);
    }
    return true;
}

bool world_read_matches(world_t *world, const cr_cells *cells, const cr_selection *selection,
                        bool is_cleared, bool *matches, cr_error *error) {
    mask_query_t query = {.cells = cells, .is_cleared = is_cleared};
    query.matches = matches;
    query.selector = selector_create(world->registry, selection, error);
    if (!query.selector) return false;
    const bool ok =
        world_visit_cells(world, cells, scanning(world, STAGE_BLOCKS, match_chunk, &query), error);
    selector_destroy(query.selector);
    return ok;
}
