// Reads a file of the Linear region format, which some servers use in place of Minecraft's own. It
// compresses many chunks as one stream, so no chunk can be read by itself. The whole file is
// therefore decompressed once, and each chunk is kept in memory, compressed again with LZ4.
#pragma once

#include "storage/region/region.h"

// It is constant and reference-counted (base/shared.h).
typedef struct linear_region {
    // As a .mca file would have it. It says which chunks are stored and when, but not where.
    uint8_t header[HEADER_SIZE];
    struct {
        size_t offset;
        int packed_size;
        int size; // 0 if it is not stored
    } chunks[REGION_CHUNKS];
    buffer_t packed;
} linear_region_t;

// An empty file has no chunks. Errors name the file.
const linear_region_t *linear_load(file_t *file, cr_error *error);
void linear_release(const linear_region_t *region);

// `nbt` is left empty if the chunk is not stored.
bool linear_read(const linear_region_t *region, chunk_pos_t chunk, buffer_t *nbt, cr_error *error);

// Reads only the start of the file. If that does not list its chunks, `*is_found` is false.
bool linear_peek_header(file_t *file, uint8_t header[HEADER_SIZE], bool *is_found, cr_error *error);

// Whether it was saved after the last chunk of a .mca file, or that file has none. It is false if
// the .mca file cannot be read.
bool linear_is_newer(const char *path, const char *anvil_path);
