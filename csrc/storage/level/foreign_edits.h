// Detects what Minecraft or an editor has done to one of Craton's worlds.
//
// A world's height must be known when it opens, and another program may have built beyond it.
// Reading every chunk to find out would be slow, so craton.dat keeps a record of each region file
// as Craton left it, and only the files that no longer match their records are read. The hash of
// the header shows most changes. An editor may also overwrite a chunk in place and leave the header
// alone, so a file with a new modification time has its chunks' lengths compared too. That is much
// cheaper than inflating them, which matters because merely copying a world changes the time.
#pragma once

#include "base/map.h"
#include "storage/region/region.h"

typedef struct {
    uint64_t key; // chunk_key of the region's position
    uint64_t header_hash;
    uint64_t lengths_hash; // see region_hash_lengths
    uint64_t modified_ns;

    // A bit for each chunk that Craton has stored. Minecraft drops Craton's tags from a chunk that
    // it rewrites, so only this tells a chunk that Craton emptied from one that Minecraft made.
    uint64_t own_chunks[REGION_CHUNKS / 64];
} region_record_t;

// All zeros is empty.
typedef struct {
    ARRAY_OF(region_record_t) list;
    map_t index_by_key;
} region_records_t;

void region_records_free(region_records_t *records);
bool region_records_copy(region_records_t *copy, const region_records_t *records, cr_error *error);
void region_records_put(buffer_t *out, const char *name, const region_records_t *records);
bool region_records_have_own_chunk(const region_records_t *records, chunk_pos_t chunk);

// Call these around an update of one region file: the first before it is opened, the second once
// it is committed. If another program changed the file while the world was open, its record is
// left out of date, so that the next opening reads the file.
bool region_records_begin_update(region_records_t *records, regions_t regions,
                                 const chunk_snapshot_t *chunks, int count, cr_error *error);
void region_records_end_update(region_records_t *records, const region_writer_t *writer,
                               chunk_pos_t any_chunk);

// The extent, enlarged as far as the limits allow to hold all the chunk's blocks.
extent_t extent_grown_for(extent_t extent, const stored_chunk_t *chunk);

// Raises the level's extent and data version to those of the chunks that other programs have
// changed, and fills `records` for all the regions. Format 1 has no records. There a writer reads
// every region, and a reader only those whose newest chunk is not Craton's.
bool find_foreign_edits(const store_t *store, bool is_writer, level_t *level,
                        region_records_t *records, cr_error *error);
