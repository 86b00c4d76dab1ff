#include "world/eviction.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "os/system.h"
#include "world/rollback.h"
#include "world/saving.h"
#include "world/ticket.h"

enum {
    LOADS_BETWEEN_TRIMS = 64,
    RESIDENTS_PER_LOAD = 32, // a trim scans every chunk, so the more there are, the rarer it is
    RESIDENTS_PER_LOAD_WITH_ROOM = 4,          // and rarer still while the cache is far from full
    SECTION_BYTES_AT_MOST = 5 * SECTION_CELLS, // flat states, masks and light
    EVICTIONS_PER_CALL = 64,
};

bool world_try_unload(world_t *world, int slot) {
    const chunk_pos_t chunk = world->chunks.position[slot];
    const uint8_t flags = world->chunks.flags[slot];
    if (flags & CHUNK_SAVING) return false;
    if (flags & CHUNK_UNSAVED) {
        if (world_has_folder_to_save(world) || flags & CHUNK_EDITED) return false;
        // It is as the generator made it, so it is enough to remember that it exists.
        if (!map_put(&world->dropped, chunk_key(chunk), 0)) return false;
    }
    const block_column_t *blocks = world->chunks.blocks[slot];
    if (blocks && flags & CHUNK_EDITED && flags & CHUNK_UNTOUCHED)
        listeners_notify(&world->listeners, before_discard, chunk, blocks);
    chunk_table_remove(&world->chunks, slot);
    tickets_recheck(world, chunk);
    if (flags & CHUNK_EDITED)
        listeners_notify(&world->listeners, chunk_changed, chunk, CHANGE_OTHER);
    return true;
}

static bool needs_spilling(const world_t *world, int slot) {
    const uint8_t flags = world->chunks.flags[slot];
    return world_has_folder_to_save(world) && flags & CHUNK_UNSAVED && !(flags & CHUNK_SAVING) &&
           !world->save->autosaves;
}

static bool spill_chunk(world_t *world, int slot, cr_error *error) {
    chunk_table_t *chunks = &world->chunks;
    spill_entry_t *entry =
        spill_find_or_add(&world->spill, world->store->folder.text, chunks->position[slot], error);
    if (!entry) return false;
    assert(!entry->is_evicted);
    if (!spill_file_write(world->spill.file, chunks->blocks[slot], &entry->record, error))
        return false;
    entry->flags = chunks->flags[slot];
    spill_set_evicted(&world->spill, entry, true);
    chunk_table_remove(chunks, slot);
    return true;
}

// A chunk that may not be stored before the next save goes to the spill file.
static bool try_evict(world_t *world, int slot) {
    if (needs_spilling(world, slot) && !world_may_store_early(world, world->chunks.position[slot]))
        return spill_chunk(world, slot, &world->save->failure);
    return world_try_unload(world, slot);
}

// After a failed save, nothing is retried from here: the game's autosave does that, at its pace.
static void evict_uncovered(world_t *world, int budget) {
    job_queue_collect(world->save->writer);
    if (!world->has_uncovered_chunks) return;
    bool *is_covered = tickets_find_covered(world);
    if (!is_covered) {
        world->has_uncovered_chunks = false; // they stay until a ticket next moves
        return;
    }
    bool awaits_save = false;
    // Removing a chunk moves the last one, which has been looked at already.
    for (int slot = world->chunks.count - 1; slot >= 0 && budget > 0; slot--) {
        if (is_covered[slot]) continue;
        if (try_evict(world, slot)) budget--;
        else awaits_save = world_has_folder_to_save(world);
    }
    free(is_covered);
    if (awaits_save && world->save->failure.status == CR_OK) world_begin_save(world);
    world->has_uncovered_chunks = awaits_save || budget == 0;
}

void world_evict_uncovered(world_t *world) { evict_uncovered(world, EVICTIONS_PER_CALL); }

void world_evict_all_uncovered(world_t *world) {
    while (world->has_uncovered_chunks && world->save->failure.status == CR_OK) {
        evict_uncovered(world, INT_MAX);
        job_queue_wait_all(world->save->writer);
    }
}

