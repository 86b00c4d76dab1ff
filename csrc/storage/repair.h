// Repairs a world's damaged files. No file is changed until a durable copy of it has been made.
#pragma once

#include "storage/store.h"

// Repairs the listed faults, and sets the outcome of each. The copies go into the folder
// `backup_folder`. Each fault is first confirmed under the world's lock. Files that could not be
// read, or that are of a kind which this release does not know, are left alone.
bool store_repair(store_t *store, damages_t *damages, const char *backup_folder, cr_error *error);
