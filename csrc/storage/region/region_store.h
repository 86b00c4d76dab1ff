// Worlds in region files: Craton's own, and Minecraft's since Beta 1.3.
#pragma once

#include "storage/level/dimension_type.h"
#include "storage/location.h"
#include "storage/store.h"

// A read-only store of the files in `regions`, at the start of `size` zeroed bytes.
store_t *region_store_allocate(size_t size, const char *world, const char *regions,
                               store_format_t format, registry_t *registry, cr_error *error);

// Minecraft's, in one of the folders that the location's dimension may have. `*store` is NULL if
// that has no region files. A sample of the chunks raises the level's version, and gives the height
// if the type has none or is too low for them.
bool region_store_find(const location_t *location, const char *folder, dimension_type_t type,
                       registry_t *registry, level_t *level, store_t **store, cr_error *error);