bool world_unload(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error) {
    if (!world_flush(world, error)) return false;
    const bool needs_save = world_has_folder_to_save(world) && world_has_unsaved_chunks(world);
    if (needs_save && !world_save(world, error)) return false;
    for (int i = 0; i < count; i++) {
        const int slot = chunk_table_find(&world->chunks, chunks[i]);
        if (slot != NO_SLOT) world_try_unload(world, slot);
    }
    return true;
}

typedef struct {
    uint64_t last_used;
    chunk_pos_t position;
} lru_entry_t;

static int compare_last_use(const void *a, const void *b) {
    const uint64_t first = ((const lru_entry_t *)a)->last_used;
    const uint64_t second = ((const lru_entry_t *)b)->last_used;
    return (first > second) - (first < second);
}

static size_t chunk_bytes(const chunk_table_t *chunks, int slot) {
    const size_t slot_overhead = 128;
    return slot_overhead + block_column_bytes(chunks->blocks[slot]) +
           light_column_bytes(chunks->light[slot]);
}

static size_t resident_bytes(const world_t *world) {
    size_t bytes = world->undo_log ? world->undo_log->bytes : 0;
    for (int slot = 0; slot < world->chunks.count; slot++)
        bytes += chunk_bytes(&world->chunks, slot);
    return bytes;
}

// Goes a quarter below the limit, so that the next trim is not needed at once.
static bool evict_in_order(world_t *world, const lru_entry_t *entries, int count, cr_error *error) {
    size_t bytes = resident_bytes(world);
    for (int i = 0; i < count && bytes > world->cache_bytes / 4 * 3; i++) {
        const int slot = chunk_table_find(&world->chunks, entries[i].position);
        const size_t freed = chunk_bytes(&world->chunks, slot);
        if (needs_spilling(world, slot)) {
            if (!spill_chunk(world, slot, error)) return false;
            bytes -= freed;
        } else if (world_try_unload(world, slot)) {
            bytes -= freed;
        }
    }
    // The kernel would sooner kill the process than refuse it memory.
    if (bytes <= world->cache_bytes || bytes <= system_memory_limit() / 2) return true;
    return fail(error, CR_NO_MEMORY,
                "the edited chunks fill half of all memory; save the world to a folder, so that "
                "they can be dropped");
}

bool world_evict_least_used(world_t *world, cr_error *error) {
    if (resident_bytes(world) <= world->cache_bytes) return true;
    if (world->undo_log && world_has_folder_to_save(world) && !undo_log_spill(world, error))
        return false;
    const chunk_table_t *chunks = &world->chunks;
    lru_entry_t *entries = allocated(malloc(((size_t)chunks->count + 1) * sizeof *entries), error);
    if (!entries) return false;
    int count = 0;
    for (int slot = 0; slot < chunks->count; slot++)
        if (!tickets_cover(world, chunks->position[slot]))
            entries[count++] = (lru_entry_t){chunks->last_used[slot], chunks->position[slot]};
    qsort(entries, (size_t)count, sizeof *entries, compare_last_use);
    const bool ok = evict_in_order(world, entries, count, error);
    free(entries);
    return ok;
}

static bool is_trim_due(const world_t *world) {
    const int loads = world->loads_since_trim;
    const int count = world->chunks.count;
    if (loads < max_int(LOADS_BETWEEN_TRIMS, count / RESIDENTS_PER_LOAD)) return false;
    if (loads >= count / RESIDENTS_PER_LOAD_WITH_ROOM) return true;
    // The new chunks may have been lit and edited since they were loaded.
    const size_t sections = (size_t)loads * (size_t)extent_sections(world->extent);
    return world->bytes_since_trim + sections * SECTION_BYTES_AT_MOST >= world->room_at_trim;
}

bool world_trim(world_t *world, cr_error *error) {
    if (!is_trim_due(world)) return true;
    const size_t bytes = resident_bytes(world);
    const bool fits = bytes <= world->cache_bytes;
    world->loads_since_trim = 0;
    world->bytes_since_trim = 0;
    world->room_at_trim = fits ? world->cache_bytes - bytes : 0;
    if (fits) return true;
    if (world_has_folder_to_save(world) && !world_store_early(world, error)) return false;
    return world_evict_least_used(world, error);
}
