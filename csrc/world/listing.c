#include "world/listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/region/region.h"
#include "world/edit.h"
#include "world/progress.h"

enum {
    CHUNKS_PER_PROBE = 32,
    PROBES_PER_ROUND = 32,
    ROUND_SIZE = CHUNKS_PER_PROBE * PROBES_PER_ROUND
};

static int compare_chunks(const void *a, const void *b) {
    const chunk_pos_t *first = a;
    const chunk_pos_t *second = b;
    return first->x != second->x ? first->x - second->x : first->z - second->z;
}

static int compare_by_region(const void *a, const void *b) {
    const chunk_pos_t regions[] = {region_of(*(const chunk_pos_t *)a),
                                   region_of(*(const chunk_pos_t *)b)};
    return chunk_equals(regions[0], regions[1]) ? compare_chunks(a, b)
                                                : compare_chunks(&regions[0], &regions[1]);
}

static void sort_without_repeats(chunk_list_t *chunks, int (*compare)(const void *, const void *)) {
    if (chunks->count == 0) return;
    qsort(chunks->items, (size_t)chunks->count, sizeof *chunks->items, compare);
    int kept = 1;
    for (int i = 1; i < chunks->count; i++)
        if (!chunk_equals(chunks->items[i], chunks->items[kept - 1]))
            chunks->items[kept++] = chunks->items[i];
    chunks->count = kept;
}

static bool append_resident(const world_t *world, chunk_list_t *chunks, cr_error *error) {
    if (!array_reserve(chunks, world->chunks.count)) return fail_no_memory(error);
    for (int slot = 0; slot < world->chunks.count; slot++)
        if (world->chunks.flags[slot] & CHUNK_LISTED)
            chunks->items[chunks->count++] = world->chunks.position[slot];
    return true;
}

bool world_list_resident_chunks(const world_t *world, chunk_list_t *chunks, cr_error *error) {
    if (!append_resident(world, chunks, error)) return false;
    sort_without_repeats(chunks, compare_chunks);
    return true;
}

static bool append_stored(world_t *world, bool skips_damage, chunk_list_t *chunks,
                          cr_error *error) {
    damages_t unlisted = {0};
    bool ok = store_list(world->store, chunks, &unlisted, error);
    for (int i = 0; ok && i < unlisted.list.count; i++) {
        const damage_t *damage = &unlisted.list.items[i];
        error_set(error, damage->status, "%s", damage->message);
        if (!damages_add(&world->damages, damage->file, NULL, error)) ok = fail_no_memory(error);
        if (!skips_damage) ok = false;
    }
    damages_free(&unlisted);
    return ok;
}

// Another process may have stored a chunk since this world found it missing. Every listed chunk
// must be readable, so the cached absence is dropped.
static void forget_filled_gaps(world_t *world, const chunk_list_t *chunks) {
    const chunk_table_t *table = &world->chunks;
    for (int i = 0; i < chunks->count; i++) {
        const int slot = chunk_table_find(table, chunks->items[i]);
        if (slot != NO_SLOT && !table->blocks[slot] && !table->damage[slot])
            world_forget_gap(world, slot);
    }
}

bool world_list_candidates(world_t *world, bool skips_damage, chunk_list_t *chunks,
                           cr_error *error) {
    if (world->store && !append_stored(world, skips_damage, chunks, error)) return false;
    for (int i = 0; i < world->dropped.capacity; i++) {
        if (world->dropped.slots[i].value == MAP_ABSENT) continue;
        if (!array_push(chunks, chunk_from_key(world->dropped.slots[i].key)))
            return fail_no_memory(error);
    }
    if (!spill_list_evicted(&world->spill, chunks, error)) return false;
    if (!append_resident(world, chunks, error)) return false;
    sort_without_repeats(chunks, compare_by_region);
    forget_filled_gaps(world, chunks);
    return true;
}

typedef struct {
    job_t job;
    const store_t *store;
    const chunk_pos_t *chunks;
    presence_t *presences;
    int count;
} probe_job_t;

static void run_probe(job_t *job, arena_t *scratch) {
    (void)scratch;
    const probe_job_t *probe = (probe_job_t *)job;
    for (int i = 0; i < probe->count; i++)
        if (probe->presences[i] == PRESENCE_NONE)
            probe->presences[i] = store_probe(probe->store, probe->chunks[i]);
}

static void finish_probe(job_t *job) {
    if (!job->has_run) run_probe(job, NULL);
}

static bool is_known_to_exist(const world_t *world, chunk_pos_t chunk) {
    const int slot = chunk_table_find(&world->chunks, chunk);
    return (slot != NO_SLOT && world->chunks.flags[slot] & CHUNK_LISTED) ||
           map_get(&world->dropped, chunk_key(chunk)) != MAP_ABSENT ||
           spill_find_evicted(&world->spill, chunk) ||
           map_get(&world->finished, chunk_key(chunk)) != MAP_ABSENT;
}

// Finds out whether each of up to ROUND_SIZE chunks exists, on the worker threads.
static void probe(world_t *world, const chunk_pos_t *chunks, int count, presence_t *presences) {
    probe_job_t jobs[PROBES_PER_ROUND];
    for (int i = 0; i < count; i++)
        presences[i] = is_known_to_exist(world, chunks[i]) ? PRESENCE_STORED : PRESENCE_NONE;
    for (int first = 0; world->store && first < count; first += CHUNKS_PER_PROBE) {
        probe_job_t *job = &jobs[first / CHUNKS_PER_PROBE];
        *job = (probe_job_t){{.run = run_probe, .finish = finish_probe, .priority = first},
                             world->store,
                             &chunks[first],
                             &presences[first],
                             min_int(CHUNKS_PER_PROBE, count - first)};
        job_queue_submit(world->workers, &job->job);
    }
    job_queue_wait_all(world->workers);
}

