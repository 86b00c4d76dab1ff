#include "bulk/convert/side_files.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/convert/records.h"
#include "world/progress.h"

enum { REGIONS_PER_BATCH = 32 };

// The copying of one region.
typedef struct {
    job_t job;
    const store_t *source;
    side_copy_t copy;
    chunk_pos_t corner;
    region_writer_t *writer; // NULL until the first record
    int64_t count;
    damages_t damages;
    bool succeeded;
    cr_error error;
} region_job_t;

int64_t count_entities(nbt_t list) {
    int64_t count = 0;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entity);) {
        count += 1 + count_entities(nbt_find(entity, "Passengers"));
        // Before 1.9 the rider came first, and held what it rode.
        while ((entity = nbt_find(entity, "Riding")).type == NBT_COMPOUND) count++;
    }
    return count;
}

static int64_t count_points(nbt_t root) {
    const nbt_t data = nbt_find(root, "Data"); // which wrapped the sections in 1.14
    const nbt_t sections = nbt_find(data.type == NBT_COMPOUND ? data : root, "Sections");
    int64_t count = 0;
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(sections); nbt_next(&cursor, &section);)
        count += nbt_count(nbt_find(section, "Records"));
    return count;
}

static bool write_record(region_job_t *job, chunk_pos_t chunk, const buffer_t *stream,
                         cr_error *error) {
    if (!job->writer) {
        const regions_t regions = side_regions_of(job->copy.target, job->copy.side);
        if (!folder_make(regions.folder, error)) return false;
        job->writer = allocated(malloc(sizeof *job->writer), error);
        if (!job->writer) return false;
        if (!region_writer_open(job->writer, regions, chunk, error)) return false;
    }
    return region_writer_put_deflated(job->writer, chunk, stream->data, stream->size, error);
}

static bool note_damage(region_job_t *job, regions_t regions, const chunk_pos_t *chunk,
                        cr_error *error) {
    const path_t file = region_path(regions, job->corner);
    if (chunk) {
        error_drop_prefix(error, file.text);
        error_prefix(error, "%s: chunk (%d, %d)", file.text, chunk->x, chunk->z);
    }
    return damages_add(&job->damages, file.text, chunk, error) || fail_no_memory(error);
}

// `is_settled` marks the chunks that need no record from this file, and gains those that it has.
static bool copy_records(region_job_t *job, region_reader_t *reader, bool is_settled[REGION_CHUNKS],
                         cr_error *error) {
    buffer_t nbt = {0};
    buffer_t stream = {0};
    bool ok = true;
    for (int i = 0; ok && i < REGION_CHUNKS; i++) {
        if (is_settled[i]) continue;
        const chunk_pos_t chunk = region_chunk(job->corner, i);
        const bool is_read = region_reader_read(reader, chunk, &nbt, error);
        if (is_read && nbt.size == 0) continue;
        is_settled[i] = true;
        nbt_t root;
        if (!is_read || !nbt_parse(nbt.data, nbt.size, &root, error)) {
            ok = note_damage(job, reader->regions, &chunk, error);
            continue;
        }
        job->count += job->copy.side == SIDE_POI ? count_points(root)
                                                 : count_entities(entities_in_record(root).list);
        if (!job->copy.target) continue;
        ok = record_to_zlib(&reader->sectors, &nbt, root, &stream, error);
        if (ok) ok = write_record(job, chunk, &stream, error);
    }
    buffer_free(&stream);
    buffer_free(&nbt);
    return ok;
}

static bool copy_region(region_job_t *job, cr_error *error) {
    bool is_settled[REGION_CHUNKS];
    for (int i = 0; i < REGION_CHUNKS; i++) {
        const chunk_pos_t chunk = region_chunk(job->corner, i);
        const map_t *held_back = job->copy.held_back;
        is_settled[i] = store_is_deleted(job->source, chunk) ||
                        (held_back && map_get(held_back, chunk_key(chunk)) != MAP_ABSENT);
    }
    for (const store_t *layer = job->source; layer; layer = layer->base) {
        if (!store_has_side_folders(layer)) continue;
        const regions_t regions = side_regions_of(layer, job->copy.side);
        region_reader_t reader;
        const bool ok = region_reader_open(&reader, regions, job->corner, error)
                            ? copy_records(job, &reader, is_settled, error)
                            : note_damage(job, regions, NULL, error);
        region_reader_close(&reader);
        if (!ok) return false;
    }
    if (!job->writer) return true;
    if (!region_writer_commit(job->writer, error)) return false;
    return folder_sync(job->writer->regions.folder, error);
}

