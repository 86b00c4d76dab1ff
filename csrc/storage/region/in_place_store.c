// An edit can change the light of the eight chunks around it, and their light depends on the chunks
// around them in turn. So a write goes region by region, and for each one:
//
// 1. Decodes the stored chunks within two of a changed block.
// 2. Lights the chunks within one of it twice: as they are stored, and with the edits.
// 3. Patches what differs into their NBT (anvil/patch.h), and compresses the ones that changed.
// 4. Writes their entities and points of interest, and then the region.
//
// The edited chunks are decoded before anything is written, since later regions need them as they
// were. The first three steps run on the workers.
#include "storage/region/in_place_store.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/compress.h"
#include "light/light.h"
#include "os/jobs.h"
#include "storage/anvil/patch.h"
#include "storage/level/craton_dat.h"
#include "storage/region/region_order.h"
#include "storage/side_files.h"
#include "storage/upgrade/versions.h"

// A chunk that takes part in the write.
typedef struct {
    chunk_pos_t position;
    block_column_t *stored;       // NULL if it is missing, unfinished or damaged
    const block_column_t *edited; // NULL in a neighbour
    bool may_change_light;        // its blocks differ, or an earlier write failed
    buffer_t deflated;            // empty unless it is to be written
} chunk_state_t;

typedef struct {
    store_t *store;
    job_queue_t *workers;
    ARRAY_OF(chunk_state_t) chunks; // the edited ones, and then the current region's neighbours
    int edited_count;
    map_t index_by_chunk;
} update_t;

static chunk_state_t *find_state(const update_t *update, chunk_pos_t chunk) {
    const int index = map_get(&update->index_by_chunk, chunk_key(chunk));
    return index == MAP_ABSENT ? NULL : &update->chunks.items[index];
}

static bool add_state(update_t *update, chunk_pos_t chunk, const block_column_t *edited,
                      cr_error *error) {
    if (find_state(update, chunk)) return true;
    if (!array_reserve(&update->chunks, 1) ||
        !map_put(&update->index_by_chunk, chunk_key(chunk), update->chunks.count))
        return fail_no_memory(error);
    update->chunks.items[update->chunks.count++] =
        (chunk_state_t){.position = chunk, .edited = edited};
    return true;
}

static void drop_states_from(update_t *update, int first) {
    for (int i = first; i < update->chunks.count; i++) {
        chunk_state_t *state = &update->chunks.items[i];
        map_remove(&update->index_by_chunk, chunk_key(state->position));
        block_column_release(state->stored);
        buffer_free(&state->deflated);
    }
    update->chunks.count = first;
}

// Each step may change only the state that it is given.
typedef bool step_t(const update_t *update, chunk_state_t *state, arena_t *scratch,
                    cr_error *error);

typedef struct {
    job_t job;
    const update_t *update;
    step_t *step;
    const chunk_pos_t *chunks;
    int count;
    cr_error error;
    cr_error *first_failure; // of all the jobs
} step_job_t;

static void run_step_job(job_t *job, arena_t *scratch) {
    step_job_t *own = (step_job_t *)job;
    for (int i = 0; i < own->count; i++) {
        if (!own->step(own->update, find_state(own->update, own->chunks[i]), scratch, &own->error))
            return;
        arena_reset(scratch);
    }
    own->error.status = CR_OK;
}

static void finish_step_job(job_t *job) {
    step_job_t *own = (step_job_t *)job;
    if (!job->has_run) allocated(NULL, &own->error);
    if (own->first_failure->status == CR_OK) *own->first_failure = own->error;
    free(own);
}

static bool run_on_workers(update_t *update, step_t *step, const chunk_pos_t *chunks, int count,
                           cr_error *error) {
    enum { CHUNKS_PER_JOB = 4, PENDING_LIMIT = 4 * THREAD_LIMIT };
    cr_error failure = {0};
    for (int first = 0; first < count && failure.status == CR_OK; first += CHUNKS_PER_JOB) {
        step_job_t *job = allocated(malloc(sizeof *job), &failure);
        if (!job) break;
        *job = (step_job_t){.job = {.run = run_step_job, .finish = finish_step_job},
                            .update = update,
                            .step = step,
                            .chunks = &chunks[first],
                            .count = min_int(CHUNKS_PER_JOB, count - first),
                            .first_failure = &failure};
        job_queue_submit(update->workers, &job->job);
        if (job_queue_pending(update->workers) >= PENDING_LIMIT) job_queue_wait(update->workers);
    }
    job_queue_wait_all(update->workers);
    if (failure.status == CR_OK) return true;
    *error = failure;
    return false;
}

