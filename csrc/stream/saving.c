#include "stream/saving.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "base/system.h"
#include "stream/edit.h"
#include "stream/pipeline.h"
#include "stream/progress.h"

enum {
    LOADS_BETWEEN_TRIMS = 64,
    RESIDENTS_PER_LOAD = 32, // a trim looks at every chunk, so with many of them it comes seldom
    REGENERATED_PER_BATCH = 1024,
};

typedef struct {
    job_t job;
    world_t *world;
    store_t *store;
    level_t level;
    ARRAY_OF(chunk_snapshot_t) chunks;
    bool succeeded;
    cr_error error;
} save_job_t;

static void run_save(job_t *job, arena_t *scratch) {
    (void)scratch;
    save_job_t *save = (save_job_t *)job;
    save->succeeded = save->store->write(save->store, &save->level, save->chunks.items,
                                         save->chunks.count, &save->error);
}

static void finish_save(job_t *job) {
    save_job_t *save = (save_job_t *)job;
    chunk_table_t *chunks = &save->world->chunks;
    for (int i = 0; i < save->chunks.count; i++) {
        const chunk_snapshot_t *snapshot = &save->chunks.items[i];
        uint8_t *flags = &chunks->flags[chunk_table_find(chunks, snapshot->position)];
        *flags = (uint8_t)((*flags & ~CHUNK_SAVING) | (save->succeeded ? 0 : CHUNK_UNSAVED));
        block_column_release(snapshot->blocks);
        light_column_release(snapshot->light);
    }
    if (!job->has_run) allocated(NULL, &save->error);
    save->world->save_failure = save->succeeded ? (cr_error){0} : save->error;
    free(save->chunks.items);
    free(save);
}

void world_begin_save(world_t *world) {
    if (!world_has_folder_to_save(world) || job_pool_pending(world->writer) > 0) return;
    chunk_table_t *chunks = &world->chunks;
    save_job_t *save = calloc(1, sizeof *save);
    if (!save || !array_reserve(&save->chunks, chunks->count)) {
        allocated(NULL, &world->save_failure);
        free(save);
        return;
    }
    save->job = (job_t){.run = run_save, .finish = finish_save};
    save->world = world;
    save->store = world->store;
    save->level = world->level;
    for (int slot = 0; slot < chunks->count; slot++) {
        if (!(chunks->flags[slot] & CHUNK_UNSAVED)) continue;
        chunks->flags[slot] ^= CHUNK_UNSAVED | CHUNK_SAVING;
        save->chunks.items[save->chunks.count++] =
            (chunk_snapshot_t){.position = chunks->position[slot],
                               .blocks = shared_retain(chunks->blocks[slot]),
                               .light = shared_retain(chunks->light[slot])};
    }
    job_pool_submit(world->writer, &save->job);
}

// Light is stored only for other tools, so a chunk that cannot be lit is saved without it.
static void light_flagged(world_t *world, uint8_t flag) {
    chunk_list_t unlit = {0};
    for (int slot = 0; slot < world->chunks.count; slot++)
        if (world->chunks.flags[slot] & flag && !array_push(&unlit, world->chunks.position[slot]))
            break;
    cr_error ignored;
    world_require(world, unlit.items, unlit.count, STAGE_LIT, &ignored);
    free(unlit.items);
}

// Lighting an edited chunk brings in its stored neighbours, whose light it may have changed too.
static void light_unsaved(world_t *world) {
    light_flagged(world, CHUNK_UNLIT_EDIT);
    for (int slot = 0; slot < world->chunks.count; slot++) {
        if (world->chunks.flags[slot] & CHUNK_UNLIT_EDIT)
            world_outdate_stored_light(world, world->chunks.position[slot]);
        world->chunks.flags[slot] &= (uint8_t)~CHUNK_UNLIT_EDIT;
    }
    light_flagged(world, CHUNK_UNSAVED);
}

static bool save_resident(world_t *world, cr_error *error) {
    job_pool_wait_all(world->writer);
    light_unsaved(world);
    world_begin_save(world);
    job_pool_wait_all(world->writer);
    if (world->save_failure.status == CR_OK) return true;
    *error = world->save_failure;
    return false;
}

static bool regenerate_some_dropped(world_t *world, cr_error *error) {
    chunk_pos_t batch[REGENERATED_PER_BATCH];
    int count = 0;
    for (int i = 0; i < world->dropped.capacity && count < REGENERATED_PER_BATCH; i++)
        if (world->dropped.slots[i].value != MAP_ABSENT)
            batch[count++] = chunk_from_key(world->dropped.slots[i].key);
    return world_require(world, batch, count, STAGE_BLOCKS, error);
}

