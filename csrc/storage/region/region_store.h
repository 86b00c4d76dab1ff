// The store for worlds in region files: Minecraft's since Beta 1.3, and the reading half of
// Craton's own.
#pragma once

#include "storage/level/dimension_type.h"
#include "storage/location.h"
#include "storage/store.h"

// A read-only store of the files in `regions`, at the start of `size` zeroed bytes.
store_t *region_store_allocate(size_t size, const char *world, const char *regions,
                               store_format_t format, registry_t *registry, cr_error *error);

// Opens Minecraft's region files in one of the dimension's possible folders. `*store` is NULL if
// there are none. A sample of the chunks raises the level's DataVersion, and gives the world's
// height if `type` declares none or too little.
bool region_store_find(const location_t *location, const char *folder, dimension_type_t type,
                       registry_t *registry, level_t *level, store_t **store, cr_error *error);
