#include "world/saving.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "storage/region/region_order.h"
#include "world/compression.h"
#include "world/deletion.h"
#include "world/edit.h"
#include "world/eviction.h"
#include "world/journal.h"
#include "world/pipeline.h"
#include "world/progress.h"

enum { REGENERATED_PER_BATCH = 1024, RELOADED_PER_BATCH = 512, RELOADED_FOR_JOURNAL = 2048 };

typedef struct {
    job_t job;
    world_t *world;
    store_t *store;
    level_t level;
    ARRAY_OF(chunk_snapshot_t) chunks;
    int journal_count; // this many of the first chunks go into a journal
    bool succeeded;
    cr_error error;
} save_job_t;

// A journal that a failed save left behind is replaced or removed, since it could undo this one.
static bool write_job(const save_job_t *writing, cr_error *error) {
    store_t *store = writing->store;
    chunk_snapshot_t *chunks = writing->chunks.items;
    const bool is_prepared =
        writing->journal_count > 0
            ? journal_write(store, &writing->level, chunks, writing->journal_count, error)
            : journal_remove(store, error);
    if (!is_prepared) return false;
    if (!store->write(store, &writing->level, chunks, writing->chunks.count, error)) return false;
    return journal_remove(store, error);
}

static void run_save(job_t *job, arena_t *scratch) {
    (void)scratch;
    save_job_t *writing = (save_job_t *)job;
    writing->succeeded = write_job(writing, &writing->error);
    writing->store->has_failed_write = !writing->succeeded;
}

static void finish_save(job_t *job) {
    save_job_t *writing = (save_job_t *)job;
    chunk_table_t *chunks = &writing->world->chunks;
    for (int i = 0; i < writing->chunks.count; i++) {
        const chunk_snapshot_t *snapshot = &writing->chunks.items[i];
        const int slot = chunk_table_find(chunks, snapshot->position);
        chunk_table_finish_save(chunks, slot, writing->succeeded);
        if (writing->succeeded) chunk_set_remove(writing->store->deleted, snapshot->position);
        block_column_release(snapshot->blocks);
        light_column_release(snapshot->light);
        free((void *)snapshot->deflated);
    }
    if (!job->has_run) allocated(NULL, &writing->error);
    writing->world->save->failure = writing->succeeded ? (cr_error){0} : writing->error;
    if (writing->succeeded) save_commit_level(writing->world->save, &writing->level);
    shared_release(writing->level.player_storage, NULL);
    free(writing->chunks.items);
    free(writing);
}

// Whether a survival game has run since the last save.
static bool needs_journal(const world_t *world, const level_t *level) {
    const level_t *committed = &world->save->committed;
    if (world->store->format != FORMAT_CRATON) return false;
    if (level->rules.game_mode != CR_SURVIVAL && committed->rules.game_mode != CR_SURVIVAL)
        return false;
    return level->age != committed->age || level->player_storage != committed->player_storage;
}

// Returns NULL, and sets the save's failure, if memory ran out.
static save_job_t *create_save_job(world_t *world, const chunk_list_t *list, level_t level) {
    chunk_table_t *chunks = &world->chunks;
    save_job_t *writing = calloc(1, sizeof *writing);
    if (!writing || !array_reserve(&writing->chunks, list->count)) {
        allocated(NULL, &world->save->failure);
        free(writing);
        return NULL;
    }
    writing->job = (job_t){.run = run_save, .finish = finish_save};
    writing->world = world;
    writing->store = world->store;
    writing->level = level;
    shared_retain(level.player_storage);
    const bool has_journal = needs_journal(world, &level);
    for (int i = 0; i < list->count; i++) {
        const int slot = chunk_table_find(chunks, list->items[i]);
        const bool is_journaled = has_journal && has_unsaved_edits(chunks->flags[slot]);
        chunk_table_begin_save(chunks, slot);
        const chunk_snapshot_t snapshot = {.position = chunks->position[slot],
                                           .blocks = shared_retain(chunks->blocks[slot]),
                                           .light = shared_retain(chunks->light[slot])};
        chunk_snapshot_t *snapshots = writing->chunks.items;
        const int last = writing->chunks.count++;
        const int place = is_journaled ? writing->journal_count++ : last;
        if (place != last) snapshots[last] = snapshots[place];
        snapshots[place] = snapshot;
    }
    return writing;
}

typedef bool chunk_filter_t(const world_t *world, int slot);

