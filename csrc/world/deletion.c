#include "world/deletion.h"

#include <assert.h>
#include <stdlib.h>

#include "storage/removal.h"
#include "world/edit.h"

static bool check_deletable(const world_t *world, cr_error *error) {
    if (!world_check_writable(world, error)) return false;
    if (world_has_folder_to_save(world) && world->store->base)
        return fail(error, CR_REFUSED,
                    "%s: a save of changes cannot delete its original's chunks; convert it first",
                    world->store->folder.text);
    for (const listener_t *each = world->listeners.first; each; each = each->next)
        if (each->before_change)
            return fail(error, CR_REFUSED,
                        "chunks cannot be deleted while a game has snapshots or is being recorded");
    return true;
}

static bool mark_deleted(store_t *store, const chunk_pos_t *chunks, int count, cr_error *error) {
    chunk_list_t added = {0};
    bool ok = array_reserve(&added, count);
    for (int i = 0; ok && i < count; i++) {
        if (store_is_deleted(store, chunks[i])) continue;
        added.items[added.count++] = chunks[i];
        ok = chunk_set_add(store->deleted, chunks[i]);
    }
    for (int i = 0; !ok && i < added.count; i++) chunk_set_remove(store->deleted, added.items[i]);
    free(added.items);
    if (!ok) return fail_no_memory(error);
    return true;
}

bool world_delete_chunks(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error) {
    assert(!world->undo_log && !world->save->autosaves);
    if (!check_deletable(world, error)) return false;
    world_finish_jobs(world);
    if (world->store && !mark_deleted(world->store, chunks, count, error)) return false;
    for (int i = 0; i < count; i++) {
        map_remove(&world->dropped, chunk_key(chunks[i]));
        world_discard_chunk(world, chunks[i]);
    }
    return true;
}

bool world_save_deletions(world_t *world, cr_error *error) {
    if (!world_has_unsaved_deletions(world)) return true;
    assert(job_queue_pending(world->save->writer) == 0);
    chunk_list_t chunks = {0};
    bool ok = true;
    if (!chunk_set_list(world->store->deleted, NULL, &chunks)) ok = fail_no_memory(error);
    if (ok) ok = store_remove_chunks(world->store, &chunks, error);
    if (ok) chunk_set_clear(world->store->deleted);
    free(chunks.items);
    return ok;
}

// This must not fail, so it reads the set where it is. Only the owner changes it.
void world_undo_deletions(world_t *world) {
    if (!world_has_unsaved_deletions(world)) return;
    chunk_set_t *deleted = world->store->deleted;
    for (int i = 0; i < deleted->keys.capacity; i++)
        if (deleted->keys.slots[i].value != MAP_ABSENT)
            world_discard_chunk(world, chunk_from_key(deleted->keys.slots[i].key));
    chunk_set_clear(deleted);
}
