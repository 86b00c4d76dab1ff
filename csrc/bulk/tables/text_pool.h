// Numbers distinct texts in the order in which they come, and keeps them one after another, each
// with a NUL. A table may meet a new text in nearly every row. So, unlike a name_map_t, this hashes
// and probes only once to add one.
#pragma once

#include "base/buffer.h"

typedef struct {
    uint32_t hash;
    int index_plus_one; // 0 in a free slot
} text_slot_t;

// All zeros is empty.
typedef struct {
    buffer_t characters;
    ARRAY_OF(size_t) ends; // where each text's successor starts
    text_slot_t *slots;
    size_t slot_count; // zero or a power of two
} text_pool_t;

// Returns the text's index, which is the earlier count if it is new. -1 if memory ran out.
int text_pool_add(text_pool_t *pool, text_t text);
void text_pool_free(text_pool_t *pool);

static inline int text_pool_count(const text_pool_t *pool) { return pool->ends.count; }

// It is valid until the next text is added.
static inline text_t text_pool_at(const text_pool_t *pool, int index) {
    const size_t start = index > 0 ? pool->ends.items[index - 1] : 0;
    return (text_t){(const char *)pool->characters.data + start,
                    pool->ends.items[index] - start - 1};
}
