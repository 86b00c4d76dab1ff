// Region files: 32 x 32 compressed chunks in 4 KiB sectors, behind a header that says where each
// is.
#pragma once

#include "save/store.h"

enum {
    REGION_SHIFT = 5,
    REGION_SIDE = 1 << REGION_SHIFT,
    REGION_CHUNKS = REGION_SIDE * REGION_SIDE,
    SECTOR_SIZE = 4096,
    HEADER_SECTORS = 2, // locations, then timestamps
    HEADER_SIZE = HEADER_SECTORS * SECTOR_SIZE,
    ENTRY_SIZE = 4,
    CHUNK_SECTOR_LIMIT = 255,
    LENGTH_SIZE = 4,
    PREFIX_SIZE = LENGTH_SIZE + 1, // the length, then the compression byte
    STORED_OUTSIDE = 0x80,         // in that byte: the payload is in a .mcc file of its own
};

static inline chunk_pos_t region_of(chunk_pos_t chunk) {
    return (chunk_pos_t){chunk.x >> REGION_SHIFT, chunk.z >> REGION_SHIFT};
}

// Where the chunk's entry lies in each of the header's two tables.
static inline int region_entry_offset(chunk_pos_t chunk) {
    return ((chunk.z & (REGION_SIDE - 1)) * REGION_SIDE + (chunk.x & (REGION_SIDE - 1))) *
           ENTRY_SIZE;
}

typedef struct {
    int first;
    int count;
} sector_run_t;

static inline sector_run_t region_entry(const uint8_t entry[ENTRY_SIZE]) {
    return (sector_run_t){(int)load_big_endian(entry, ENTRY_SIZE - 1), entry[ENTRY_SIZE - 1]};
}

// `folder` is the one that holds the region files.
path_t region_path(const char *folder, chunk_pos_t chunk);
path_t region_outside_path(const char *folder, chunk_pos_t chunk);

// An empty file reads as an empty header.
bool region_read_header(file_t *file, uint8_t header[HEADER_SIZE], cr_error *error);

// Appends the chunks of every region file.
bool region_list(const char *folder, chunk_list_t *chunks, cr_error *error);

// Inflates a chunk's NBT, which is left empty if the chunk is not stored.
bool region_read(const char *folder, chunk_pos_t chunk, buffer_t *nbt, cr_error *error);

// An update of one region file. Nothing that it writes is visible until it is committed.
typedef struct {
    const char *folder;
    file_t file;
    uint8_t header[HEADER_SIZE];
    bool *sector_is_taken;
} region_writer_t;

// With `append_only`, gaps in the file are left alone: see region_write.c.
bool region_writer_open(region_writer_t *writer, const char *folder, chunk_pos_t any_chunk,
                        bool append_only, cr_error *error);
bool region_writer_put(region_writer_t *writer, chunk_pos_t chunk, const buffer_t *nbt,
                       cr_error *error);

// On failure, `*header_in_doubt` is set if the header on disk may differ from what reads return.
bool region_writer_commit(region_writer_t *writer, bool *header_in_doubt, cr_error *error);
void region_writer_close(region_writer_t *writer);
