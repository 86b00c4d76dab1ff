#include "storage/known_files.h"

#include <stdlib.h>

known_files_t *known_files_create(void) {
    known_files_t *known = calloc(1, sizeof *known);
    if (known) pthread_mutex_init(&known->mutex, NULL);
    return known;
}

void known_files_destroy(known_files_t *known) {
    if (!known) return;
    map_free(&known->files);
    pthread_mutex_destroy(&known->mutex);
    free(known);
}

bool known_files_add(known_files_t *known, chunk_pos_t file) {
    pthread_mutex_lock(&known->mutex);
    const bool ok = map_put(&known->files, chunk_key(file), 0);
    pthread_mutex_unlock(&known->mutex);
    return ok;
}

void known_files_remove(known_files_t *known, chunk_pos_t file) {
    pthread_mutex_lock(&known->mutex);
    map_remove(&known->files, chunk_key(file));
    pthread_mutex_unlock(&known->mutex);
}

bool known_files_contain(known_files_t *known, chunk_pos_t file) {
    pthread_mutex_lock(&known->mutex);
    const bool is_known = map_get(&known->files, chunk_key(file)) != MAP_ABSENT;
    pthread_mutex_unlock(&known->mutex);
    return is_known;
}

bool known_files_not_among(known_files_t *known, const map_t *listed, chunk_list_t *files) {
    bool ok = true;
    pthread_mutex_lock(&known->mutex);
    for (int i = 0; ok && i < known->files.capacity; i++) {
        const map_slot_t slot = known->files.slots[i];
        if (slot.value == MAP_ABSENT || map_get(listed, slot.key) != MAP_ABSENT) continue;
        ok = array_push(files, chunk_from_key(slot.key));
    }
    pthread_mutex_unlock(&known->mutex);
    return ok;
}

void known_files_set_lost(known_files_t *known, chunk_pos_t file) {
    pthread_mutex_lock(&known->mutex);
    known->has_lost_file = true;
    known->lost_file = file;
    pthread_mutex_unlock(&known->mutex);
}

bool known_files_get_lost(known_files_t *known, chunk_pos_t *file) {
    pthread_mutex_lock(&known->mutex);
    const bool has_lost_file = known->has_lost_file;
    *file = known->lost_file;
    pthread_mutex_unlock(&known->mutex);
    return has_lost_file;
}
