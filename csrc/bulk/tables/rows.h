// A table while it is being built: rows of eight-byte fields, with the texts and the NBT that they
// refer to. Running out of memory is remembered, and is reported by rows_check.
#pragma once

#include "bulk/tables/text_pool.h"
#include "chunk/coordinates.h"
#include "codec/nbt.h"
#include "craton/tables.h"

enum { NO_TEXT = -1 };

typedef struct {
    const char *name;
    cr_column_type type;
} column_def_t;

// In a column of text or NBT, `integer` is what rows_add_text or rows_add_nbt returned.
typedef union {
    int64_t integer;
    double real;
} field_t;

// The rows that came from one chunk.
typedef struct {
    chunk_pos_t chunk;
    size_t first, count;
} row_run_t;

// Set the first two fields, and leave the rest zeroed.
typedef struct {
    const column_def_t *columns;
    int column_count;

    buffer_t fields; // row by row
    ARRAY_OF(row_run_t) runs;
    size_t rows_in_runs;
    text_pool_t texts;
    buffer_t nbt;
    ARRAY_OF(int) moved_texts; // each text's index in the target of rows_move, or NO_TEXT
    uint64_t memory_limit;     // 0 until it is needed
    bool failed;
} rows_t;

void rows_free(rows_t *rows);

// The text is in NBT's modified UTF-8, or in the standard form. Equal texts share an index.
int rows_add_text(rows_t *rows, text_t text);

// Copies a compound, and returns its offset. A compound inside it needs no copy: see nbt_offset_in.
int64_t rows_add_nbt(rows_t *rows, nbt_t compound);

static inline int64_t nbt_offset_in(nbt_t outer, int64_t outer_offset, nbt_t inner) {
    return outer_offset + (inner.payload - outer.payload);
}

// Takes a field for each column.
void rows_add(rows_t *rows, const field_t *fields);

// Each settles the rows that were added since the last call of either.
void rows_end_run(rows_t *rows, chunk_pos_t chunk);
void rows_drop_run(rows_t *rows);

// Appends the source's runs to the target, which must be the same each time. The source keeps its
// texts, so their indices stay valid there.
void rows_move(rows_t *source, rows_t *target);

// Fails if memory has run out, or if the table would fill half of all memory.
bool rows_check(rows_t *rows, cr_error *error);

// Makes the columns, with the runs sorted by their chunks. It takes the rows' texts and NBT.
bool rows_to_table(rows_t *rows, cr_table *table, cr_error *error);
