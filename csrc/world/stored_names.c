#include "world/stored_names.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "content/block/biome.h"
#include "content/block/selector.h"
#include "storage/anvil/palette_entry.h"
#include "storage/region/region_scan.h"
#include "world/progress.h"

enum { CHUNKS_PER_JOB = 32, JOBS_PER_ROUND = 32, ROUND_SIZE = CHUNKS_PER_JOB * JOBS_PER_ROUND };

// Decodes some chunks only so that their states and biomes get ids, and discards them.
typedef struct {
    job_t job;
    const store_t *store;
    const chunk_pos_t *chunks;
    int count;
    bool ran_out_of_memory;
    bool has_failed_read; // unlike damage, this may be temporary
} decode_job_t;

static void load_and_discard(decode_job_t *decode, chunk_pos_t chunk) {
    block_column_t *blocks = NULL;
    const store_t *culprit = NULL;
    cr_error error;
    if (store_load(decode->store, chunk, &blocks, &culprit, &error)) {
        block_column_release(blocks);
        return;
    }
    // Damage is reported to whoever reads that chunk.
    decode->ran_out_of_memory |= error.status == CR_NO_MEMORY;
    decode->has_failed_read |= error.status == CR_IO_FAILED;
}

// A scan meets the same names as a load, and leaves the cells packed.
static void run_decode_job(job_t *job, arena_t *scratch) {
    (void)scratch;
    decode_job_t *decode = (decode_job_t *)job;
    if (!store_has_regions(decode->store) || decode->store->base) {
        for (int i = 0; i < decode->count; i++) load_and_discard(decode, decode->chunks[i]);
        return;
    }
    region_scan_t scan;
    region_scan_begin(&scan, decode->store);
    for (int i = 0; i < decode->count; i++)
        if (!region_scan_read(&scan, decode->chunks[i]))
            load_and_discard(decode, decode->chunks[i]);
    region_scan_end(&scan);
}

static void finish_decode_job(job_t *job) { (void)job; }

static bool decode_round(world_t *world, const chunk_pos_t *chunks, int count,
                         bool *has_failed_read, cr_error *error) {
    decode_job_t jobs[JOBS_PER_ROUND];
    int job_count = 0;
    for (int first = 0; first < count; first += CHUNKS_PER_JOB) {
        jobs[job_count] =
            (decode_job_t){.job = {.run = run_decode_job, .finish = finish_decode_job},
                           .store = world->store,
                           .chunks = &chunks[first],
                           .count = min_int(CHUNKS_PER_JOB, count - first)};
        job_queue_submit(world->workers, &jobs[job_count++].job);
    }
    job_queue_wait_all(world->workers);
    for (int i = 0; i < job_count; i++) {
        if (!jobs[i].job.has_run || jobs[i].ran_out_of_memory) return fail_no_memory(error);
        *has_failed_read |= jobs[i].has_failed_read;
    }
    return true;
}

typedef bool goal_test_t(registry_t *registry, const void *goal);

static bool search_chunks(world_t *world, const chunk_list_t *chunks, goal_test_t *is_reached,
                          const void *goal, bool *has_failed_read, cr_error *error) {
    for (int done = 0; done < chunks->count;) {
        if (is_reached(world->registry, goal)) return true;
        const int count = min_int(ROUND_SIZE, chunks->count - done);
        if (!decode_round(world, &chunks->items[done], count, has_failed_read, error)) return false;
        done += count;
        if (chunks->count > ROUND_SIZE && !world_report(world, done, chunks->count, error))
            return false;
    }
    world->registry->has_all_stored_names = !*has_failed_read;
    return true;
}

static bool search_store(world_t *world, goal_test_t *is_reached, const void *goal,
                         cr_error *error) {
    if (!world->store || world->registry->has_all_stored_names) return true;
    if (is_reached(world->registry, goal)) return true;
    chunk_list_t chunks = {0};
    damages_t unlisted = {0};
    bool ok = store_list(world->store, &chunks, &unlisted, error);
    bool has_failed_read = false;
    for (int i = 0; i < unlisted.list.count; i++)
        has_failed_read |= unlisted.list.items[i].status == CR_IO_FAILED;
    if (ok) ok = search_chunks(world, &chunks, is_reached, goal, &has_failed_read, error);
    damages_free(&unlisted);
    free(chunks.items);
    return ok;
}

