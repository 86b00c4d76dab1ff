#include "bulk/tables/scan.h"

#include <assert.h>
#include <stdlib.h>

#include "base/shared.h"
#include "bulk/lanes.h"
#include "chunk/overlap.h"
#include "storage/anvil/block_entities.h"
#include "world/listing.h"
#include "world/progress.h"
#include "world/visit.h"

// Trying each chunk of a box up to this size is quicker than listing a large world.
enum { TRIED_CHUNK_LIMIT = 16 * REGION_CHUNKS };

// A chunk whose current state is not in the store. A generated one may have neither field.
typedef struct {
    const block_column_t *column; // a reference
    bool is_spilled;
    spill_record_t spill_record;
} unsaved_chunk_t;

// The cells along one axis. An end that is at the world's edge is infinite.
typedef struct {
    double low, end;
    int step;
} span_t;

struct scan {
    world_t *world;
    const cr_cells *cells;
    const table_def_t *def;
    span_t spans[AXIS_COUNT];
    chunk_list_t chunks; // region by region
    int *stamps;         // for each chunk: see recall_stamps
    ARRAY_OF(unsaved_chunk_t) unsaved;
    map_t unsaved_by_chunk;
    bool reports;
    bool has_one_lane; // whose rows are then the whole table, and need no moving
    rows_t rows;
};

static int last_cell(const cr_cells *cells, int axis) {
    return cells->min[axis] + (cells->count[axis] - 1) * cells->step[axis];
}

static span_t span_of(const cr_cells *cells, int axis, extent_t extent) {
    const int lowest = axis == AXIS_Y ? extent.min_y : -WORLD_RADIUS;
    const int highest = axis == AXIS_Y ? extent.min_y + extent.height - 1 : WORLD_RADIUS;
    span_t span = {cells->min[axis], last_cell(cells, axis) + 1, cells->step[axis]};
    if (span.step > 1) return span;
    if (cells->min[axis] == lowest) span.low = -INFINITY;
    if (last_cell(cells, axis) == highest) span.end = INFINITY;
    return span;
}

// A span with no ends contains even NaN.
static bool span_contains(span_t span, double value) {
    if (span.low == -INFINITY && span.end == INFINITY) return true;
    if (!(value >= span.low && value < span.end)) return false;
    return span.step == 1 || (int64_t)(value - span.low) % span.step == 0;
}

bool scan_contains(const scanner_t *scanner, const double point[AXIS_COUNT]) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (!span_contains(scanner->scan->spans[axis], point[axis])) return false;
    return true;
}

bool scan_contains_block(const scanner_t *scanner, const scanned_chunk_t *chunk, block_pos_t at) {
    if (!chunk_equals(chunk_at(at.x, at.z), chunk->position)) return false;
    return scan_contains(scanner, (double[]){at.x, at.y, at.z});
}

nbt_t scanned_block_entities(const scanned_chunk_t *chunk, int *version) {
    *version = chunk->column ? chunk->column->tags_version : chunk->stored.data_version;
    return chunk->column ? block_entities_of(chunk->column) : chunk->stored.block_entities;
}

int *scanner_cached_text(scanner_t *scanner, text_t key) {
    const int index = text_pool_add(&scanner->keys, key);
    if (index < 0) return NULL;
    if (index == scanner->texts_by_key.count && !array_push(&scanner->texts_by_key, NO_TEXT))
        return NULL;
    return &scanner->texts_by_key.items[index];
}

// Choosing the chunks.

// Whether any of the cells lies within `margin` blocks of the square of chunks from `first` on.
static bool is_square_near_cells(const cr_cells *cells, chunk_pos_t first, int side, int margin) {
    const int corner[AXIS_COUNT] = {first.x * SECTION_SIZE, 0, first.z * SECTION_SIZE};
    for (int axis = AXIS_X; axis <= AXIS_Z; axis += AXIS_Z - AXIS_X) {
        const int min = cells->min[axis];
        const int count = cells->count[axis];
        const int step = cells->step[axis];
        if (cells_before(min, count, step, corner[axis] - margin) ==
            cells_before(min, count, step, corner[axis] + side * SECTION_SIZE + margin))
            return false;
    }
    return true;
}

static bool is_near_cells(const cr_cells *cells, chunk_pos_t chunk, int margin) {
    return is_square_near_cells(cells, chunk, 1, margin);
}