static bool list_unsaved(const world_t *world, chunk_filter_t *accepts, chunk_list_t *list,
                         cr_error *error) {
    for (int slot = 0; slot < world->chunks.count; slot++) {
        if (!(world->chunks.flags[slot] & CHUNK_UNSAVED) || !accepts(world, slot)) continue;
        if (!array_push(list, world->chunks.position[slot])) return fail_no_memory(error);
    }
    return true;
}

// Light is stored only for other tools, so a chunk that cannot be lit is saved without it. A
// store that patches chunks in place lights them itself.
static void try_to_light(world_t *world, const chunk_list_t *list) {
    if (world_is_edited_in_place(world)) return;
    cr_error ignored;
    world_require(world, list->items, list->count, STAGE_LIT, &ignored);
}

static bool write_lit(world_t *world, const chunk_list_t *list, level_t level, cr_error *error) {
    try_to_light(world, list);
    save_job_t *writing = create_save_job(world, list, level);
    if (writing) {
        world_compress_chunks(world, world->store, writing->chunks.items, writing->chunks.count);
        job_queue_submit(world->save->writer, &writing->job);
    }
    job_queue_wait_all(world->save->writer);
    if (world->save->failure.status == CR_OK) return true;
    *error = world->save->failure;
    return false;
}

static bool has_unlit_edit(const world_t *world, int slot) {
    return world->chunks.flags[slot] & CHUNK_UNLIT_EDIT;
}

static bool has_no_unlit_edit(const world_t *world, int slot) {
    return !has_unlit_edit(world, slot);
}

// Lighting an edited chunk brings in its stored neighbours, whose light it may have changed too.
static bool outdate_light_around_edits(world_t *world, cr_error *error) {
    chunk_list_t edited = {0};
    const bool ok = list_unsaved(world, has_unlit_edit, &edited, error);
    try_to_light(world, &edited);
    for (int i = 0; i < edited.count; i++) {
        world_outdate_stored_light(world, edited.items[i]);
        const int slot = chunk_table_find(&world->chunks, edited.items[i]);
        chunk_table_set_unlit_edit(&world->chunks, slot, false);
    }
    free(edited.items);
    return ok;
}

// Lighting may bring chunks back from the spill file, and those are left for the next round.
static bool save_resident(world_t *world, cr_error *error) {
    job_queue_wait_all(world->save->writer);
    if (!outdate_light_around_edits(world, error)) return false;
    chunk_list_t unsaved = {0};
    bool ok = list_unsaved(world, has_no_unlit_edit, &unsaved, error);
    if (ok) ok = write_lit(world, &unsaved, world->save->level, error);
    free(unsaved.items);
    return ok;
}

static bool holds_unsaved_edits(const world_t *world, chunk_pos_t chunk) {
    if (world->store && store_is_deleted(world->store, chunk)) return true;
    const spill_entry_t *evicted = spill_find_evicted(&world->spill, chunk);
    if (evicted) return has_unsaved_edits(evicted->flags);
    const int slot = chunk_table_find(&world->chunks, chunk);
    return slot != NO_SLOT && has_unsaved_edits(world->chunks.flags[slot]);
}

// The light that is stored with a chunk depends on its neighbours' edits too.
bool world_may_store_early(const world_t *world, chunk_pos_t chunk) {
    if (world->save->autosaves) return true;
    for (int i = 0; i < AROUND_COUNT; i++)
        if (holds_unsaved_edits(world, around_chunk(chunk, i))) return false;
    return true;
}

static bool may_store_early(const world_t *world, int slot) {
    return world_may_store_early(world, world->chunks.position[slot]);
}

bool world_store_early(world_t *world, cr_error *error) {
    if (world->save->autosaves) return world_flush(world, error) && save_resident(world, error);
    job_queue_wait_all(world->save->writer);
    chunk_list_t storable = {0};
    bool ok = list_unsaved(world, may_store_early, &storable, error);
    if (ok && storable.count > 0)
        ok = write_lit(world, &storable, save_committed_level(world->save), error);
    free(storable.items);
    return ok;
}

void world_begin_save(world_t *world) {
    if (!world_has_folder_to_save(world) || job_queue_pending(world->save->writer) > 0) return;
    if (!world_flush(world, &world->save->failure)) return;
    chunk_list_t list = {0};
    if (list_unsaved(world, may_store_early, &list, &world->save->failure)) {
        const level_t level =
            world->save->autosaves ? world->save->level : save_committed_level(world->save);
        save_job_t *writing = create_save_job(world, &list, level);
        if (writing) job_queue_submit(world->save->writer, &writing->job);
    }
    free(list.items);
}

