#include "storage/region/linear_cache.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "os/file_time.h"

enum { CACHE_SIZE_LIMIT = 256 << 20, STAMPED_BYTES = 512 };

// One for each file that has been asked for. They last as long as the cache.
typedef struct {
    pthread_mutex_t mutex; // held while the file is read; it is taken before the cache's
    uint64_t stamp;        // of the file that the rest describes
    bool has_header;
    uint8_t header[HEADER_SIZE];
    cr_error *fault; // so that a damaged file is not decompressed again for each chunk; or NULL

    // The cache's mutex guards these.
    const linear_region_t *region; // or NULL
    uint64_t last_used;
} entry_t;

struct linear_cache {
    pthread_mutex_t mutex;
    name_map_t by_name; // into `entries`
    ARRAY_OF(entry_t *) entries;
    size_t size; // of the entries' regions
    uint64_t clock;
};

linear_cache_t *linear_cache_create(void) {
    linear_cache_t *cache = calloc(1, sizeof *cache);
    if (cache) pthread_mutex_init(&cache->mutex, NULL);
    return cache;
}

void linear_cache_destroy(linear_cache_t *cache) {
    if (!cache) return;
    for (int i = 0; i < cache->entries.count; i++) {
        entry_t *entry = cache->entries.items[i];
        pthread_mutex_destroy(&entry->mutex);
        linear_release(entry->region);
        free(entry->fault);
        free(entry);
    }
    free(cache->entries.items);
    name_map_free(&cache->by_name);
    pthread_mutex_destroy(&cache->mutex);
    free(cache);
}

// The next four functions need the cache's mutex.

static size_t size_of(const linear_region_t *region) {
    return region ? sizeof *region + region->packed.size : 0;
}

static void evict(linear_cache_t *cache, entry_t *entry) {
    cache->size -= size_of(entry->region);
    linear_release(entry->region);
    entry->region = NULL;
}

// A region that is larger than the cache is kept by itself.
static void make_room(linear_cache_t *cache, size_t size) {
    while (cache->size > 0 && cache->size + size > CACHE_SIZE_LIMIT) {
        entry_t *oldest = NULL;
        for (int i = 0; i < cache->entries.count; i++) {
            entry_t *entry = cache->entries.items[i];
            if (entry->region && (!oldest || entry->last_used < oldest->last_used)) oldest = entry;
        }
        assert(oldest);
        evict(cache, oldest);
    }
}

// NULL if memory ran out.
static entry_t *find_entry(linear_cache_t *cache, text_t name) {
    const int index = name_map_get(&cache->by_name, name);
    if (index != MAP_ABSENT) return cache->entries.items[index];
    int *place = name_map_reserve(&cache->by_name, name);
    if (!place || !array_reserve(&cache->entries, 1)) return NULL;
    entry_t *entry = calloc(1, sizeof *entry);
    if (!entry) return NULL;
    pthread_mutex_init(&entry->mutex, NULL);
    *place = cache->entries.count;
    cache->entries.items[cache->entries.count++] = entry;
    return entry;
}

// The first bytes hold the time of the save, and they come from the file that is open, even if a
// server has just put another in its place.
static bool read_stamp(file_t *file, uint64_t *stamp, cr_error *error) {
    uint8_t start[STAMPED_BYTES];
    size_t count = sizeof start;
    uint64_t size = 0;
    if (!file_size(file, &size, error)) return false;
    if (!file_read_at(file, 0, start, &count, error)) return false;
    *stamp =
        hash_combine(XXH3_64bits_withSeed(start, count, size), file_modified_ns(file->path.text));
    return true;
}

// Locks the file's entry, and forgets what it knew of an earlier file.
static entry_t *lock_entry(linear_cache_t *cache, file_t *file, cr_error *error) {
    uint64_t stamp = 0;
    if (!read_stamp(file, &stamp, error)) return NULL;
    pthread_mutex_lock(&cache->mutex);
    entry_t *entry = allocated(find_entry(cache, path_name(file->path.text)), error);
    pthread_mutex_unlock(&cache->mutex);
    if (!entry) return NULL;
    pthread_mutex_lock(&entry->mutex);
    if (entry->stamp == stamp) return entry;
    entry->stamp = stamp;
    entry->has_header = false;
    free(entry->fault);
    entry->fault = NULL;
    pthread_mutex_lock(&cache->mutex);
    evict(cache, entry);
    pthread_mutex_unlock(&cache->mutex);
    return entry;
}

// A failure of the disk or of memory may pass, so it is not remembered.
static void remember_fault(entry_t *entry, const cr_error *error) {
    if (error->status != CR_DAMAGED && error->status != CR_UNSUPPORTED) return;
    entry->fault = malloc(sizeof *entry->fault);
    if (entry->fault) *entry->fault = *error;
}

// The entry is locked.
static const linear_region_t *get_region(linear_cache_t *cache, entry_t *entry, file_t *file,
                                         cr_error *error) {
    if (entry->fault) {
        *error = *entry->fault;
        return NULL;
    }
    pthread_mutex_lock(&cache->mutex);
    const linear_region_t *region = shared_retain(entry->region);
    entry->last_used = ++cache->clock;
    pthread_mutex_unlock(&cache->mutex);
    if (region) return region;

    region = linear_load(file, error);
    if (!region) {
        remember_fault(entry, error);
        return NULL;
    }
    memcpy(entry->header, region->header, HEADER_SIZE);
    entry->has_header = true;
    pthread_mutex_lock(&cache->mutex);
    make_room(cache, size_of(region));
    entry->region = shared_retain(region);
    cache->size += size_of(region);
    pthread_mutex_unlock(&cache->mutex);
    return region;
}

const linear_region_t *linear_cache_get(linear_cache_t *cache, file_t *file, cr_error *error) {
    entry_t *entry = lock_entry(cache, file, error);
    if (!entry) return NULL;
    const linear_region_t *region = get_region(cache, entry, file, error);
    pthread_mutex_unlock(&entry->mutex);
    return region;
}

static bool find_header(linear_cache_t *cache, entry_t *entry, file_t *file, cr_error *error) {
    if (entry->has_header) return true;
    bool is_found = false;
    if (!linear_peek_header(file, entry->header, &is_found, error)) return false;
    entry->has_header = is_found;
    if (!is_found) linear_release(get_region(cache, entry, file, error));
    return entry->has_header;
}

bool linear_cache_get_header(linear_cache_t *cache, file_t *file, uint8_t header[HEADER_SIZE],
                             cr_error *error) {
    entry_t *entry = lock_entry(cache, file, error);
    if (!entry) return false;
    const bool ok = find_header(cache, entry, file, error);
    if (ok) memcpy(header, entry->header, HEADER_SIZE);
    pthread_mutex_unlock(&entry->mutex);
    return ok;
}
