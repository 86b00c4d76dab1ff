#include "bulk/tables/rows.h"

#include <assert.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "bulk/tables/tables.h"
#include "codec/modified_utf8.h"
#include "os/system.h"

static size_t row_size(const rows_t *rows) { return (size_t)rows->column_count * sizeof(field_t); }

static size_t row_count(const rows_t *rows) { return rows->fields.size / row_size(rows); }

static bool has_failed(const rows_t *rows) {
    return rows->failed || rows->fields.failed || rows->nbt.failed;
}

void rows_free(rows_t *rows) {
    buffer_free(&rows->fields);
    free(rows->runs.items);
    text_pool_free(&rows->texts);
    buffer_free(&rows->nbt);
    free(rows->moved_texts.items);
}

int rows_add_text(rows_t *rows, text_t text) {
    const int index = text_pool_add(&rows->texts, text);
    if (index < 0) rows->failed = true;
    return index;
}

int64_t rows_add_nbt(rows_t *rows, nbt_t compound) {
    assert(compound.type == NBT_COMPOUND);
    const int64_t offset = (int64_t)rows->nbt.size;
    nbt_put_payload(&rows->nbt, compound);
    return offset;
}

void rows_add(rows_t *rows, const field_t *fields) {
    buffer_append(&rows->fields, fields, row_size(rows));
}

void rows_end_run(rows_t *rows, chunk_pos_t chunk) {
    const row_run_t run = {chunk, rows->rows_in_runs, row_count(rows) - rows->rows_in_runs};
    if (run.count > 0 && !array_push(&rows->runs, run)) rows->failed = true;
    rows->rows_in_runs += run.count;
}

void rows_drop_run(rows_t *rows) { rows->fields.size = rows->rows_in_runs * row_size(rows); }

// Texts reach the target in the order of the rows, so their indices do not depend on the threads.
static int move_text(rows_t *source, rows_t *target, int64_t index) {
    int *moved = &source->moved_texts.items[index];
    if (*moved == NO_TEXT) *moved = rows_add_text(target, text_pool_at(&source->texts, (int)index));
    return *moved;
}

// Makes a column's fields refer to the target's texts and NBT.
static void rebase_column(rows_t *source, rows_t *target, int column) {
    field_t *fields = (field_t *)source->fields.data;
    const size_t end = source->fields.size / sizeof *fields;
    const size_t stride = (size_t)source->column_count;
    const cr_column_type type = source->columns[column].type;
    for (size_t i = (size_t)column; type == CR_COLUMN_TEXT && i < end; i += stride)
        fields[i].integer = move_text(source, target, fields[i].integer);
    for (size_t i = (size_t)column; type == CR_COLUMN_NBT && i < end; i += stride)
        fields[i].integer += (int64_t)target->nbt.size;
}

void rows_move(rows_t *source, rows_t *target) {
    assert(source->columns == target->columns);
    while (!source->failed && source->moved_texts.count < text_pool_count(&source->texts))
        source->failed = !array_push(&source->moved_texts, NO_TEXT);
    target->failed |= has_failed(source) || !array_reserve(&target->runs, source->runs.count);
    if (has_failed(target)) return;

    for (int column = 0; column < source->column_count; column++)
        rebase_column(source, target, column);
    for (int i = 0; i < source->runs.count; i++) {
        row_run_t run = source->runs.items[i];
        run.first += target->rows_in_runs;
        target->runs.items[target->runs.count++] = run;
    }
    target->rows_in_runs += source->rows_in_runs;
    buffer_append(&target->fields, source->fields.data, source->fields.size);
    buffer_append(&target->nbt, source->nbt.data, source->nbt.size);
    source->fields.size = source->nbt.size = source->rows_in_runs = 0;
    source->runs.count = 0;
}

// The kernel would sooner kill the process than refuse it memory.
bool rows_check(rows_t *rows, cr_error *error) {
    enum { SMALL_TABLE_BYTES = 16 << 20 }; // not worth reading the system's limits for
    if (has_failed(rows)) return fail_no_memory(error);
    const size_t bytes = 2 * rows->fields.size + rows->nbt.size; // as rows, and then as columns
    if (bytes <= SMALL_TABLE_BYTES) return true;
    if (rows->memory_limit == 0) rows->memory_limit = system_memory_limit();
    if (bytes <= rows->memory_limit / 2) return true;
    return fail(error, CR_NO_MEMORY,
                "the table has over %zu rows, which would fill half of all memory; read a part of "
                "the world at a time",
                row_count(rows) - 1);
}

static int compare_runs(const void *first, const void *second) {
    const row_run_t *a = first;
    const row_run_t *b = second;
    return a->chunk.x != b->chunk.x ? a->chunk.x - b->chunk.x : a->chunk.z - b->chunk.z;
}

static bool is_narrow(cr_column_type type) {
    return type == CR_COLUMN_INT32 || type == CR_COLUMN_TEXT;
}

