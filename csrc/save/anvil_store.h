// Craton's own worlds: level.dat beside a folder of region files.
#pragma once

#include "save/store.h"

#define ANVIL_LOCK_NAME "session.lock"

// A writable store holds the world's lock until it is closed. Readers take none.
store_t *anvil_store_open(const char *folder, bool writable, registry_t *registry, extent_t extent,
                          cr_error *error);
