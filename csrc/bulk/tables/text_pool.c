// Open addressing with linear probing. The table is never more than half full.
#include "bulk/tables/text_pool.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

// A world may have each of Minecraft's 1,300 items.
enum { FIRST_SLOT_COUNT = 4096, GROWTH = 4 };

static bool grow(text_pool_t *pool) {
    const size_t count = pool->slot_count ? GROWTH * pool->slot_count : FIRST_SLOT_COUNT;
    text_slot_t *slots = calloc(count, sizeof *slots);
    if (!slots) return false;
    for (size_t i = 0; i < pool->slot_count; i++) {
        const text_slot_t slot = pool->slots[i];
        if (!slot.index_plus_one) continue;
        size_t place = slot.hash & (count - 1);
        while (slots[place].index_plus_one) place = (place + 1) & (count - 1);
        slots[place] = slot;
    }
    free(pool->slots);
    pool->slots = slots;
    pool->slot_count = count;
    return true;
}

int text_pool_add(text_pool_t *pool, text_t text) {
    if (2 * (size_t)text_pool_count(pool) >= pool->slot_count && !grow(pool)) return -1;
    const uint32_t hash = (uint32_t)XXH3_64bits(text.data, text.length);
    const size_t mask = pool->slot_count - 1;
    size_t place = hash & mask;
    for (; pool->slots[place].index_plus_one; place = (place + 1) & mask) {
        const int index = pool->slots[place].index_plus_one - 1;
        if (pool->slots[place].hash == hash && text_compare(text_pool_at(pool, index), text) == 0)
            return index;
    }
    if (!array_reserve(&pool->ends, 1)) return -1;
    uint8_t *copy = buffer_extend(&pool->characters, text.length + 1);
    if (!copy) return -1;
    if (text.length > 0) memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    pool->ends.items[pool->ends.count++] = pool->characters.size;
    pool->slots[place] = (text_slot_t){hash, pool->ends.count};
    return pool->ends.count - 1;
}

void text_pool_free(text_pool_t *pool) {
    buffer_free(&pool->characters);
    free(pool->ends.items);
    free(pool->slots);
    *pool = (text_pool_t){0};
}