bool world_save(world_t *world, cr_error *error) {
    if (!world_check_writable(world, error)) return false;
    if (!world->store)
        return fail(error, CR_BAD_ARGUMENT,
                    "the world lives in memory: give it a folder to save to");
    for (const int total = world->dropped.count; world->dropped.count > 0;)
        if (!regenerate_some_dropped(world, error) || !world_trim(world, error) ||
            !world_report(world, total - world->dropped.count, total, error))
            return false;
    return save_resident(world, error);
}

bool world_save_as(world_t *world, const char *folder, cr_error *error) {
    if (world->store && path_is_same(folder, world->store->folder.text))
        return world_save(world, error);
    if (world->store)
        return fail(error, CR_BAD_ARGUMENT, "the world already has a folder: %s",
                    world->store->folder.text);
    world->store = store_create(folder, FORMAT_CRATON, world->registry, &world->level, error);
    return world->store && world_save(world, error);
}

bool world_try_unload(world_t *world, int slot) {
    const uint8_t flags = world->chunks.flags[slot];
    if (flags & CHUNK_SAVING) return false;
    if (flags & CHUNK_UNSAVED) {
        const bool can_regenerate = !world->store && !(flags & CHUNK_EDITED);
        if (!can_regenerate ||
            !map_put(&world->dropped, chunk_key(world->chunks.position[slot]), 0))
            return false;
    }
    if (flags & CHUNK_EDITED) world_tell_of_change(world, world->chunks.position[slot]);
    chunk_table_remove(&world->chunks, slot);
    return true;
}

bool world_unload(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error) {
    bool needs_save = false;
    for (int i = 0; i < count; i++) {
        const int slot = chunk_table_find(&world->chunks, chunks[i]);
        needs_save |= slot != NO_SLOT && world->chunks.flags[slot] & (CHUNK_UNSAVED | CHUNK_SAVING);
    }
    if (needs_save && world_has_folder_to_save(world) && !save_resident(world, error)) return false;
    for (int i = 0; i < count; i++) {
        const int slot = chunk_table_find(&world->chunks, chunks[i]);
        if (slot != NO_SLOT) world_try_unload(world, slot);
    }
    return true;
}

typedef struct {
    uint64_t last_used;
    chunk_pos_t position;
} use_t;

static int compare_uses(const void *a, const void *b) {
    const uint64_t first = ((const use_t *)a)->last_used;
    const uint64_t second = ((const use_t *)b)->last_used;
    return (first > second) - (first < second);
}

static size_t chunk_bytes(const chunk_table_t *chunks, int slot) {
    const size_t slot_overhead = 128;
    return slot_overhead + block_column_bytes(chunks->blocks[slot]) +
           light_column_bytes(chunks->light[slot]);
}

static size_t resident_bytes(const chunk_table_t *chunks) {
    size_t bytes = 0;
    for (int slot = 0; slot < chunks->count; slot++) bytes += chunk_bytes(chunks, slot);
    return bytes;
}

// Goes a quarter below the limit, so that the next trim is not needed at once.
static bool drop_least_used(world_t *world, cr_error *error) {
    chunk_table_t *chunks = &world->chunks;
    const int count = chunks->count;
    use_t *uses = allocated(malloc((size_t)count * sizeof *uses), error);
    if (!uses) return false;
    for (int slot = 0; slot < count; slot++)
        uses[slot] = (use_t){chunks->last_used[slot], chunks->position[slot]};
    qsort(uses, (size_t)count, sizeof *uses, compare_uses);
    size_t bytes = resident_bytes(chunks);
    for (int i = 0; i < count && bytes > world->cache_bytes / 4 * 3; i++) {
        const int slot = chunk_table_find(chunks, uses[i].position);
        const size_t freed = chunk_bytes(chunks, slot);
        if (world_try_unload(world, slot)) bytes -= freed;
    }
    free(uses);
    // The kernel would sooner kill the process than refuse it memory.
    return bytes <= world->cache_bytes || bytes <= system_memory_limit() / 2 ||
           fail(error, CR_NO_MEMORY,
                "the edited chunks fill half of all memory; save the world to a folder, so that "
                "they can be dropped");
}

bool world_trim(world_t *world, cr_error *error) {
    if (world->loads_since_trim <
        max_int(LOADS_BETWEEN_TRIMS, world->chunks.count / RESIDENTS_PER_LOAD))
        return true;
    world->loads_since_trim = 0;
    if (resident_bytes(&world->chunks) <= world->cache_bytes) return true;
    return (!world_has_folder_to_save(world) || save_resident(world, error)) &&
           drop_least_used(world, error);
}