static void run_job(job_t *base, arena_t *scratch) {
    (void)scratch;
    region_job_t *job = (region_job_t *)base;
    job->succeeded = copy_region(job, &job->error);
    if (job->writer) region_writer_close(job->writer);
    free(job->writer);
}

// The results are taken in the regions' order, so that the same fault is always reported first.
static void finish_job(job_t *base) {
    region_job_t *job = (region_job_t *)base;
    if (!base->has_run) allocated(NULL, &job->error);
}

static bool report_damage(world_t *world, side_copy_t copy, const char *file,
                          const chunk_pos_t *chunk, cr_error *cause) {
    if (!copy.target) return is_tolerable(cause);
    if (!damages_add(&world->damages, file, chunk, cause)) return fail_no_memory(cause);
    return world->skips_damage;
}

static bool take_results(world_t *world, const region_job_t *job, int64_t *count, cr_error *error) {
    for (int i = 0; i < job->damages.list.count; i++) {
        const damage_t *damage = &job->damages.list.items[i];
        error_set(error, damage->status, "%s", damage->message);
        const chunk_pos_t *chunk = damage->has_chunk ? &damage->chunk : NULL;
        if (!report_damage(world, job->copy, damage->file, chunk, error)) return false;
    }
    *count += job->count;
    if (!job->succeeded) *error = job->error;
    return job->succeeded;
}

static bool copy_batch(world_t *world, side_copy_t copy, const chunk_pos_t *corners,
                       int corner_count, int64_t *count, cr_error *error) {
    region_job_t *jobs = allocated(calloc((size_t)corner_count, sizeof *jobs), error);
    if (!jobs) return false;
    for (int i = 0; i < corner_count; i++) {
        jobs[i] = (region_job_t){.job = {.run = run_job, .finish = finish_job},
                                 .source = world->store,
                                 .copy = copy,
                                 .corner = corners[i]};
        job_queue_submit(world->workers, &jobs[i].job);
    }
    job_queue_wait_all(world->workers);
    bool ok = true;
    for (int i = 0; i < corner_count; i++) {
        if (ok) ok = take_results(world, &jobs[i], count, error);
        damages_free(&jobs[i].damages);
    }
    free(jobs);
    return ok;
}

static int compare_corners(const void *a, const void *b) {
    const uint64_t first = chunk_key(*(const chunk_pos_t *)a);
    const uint64_t second = chunk_key(*(const chunk_pos_t *)b);
    return (first > second) - (first < second);
}

// Lists each region that any layer has, once.
static bool list_regions(world_t *world, side_copy_t copy, chunk_list_t *corners, cr_error *error) {
    for (const store_t *layer = world->store; layer; layer = layer->base) {
        if (!store_has_side_folders(layer)) continue;
        const regions_t regions = side_regions_of(layer, copy.side);
        if (region_list_files(regions, corners, error)) continue;
        if (!report_damage(world, copy, regions.folder, NULL, error)) return false;
    }
    if (corners->count == 0) return true;
    qsort(corners->items, (size_t)corners->count, sizeof *corners->items, compare_corners);
    int kept = 1;
    for (int i = 1; i < corners->count; i++)
        if (!chunk_equals(corners->items[i], corners->items[kept - 1]))
            corners->items[kept++] = corners->items[i];
    corners->count = kept;
    return true;
}

bool world_copy_side(world_t *world, side_copy_t copy, int64_t *count, cr_error *error) {
    chunk_list_t corners = {0};
    bool ok = list_regions(world, copy, &corners, error);
    for (int first = 0; ok && first < corners.count; first += REGIONS_PER_BATCH) {
        const int size = min_int(REGIONS_PER_BATCH, corners.count - first);
        ok = copy_batch(world, copy, &corners.items[first], size, count, error);
        if (ok && corners.count > REGIONS_PER_BATCH)
            ok = world_report(world, (int64_t)(first + size) * REGION_CHUNKS,
                              (int64_t)corners.count * REGION_CHUNKS, error);
    }
    free(corners.items);
    if (!ok) return false;
    return store_check_in_place(world->store, error);
}
