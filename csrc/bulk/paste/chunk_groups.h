// Groups the indices of a list by the chunk that each item lies in.
#pragma once

#include "base/map.h"
#include "chunk/coordinates.h"

// All zeros is empty.
typedef struct {
    map_t first_by_chunk;
    ARRAY_OF(int) next; // by index; MAP_ABSENT after a chunk's last
    ARRAY_OF(chunk_pos_t) chunks;
} chunk_groups_t;

// Add the indices from the highest down, and a chunk then gives them from the lowest up. False if
// memory ran out.
bool chunk_groups_add(chunk_groups_t *groups, int index, block_pos_t at);
void chunk_groups_free(chunk_groups_t *groups);

static inline int chunk_groups_first(const chunk_groups_t *groups, chunk_pos_t chunk) {
    return map_get(&groups->first_by_chunk, chunk_key(chunk));
}

#define FOR_EACH_IN_CHUNK(index, groups, chunk) \
    for (int(index) = chunk_groups_first(groups, chunk); (index) != MAP_ABSENT; \
         (index) = (groups)->next.items[index])
