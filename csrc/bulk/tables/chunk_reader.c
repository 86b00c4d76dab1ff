#include "bulk/tables/chunk_reader.h"

#include <assert.h>
#include <limits.h>
#include <xxhash.h>

static void close_region(open_region_t *file) {
    if (file->is_open) region_reader_close(&file->reader);
    file->is_open = false;
}

void chunk_reader_free(chunk_reader_t *reader) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        close_region(&reader->chunk_files[layer]);
        for (side_t side = 0; side < SIDE_COUNT; side++)
            close_region(&reader->side_files[layer][side]);
    }
    buffer_free(&reader->chunk_nbt);
    buffer_free(&reader->side_nbt);
}

static int index_of_layer(const chunk_reader_t *reader, const store_t *layer) {
    assert(layer == reader->store || layer == reader->store->base);
    return layer != reader->store;
}

static bool has_region_of(const open_region_t *file, chunk_pos_t chunk) {
    return file->is_open && chunk_equals(file->region, region_of(chunk));
}

static bool open_region(chunk_reader_t *reader, open_region_t *file, regions_t regions,
                        chunk_pos_t chunk, cr_error *error) {
    close_region(file);
    file->is_open = true;
    file->region = region_of(chunk);
    if (region_reader_open(&file->reader, regions, chunk, error)) return true;
    close_region(file);
    reader->faulty_file = region_path(regions, chunk);
    reader->is_whole_file_faulty = true;
    return false;
}

// Words the error as store_load does, so that a world lists each fault once.
static bool fail_in_chunk(chunk_reader_t *reader, const path_t *file, chunk_pos_t chunk,
                          cr_error *error) {
    reader->faulty_file = *file;
    if (reader->is_whole_file_faulty) return false;
    error_drop_prefix(error, file->text);
    return fail_within(error, "%s: chunk (%d, %d)", file->text, chunk.x, chunk.z);
}

// A file that has gone missing is an error, and not a region with no chunks.
static open_region_t *open_chunk_file(chunk_reader_t *reader, const store_t *layer,
                                      chunk_pos_t chunk, cr_error *error) {
    open_region_t *file = &reader->chunk_files[index_of_layer(reader, layer)];
    if (has_region_of(file, chunk)) return file;
    if (!open_region(reader, file, regions_of(layer), chunk, error)) return NULL;
    const bool exists = file->reader.file.descriptor >= 0;
    if ((exists ? store_note_file : store_check_file)(layer, chunk, error)) return file;
    close_region(file);
    return NULL;
}

static bool read_from_region(chunk_reader_t *reader, const store_t *layer, chunk_pos_t chunk,
                             cr_error *error) {
    open_region_t *file = open_chunk_file(reader, layer, chunk, error);
    if (!file) return false;
    return region_reader_read(&file->reader, chunk, &reader->chunk_nbt, error);
}

int chunk_reader_stamp(chunk_reader_t *reader, chunk_pos_t position) {
    const store_t *store = reader->store;
    if (!store || store->base || !store_has_regions(store)) return NO_STAMP;
    if (store_is_deleted(store, position)) return NO_STAMP;
    cr_error ignored; // reading the chunk meets the fault again
    const open_region_t *file = open_chunk_file(reader, store, position, &ignored);
    if (!file || file->reader.file.descriptor < 0) return NO_STAMP;
    const uint8_t *entry = &file->reader.header[region_entry_offset(position)];
    if (!run_is_stored(region_entry(entry))) return NO_STAMP;
    const uint64_t saved_at = load_big_endian(entry + SECTOR_SIZE, ENTRY_SIZE);
    return (int)(XXH3_64bits_withSeed(entry, ENTRY_SIZE, saved_at) % INT_MAX) + 1;
}

static bool read_nbt(chunk_reader_t *reader, const store_t *layer, chunk_pos_t chunk,
                     cr_error *error) {
    if (store_has_regions(layer)) return read_from_region(reader, layer, chunk, error);
    if (!layer->read(layer, chunk, &reader->chunk_nbt, error)) return false;
    if (reader->chunk_nbt.size > 0) return store_note_file(layer, chunk, error);
    return store_check_file(layer, chunk, error);
}

// Whether its tags alone show if the chunk is part of the world. In Craton's own worlds, one that
// another program wrote is left out if it has only air.
static bool is_plain_case(const store_t *layer, const stored_chunk_t *chunk, chunk_pos_t position) {
    if (!stored_chunk_has_known_layout(chunk)) return false;
    if (!store_has_regions(layer)) return true;
    chunk_pos_t stated;
    if (!stored_chunk_position(chunk, &stated) || !chunk_equals(stated, position)) return false;
    if (layer->format != FORMAT_CRATON || chunk->is_cratons) return true;
    return chunk->is_finished && !stored_chunk_is_empty(chunk);
}

static bool read_layer(chunk_reader_t *reader, const store_t *layer, chunk_pos_t position,
                       stored_chunk_t *chunk, bool *exists, cr_error *error) {
    *exists = false;
    reader->is_whole_file_faulty = false;
    const buffer_t *nbt = &reader->chunk_nbt;
    if (!read_nbt(reader, layer, position, error)) return false;
    if (nbt->size == 0) return true;
    if (!stored_chunk_parse_indexed(nbt, &reader->chunk_index, chunk, error)) return false;
    if (is_plain_case(layer, chunk, position)) {
        *exists = chunk->is_finished || layer->takes_unfinished;
        return true;
    }
    block_column_t *blocks = NULL;
    if (!store_decode(layer, position, nbt, &blocks, error)) return false;
    *exists = blocks != NULL;
    block_column_release(blocks);
    return true;
}

bool chunk_reader_read(chunk_reader_t *reader, chunk_pos_t position, const store_t **layer,
                       stored_chunk_t *chunk, cr_error *error) {
    *layer = NULL;
    if (!reader->store || store_is_deleted(reader->store, position)) return true;
    for (const store_t *store = reader->store; store && !*layer; store = store->base) {
        bool exists = false;
        bool ok = read_layer(reader, store, position, chunk, &exists, error);
        // If another process saves twice during one read, the bytes can look damaged.
        if (!ok && error->status == CR_DAMAGED)
            ok = read_layer(reader, store, position, chunk, &exists, error);
        if (!ok) {
            const path_t file = store->file_of(store, position);
            return fail_in_chunk(reader, &file, position, error);
        }
        if (exists) *layer = store;
    }
    return true;
}

bool chunk_reader_read_side(chunk_reader_t *reader, const store_t *layer, side_t side,
                            chunk_pos_t position, nbt_t *root, cr_error *error) {
    *root = (nbt_t){0};
    if (!store_has_side_folders(layer) || store_is_deleted(reader->store, position)) return true;
    reader->is_whole_file_faulty = false;
    const regions_t regions = side_regions_of(layer, side);
    open_region_t *file = &reader->side_files[index_of_layer(reader, layer)][side];
    if (!has_region_of(file, position) && !open_region(reader, file, regions, position, error))
        return false;
    buffer_t *nbt = &reader->side_nbt;
    bool ok = region_reader_read(&file->reader, position, nbt, error);
    if (ok && nbt->size > 0)
        ok = nbt_parse_indexed(nbt->data, nbt->size, &reader->side_index, root, error);
    if (ok) return true;
    const path_t path = region_path(regions, position);
    return fail_in_chunk(reader, &path, position, error);
}
