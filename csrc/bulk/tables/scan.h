// Runs a table's reader over a world's chunks, on lanes (bulk/lanes.h).
//
// A chunk with unsaved changes comes from memory or from the spill file. Any other comes from its
// file, even if it is resident, so that the rows never depend on what is cached.
#pragma once

#include "bulk/tables/chunk_reader.h"
#include "bulk/tables/rows.h"
#include "world/visit.h"

typedef struct {
    chunk_pos_t position;
    const block_column_t *column; // if it has unsaved changes
    const store_t *layer;         // that `stored` was read from, or NULL
    stored_chunk_t stored;
} scanned_chunk_t;

typedef struct scan scan_t;

// What one lane works with.
typedef struct {
    const scan_t *scan;
    const world_t *world; // its chunk table must not be used
    const void *context;  // the table's
    rows_t rows;
    text_pool_t keys; // of scanner_cached_text
    ARRAY_OF(int) texts_by_key;
    buffer_t scratch;
    nbt_t side_record; // for `may_have_rows` to pass to `read`
    chunk_reader_t reader;

    damages_t damages;
    cr_error failure; // CR_OK until the lane stops
} scanner_t;

typedef struct {
    const column_def_t *columns;
    int column_count;
    int margin;        // how many blocks outside its chunk a row may lie
    bool needs_stored; // the stored chunk is read even if there is an unsaved one

    // The rows are in entities/ or poi/. `stored` may then be left empty for a chunk that has no
    // column, and that is known to have no entities inside it.
    bool is_of_side_records;

    // Optional. Rules a chunk out before it is inflated.
    bool (*may_have_rows)(scanner_t *scanner, const scanned_chunk_t *chunk, bool *may,
                          cr_error *error);

    // Adds the rows of a chunk that the world has. A generated chunk that was never edited may have
    // neither a column nor a layer. A failure counts as damage, unless memory ran out.
    bool (*read)(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error);
    const void *context;
} table_def_t;

bool scan_table(world_t *world, const cr_cells *cells, const table_def_t *def, cr_table *table,
                cr_error *error);

// Whether a point lies in the scan's cells.
bool scan_contains(const scanner_t *scanner, const double point[AXIS_COUNT]);

// The same for a block, which must also lie in the chunk that lists it.
bool scan_contains_block(const scanner_t *scanner, const scanned_chunk_t *chunk, block_pos_t at);

// The chunk's list of block entities, and the DataVersion that they follow.
nbt_t scanned_block_entities(const scanned_chunk_t *chunk, int *version);

// A cache of indices into the rows' texts, with keys of any kind. The entry for a new key is
// NO_TEXT, for the caller to set. NULL if memory ran out.
int *scanner_cached_text(scanner_t *scanner, text_t key);

// Whether to report progress after the range from `first` to `done`.
static inline bool is_report_due(int first, int done, int total) {
    return done / VISIT_BATCH > first / VISIT_BATCH || done == total;
}

// Lists a fault in the world's damage. Fails with it, unless the world skips damage.
bool world_meet_damage(world_t *world, const char *file, const chunk_pos_t *chunk, cr_error *fault);
