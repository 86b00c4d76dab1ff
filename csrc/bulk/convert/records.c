#include "bulk/convert/records.h"

#include <assert.h>
#include <libdeflate.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "codec/compress.h"
#include "world/visit.h"

enum { CHUNKS_PER_JOB = 16, CHECKSUM_SIZE = 4 };

// Larger records are rare, and would make a batch's memory depend on them.
enum { RECORD_SIZE_LIMIT = 128 * 1024 };

typedef struct {
    chunk_snapshot_t snapshot; // has `deflated` if the record is copied
    int block_entity_count;
    bool is_unfinished;
} outcome_t;

// Its chunks all lie in one region.
typedef struct {
    job_t job;
    const store_t *store;
    outcome_t *outcomes;
    int count;
} record_job_t;

// Empty if there is none. Some writers state the wrong length, so the stream must be seen to end
// there, with the checksum of what it inflates to.
static text_t find_zlib_stream(const buffer_t *record, const buffer_t *nbt) {
    const text_t none = {"", 0};
    if (record->size < PREFIX_SIZE || record->data[LENGTH_SIZE] != WRAPPING_ZLIB) return none;
    const size_t end = LENGTH_SIZE + load_big_endian(record->data, LENGTH_SIZE);
    if (end < PREFIX_SIZE + CHECKSUM_SIZE || end > record->size) return none;
    const uint64_t checksum = load_big_endian(&record->data[end - CHECKSUM_SIZE], CHECKSUM_SIZE);
    if (checksum != libdeflate_adler32(1, nbt->data, nbt->size)) return none;
    return (text_t){(const char *)&record->data[PREFIX_SIZE], end - PREFIX_SIZE};
}

bool record_to_zlib(const buffer_t *record, const buffer_t *nbt, nbt_t root, buffer_t *stream,
                    cr_error *error) {
    stream->size = 0;
    const text_t stored = find_zlib_stream(record, nbt);
    // An uncompressed record is read with its padding, so the root tells where the NBT ends.
    if (stored.length == 0)
        return deflate_chunk(nbt->data, (size_t)(root.end - nbt->data), stream, error);
    buffer_append(stream, stored.data, stored.length);
    return !stream->failed || fail_no_memory(error);
}

// A writable world may have edits that its files lack.
bool world_has_current_records(const world_t *world) {
    const store_t *store = world->store;
    if (world_is_writable(world) || store->base) return false;
    return (store->format == FORMAT_CRATON || store->format == FORMAT_ANVIL) &&
           world->save->level.data_version >= DATA_VERSION;
}

static bool is_current(const stored_chunk_t *stored) {
    if (stored->data_version < DATA_VERSION || stored->is_wrapped || stored->is_format_1)
        return false;
    return stored->is_full && nbt_integer(nbt_find(stored->body, "isLightOn"), 0) != 0;
}

static void examine(const store_t *store, region_reader_t *reader, buffer_t *nbt, buffer_t *stream,
                    outcome_t *outcome) {
    chunk_snapshot_t *snapshot = &outcome->snapshot;
    cr_error ignored;
    stored_chunk_t stored;
    if (!region_reader_read(reader, snapshot->position, nbt, &ignored) || nbt->size == 0) return;
    if (!stored_chunk_parse(nbt, &stored, &ignored)) return;
    if (stored.is_finished && !is_current(&stored)) return;
    block_column_t *blocks = NULL;
    if (!store_decode(store, snapshot->position, nbt, &blocks, &ignored)) return;
    outcome->is_unfinished = !blocks;
    const bool is_whole = blocks && !blocks->entities && is_current(&stored);
    block_column_release(blocks);

    if (!is_whole || !record_to_zlib(&reader->sectors, nbt, stored.body, stream, &ignored)) return;
    uint8_t *copy = stream->size <= RECORD_SIZE_LIMIT ? malloc(stream->size) : NULL;
    if (!copy) return;
    snapshot->deflated = memcpy(copy, stream->data, stream->size);
    snapshot->deflated_size = stream->size;
    snapshot->deflated_version = stored.data_version;
    outcome->block_entity_count = nbt_count(stored.block_entities);
}

static void run_job(job_t *base, arena_t *scratch) {
    (void)scratch;
    const record_job_t *job = (record_job_t *)base;
    const chunk_pos_t any_chunk = job->outcomes[0].snapshot.position;
    region_reader_t reader;
    buffer_t nbt = {0};
    buffer_t stream = {0};
    cr_error ignored;
    if (region_reader_open(&reader, regions_of(job->store), any_chunk, &ignored))
        for (int i = 0; i < job->count; i++)
            examine(job->store, &reader, &nbt, &stream, &job->outcomes[i]);
    region_reader_close(&reader);
    buffer_free(&stream);
    buffer_free(&nbt);
}

static void finish_job(job_t *job) { free(job); }

// A chunk that no job gets to is simply loaded.
static void examine_all(world_t *world, const chunk_pos_t *chunks, int count, outcome_t *outcomes) {
    for (int i = 0; i < count; i++) outcomes[i] = (outcome_t){.snapshot.position = chunks[i]};
    for (int first = 0, end = 0; first < count; first = end) {
        const int limit = min_int(count, first + CHUNKS_PER_JOB);
        while (end < limit && chunk_equals(region_of(chunks[end]), region_of(chunks[first]))) end++;
        record_job_t *job = malloc(sizeof *job);
        if (!job) break;
        *job = (record_job_t){
            {.run = run_job, .finish = finish_job}, world->store, &outcomes[first], end - first};
        job_queue_submit(world->workers, &job->job);
    }
    job_queue_wait_all(world->workers);
}

bool take_current_records(world_t *world, chunk_pos_t *chunks, int *count, snapshot_list_t *taken,
                          cr_copy_report *report, cr_error *error) {
    assert(*count <= VISIT_BATCH);
    if (!array_reserve(taken, *count)) return fail_no_memory(error);
    outcome_t outcomes[VISIT_BATCH];
    examine_all(world, chunks, *count, outcomes);
    int remaining = 0;
    for (int i = 0; i < *count; i++) {
        const outcome_t *outcome = &outcomes[i];
        if (outcome->snapshot.deflated) {
            taken->items[taken->count++] = outcome->snapshot;
            report->chunks++;
            report->block_entities += outcome->block_entity_count;
        } else if (outcome->is_unfinished) {
            report->unfinished_chunks++;
        } else {
            chunks[remaining++] = chunks[i];
        }
    }
    *count = remaining;
    return store_check_in_place(world->store, error);
}
