// Mending damaged files. Nothing is changed before a copy of it is durable elsewhere.
#pragma once

#include "storage/store.h"

// Sets the `mending` of each damage that it mends. Each is confirmed first, under the world's lock.
// Files that could not be read, or are of a kind that this release does not know, are left alone.
bool store_repair(store_t *store, damages_t *damages, const char *aside, cr_error *error);