static bool may_file_hold_cells(const scan_t *scan, const char *file) {
    for (const store_t *layer = scan->world->store; layer; layer = layer->base) {
        chunk_pos_t corner;
        if (!store_has_regions(layer) || !region_corner_of(regions_of(layer), file, &corner))
            continue;
        // A file's name may put it so far outside the world that its blocks would overflow.
        const int reach = CHUNK_RADIUS + REGION_SIDE;
        if (abs(corner.x) > reach || abs(corner.z) > reach) return false;
        return is_square_near_cells(scan->cells, corner, REGION_SIDE, 0);
    }
    return true;
}

// Fails if a file that cannot be listed may hold any of the cells.
static bool check_unlisted_files(const scan_t *scan, cr_error *error) {
    chunk_list_t listed = {0};
    damages_t unlisted = {0};
    bool ok = store_list(scan->world->store, &listed, &unlisted, error);
    for (int i = 0; ok && i < unlisted.list.count; i++) {
        const damage_t *damage = &unlisted.list.items[i];
        if (may_file_hold_cells(scan, damage->file))
            ok = fail(error, damage->status, "%s", damage->message);
    }
    damages_free(&unlisted);
    free(listed.items);
    return ok;
}

static bool list_whole_world(scan_t *scan, cr_error *error) {
    world_t *world = scan->world;
    if (world_list_candidates(world, world->skips_damage, &scan->chunks, error)) return true;
    if (!world->store || world->skips_damage || !is_tolerable(error)) return false;
    if (!check_unlisted_files(scan, error)) return false;
    scan->chunks.count = 0;
    return world_list_candidates(world, true, &scan->chunks, error);
}

static bool append_area(chunk_list_t *chunks, chunk_pos_t low, chunk_pos_t high) {
    for (int region_x = region_of(low).x; region_x <= region_of(high).x; region_x++) {
        const int first_x = max_int(low.x, region_x * REGION_SIDE);
        const int last_x = min_int(high.x, region_x * REGION_SIDE + REGION_SIDE - 1);
        for (int z = low.z; z <= high.z; z++)
            for (int x = first_x; x <= last_x; x++)
                if (!array_push(chunks, (chunk_pos_t){x, z})) return false;
    }
    return true;
}

static bool list_chunks(scan_t *scan, cr_error *error) {
    const cr_cells *cells = scan->cells;
    const int margin = scan->def->margin;
    chunk_list_t *chunks = &scan->chunks;
    const chunk_pos_t low = chunk_at(cells->min[AXIS_X] - margin, cells->min[AXIS_Z] - margin);
    const chunk_pos_t high =
        chunk_at(last_cell(cells, AXIS_X) + margin, last_cell(cells, AXIS_Z) + margin);
    if ((int64_t)(high.x - low.x + 1) * (high.z - low.z + 1) <= TRIED_CHUNK_LIMIT) {
        if (!append_area(chunks, low, high)) return fail_no_memory(error);
    } else if (!list_whole_world(scan, error)) {
        return false;
    }
    int kept = 0;
    for (int i = 0; i < chunks->count; i++) {
        const chunk_pos_t chunk = chunks->items[i];
        if (chunk_is_in_world(chunk) && is_near_cells(cells, chunk, margin))
            chunks->items[kept++] = chunk;
    }
    chunks->count = kept;
    return true;
}

static bool differs_from_store(uint8_t flags) {
    if (flags & (CHUNK_UNSAVED | CHUNK_SAVING)) return true;
    return flags & CHUNK_EDITED && flags & CHUNK_UNTOUCHED;
}

static bool find_unsaved(const world_t *world, chunk_pos_t chunk, unsaved_chunk_t *unsaved) {
    *unsaved = (unsaved_chunk_t){0};
    const int slot = chunk_table_find(&world->chunks, chunk);
    if (slot != NO_SLOT && world->chunks.blocks[slot]) {
        unsaved->column = world->chunks.blocks[slot];
        return differs_from_store(world->chunks.flags[slot]);
    }
    const spill_entry_t *evicted = spill_find_evicted(&world->spill, chunk);
    if (evicted) *unsaved = (unsaved_chunk_t){.is_spilled = true, .spill_record = evicted->record};
    return evicted || map_get(&world->dropped, chunk_key(chunk)) != MAP_ABSENT;
}

// This comes before any job starts, since other jobs that finish meanwhile change the chunk table.
static bool note_unsaved(scan_t *scan, cr_error *error) {
    for (int i = 0; i < scan->chunks.count; i++) {
        const chunk_pos_t chunk = scan->chunks.items[i];
        unsaved_chunk_t unsaved;
        if (!find_unsaved(scan->world, chunk, &unsaved)) continue;
        if (!array_push(&scan->unsaved, unsaved)) return fail_no_memory(error);
        shared_retain(unsaved.column);
        if (!map_put(&scan->unsaved_by_chunk, chunk_key(chunk), scan->unsaved.count - 1))
            return fail_no_memory(error);
    }
    return true;
}

