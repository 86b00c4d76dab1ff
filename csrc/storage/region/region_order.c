#include "storage/region/region_order.h"

#include <assert.h>
#include <stdlib.h>

#include "storage/region/region.h"

static int compare_regions(const void *a, const void *b) {
    const uint64_t first = chunk_key(region_of(*(const chunk_pos_t *)a));
    const uint64_t second = chunk_key(region_of(*(const chunk_pos_t *)b));
    return (first > second) - (first < second);
}

void sort_by_region(void *items, int count, size_t item_size) {
    if (count > 1) qsort(items, (size_t)count, item_size, compare_regions);
}

int count_in_same_region(const void *items, int count, size_t item_size) {
    assert(count > 0);
    int same = 1;
    while (same < count &&
           compare_regions(items, (const char *)items + (size_t)same * item_size) == 0)
        same++;
    return same;
}
