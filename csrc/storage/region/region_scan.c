#include "storage/region/region_scan.h"

#include <assert.h>

void region_scan_begin(region_scan_t *scan, const store_t *store) {
    assert(store_has_regions(store));
    scan->store = store;
    scan->has_reader = false;
    scan->nbt = (buffer_t){0};
    scan->blocks = NULL;
}

void region_scan_end(region_scan_t *scan) {
    if (scan->has_reader) region_reader_close(&scan->reader);
    buffer_free(&scan->nbt);
    block_column_release(scan->blocks);
}

// The world is checked after the file is opened, which proves that the file is this world's.
static bool open_region(region_scan_t *scan, chunk_pos_t chunk, cr_error *error) {
    if (scan->has_reader) region_reader_close(&scan->reader);
    scan->has_reader = true;
    scan->region = region_of(chunk);
    if (!region_reader_open(&scan->reader, regions_of(scan->store), chunk, error)) return false;
    if (scan->reader.file.descriptor < 0) return false;
    if (!store_check_in_place(scan->store, error)) return false;
    return store_note_file(scan->store, chunk, error);
}

bool region_scan_read(region_scan_t *scan, chunk_pos_t chunk) {
    cr_error ignored;
    block_column_release(scan->blocks);
    scan->blocks = NULL;
    if (store_is_deleted(scan->store, chunk)) return true;
    if (!scan->has_reader || !chunk_equals(scan->region, region_of(chunk)))
        scan->is_readable = open_region(scan, chunk, &ignored);
    if (!scan->is_readable) return false;
    if (!region_reader_read(&scan->reader, chunk, &scan->nbt, &ignored)) return false;
    if (scan->nbt.size == 0) return true;
    return store_decode_packed(scan->store, chunk, &scan->nbt, &scan->packed, &scan->blocks,
                               &ignored);
}