// Only a chunk itself shows that it is finished and has no entities inside it, and inflating it
// takes ten times as long as its record in entities/ or poi/. So every scan notes the stamp of each
// such chunk, as its value in the world's `finished`. It need not be read again for those facts
// while its stamp stays the same.
static bool recall_stamps(scan_t *scan, cr_error *error) {
    scan->stamps = allocated(malloc(((size_t)scan->chunks.count + 1) * sizeof(int)), error);
    if (!scan->stamps) return false;
    for (int i = 0; i < scan->chunks.count; i++) {
        const int stamp = map_get(&scan->world->finished, chunk_key(scan->chunks.items[i]));
        scan->stamps[i] = stamp == MAP_ABSENT ? NO_STAMP : stamp;
    }
    return true;
}

// If memory runs out, the chunk is merely read again.
static void remember_stamps(const scan_t *scan) {
    for (int i = 0; i < scan->chunks.count; i++)
        if (scan->stamps[i] != NO_STAMP)
            map_put(&scan->world->finished, chunk_key(scan->chunks.items[i]), scan->stamps[i]);
}

// Reading them, on any thread.

// Before 1.17, a running Minecraft may put entities into any chunk.
static bool keeps_entities_apart(const stored_chunk_t *chunk) {
    enum { RELEASE_1_17 = 2724 };
    return chunk->data_version >= RELEASE_1_17 && nbt_count(stored_chunk_entities(chunk)) == 0;
}

static bool read_stored(scanner_t *scanner, scanned_chunk_t *chunk, int *stamp, cr_error *error) {
    chunk_reader_t *reader = &scanner->reader;
    const bool may_skip = scanner->scan->def->is_of_side_records && !chunk->column;
    if (may_skip && *stamp != NO_STAMP && *stamp == chunk_reader_stamp(reader, chunk->position)) {
        chunk->layer = reader->store;
        return true;
    }
    *stamp = NO_STAMP;
    if (!chunk_reader_read(reader, chunk->position, &chunk->layer, &chunk->stored, error))
        return false;
    if (chunk->layer && keeps_entities_apart(&chunk->stored))
        *stamp = chunk_reader_stamp(reader, chunk->position);
    return true;
}

static bool read_rows(scanner_t *scanner, scanned_chunk_t *chunk, bool is_unsaved, int *stamp,
                      cr_error *error) {
    const table_def_t *def = scanner->scan->def;
    bool may_have_rows = true;
    if (def->may_have_rows && !def->may_have_rows(scanner, chunk, &may_have_rows, error))
        return false;
    if (!may_have_rows) return true;
    if ((!is_unsaved || def->needs_stored) && !read_stored(scanner, chunk, stamp, error))
        return false;
    if (!chunk->layer) chunk->stored = (stored_chunk_t){0};
    if (!chunk->layer && !is_unsaved) return true;
    return def->read(scanner, chunk, error);
}

// False if the scan must stop. Damage in the margin does not stop it: those chunks were not asked
// for.
static bool note_damage(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *fault) {
    chunk_reader_t *reader = &scanner->reader;
    const chunk_pos_t position = chunk->position;
    if (!is_tolerable(fault)) return false;
    if (!reader->faulty_file.text[0]) {
        // The table's reader failed, on NBT that is valid.
        error_prefix(fault, "chunk (%d, %d)", position.x, position.z);
        if (!chunk->layer) return false;
        reader->faulty_file = chunk->layer->file_of(chunk->layer, position);
        error_prefix(fault, "%s", reader->faulty_file.text);
    }
    const chunk_pos_t *place = reader->is_whole_file_faulty ? NULL : &position;
    if (!damages_add(&scanner->damages, reader->faulty_file.text, place, fault))
        return fail_no_memory(fault);
    return scanner->world->skips_damage || !is_near_cells(scanner->scan->cells, position, 0);
}

static bool scan_chunk(scanner_t *scanner, chunk_pos_t position, int *stamp, cr_error *error) {
    const scan_t *scan = scanner->scan;
    const int index = map_get(&scan->unsaved_by_chunk, chunk_key(position));
    const unsaved_chunk_t *unsaved = index == MAP_ABSENT ? NULL : &scan->unsaved.items[index];
    scanned_chunk_t chunk = {.position = position};
    if (unsaved && unsaved->is_spilled) {
        chunk.column = spill_file_read(scan->world->spill.file, unsaved->spill_record, error);
        if (!chunk.column) return false;
    } else if (unsaved) {
        chunk.column = shared_retain(unsaved->column);
    }
    scanner->reader.faulty_file.text[0] = '\0';
    const bool is_read = read_rows(scanner, &chunk, unsaved != NULL, stamp, error);
    block_column_release(chunk.column);
    if (is_read) {
        rows_end_run(&scanner->rows, position);
        return true;
    }
    rows_drop_run(&scanner->rows);
    return note_damage(scanner, &chunk, error);
}

