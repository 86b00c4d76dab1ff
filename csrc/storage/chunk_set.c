#include "storage/chunk_set.h"

#include <stdlib.h>

chunk_set_t *chunk_set_create(void) {
    chunk_set_t *set = calloc(1, sizeof *set);
    if (set) pthread_mutex_init(&set->mutex, NULL);
    return set;
}

void chunk_set_destroy(chunk_set_t *set) {
    if (!set) return;
    map_free(&set->keys);
    pthread_mutex_destroy(&set->mutex);
    free(set);
}

static void unlock_changed(chunk_set_t *set) {
    set->count = set->keys.count;
    pthread_mutex_unlock(&set->mutex);
}

bool chunk_set_add(chunk_set_t *set, chunk_pos_t chunk) {
    pthread_mutex_lock(&set->mutex);
    const bool ok = map_put(&set->keys, chunk_key(chunk), 0);
    unlock_changed(set);
    return ok;
}

void chunk_set_remove(chunk_set_t *set, chunk_pos_t chunk) {
    pthread_mutex_lock(&set->mutex);
    map_remove(&set->keys, chunk_key(chunk));
    unlock_changed(set);
}

void chunk_set_clear(chunk_set_t *set) {
    pthread_mutex_lock(&set->mutex);
    map_free(&set->keys);
    unlock_changed(set);
}

bool chunk_set_contains(chunk_set_t *set, chunk_pos_t chunk) {
    if (set->count == 0) return false;
    pthread_mutex_lock(&set->mutex);
    const bool is_member = map_get(&set->keys, chunk_key(chunk)) != MAP_ABSENT;
    pthread_mutex_unlock(&set->mutex);
    return is_member;
}

bool chunk_set_list(chunk_set_t *set, const map_t *except, chunk_list_t *chunks) {
    bool ok = true;
    pthread_mutex_lock(&set->mutex);
    for (int i = 0; ok && i < set->keys.capacity; i++) {
        const map_slot_t slot = set->keys.slots[i];
        if (slot.value == MAP_ABSENT) continue;
        if (except && map_get(except, slot.key) != MAP_ABSENT) continue;
        ok = array_push(chunks, chunk_from_key(slot.key));
    }
    pthread_mutex_unlock(&set->mutex);
    return ok;
}