// A damaged neighbour blocks light, as it does in the world.
static bool decode_stored(const update_t *update, chunk_state_t *state, arena_t *scratch,
                          cr_error *error) {
    (void)scratch;
    const store_t *store = update->store;
    const store_t *culprit = NULL;
    if (!store_load(store, state->position, &state->stored, &culprit, error))
        return !state->edited && (error->status == CR_DAMAGED || error->status == CR_UNSUPPORTED);
    if (!state->edited) return true;
    if (!state->stored)
        return fail(error, CR_IO_FAILED,
                    "%s: chunk (%d, %d): another program removed it while the world was open",
                    store->file_of(store, state->position).text, state->position.x,
                    state->position.z);
    state->may_change_light =
        store->has_failed_write || columns_differing_sections(state->stored, state->edited) != 0;
    return true;
}

static bool decode_states_from(update_t *update, int first, cr_error *error) {
    chunk_list_t chunks = {0};
    if (!array_reserve(&chunks, update->chunks.count - first)) return fail_no_memory(error);
    for (int i = first; i < update->chunks.count; i++)
        chunks.items[chunks.count++] = update->chunks.items[i].position;
    const bool ok = run_on_workers(update, decode_stored, chunks.items, chunks.count, error);
    free(chunks.items);
    return ok;
}

static bool needs_lighting(const update_t *update, chunk_pos_t middle) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_state_t *state = find_state(update, around_chunk(middle, i));
        if (state && state->may_change_light) return true;
    }
    return false;
}

// Since 1.21.9, Minecraft keeps sky light in the End too, for its flashes.
static bool stores_sky_light(const store_t *store, const block_column_t *column) {
    if (store->has_sky) return true;
    return !strcmp(store->dimension.text, "end") && column->tags_version >= VERSION_1_21_9;
}

static neighbourhood_t neighbourhood_for(const update_t *update, const chunk_patch_t *patch,
                                         bool with_edits) {
    neighbourhood_t around = {.registry = update->store->registry,
                              .is_skyless = !patch->has_sky,
                              .middle = patch->position};
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_state_t *state = find_state(update, around_chunk(patch->position, i));
        around.blocks[i] = with_edits && state->edited ? state->edited : state->stored;
    }
    return around;
}

static bool has_unknown_states(const neighbourhood_t *around) {
    for (int i = 0; i < AROUND_COUNT; i++)
        if (around->blocks[i] &&
            block_column_has_unknown_states(around->blocks[i], around->registry))
            return true;
    return false;
}

static bool is_same_light(const light_column_t *a, const light_column_t *b) {
    for (int i = 0; i < a->section_count; i++) {
        if (!a->sections[i] != !b->sections[i]) return false;
        if (a->sections[i] ? memcmp(a->sections[i], b->sections[i], SECTION_CELLS) != 0
                           : a->uniform[i] != b->uniform[i])
            return false;
    }
    return true;
}

static bool patch_and_compress(const chunk_patch_t *patch, arena_t *scratch, buffer_t *deflated,
                               cr_error *error) {
    const store_t *store = patch->store;
    buffer_t stored = {0};
    buffer_t patched = {0};
    bool ok = store->read(store, patch->position, &stored, error);
    if (ok) ok = anvil_patch(patch, &stored, scratch, &patched, error);
    if (ok && patched.size > 0) ok = deflate_chunk(patched.data, patched.size, deflated, error);
    buffer_free(&stored);
    buffer_free(&patched);
    if (ok) return true;
    const path_t file = store->file_of(store, patch->position);
    error_drop_prefix(error, file.text);
    return fail_within(error, "%s: chunk (%d, %d)", file.text, patch->position.x,
                       patch->position.z);
}