// Copies a run into the columns, from row `first` on. The run stays in the cache meanwhile.
static void copy_run(const rows_t *rows, row_run_t run, size_t first, cr_table *table) {
    const size_t stride = (size_t)rows->column_count;
    for (int index = 0; index < rows->column_count; index++) {
        const field_t *fields = (const field_t *)rows->fields.data + run.first * stride + index;
        const cr_column *column = &table->columns[index];
        if (is_narrow(column->type)) {
            int32_t *values = (int32_t *)column->values + first;
            for (size_t i = 0; i < run.count; i++) values[i] = (int32_t)fields[i * stride].integer;
        } else {
            field_t *values = (field_t *)column->values + first;
            for (size_t i = 0; i < run.count; i++) values[i] = fields[i * stride];
        }
    }
}

static bool make_columns(rows_t *rows, cr_table *table) {
    assert(rows->column_count <= CR_COLUMN_LIMIT && rows->rows_in_runs == row_count(rows));
    table->row_count = (int64_t)row_count(rows);
    table->column_count = rows->column_count;
    for (int i = 0; i < rows->column_count; i++) {
        const column_def_t *column = &rows->columns[i];
        const size_t size = is_narrow(column->type) ? sizeof(int32_t) : sizeof(field_t);
        void *values = malloc((row_count(rows) + 1) * size);
        table->columns[i] = (cr_column){column->name, column->type, values};
        if (!values) return false;
    }
    if (rows->runs.count == 0) return true;
    qsort(rows->runs.items, (size_t)rows->runs.count, sizeof(row_run_t), compare_runs);
    size_t first = 0;
    for (int i = 0; i < rows->runs.count; i++) {
        copy_run(rows, rows->runs.items[i], first, table);
        first += rows->runs.items[i].count;
    }
    return true;
}

// Encodes each character afresh, and replaces a NUL, a lone surrogate and any invalid byte.
static void put_valid_utf8(buffer_t *out, text_t text) {
    enum { FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff, LAST_CODEPOINT = 0x10ffff };
    while (text.length > 0) {
        size_t ascii = 0;
        while (ascii < text.length && (int8_t)text.data[ascii] > 0) ascii++;
        buffer_append(out, text.data, ascii);
        text = (text_t){text.data + ascii, text.length - ascii};
        if (text.length == 0) return;

        uint32_t codepoint = utf8_take(&text);
        const bool is_surrogate = codepoint >= FIRST_SURROGATE && codepoint <= LAST_SURROGATE;
        if (codepoint == 0 || is_surrogate || codepoint > LAST_CODEPOINT)
            codepoint = REPLACEMENT_CHARACTER;
        char character[sizeof(uint32_t) + 1] = "";
        utf8_append(character, sizeof character, codepoint);
        buffer_append_string(out, character);
    }
}

// Whether all the texts are ASCII, with no NUL but their last. Counting in bytes, a block at a
// time, lets the compiler use whole vectors.
static bool is_plain_ascii(const text_pool_t *texts) {
    enum { BLOCK_SIZE = 240 };
    const buffer_t *characters = &texts->characters;
    size_t other_count = 0;
    for (size_t start = 0; start < characters->size; start += BLOCK_SIZE) {
        const size_t end =
            start + BLOCK_SIZE < characters->size ? start + BLOCK_SIZE : characters->size;
        uint8_t in_block = 0;
        for (size_t i = start; i < end; i++) in_block += (int8_t)characters->data[i] <= 0;
        other_count += in_block;
    }
    return other_count == (size_t)text_pool_count(texts);
}

// Makes each text valid UTF-8. The pool can then only be read by index.
static void make_valid_utf8(text_pool_t *texts) {
    buffer_t characters = {0};
    buffer_t decoded = {0};
    size_t start = 0;
    for (int i = 0; i < text_pool_count(texts); i++) {
        const size_t end = texts->ends.items[i];
        const text_t text = {(const char *)texts->characters.data + start, end - start - 1};
        put_valid_utf8(&characters, modified_utf8_decode(text, &decoded));
        buffer_append(&characters, "", 1);
        texts->ends.items[i] = characters.size;
        start = end;
    }
    characters.failed |= decoded.failed;
    buffer_free(&decoded);
    buffer_free(&texts->characters);
    texts->characters = characters;
}

// It takes the pool's characters.
static bool make_texts(text_pool_t *texts, cr_table *table) {
    if (!is_plain_ascii(texts)) make_valid_utf8(texts);
    table->text_count = text_pool_count(texts);
    table->texts = malloc(((size_t)table->text_count + 1) * sizeof *table->texts);
    if (texts->characters.failed || !table->texts) return false;
    for (int i = 0; i < table->text_count; i++) table->texts[i] = text_pool_at(texts, i).data;
    table->text_data = (cr_bytes){texts->characters.data, texts->characters.size};
    texts->characters = (buffer_t){0};
    return true;
}

bool rows_to_table(rows_t *rows, cr_table *table, cr_error *error) {
    if (!rows_check(rows, error)) return false;
    table->nbt = (cr_bytes){rows->nbt.data, rows->nbt.size};
    rows->nbt = (buffer_t){0};
    if (make_columns(rows, table) && make_texts(&rows->texts, table)) return true;
    table_free(table);
    return fail_no_memory(error);
}

void table_free(cr_table *table) {
    for (int i = 0; i < table->column_count; i++) free(table->columns[i].values);
    free(table->texts);
    free(table->text_data.data);
    free(table->nbt.data);
    *table = (cr_table){0};
}
