// Reads the NBT of one chunk after another, with their records in entities/ and poi/, and decodes
// no blocks. A region's files stay open from chunk to chunk. One reader is for one thread at a
// time.
#pragma once

#include "storage/side_files.h"

enum { LAYER_COUNT = 2 }; // a store, and the original of a save of changes

typedef struct {
    bool is_open;
    chunk_pos_t region;
    region_reader_t reader;
} open_region_t;

// Set `store`, and leave the rest zeroed.
typedef struct {
    const store_t *store;
    open_region_t chunk_files[LAYER_COUNT];
    open_region_t side_files[LAYER_COUNT][SIDE_COUNT];
    buffer_t chunk_nbt, side_nbt;
    nbt_index_t chunk_index, side_index;

    // After a failure.
    path_t faulty_file;
    bool is_whole_file_faulty;
} chunk_reader_t;

void chunk_reader_free(chunk_reader_t *reader);

// Finds the chunk that store_load would decode. `*layer` is the store that has it, or NULL. The
// chunk points into `chunk_nbt`.
bool chunk_reader_read(chunk_reader_t *reader, chunk_pos_t position, const store_t **layer,
                       stored_chunk_t *chunk, cr_error *error);

// A positive hash of the chunk's place in its region file and of the time when it was saved, which
// a rewrite changes. NO_STAMP if it is not stored, cannot be read, or may come from another layer.
enum { NO_STAMP = 0 };
int chunk_reader_stamp(chunk_reader_t *reader, chunk_pos_t position);

// The root of the chunk's record in one layer's side folder, or NBT_END. It points into `side_nbt`.
bool chunk_reader_read_side(chunk_reader_t *reader, const store_t *layer, side_t side,
                            chunk_pos_t position, nbt_t *root, cr_error *error);