static bool regenerate_some_dropped(world_t *world, cr_error *error) {
    chunk_pos_t batch[REGENERATED_PER_BATCH];
    int count = 0;
    for (int i = 0; i < world->dropped.capacity && count < REGENERATED_PER_BATCH; i++)
        if (world->dropped.slots[i].value != MAP_ABSENT)
            batch[count++] = chunk_from_key(world->dropped.slots[i].key);
    return world_require(world, batch, count, STAGE_BLOCKS, error);
}

static bool regenerate_dropped(world_t *world, cr_error *error) {
    const int total = world->dropped.count;
    while (world->dropped.count > 0) {
        if (!regenerate_some_dropped(world, error)) return false;
        if (!world_trim(world, error)) return false;
        if (!world_report(world, total - world->dropped.count, total, error)) return false;
    }
    return true;
}

static bool reload(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error) {
    world_retry_failed_reads(world);
    if (!world_require(world, chunks, count, STAGE_BLOCKS, error)) return false;
    for (int i = 0; i < count; i++) {
        const cr_error *failure = world->chunks.damage[chunk_table_find(&world->chunks, chunks[i])];
        if (!failure) continue;
        *error = *failure;
        return false;
    }
    return true;
}

static bool reload_and_save(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error) {
    if (!world_evict_least_used(world, error)) return false;
    return reload(world, chunks, count, error) && save_resident(world, error);
}

// A journal holds resident chunks only, and the chest that a player filled may be far behind them.
// More edits than the limit are a program's, and could not all be held in memory.
static bool reload_for_journal(world_t *world, cr_error *error) {
    if (!needs_journal(world, &world->save->level)) return true;
    chunk_list_t evicted = {0};
    bool ok = spill_list_evicted(&world->spill, &evicted, error);
    int count = 0;
    for (int i = 0; ok && i < evicted.count; i++)
        if (has_unsaved_edits(spill_find_evicted(&world->spill, evicted.items[i])->flags))
            evicted.items[count++] = evicted.items[i];
    if (ok && count <= RELOADED_FOR_JOURNAL) ok = reload(world, evicted.items, count, error);
    free(evicted.items);
    return ok;
}

// They are saved region by region, since each file that a batch writes to costs some syncs.
static bool save_spilled(world_t *world, cr_error *error) {
    chunk_list_t evicted = {0};
    bool ok = spill_list_evicted(&world->spill, &evicted, error);
    sort_by_region(evicted.items, evicted.count, sizeof *evicted.items);
    for (int first = 0; ok && first < evicted.count; first += RELOADED_PER_BATCH) {
        const int count = min_int(RELOADED_PER_BATCH, evicted.count - first);
        ok = reload_and_save(world, &evicted.items[first], count, error);
        cr_error ignored; // to stop now would leave the edits half saved
        if (ok) world_report(world, first + count, evicted.count, &ignored);
    }
    free(evicted.items);
    return ok;
}

static bool refuse_to_save_copy(const world_t *world, cr_error *error) {
    return fail(error, CR_REFUSED,
                "%s: the world is open copy-on-write, so its edits stay in memory; for edits "
                "that last, convert the world into a new folder and edit that",
                world->store->folder.text);
}

bool world_save(world_t *world, cr_error *error) {
    assert(!world->undo_log);
    if (!world_check_writable(world, error)) return false;
    if (world->save->is_copy_on_write) return refuse_to_save_copy(world, error);
    if (!world->store)
        return fail(error, CR_BAD_ARGUMENT,
                    "the world lives in memory: give it a folder to save to");
    if (!world_flush(world, error)) return false;
    if (!regenerate_dropped(world, error)) return false;
    if (!reload_for_journal(world, error)) return false;
    do {
        if (!save_resident(world, error)) return false;
        if (!save_spilled(world, error)) return false;
        if (!world_save_deletions(world, error)) return false;
    } while (world_has_unsaved_chunks(world));
    if (world->spill.file) {
        job_queue_wait_all(world->workers);
        spill_free(&world->spill);
    }
    return true;
}

bool world_save_as(world_t *world, const char *folder, cr_error *error) {
    if (world->save->is_copy_on_write) return refuse_to_save_copy(world, error);
    if (world->store && path_is_same(folder, world->store->folder.text))
        return world_save(world, error);
    if (world->store)
        return fail(error, CR_BAD_ARGUMENT, "the world already has a folder: %s",
                    world->store->folder.text);
    world->store = store_create(folder, FORMAT_CRATON, world->registry, &world->save->level, error);
    if (!world->store) return false;
    return world_save(world, error);
}