static void scan_range(const void *context, int first, int count, void *memory) {
    const scan_t *scan = context;
    scanner_t *scanner = memory;
    cr_error error;
    for (int i = first; i < first + count; i++) {
        if (scan_chunk(scanner, scan->chunks.items[i], &scan->stamps[i], &error)) continue;
        scanner->failure = error;
        return;
    }
}

// Gathering the results, on the calling thread.

static void prepare_scanner(void *context, void *memory) {
    const scan_t *scan = context;
    scanner_t *scanner = memory;
    scanner->scan = scan;
    scanner->world = scan->world;
    scanner->context = scan->def->context;
    scanner->rows.columns = scan->def->columns;
    scanner->rows.column_count = scan->def->column_count;
    scanner->reader.store = scan->world->store;
}

bool world_meet_damage(world_t *world, const char *file, const chunk_pos_t *chunk,
                       cr_error *fault) {
    if (!damages_add(&world->damages, file, chunk, fault)) return fail_no_memory(fault);
    return world->skips_damage;
}

static bool move_damages(damages_t *source, damages_t *target, cr_error *error) {
    for (int i = 0; i < source->list.count; i++) {
        const damage_t *damage = &source->list.items[i];
        error_set(error, damage->status, "%s", damage->message);
        if (!damages_add(target, damage->file, damage->has_chunk ? &damage->chunk : NULL, error))
            return fail_no_memory(error);
    }
    damages_free(source);
    return true;
}

static bool collect_range(void *context, int first, int count, void *memory, cr_error *error) {
    scan_t *scan = context;
    scanner_t *scanner = memory;
    if (!move_damages(&scanner->damages, &scan->world->damages, error)) return false;
    if (scanner->failure.status != CR_OK) {
        *error = scanner->failure;
        return false;
    }
    if (!scan->has_one_lane) rows_move(&scanner->rows, &scan->rows);
    if (!rows_check(scan->has_one_lane ? &scanner->rows : &scan->rows, error)) return false;
    const int done = first + count;
    if (!scan->reports || !is_report_due(first, done, scan->chunks.count)) return true;
    return world_report(scan->world, done, scan->chunks.count, error);
}

static void end_scanner(void *context, void *memory) {
    scan_t *scan = context;
    scanner_t *scanner = memory;
    if (scan->has_one_lane) scan->rows = scanner->rows;
    else rows_free(&scanner->rows);
    text_pool_free(&scanner->keys);
    free(scanner->texts_by_key.items);
    buffer_free(&scanner->scratch);
    chunk_reader_free(&scanner->reader);
    damages_free(&scanner->damages);
}

static bool scan_cells(scan_t *scan, cr_error *error) {
    world_t *world = scan->world;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (scan->cells->count[axis] == 0) return true;
        scan->spans[axis] = span_of(scan->cells, axis, world->extent);
    }
    if (!list_chunks(scan, error)) return false;
    if (!note_unsaved(scan, error)) return false;
    if (!recall_stamps(scan, error)) return false;
    scan->reports = scan->cells->only_existing || scan->chunks.count > VISIT_BATCH;

    lanes_t lanes = lanes_make(world->workers, sizeof(scanner_t));
    scan->has_one_lane = lanes.count == 1;
    const range_work_t work = {prepare_scanner, scan_range, collect_range, .context = scan};
    const bool ok = lanes_run_ranges(&lanes, scan->chunks.count, &work, error);
    lanes_free(&lanes, end_scanner, scan);
    // Files are read by their paths, so those of a world that has been moved look missing.
    if (!ok || !store_check_in_place(world->store, error)) return false;
    remember_stamps(scan);
    return true;
}

bool scan_table(world_t *world, const cr_cells *cells, const table_def_t *def, cr_table *table,
                cr_error *error) {
    scan_t scan = {.world = world,
                   .cells = cells,
                   .def = def,
                   .rows = {.columns = def->columns, .column_count = def->column_count}};
    bool ok = scan_cells(&scan, error);
    if (ok) ok = rows_to_table(&scan.rows, table, error);
    for (int i = 0; i < scan.unsaved.count; i++) block_column_release(scan.unsaved.items[i].column);
    free(scan.unsaved.items);
    map_free(&scan.unsaved_by_chunk);
    free(scan.stamps);
    free(scan.chunks.items);
    rows_free(&scan.rows);
    return ok;
}
