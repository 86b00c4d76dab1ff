// Keeps the Linear regions of one folder that were used last, so that reading chunk by chunk
// decompresses each only once. It notices when a file changes. It is safe on any thread.
#pragma once

#include "storage/region/linear.h"

typedef struct linear_cache linear_cache_t;

linear_cache_t *linear_cache_create(void);
void linear_cache_destroy(linear_cache_t *cache);

// A new reference to an open file's region. Threads that ask for the same one wait for the first.
const linear_region_t *linear_cache_get(linear_cache_t *cache, file_t *file, cr_error *error);

// Only the region's header. That is kept even after its chunks have been evicted.
bool linear_cache_get_header(linear_cache_t *cache, file_t *file, uint8_t header[HEADER_SIZE],
                             cr_error *error);