// A finished chunk stays finished, so it is remembered and never probed again. A damaged chunk
// stays in the list, and fails when it is loaded.
static bool leave_out_unfinished(world_t *world, chunk_list_t *chunks, cr_error *error) {
    int kept = 0;
    for (int first = 0; first < chunks->count; first += ROUND_SIZE) {
        const int count = min_int(ROUND_SIZE, chunks->count - first);
        presence_t presences[ROUND_SIZE];
        probe(world, &chunks->items[first], count, presences);
        for (int i = 0; i < count; i++) {
            if (presences[i] == PRESENCE_NONE) continue;
            const uint64_t key = chunk_key(chunks->items[first + i]);
            if (map_get(&world->finished, key) == MAP_ABSENT) map_put(&world->finished, key, 0);
            chunks->items[kept++] = chunks->items[first + i];
        }
        if (chunks->count > ROUND_SIZE && !world_report(world, first + count, chunks->count, error))
            return false;
    }
    chunks->count = kept;
    return true;
}

bool world_list_indexed_chunks(world_t *world, chunk_list_t *chunks, cr_error *error) {
    if (!world_list_candidates(world, world->skips_damage, chunks, error)) return false;
    sort_without_repeats(chunks, compare_chunks);
    return true;
}

bool world_list_chunks(world_t *world, chunk_list_t *chunks, cr_error *error) {
    if (!world_list_candidates(world, world->skips_damage, chunks, error)) return false;
    if (world->store && store_may_leave_out(world->store) &&
        !leave_out_unfinished(world, chunks, error))
        return false;
    sort_without_repeats(chunks, compare_chunks);
    return true;
}

static int compare_by_z(const void *a, const void *b) {
    const chunk_pos_t *first = a;
    const chunk_pos_t *second = b;
    return (first->z > second->z) - (first->z < second->z);
}

// Drops the unfinished chunks from one end of a list, until it comes to a finished one. It probes
// more at a time as it goes, so that a wide border of them keeps the workers busy.
static bool trim_unfinished(world_t *world, chunk_list_t *chunks, bool is_from_end,
                            cr_error *error) {
    const int total = chunks->count;
    for (int size = 1; chunks->count > 0; size = min_int(2 * size, ROUND_SIZE)) {
        const int count = min_int(size, chunks->count);
        const int first = is_from_end ? chunks->count - count : 0;
        chunk_list_t outermost = {&chunks->items[first], count, count};
        if (!leave_out_unfinished(world, &outermost, error)) return false;
        const size_t rest = (size_t)(chunks->count - first - count);
        memmove(&outermost.items[outermost.count], &outermost.items[count],
                rest * sizeof(chunk_pos_t));
        chunks->count -= count - outermost.count;
        if (outermost.count > 0) break;
        if (size == ROUND_SIZE && !world_report(world, total - chunks->count, total, error))
            return false;
    }
    return true;
}

// Sorts a list, and trims both its ends.
static bool trim_along(world_t *world, chunk_list_t *chunks,
                       int (*compare)(const void *, const void *), cr_error *error) {
    if (chunks->count == 0) return true;
    qsort(chunks->items, (size_t)chunks->count, sizeof *chunks->items, compare);
    return trim_unfinished(world, chunks, false, error) &&
           trim_unfinished(world, chunks, true, error);
}

bool world_find_bounds(world_t *world, bool *has_chunks, chunk_pos_t *low, chunk_pos_t *high,
                       cr_error *error) {
    chunk_list_t chunks = {0};
    bool ok = world_list_candidates(world, world->skips_damage, &chunks, error);
    if (world->store && store_may_leave_out(world->store)) {
        if (ok) ok = trim_along(world, &chunks, compare_chunks, error);
        if (ok) ok = trim_along(world, &chunks, compare_by_z, error);
    }
    *has_chunks = chunks.count > 0;
    *low = *high = *has_chunks ? chunks.items[0] : (chunk_pos_t){0};
    for (int i = 1; i < chunks.count; i++) {
        const chunk_pos_t chunk = chunks.items[i];
        *low = (chunk_pos_t){min_int(low->x, chunk.x), min_int(low->z, chunk.z)};
        *high = (chunk_pos_t){max_int(high->x, chunk.x), max_int(high->z, chunk.z)};
    }
    free(chunks.items);
    return ok;
}

// An unreadable chunk exists only if the store lists it. Otherwise its whole file is damaged.
// Listing looks at every file, so it is done only when needed.
static bool look_up_unreadable(world_t *world, const chunk_pos_t *chunks, int count,
                               presence_t *presences, cr_error *error) {
    chunk_list_t index = {0};
    bool is_listed = false;
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        if (presences[i] != PRESENCE_UNREADABLE) continue;
        if (!is_listed) ok = world_list_indexed_chunks(world, &index, error);
        is_listed = true;
        if (index.count == 0 ||
            !bsearch(&chunks[i], index.items, (size_t)index.count, sizeof *chunks, compare_chunks))
            presences[i] = PRESENCE_NONE;
    }
    free(index.items);
    return ok;
}

bool world_has_chunks(world_t *world, const chunk_pos_t *chunks, int count, bool *exists,
                      cr_error *error) {
    for (int first = 0; first < count; first += ROUND_SIZE) {
        const int size = min_int(ROUND_SIZE, count - first);
        presence_t presences[ROUND_SIZE];
        probe(world, &chunks[first], size, presences);
        if (!look_up_unreadable(world, &chunks[first], size, presences, error)) return false;
        for (int i = 0; i < size; i++) exists[first + i] = presences[i] != PRESENCE_NONE;
    }
    return true;
}
