#include "world/spill.h"

#include <assert.h>
#include <stdlib.h>

spill_entry_t *spill_find(const spill_t *spill, chunk_pos_t chunk) {
    const int index = map_get(&spill->entry_by_chunk, chunk_key(chunk));
    return index == MAP_ABSENT ? NULL : &spill->entries.items[index];
}

spill_entry_t *spill_find_or_add(spill_t *spill, const char *folder, chunk_pos_t chunk,
                                 cr_error *error) {
    spill_entry_t *entry = spill_find(spill, chunk);
    if (entry) return entry;
    if (!spill->file) spill->file = spill_file_create(folder, error);
    if (!spill->file) return NULL;
    if (!array_reserve(&spill->entries, 1)) return allocated(NULL, error);
    if (!map_put(&spill->entry_by_chunk, chunk_key(chunk), spill->entries.count))
        return allocated(NULL, error);
    entry = &spill->entries.items[spill->entries.count++];
    *entry = (spill_entry_t){.chunk = chunk};
    return entry;
}

const spill_entry_t *spill_find_evicted(const spill_t *spill, chunk_pos_t chunk) {
    if (spill->evicted_count == 0) return NULL;
    const spill_entry_t *entry = spill_find(spill, chunk);
    return entry && entry->is_evicted ? entry : NULL;
}

bool spill_list_evicted(const spill_t *spill, chunk_list_t *chunks, cr_error *error) {
    if (!array_reserve(chunks, spill->evicted_count)) return fail_no_memory(error);
    for (int i = 0; i < spill->entries.count; i++)
        if (spill->entries.items[i].is_evicted)
            chunks->items[chunks->count++] = spill->entries.items[i].chunk;
    return true;
}

void spill_set_evicted(spill_t *spill, spill_entry_t *entry, bool is_evicted) {
    spill->evicted_count += (int)is_evicted - (int)entry->is_evicted;
    entry->is_evicted = is_evicted;
    assert(spill->evicted_count >= 0 && spill->evicted_count <= spill->entries.count);
}

void spill_free(spill_t *spill) {
    spill_file_destroy(spill->file);
    map_free(&spill->entry_by_chunk);
    free(spill->entries.items);
    *spill = (spill_t){0};
}