static bool patch_with_light(const update_t *update, chunk_patch_t patch, arena_t *scratch,
                             buffer_t *deflated, cr_error *error) {
    const neighbourhood_t before = neighbourhood_for(update, &patch, false);
    const neighbourhood_t after = neighbourhood_for(update, &patch, true);
    light_column_t *light_before = light_chunk(&before, scratch);
    arena_reset(scratch);
    light_column_t *light_after = light_chunk(&after, scratch);
    arena_reset(scratch);
    bool ok = true;
    if (!light_before || !light_after) ok = fail_no_memory(error);
    const bool trusts_files = !update->store->has_failed_write;
    if (ok && !(trusts_files && is_same_light(light_before, light_after))) {
        patch.light_before = trusts_files ? light_before : NULL;
        patch.light_after = light_after;
        patch.is_light_in_doubt = has_unknown_states(&after);
    }
    if (ok && (patch.light_after || patch.after != patch.before))
        ok = patch_and_compress(&patch, scratch, deflated, error);
    light_column_release(light_before);
    light_column_release(light_after);
    return ok;
}

// Minecraft lights an older or unfinished neighbour afresh when it next loads it.
static bool patch_chunk(const update_t *update, chunk_state_t *state, arena_t *scratch,
                        cr_error *error) {
    const block_column_t *stored = state->stored;
    if (!stored || stored->is_unfinished || stored->tags_version < VERSION_1_18) {
        if (!state->edited) return true;
        return fail(error, CR_REFUSED, "%s: chunk (%d, %d) is unfinished or older than 1.18",
                    update->store->file_of(update->store, state->position).text, state->position.x,
                    state->position.z);
    }
    const chunk_patch_t patch = {.store = update->store,
                                 .position = state->position,
                                 .before = stored,
                                 .after = state->edited ? state->edited : stored,
                                 .has_sky = stores_sky_light(update->store, stored)};
    if (needs_lighting(update, state->position))
        return patch_with_light(update, patch, scratch, &state->deflated, error);
    return patch_and_compress(&patch, scratch, &state->deflated, error);
}

static bool write_side_files(const update_t *update, const chunk_pos_t *chunks, int count,
                             cr_error *error) {
    chunk_snapshot_t *edits = allocated(malloc((size_t)count * sizeof *edits), error);
    if (!edits) return false;
    int edit_count = 0;
    for (int i = 0; i < count; i++) {
        const chunk_state_t *state = find_state(update, chunks[i]);
        if (!state->edited) continue;
        edits[edit_count++] = (chunk_snapshot_t){
            .position = state->position, .blocks = state->edited, .stored = state->stored};
    }
    const bool ok = edit_count == 0 || side_files_write(update->store, edits, edit_count, error);
    free(edits);
    return ok;
}

// After a failure, an edit that is already in the file may not be on the disk. Opening the file for
// writing makes it durable.
static bool write_patches(const update_t *update, const chunk_pos_t *chunks, int count,
                          cr_error *error) {
    bool must_write = false;
    for (int i = 0; i < count; i++) {
        const chunk_state_t *state = find_state(update, chunks[i]);
        must_write |=
            state->deflated.size > 0 || (state->stored && update->store->has_failed_write);
    }
    if (!must_write) return true;
    region_writer_t writer;
    bool ok = region_writer_open(&writer, regions_of(update->store), chunks[0], error);
    if (ok && writer.is_new) ok = store_check_file(update->store, chunks[0], error);
    for (int i = 0; ok && i < count; i++) {
        buffer_t *deflated = &find_state(update, chunks[i])->deflated;
        if (deflated->size > 0)
            ok = region_writer_put_deflated(&writer, chunks[i], deflated->data, deflated->size,
                                            error);
        buffer_free(deflated);
    }
    if (ok) ok = region_writer_commit(&writer, error);
    region_writer_close(&writer);
    return ok;
}

// The chunks are those of one region that lie within one of an edit.
static bool write_region(update_t *update, const chunk_pos_t *chunks, int count, cr_error *error) {
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        if (!needs_lighting(update, chunks[i])) continue;
        for (int k = 0; ok && k < AROUND_COUNT; k++)
            ok = add_state(update, around_chunk(chunks[i], k), NULL, error);
    }
    if (ok) ok = decode_states_from(update, update->edited_count, error);
    if (ok) ok = run_on_workers(update, patch_chunk, chunks, count, error);
    if (ok) ok = write_side_files(update, chunks, count, error);
    if (ok) ok = write_patches(update, chunks, count, error);
    drop_states_from(update, update->edited_count);
    return ok;
}

