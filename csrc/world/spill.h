// The unsaved chunks that the cache has evicted. They wait in a spill file until they are wanted
// again, saved or rolled back.
#pragma once

#include "storage/spill_file.h"
#include "storage/store.h"

// An entry stays after its chunk returns to memory, so that its space in the file is reused.
typedef struct {
    chunk_pos_t chunk;
    bool is_evicted; // if so, `record` and `flags` hold the chunk's current state
    uint8_t flags;   // the chunk table's
    spill_record_t record;
    spill_record_t undo_record; // the chunk as it was before the bulk edit that is under way
} spill_entry_t;

// All zeros is empty.
typedef struct {
    spill_file_t *file; // NULL until the first entry
    map_t entry_by_chunk;
    ARRAY_OF(spill_entry_t) entries;
    int evicted_count;
} spill_t;

// Entries move when one is added.
spill_entry_t *spill_find(const spill_t *spill, chunk_pos_t chunk);
spill_entry_t *spill_find_or_add(spill_t *spill, const char *folder, chunk_pos_t chunk,
                                 cr_error *error);

// NULL unless the chunk is evicted.
const spill_entry_t *spill_find_evicted(const spill_t *spill, chunk_pos_t chunk);

// Appends to the list.
bool spill_list_evicted(const spill_t *spill, chunk_list_t *chunks, cr_error *error);

void spill_set_evicted(spill_t *spill, spill_entry_t *entry, bool is_evicted);

// No job may be reading from it.
void spill_free(spill_t *spill);
