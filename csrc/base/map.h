// Hash maps from 64-bit keys or from text to non-negative ints, which are usually indices into a
// table. A zeroed map is empty.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"

enum { MAP_ABSENT = -1 };

typedef struct {
    uint64_t key;
    int value; // MAP_ABSENT in a free slot
} map_slot_t;

typedef struct {
    map_slot_t *slots;
    int count;
    int capacity; // zero or a power of two
} map_t;

int map_get(const map_t *map, uint64_t key);

// False if memory ran out, which cannot happen for a key that is already there.
bool map_put(map_t *map, uint64_t key, int value);
void map_remove(map_t *map, uint64_t key);
void map_free(map_t *map);

typedef struct {
    text_t name;
    int value;
} name_entry_t;

// A map with text keys, which it copies.
typedef struct {
    map_t by_hash;
    ARRAY_OF(name_entry_t) entries;
    arena_t names;
} name_map_t;

int name_map_get(const name_map_t *map, text_t name);
bool name_map_put(name_map_t *map, text_t name, int value);

// Adds a name and returns the place for its value, so that setting the value cannot fail. The name
// counts as absent until then. The pointer is valid until the map next changes.
int *name_map_reserve(name_map_t *map, text_t name);

void name_map_free(name_map_t *map);
