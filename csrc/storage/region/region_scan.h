// Reads a store's chunks one after another, for a caller that looks at each once and keeps none.
// A region's file stays open from chunk to chunk, and sections stay packed.
#pragma once

#include "storage/region/region.h"

typedef struct {
    const store_t *store;
    bool has_reader;
    bool is_readable; // the reader's file
    chunk_pos_t region;
    region_reader_t reader;
    buffer_t nbt;
    block_column_t *blocks;   // of the chunk that was read last; NULL if it is missing or left out
    packed_sections_t packed; // the rest of them
} region_scan_t;

void region_scan_begin(region_scan_t *scan, const store_t *store);
void region_scan_end(region_scan_t *scan);

// False if the chunk is damaged, or its file is missing. store_load can then tell which.
bool region_scan_read(region_scan_t *scan, chunk_pos_t chunk);
