// The table of facts about each chunk, and one chunk's whole NBT.
#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/tables/scan.h"
#include "bulk/tables/tables.h"
#include "storage/anvil/encode.h"
#include "storage/anvil/foreign_tags.h"
#include "world/pipeline.h"

static const column_def_t COLUMNS[] = {
    {"cx", CR_COLUMN_INT32},           {"cz", CR_COLUMN_INT32},
    {"data_version", CR_COLUMN_INT32}, {"inhabited_time", CR_COLUMN_INT64},
    {"last_update", CR_COLUMN_INT64},  {"built_on", CR_COLUMN_INT32}};

// Edits change neither the version nor the times, so they come from the stored chunk if there is
// one.
static bool read_facts(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error) {
    (void)error;
    static const text_t NAMES[] = {TEXT_LITERAL("InhabitedTime"), TEXT_LITERAL("LastUpdate")};
    nbt_t body = chunk->stored.body;
    int version = chunk->layer ? chunk->stored.data_version : DATA_VERSION;
    if (!chunk->layer && chunk->column) {
        body = foreign_tags_of(chunk->column);
        version = max_int(version, chunk->column->tags_version);
    }
    nbt_t times[COUNT_OF(NAMES)];
    nbt_find_each(body, NAMES, COUNT_OF(NAMES), times);
    bool is_built_on = chunk->layer && stored_chunk_may_be_built_on(&chunk->stored);
    if (chunk->column) is_built_on |= chunk->column->may_be_built_on;
    rows_add(&scanner->rows, (field_t[]){{chunk->position.x},
                                         {chunk->position.z},
                                         {version},
                                         {nbt_integer(times[0], 0)},
                                         {nbt_integer(times[1], 0)},
                                         {is_built_on}});
    return true;
}

bool table_of_chunks(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error) {
    const table_def_t def = {COLUMNS, COUNT_OF(COLUMNS), .needs_stored = true, .read = read_facts};
    return scan_table(world, cells, &def, table, error);
}

static bool read_stored(world_t *world, chunk_pos_t position, buffer_t *nbt, cr_error *error) {
    chunk_reader_t *reader = allocated(calloc(1, sizeof *reader), error);
    if (!reader) return false;
    reader->store = world->store;
    const store_t *layer = NULL;
    stored_chunk_t chunk;
    bool ok = chunk_reader_read(reader, position, &layer, &chunk, error);
    if (!ok)
        ok = world_meet_damage(world, reader->faulty_file.text,
                               reader->is_whole_file_faulty ? NULL : &position, error);
    if (layer) {
        *nbt = reader->chunk_nbt;
        reader->chunk_nbt = (buffer_t){0};
    }
    chunk_reader_free(reader);
    free(reader);
    return ok && store_check_in_place(world->store, error);
}

static bool encode(world_t *world, chunk_pos_t position, buffer_t *nbt, cr_error *error) {
    if (!world_require(world, &position, 1, STAGE_BLOCKS, error)) return false;
    const int slot = chunk_table_find(&world->chunks, position);
    if (world->chunks.damage[slot]) {
        *error = *world->chunks.damage[slot];
        return false;
    }
    const chunk_snapshot_t chunk = {.position = position, .blocks = world->chunks.blocks[slot]};
    const store_t form = world_chunk_layout(world);
    arena_t scratch = {0};
    const bool ok = anvil_encode(&form, &chunk, &scratch, nbt, error) != 0;
    arena_free(&scratch);
    return ok;
}

// The chunk table's flags for the chunk, wherever it is. 0 if only the store may have it.
static uint8_t flags_of(const world_t *world, chunk_pos_t chunk) {
    const int slot = chunk_table_find(&world->chunks, chunk);
    if (slot != NO_SLOT && world->chunks.blocks[slot]) return world->chunks.flags[slot];
    const spill_entry_t *evicted = spill_find_evicted(&world->spill, chunk);
    if (evicted) return evicted->flags;
    const bool was_dropped = map_get(&world->dropped, chunk_key(chunk)) != MAP_ABSENT;
    return was_dropped ? CHUNK_LISTED | CHUNK_UNSAVED : 0;
}

bool world_read_chunk_nbt(world_t *world, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    const uint8_t flags = flags_of(world, chunk);
    if (has_unsaved_edits(flags)) return encode(world, chunk, nbt, error);
    if (!read_stored(world, chunk, nbt, error)) return false;
    const bool is_only_generated = nbt->size == 0 && flags & (CHUNK_UNSAVED | CHUNK_SAVING);
    return !is_only_generated || encode(world, chunk, nbt, error);
}
