// Removes chunks from a store's files, together with their entities and points of interest.
#pragma once

#include "storage/store.h"

// Returns once it is durable. After a failure, each chunk is either whole or has lost only its
// entities and points of interest, so removing it again finishes the work. It reorders the list.
bool store_remove_chunks(store_t *store, chunk_list_t *chunks, cr_error *error);

// How much smaller that would make the files. It changes nothing but the order of the list.
bool store_measure_removal(const store_t *store, chunk_list_t *chunks, int64_t *freed_bytes,
                           cr_error *error);
