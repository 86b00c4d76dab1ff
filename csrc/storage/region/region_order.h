// Groups work by region file. The items are of any type whose first member is a chunk_pos_t.
#pragma once

#include <stddef.h>

void sort_by_region(void *items, int count, size_t item_size);

// How many items in a row, from the first on, lie in the first one's region.
int count_in_same_region(const void *items, int count, size_t item_size);
