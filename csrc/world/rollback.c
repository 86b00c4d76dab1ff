#include "world/rollback.h"

#include <assert.h>
#include <stdlib.h>

#include "base/shared.h"
#include "world/deletion.h"
#include "world/edit.h"

static void discard_resident(world_t *world, int slot) {
    const chunk_table_t *chunks = &world->chunks;
    const chunk_pos_t chunk = chunks->position[slot];
    if (chunks->flags[slot] & CHUNK_EDITED && chunks->blocks[slot])
        listeners_notify(&world->listeners, before_discard, chunk, chunks->blocks[slot]);
    world_discard_chunk(world, chunk);
}

static bool is_watched_for_discards(const world_t *world) {
    for (const listener_t *each = world->listeners.first; each; each = each->next)
        if (each->before_discard) return true;
    return false;
}

static void discard_spilled(world_t *world, const spill_entry_t *entry) {
    if (entry->flags & CHUNK_EDITED && is_watched_for_discards(world)) {
        cr_error ignored;
        block_column_t *blocks = spill_file_read(world->spill.file, entry->record, &ignored);
        listeners_notify(&world->listeners, before_discard, entry->chunk, blocks);
        block_column_release(blocks);
    }
    world_discard_chunk(world, entry->chunk);
}

void world_rollback(world_t *world) {
    assert(!world->undo_log);
    world_finish_jobs(world);
    for (int slot = world->chunks.count - 1; slot >= 0; slot--)
        if (world->chunks.flags[slot] & CHUNK_UNSAVED) discard_resident(world, slot);
    for (int i = 0; i < world->spill.entries.count; i++) {
        const spill_entry_t *entry = &world->spill.entries.items[i];
        if (entry->is_evicted) discard_spilled(world, entry);
    }
    world_undo_deletions(world);
    spill_free(&world->spill);
    map_free(&world->dropped);
    map_free(&world->finished);
    save_roll_back_level(world->save);
    world->save->failure = (cr_error){0};
}

void undo_log_begin(world_t *world, undo_log_t *log) {
    assert(!world->undo_log);
    assert(!world->save->autosaves); // an autosave would store the edit half done
    job_queue_wait_all(world->save->writer);
    *log = (undo_log_t){0};
    world->undo_log = log;
}

bool undo_log_note(world_t *world, int slot, cr_error *error) {
    undo_log_t *log = world->undo_log;
    const chunk_table_t *chunks = &world->chunks;
    if (!array_reserve(&log->entries, 1)) return fail_no_memory(error);
    undo_entry_t entry = {.chunk = chunks->position[slot], .flags = chunks->flags[slot]};
    if (has_unsaved_edits(entry.flags)) entry.blocks = shared_retain(chunks->blocks[slot]);
    log->bytes += block_column_bytes(entry.blocks);
    log->entries.items[log->entries.count++] = entry;
    return true;
}

bool undo_log_spill(world_t *world, cr_error *error) {
    undo_log_t *log = world->undo_log;
    for (; log->spilled_count < log->entries.count; log->spilled_count++) {
        undo_entry_t *entry = &log->entries.items[log->spilled_count];
        if (!entry->blocks) continue;
        spill_entry_t *spilled =
            spill_find_or_add(&world->spill, world->store->folder.text, entry->chunk, error);
        if (!spilled) return false;
        if (!spill_file_write(world->spill.file, entry->blocks, &spilled->undo_record, error))
            return false;
        log->bytes -= block_column_bytes(entry->blocks);
        block_column_release(entry->blocks);
        entry->blocks = NULL;
    }
    return true;
}

static void undo(world_t *world, undo_entry_t *entry) {
    if (entry->blocks) {
        const int slot = chunk_table_find(&world->chunks, entry->chunk);
        assert(slot != NO_SLOT);
        world_replace_chunk(world, slot, entry->blocks);
        entry->blocks = NULL;
        return;
    }
    world_discard_chunk(world, entry->chunk);
    if (has_unsaved_edits(entry->flags)) {
        spill_entry_t *spilled = spill_find(&world->spill, entry->chunk);
        const spill_record_t edited = spilled->record;
        spilled->record = spilled->undo_record;
        spilled->undo_record = edited;
        spilled->flags = entry->flags;
        spill_set_evicted(&world->spill, spilled, true);
    } else if (entry->flags & CHUNK_UNSAVED) {
        // Should this fail, the chunk is only missing from the list until it is next touched.
        map_put(&world->dropped, chunk_key(entry->chunk), 0);
    }
}

void undo_log_end(world_t *world, bool undoes) {
    undo_log_t *log = world->undo_log;
    world->undo_log = NULL;
    if (undoes) world_finish_jobs(world);
    for (int i = 0; i < log->entries.count; i++) {
        if (undoes) undo(world, &log->entries.items[i]);
        block_column_release(log->entries.items[i].blocks);
    }
    free(log->entries.items);
}