// Lists the edited chunks, and the neighbours of those whose blocks may have changed.
static bool list_affected(const update_t *update, chunk_list_t *affected) {
    map_t is_listed = {0};
    bool ok = true;
    for (int i = 0; ok && i < update->edited_count; i++) {
        const chunk_state_t *state = &update->chunks.items[i];
        for (int k = 0; ok && k < AROUND_COUNT; k++) {
            const chunk_pos_t chunk = around_chunk(state->position, k);
            if (k != AROUND_MIDDLE && !state->may_change_light) continue;
            if (map_get(&is_listed, chunk_key(chunk)) != MAP_ABSENT) continue;
            ok = map_put(&is_listed, chunk_key(chunk), 0) && array_push(affected, chunk);
        }
    }
    map_free(&is_listed);
    return ok;
}

// One region that cannot be written does not keep the others from being saved.
static bool write_regions(update_t *update, cr_error *error) {
    chunk_list_t affected = {0};
    const bool is_listed = list_affected(update, &affected);
    bool ok = true;
    if (!is_listed) ok = fail_no_memory(error);
    sort_by_region(affected.items, affected.count, sizeof *affected.items);
    cr_error later_error; // the first failure is the one reported
    for (int first = 0, count = 0; is_listed && first < affected.count; first += count) {
        const chunk_pos_t *chunks = &affected.items[first];
        count = count_in_same_region(chunks, affected.count - first, sizeof *chunks);
        ok &= write_region(update, chunks, count, ok ? error : &later_error);
    }
    free(affected.items);
    return ok;
}

static bool write_chunks(store_t *store, const chunk_snapshot_t *chunks, int count,
                         cr_error *error) {
    update_t update = {.store = store};
    update.workers = job_queue_create(THREADS_WORKER, store->thread_count - 1, error);
    bool ok = update.workers != NULL;
    for (int i = 0; ok && i < count; i++)
        ok = add_state(&update, chunks[i].position, chunks[i].blocks, error);
    update.edited_count = update.chunks.count;
    if (ok) ok = decode_states_from(&update, 0, error);
    if (ok) ok = write_regions(&update, error);
    drop_states_from(&update, 0);
    free(update.chunks.items);
    map_free(&update.index_by_chunk);
    job_queue_destroy(update.workers);
    return ok;
}

// level.dat is never written. Craton's own player is kept beside the region files.
static bool write_all(store_t *store, const level_t *level, chunk_snapshot_t *chunks, int count,
                      cr_error *error) {
    if (!store_check_still_ours(store, error)) return false;
    if (count > 0 && !write_chunks(store, chunks, count, error)) return false;
    if (!level->has_player) return true;
    level_t own = *level;
    strcpy(own.generator, "void"); // the file must name one
    return craton_dat_write(store->chunk_folder.text, false, &own, NULL, error);
}

// The file holds no blocks, so a damaged one is ignored.
static bool read_player(const store_t *store, level_t *level, cr_error *error) {
    level_t own = *level;
    const path_t path = path_format("%s/" CRATON_DAT_NAME, store->chunk_folder.text);
    if (!craton_dat_read(path.text, store->registry, &own, error))
        return error->status == CR_NOT_FOUND || error->status == CR_DAMAGED;
    level_copy_progress(level, &own);
    return true;
}

static bool has_linear_files(const store_t *store) {
    for (side_t side = 0; side < SIDE_COUNT; side++)
        if (regions_have_linear_files(side_regions_of(store, side))) return true;
    return regions_have_linear_files(regions_of(store));
}

static bool refuse(const store_t *store, const char *kind, cr_error *error) {
    return fail(error, CR_REFUSED,
                "%s: a world %s is opened read-only; `craton-world convert` makes a copy that can "
                "be edited",
                store->folder.text, kind);
}

bool in_place_store_make_writable(store_t *store, const cr_world_def *def, level_t *level,
                                  cr_error *error) {
    const bool is_old = level->data_version < VERSION_1_18;
    if (store->format != FORMAT_ANVIL || (is_old && !def->may_be_old))
        return refuse(store, "from before Minecraft 1.18", error);
    if (has_linear_files(store)) return refuse(store, "in the Linear format", error);
    if (!store_lock(store, error)) return false;
    store->write = write_all;
    store->thread_count = thread_count_for(def->threads);
    return read_player(store, level, error);
}
