// Open addressing with linear probing, in a table that is never more than half full. An entry is
// complete before its slot points to it, and then never changes. A full table is replaced by a
// larger one but is not freed, since readers may still be in it. They only miss the newest entries.
#include "storage/ids/palette_cache.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>
#define XXH_INLINE_ALL // the keys are so short that a call costs as much as the hash
#include <xxhash.h>

#include "base/numbers.h"

// The limit leaves room for every state in the forms of two versions.
enum { SMALLEST_CAPACITY = 512, ENTRY_LIMIT = 1 << 17, KEY_SIZE_LIMIT = 512 };

typedef struct {
    uint64_t kind;
    uint16_t id;
    uint16_t size;
    uint8_t bytes[];
} entry_t;

struct palette_table {
    size_t capacity; // a power of two
    _Atomic(const entry_t *) slots[];
};

void palette_cache_init(palette_cache_t *cache) {
    memset(cache, 0, sizeof *cache);
    pthread_mutex_init(&cache->mutex, NULL);
}

void palette_cache_free(palette_cache_t *cache) {
    arena_free(&cache->memory);
    pthread_mutex_destroy(&cache->mutex);
}

static bool has_key(const entry_t *entry, palette_key_t key) {
    return entry->kind == key.kind && entry->size == key.size &&
           !memcmp(entry->bytes, key.bytes, key.size);
}

// Returns the key's entry, or NULL. `*index` is its slot, or the free slot where it belongs.
ALWAYS_INLINE const entry_t *probe(const palette_table_t *table, palette_key_t key, size_t *index) {
    const size_t mask = table->capacity - 1;
    *index = (XXH3_64bits(key.bytes, key.size) ^ hash_mix(key.kind)) & mask;
    for (;; *index = (*index + 1) & mask) {
        const entry_t *entry = atomic_load_explicit(&table->slots[*index], memory_order_acquire);
        if (!entry || has_key(entry, key)) return entry;
    }
}

bool palette_cache_find(const palette_cache_t *cache, const palette_key_t *key, uint16_t *id) {
    const palette_table_t *table = atomic_load_explicit(&cache->table, memory_order_acquire);
    size_t index = 0;
    const entry_t *entry = table ? probe(table, *key, &index) : NULL;
    if (entry) *id = entry->id;
    return entry != NULL;
}

static void insert(palette_table_t *table, const entry_t *entry) {
    size_t index = 0;
    probe(table, (palette_key_t){entry->kind, entry->bytes, entry->size}, &index);
    assert(!table->slots[index]);
    atomic_store_explicit(&table->slots[index], entry, memory_order_release);
}

static bool make_room(palette_cache_t *cache) {
    const palette_table_t *old = cache->table;
    if (old && (size_t)cache->count < old->capacity / 2) return true;
    const size_t capacity = old ? 2 * old->capacity : SMALLEST_CAPACITY;
    palette_table_t *grown =
        arena_zeroed(&cache->memory, sizeof *grown + capacity * sizeof grown->slots[0]);
    if (!grown) return false;
    grown->capacity = capacity;
    for (size_t i = 0; old && i < old->capacity; i++)
        if (old->slots[i]) insert(grown, old->slots[i]);
    atomic_store_explicit(&cache->table, grown, memory_order_release);
    return true;
}

static void add_locked(palette_cache_t *cache, palette_key_t key, uint16_t id) {
    uint16_t known = 0;
    if (palette_cache_find(cache, &key, &known)) return; // another thread was first
    if (cache->count == ENTRY_LIMIT || !make_room(cache)) return;
    entry_t *entry = arena_alloc(&cache->memory, sizeof *entry + key.size);
    if (!entry) return;
    *entry = (entry_t){key.kind, id, (uint16_t)key.size};
    memcpy(entry->bytes, key.bytes, key.size);
    insert(cache->table, entry);
    cache->count++;
}

void palette_cache_add(palette_cache_t *cache, palette_key_t key, uint16_t id) {
    if (key.size > KEY_SIZE_LIMIT) return;
    pthread_mutex_lock(&cache->mutex);
    add_locked(cache, key, id);
    pthread_mutex_unlock(&cache->mutex);
}
