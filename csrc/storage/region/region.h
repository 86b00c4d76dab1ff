// Minecraft's region files, each of which holds 32 x 32 chunks in sectors of 4 KiB.
//
// The first sector has a four-byte entry for each chunk: the number of its first sector, and its
// count of sectors. The second has the times at which they were saved. A chunk's record is its
// length, a byte that names the compression, and the compressed NBT. A chunk that needs more than
// 255 sectors has an empty record, and its NBT in a .mcc file beside the region.
//
// A region may be in a .linear file instead (linear.h). It reads the same, but cannot be written.
#pragma once

#include "storage/store.h"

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
    LAST_COMPRESSION = 4,
    STORED_OUTSIDE = 0x80, // in that byte: the payload is in a .mcc file of its own
};

static inline chunk_pos_t region_of(chunk_pos_t chunk) {
    return (chunk_pos_t){chunk.x >> REGION_SHIFT, chunk.z >> REGION_SHIFT};
}

// The chunk's number within its region, with x varying fastest.
static inline int region_chunk_index(chunk_pos_t chunk) {
    return (chunk.z & (REGION_SIDE - 1)) * REGION_SIDE + (chunk.x & (REGION_SIDE - 1));
}

// Where the chunk's entry lies in each of the header's two tables.
static inline int region_entry_offset(chunk_pos_t chunk) {
    return region_chunk_index(chunk) * ENTRY_SIZE;
}

typedef struct {
    int first;
    int count;
} sector_run_t;

static inline sector_run_t region_entry(const uint8_t entry[ENTRY_SIZE]) {
    return (sector_run_t){(int)load_big_endian(entry, ENTRY_SIZE - 1), entry[ENTRY_SIZE - 1]};
}

static inline void region_set_entry(uint8_t entry[ENTRY_SIZE], sector_run_t run) {
    store_big_endian(entry, ENTRY_SIZE, (uint64_t)run.first << 8 | (uint64_t)run.count);
}

static inline bool run_is_stored(sector_run_t run) { return run.first != 0 || run.count != 0; }

static inline chunk_pos_t region_chunk(chunk_pos_t corner, int index) {
    return chunk_offset(corner, index % REGION_SIDE, index / REGION_SIDE);
}

// A folder of region files.
typedef struct {
    const char *folder;
    const char *extension;
    bool are_native;
    const region_names_t *names; // may be NULL
} regions_t;

static inline regions_t regions_of(const store_t *store) {
    return (regions_t){store->chunk_folder.text, store->format == FORMAT_MCREGION ? "mcr" : "mca",
                       store->format == FORMAT_CRATON, &store->region_names};
}

// Whether the folder had any .linear file when its names were scanned.
static inline bool regions_have_linear_files(regions_t regions) {
    return regions.names && regions.names->linear;
}

// Whether the chunk is read from a .linear file.
bool region_is_linear(regions_t regions, chunk_pos_t chunk);

// The region file of a chunk, and the .mcc file that it would have.
path_t region_path(regions_t regions, chunk_pos_t chunk);
path_t region_outside_path(regions_t regions, chunk_pos_t chunk);

// A region's corner is its first chunk. This reads it from a name like r.X.Z.mca.
bool region_parse_corner(text_t name, chunk_pos_t *corner);

// A file's first chunk. False if the path is not that of one of these files.
bool region_corner_of(regions_t regions, const char *path, chunk_pos_t *corner);

// An empty file reads as an empty header.
bool region_read_header(regions_t regions, file_t *file, uint8_t header[HEADER_SIZE],
                        cr_error *error);

bool region_read_header_at(regions_t regions, chunk_pos_t corner, uint8_t header[HEADER_SIZE],
                           cr_error *error);

// Spigot stores a chunk of over 255 sectors in the file, with 255 as its entry's count. This
// corrects such a count from the record's length.
bool region_measure_run(file_t *file, sector_run_t *run, cr_error *error);

// A hash of the lengths of all the file's records. It is the XOR of one term for each chunk, so a
// writer can keep it up to date from just the chunks that it replaces.
bool region_hash_lengths(regions_t regions, chunk_pos_t corner, const uint8_t header[HEADER_SIZE],
                         uint64_t *hash, cr_error *error);

// One such term, from a record's first bytes. The second function reads those, and XORs it in.
uint64_t region_length_term(int index, const uint8_t record[LENGTH_SIZE]);
bool region_add_length_term(file_t *file, const uint8_t header[HEADER_SIZE], int index,
                            uint64_t *hash, cr_error *error);

// The first appends the corner of every file. The second appends the chunks of every file that can
// be read, and adds the other files to `damages`.
bool region_list_files(regions_t regions, chunk_list_t *corners, cr_error *error);
bool region_list(regions_t regions, chunk_list_t *chunks, damages_t *damages, cr_error *error);

// Adds to `damages` each file that is ignored because another has the same name in different case.
bool region_report_shadowed(regions_t regions, damages_t *damages, cr_error *error);

// Whether the chunk is stored, and compressed at the level that Craton uses and Minecraft does not.
// It reads only a few bytes.
bool region_has_native_record(regions_t regions, chunk_pos_t chunk);

// The file's chunk that was saved last (rank 0), second to last (rank 1), and so on. False if it
// has too few.
bool region_recent_chunk(regions_t regions, chunk_pos_t corner, int rank, chunk_pos_t *chunk);

// Inflates a chunk's NBT, which is left empty if the chunk is not stored.
bool region_read(regions_t regions, chunk_pos_t chunk, buffer_t *nbt, cr_error *error);

// Reads any number of one file's chunks, for the cost of opening it once.
typedef struct {
    regions_t regions;
    file_t file;                 // not open if there is no such file
    uint8_t header[HEADER_SIZE]; // as it was last read
    buffer_t sectors;
    const struct linear_region *linear; // the chunks of a .linear file, or NULL
} region_reader_t;

// Close it even if this fails. A missing file is not a failure: it has no chunks.
bool region_reader_open(region_reader_t *reader, regions_t regions, chunk_pos_t any_chunk,
                        cr_error *error);
bool region_reader_read(region_reader_t *reader, chunk_pos_t chunk, buffer_t *nbt, cr_error *error);
void region_reader_close(region_reader_t *reader);

// Inflates a chunk's NBT from its record. `size` may include other bytes after the record.
bool region_unpack(regions_t regions, chunk_pos_t chunk, const uint8_t *record, size_t size,
                   buffer_t *nbt, cr_error *error);

// An update of one region file. Nothing that it writes is visible until it is committed.
typedef struct {
    regions_t regions;
    path_t path;
    file_t file;
    bool is_new; // a new file is durable only once its folder has been synced
    uint8_t header[HEADER_SIZE];
    uint64_t lengths_hash_change; // to XOR with the file's region_hash_lengths
    bool *sector_is_taken;
    chunk_list_t moved_inside; // chunks whose .mcc files can be removed after the commit
} region_writer_t;

// Refuses a region that is in a .linear file. Opening a writer does so too.
bool region_check_writable(regions_t regions, chunk_pos_t any_chunk, cr_error *error);

// Close it even if this fails.
bool region_writer_open(region_writer_t *writer, regions_t regions, chunk_pos_t any_chunk,
                        cr_error *error);
bool region_writer_put(region_writer_t *writer, chunk_pos_t chunk, const buffer_t *nbt,
                       cr_error *error);
bool region_writer_put_deflated(region_writer_t *writer, chunk_pos_t chunk, const uint8_t *payload,
                                size_t size, cr_error *error);
bool region_writer_commit(region_writer_t *writer, cr_error *error);
void region_writer_close(region_writer_t *writer);
