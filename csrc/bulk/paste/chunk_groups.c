#include "bulk/paste/chunk_groups.h"

#include <assert.h>
#include <stdlib.h>

bool chunk_groups_add(chunk_groups_t *groups, int index, block_pos_t at) {
    if (groups->next.count == 0) {
        if (!array_reserve(&groups->next, index + 1)) return false;
        groups->next.count = index + 1;
    }
    assert(index < groups->next.count);
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    const int first = chunk_groups_first(groups, chunk);
    if (first == MAP_ABSENT && !array_push(&groups->chunks, chunk)) return false;
    groups->next.items[index] = first;
    return map_put(&groups->first_by_chunk, chunk_key(chunk), index);
}

void chunk_groups_free(chunk_groups_t *groups) {
    map_free(&groups->first_by_chunk);
    free(groups->next.items);
    free(groups->chunks.items);
}
