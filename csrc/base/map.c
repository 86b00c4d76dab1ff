// Open addressing with linear probing. The table is never more than half full.
#include "base/map.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { SMALLEST_CAPACITY = 64 };

static int ideal_slot(const map_t *map, uint64_t key) {
    return (int)(hash_mix(key) & (uint64_t)(map->capacity - 1));
}

// The key's slot, or the free slot where it belongs.
static int probe(const map_t *map, uint64_t key) {
    assert(map->count < map->capacity);
    int index = ideal_slot(map, key);
    while (map->slots[index].value != MAP_ABSENT && map->slots[index].key != key)
        index = (index + 1) & (map->capacity - 1);
    return index;
}

static bool grow(map_t *map) {
    map_t grown = {.count = map->count, .capacity = max_int(map->capacity * 2, SMALLEST_CAPACITY)};
    grown.slots = calloc((size_t)grown.capacity, sizeof *grown.slots);
    if (!grown.slots) return false;
    for (int i = 0; i < grown.capacity; i++) grown.slots[i].value = MAP_ABSENT;
    for (int i = 0; i < map->capacity; i++) {
        const map_slot_t slot = map->slots[i];
        if (slot.value != MAP_ABSENT) grown.slots[probe(&grown, slot.key)] = slot;
    }
    free(map->slots);
    *map = grown;
    return true;
}

int map_get(const map_t *map, uint64_t key) {
    return map->count ? map->slots[probe(map, key)].value : MAP_ABSENT;
}

bool map_put(map_t *map, uint64_t key, int value) {
    if (map_get(map, key) == MAP_ABSENT) {
        if (map->count * 2 >= map->capacity && !grow(map)) return false;
        map->count++;
    }
    map->slots[probe(map, key)] = (map_slot_t){key, value};
    return true;
}

// Backward-shift deletion: later entries of the same run move into the gap, so that no tombstones
// build up.
void map_remove(map_t *map, uint64_t key) {
    if (map_get(map, key) == MAP_ABSENT) return;
    const int mask = map->capacity - 1;
    int gap = probe(map, key);
    for (int i = (gap + 1) & mask; map->slots[i].value != MAP_ABSENT; i = (i + 1) & mask) {
        const int displacement = (i - ideal_slot(map, map->slots[i].key)) & mask;
        if (displacement < ((i - gap) & mask)) continue;
        map->slots[gap] = map->slots[i];
        gap = i;
    }
    map->slots[gap].value = MAP_ABSENT;
    map->count--;
}

void map_free(map_t *map) {
    free(map->slots);
    *map = (map_t){0};
}

// Hashes eight bytes at a time. The last word may overlap the one before it.
static uint64_t hash_text(text_t text) {
    uint64_t hash = text.length;
    uint64_t word = 0;
    if (text.length < sizeof word) {
        for (size_t i = 0; i < text.length; i++) hash = hash << 8 | (uint8_t)text.data[i];
        return hash_mix(hash);
    }
    for (size_t at = 0; at < text.length; at += sizeof word) {
        const size_t last = text.length - sizeof word;
        memcpy(&word, text.data + (at < last ? at : last), sizeof word);
        hash = hash_mix(hash ^ word);
    }
    return hash;
}

// Returns a name's entry, and sets the key that it has or would get. A name whose hash is taken by
// another uses the next free key.
static int find_entry(const name_map_t *map, text_t name, uint64_t *key) {
    for (*key = hash_text(name);; ++*key) {
        const int entry = map_get(&map->by_hash, *key);
        if (entry == MAP_ABSENT || !text_compare(map->entries.items[entry].name, name))
            return entry;
    }
}

int name_map_get(const name_map_t *map, text_t name) {
    uint64_t key = 0;
    const int entry = find_entry(map, name, &key);
    return entry == MAP_ABSENT ? MAP_ABSENT : map->entries.items[entry].value;
}

bool name_map_put(name_map_t *map, text_t name, int value) {
    uint64_t key = 0;
    find_entry(map, name, &key);
    const text_t copy = {arena_string(&map->names, name), name.length};
    if (!copy.data) return false;
    if (!array_push(&map->entries, (name_entry_t){copy, value})) return false;
    return map_put(&map->by_hash, key, map->entries.count - 1);
}

int *name_map_reserve(name_map_t *map, text_t name) {
    if (!name_map_put(map, name, MAP_ABSENT)) return NULL;
    return &map->entries.items[map->entries.count - 1].value;
}

void name_map_free(name_map_t *map) {
    map_free(&map->by_hash);
    free(map->entries.items);
    arena_free(&map->names);
    *map = (name_map_t){0};
}
