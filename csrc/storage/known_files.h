// The chunk files that an open store has listed, read or written. A file that is missing usually
// means chunks that were never stored. If it is in this set, it has been taken away instead, and
// its chunks must not read as air or be generated again.
//
// A file is identified by its first chunk. Every function is safe on any thread.
#pragma once

#include <pthread.h>

#include "base/map.h"
#include "chunk/coordinates.h"

typedef ARRAY_OF(chunk_pos_t) chunk_list_t;

typedef struct {
    pthread_mutex_t mutex;
    map_t files;
    bool has_lost_file;
    chunk_pos_t lost_file; // the one most recently found missing
} known_files_t;

known_files_t *known_files_create(void);
void known_files_destroy(known_files_t *known);

// False if memory ran out.
bool known_files_add(known_files_t *known, chunk_pos_t file);
void known_files_remove(known_files_t *known, chunk_pos_t file);
bool known_files_contain(known_files_t *known, chunk_pos_t file);

// Appends the known files that are not keys of `listed`. False if memory ran out.
bool known_files_not_among(known_files_t *known, const map_t *listed, chunk_list_t *files);

void known_files_set_lost(known_files_t *known, chunk_pos_t file);

// False if no file has ever been found missing.
bool known_files_get_lost(known_files_t *known, chunk_pos_t *file);
