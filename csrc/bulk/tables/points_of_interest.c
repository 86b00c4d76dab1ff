// The table of points of interest: see storage/anvil/poi.h.
#include "base/numbers.h"
#include "bulk/tables/scan.h"
#include "bulk/tables/tables.h"
#include "storage/anvil/poi.h"

static const column_def_t COLUMNS[] = {{"id", CR_COLUMN_TEXT},
                                       {"x", CR_COLUMN_INT32},
                                       {"y", CR_COLUMN_INT32},
                                       {"z", CR_COLUMN_INT32},
                                       {"free_tickets", CR_COLUMN_INT32}};

static void add_point(scanner_t *scanner, const scanned_chunk_t *chunk, nbt_t point) {
    enum { TAG_TYPE, TAG_POSITION, TAG_TICKETS, TAG_COUNT };
    static const text_t NAMES[TAG_COUNT] = {TEXT_LITERAL("type"), TEXT_LITERAL("pos"),
                                            TEXT_LITERAL("free_tickets")};
    nbt_t tags[TAG_COUNT];
    nbt_find_each(point, NAMES, TAG_COUNT, tags);
    const nbt_t position = tags[TAG_POSITION];
    if (position.type != NBT_INT_ARRAY || nbt_count(position) != AXIS_COUNT) return;
    const block_pos_t at = {nbt_int_at(position, AXIS_X), nbt_int_at(position, AXIS_Y),
                            nbt_int_at(position, AXIS_Z)};
    if (!scan_contains_block(scanner, chunk, at)) return;
    const int id = rows_add_text(&scanner->rows, nbt_string(tags[TAG_TYPE]));
    const int64_t tickets = nbt_integer(tags[TAG_TICKETS], 0);
    rows_add(&scanner->rows, (field_t[]){{id}, {at.x}, {at.y}, {at.z}, {tickets}});
}

static void add_record(scanner_t *scanner, const scanned_chunk_t *chunk, nbt_t record) {
    nbt_cursor_t sections = nbt_children(nbt_find(record, "Sections"));
    for (nbt_t section; nbt_next(&sections, &section);) {
        nbt_cursor_t points = nbt_children(nbt_find(section, "Records"));
        for (nbt_t point; nbt_next(&points, &point);) add_point(scanner, chunk, point);
    }
}

// Most chunks have no points, and need not be inflated to learn whether they are finished.
static bool read_record(scanner_t *scanner, const scanned_chunk_t *chunk, bool *may_have_rows,
                        cr_error *error) {
    nbt_t *record = &scanner->side_record;
    *record = (nbt_t){0};
    for (const store_t *layer = scanner->reader.store; layer && !record->type; layer = layer->base)
        if (!chunk_reader_read_side(&scanner->reader, layer, SIDE_POI, chunk->position, record,
                                    error))
            return false;
    *may_have_rows = chunk->column != NULL;
    nbt_cursor_t sections = nbt_children(nbt_find(*record, "Sections"));
    for (nbt_t section; nbt_next(&sections, &section);)
        *may_have_rows |= nbt_count(nbt_find(section, "Records")) > 0;
    return true;
}

// The sections whose points a save brings up to date: in a Minecraft world those that were edited,
// and in Craton's those that have a list.
static bool find_stale_sections(const scanner_t *scanner, const scanned_chunk_t *chunk,
                                uint64_t *sections, cr_error *error) {
    *sections = poi_sections(scanner->side_record, scanner->world->extent);
    if (!chunk->layer || scanner->world->store->format != FORMAT_ANVIL) return true;
    block_column_t *stored = NULL;
    if (!store_decode(chunk->layer, chunk->position, &scanner->reader.chunk_nbt, &stored, error))
        return false;
    if (stored) *sections = columns_differing_sections(chunk->column, stored);
    block_column_release(stored);
    return true;
}

static bool read_points(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error) {
    nbt_t record = scanner->side_record;
    if (chunk->column) {
        uint64_t sections = 0;
        if (!find_stale_sections(scanner, chunk, &sections, error)) return false;
        const placed_column_t placed = {chunk->column, scanner->world->registry,
                                        scanner->world->extent};
        buffer_t *updated = &scanner->scratch;
        updated->size = 0;
        poi_put_updated(updated, record, placed, chunk->position, sections, DATA_VERSION);
        if (updated->failed) return fail_no_memory(error);
        if (updated->size > 0 && !nbt_parse(updated->data, updated->size, &record, error))
            return false;
    }
    add_record(scanner, chunk, record);
    return true;
}

bool table_of_points_of_interest(world_t *world, const cr_cells *cells, cr_table *table,
                                 cr_error *error) {
    const table_def_t def = {COLUMNS,
                             COUNT_OF(COLUMNS),
                             .needs_stored = true,
                             .is_of_side_records = true,
                             .may_have_rows = read_record,
                             .read = read_points};
    return scan_table(world, cells, &def, table, error);
}
