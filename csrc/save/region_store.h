// Worlds in region files: Craton's own, and Minecraft's since Beta 1.3.
#pragma once

#include "save/store.h"

// A read-only store of the files in `regions`, at the start of `size` zeroed bytes.
store_t *region_store_allocate(size_t size, const char *world, const char *regions,
                               store_format_t format, registry_t *registry, cr_error *error);

// Minecraft's. `*store` is NULL if the dimension's folder has no region files. The height, and the
// level's version if that is older, are taken from a sample of the chunks.
bool region_store_find(const char *world, const char *dimension, bool is_overworld,
                       registry_t *registry, level_t *level, store_t **store, cr_error *error);

// In the files of their own that they have had since 1.17. Unreadable ones are not counted.
bool region_store_count_entities(const store_t *store, int64_t *count, cr_error *error);