static bool is_never_reached(registry_t *registry, const void *goal) {
    (void)registry;
    (void)goal;
    return false;
}

bool world_find_all_names(world_t *world, cr_error *error) {
    return search_store(world, is_never_reached, NULL, error);
}

static bool has_state(registry_t *registry, const void *name) {
    state_t state = STATE_AIR;
    cr_error ignored;
    return state_resolve(registry, name, UNKNOWN_REFUSED, &state, &ignored);
}

bool world_find_state(world_t *world, text_t state, cr_error *error) {
    state_name_t name;
    if (!state_split(state, &name, error)) return false;
    return search_store(world, has_state, &name, error);
}

static bool has_matches(registry_t *registry, const void *selector) {
    (void)registry;
    return selector_first_unmatched(selector) == NO_INDEX;
}

bool world_find_selection(world_t *world, const cr_selection *selection, cr_error *error) {
    selector_t *selector = selector_parse(world->registry, selection, error);
    if (!selector) return false;
    const bool ok = search_store(world, has_matches, selector, error);
    selector_destroy(selector);
    return ok;
}

bool world_export_names(world_t *world, buffer_t *nbt, cr_error *error) {
    if (!world_find_all_names(world, error)) return false;
    registry_t *registry = world->registry;
    pthread_mutex_lock(&registry->mutex);
    nbt_begin_compound(nbt, "");
    nbt_put_integer(nbt, "defined", NBT_INT, registry->defined_state_count);
    nbt_begin_list(nbt, "states", NBT_COMPOUND,
                   registry->state_count - registry->defined_state_count);
    for (int state = registry->defined_state_count; state < registry->state_count; state++) {
        nbt_put_integer(nbt, "version", NBT_INT,
                        registry_block(registry, (state_t)state)->data_version);
        palette_entry_put(nbt, registry, (state_t)state);
    }
    nbt_begin_list(nbt, "biomes", NBT_STRING, registry->biome_count);
    for (int biome = 0; biome < registry->biome_count; biome++)
        nbt_put_string(nbt, NULL, registry->biome_names[biome]);
    nbt_end_compound(nbt);
    pthread_mutex_unlock(&registry->mutex);
    if (nbt->failed) return fail_no_memory(error);
    return true;
}

static bool fail_as_changed(cr_error *error) {
    return fail(error, CR_REFUSED,
                "the world or its packs have changed, so its ids are not those of its first "
                "opening");
}

static bool import_states(registry_t *registry, nbt_t states, cr_error *error) {
    nbt_cursor_t cursor = nbt_children(states);
    nbt_t entry;
    for (int wanted = registry->defined_state_count; nbt_next(&cursor, &entry); wanted++) {
        state_name_t name;
        state_t state = STATE_AIR;
        if (!palette_entry_read(entry, &name, error)) return false;
        name.data_version = (int)nbt_integer(nbt_find(entry, "version"), 0);
        if (!state_resolve(registry, &name, UNKNOWN_KEPT, &state, error)) return false;
        if (state != wanted) return fail_as_changed(error);
    }
    return true;
}

static bool import_biomes(registry_t *registry, nbt_t biomes, cr_error *error) {
    nbt_cursor_t cursor = nbt_children(biomes);
    nbt_t entry;
    for (int wanted = 0; nbt_next(&cursor, &entry); wanted++) {
        biome_t biome = BIOME_DEFAULT;
        if (!biome_intern(registry, nbt_string(entry), &biome, error)) return false;
        if (biome != wanted) return fail_as_changed(error);
    }
    return true;
}

bool world_import_names(world_t *world, const uint8_t *nbt, size_t size, cr_error *error) {
    registry_t *registry = world->registry;
    nbt_t root;
    if (!nbt_parse(nbt, size, &root, error)) return false;
    if (nbt_integer(nbt_find(root, "defined"), 0) != registry->defined_state_count)
        return fail_as_changed(error);
    if (!import_states(registry, nbt_find(root, "states"), error)) return false;
    if (!import_biomes(registry, nbt_find(root, "biomes"), error)) return false;
    registry->has_all_stored_names = true;
    return true;
}
