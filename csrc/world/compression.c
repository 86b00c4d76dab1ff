#include "world/compression.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/compress.h"
#include "storage/anvil/encode.h"

enum {
    CHUNKS_PER_JOB = 8,
    CACHE_BYTES_PER_BUDGET_BYTE = 4, // terrain compresses to less than this part of its memory
    SMALLEST_BUDGET = 8 << 20,       // a batch of chunks is resident however small the cache is
};

typedef struct {
    job_t job;
    const store_t *store;
    bool is_skyless;
    chunk_snapshot_t *chunks;
    int count;
    _Atomic int64_t *budget; // the bytes that the jobs of this save may still keep
} compression_job_t;

// The copy is much smaller than the buffer, which has room for the worst case.
static void keep_deflated(chunk_snapshot_t *chunk, const buffer_t *deflated, int version) {
    uint8_t *copy = malloc(deflated->size);
    if (!copy) return;
    chunk->deflated = memcpy(copy, deflated->data, deflated->size);
    chunk->deflated_size = deflated->size;
    chunk->deflated_version = version;
}

static void run_compression(job_t *job, arena_t *scratch) {
    const compression_job_t *compression = (compression_job_t *)job;
    buffer_t nbt = {0};
    buffer_t deflated = {0};
    cr_error ignored;
    for (int i = 0; i < compression->count; i++) {
        if (*compression->budget <= 0) break;
        chunk_snapshot_t chunk = compression->chunks[i];
        if (chunk.deflated) continue;
        if (compression->is_skyless) chunk.light = NULL; // as the store would leave it out
        nbt.size = 0;
        deflated.size = 0;
        const int version = anvil_encode(compression->store, &chunk, scratch, &nbt, &ignored);
        if (version == 0) break;
        if (!deflate_chunk(nbt.data, nbt.size, &deflated, &ignored)) break;
        keep_deflated(&compression->chunks[i], &deflated, version);
        *compression->budget -= (int64_t)deflated.size;
    }
    buffer_free(&nbt);
    buffer_free(&deflated);
}

static void finish_compression(job_t *job) { free(job); }

void world_compress_chunks(world_t *world, const store_t *target, chunk_snapshot_t *chunks,
                           int count) {
    if (target->format != FORMAT_CRATON) return;
    _Atomic int64_t budget = (int64_t)(world->cache_bytes / CACHE_BYTES_PER_BUDGET_BYTE);
    if (budget < SMALLEST_BUDGET) budget = SMALLEST_BUDGET;
    for (int first = 0; first < count; first += CHUNKS_PER_JOB) {
        compression_job_t *compression = malloc(sizeof *compression);
        if (!compression) break;
        *compression = (compression_job_t){
            .job = {.run = run_compression, .finish = finish_compression},
            .store = target,
            .is_skyless = world->save->level.is_skyless,
            .chunks = &chunks[first],
            .count = min_int(CHUNKS_PER_JOB, count - first),
            .budget = &budget,
        };
        job_queue_submit(world->workers, &compression->job);
    }
    job_queue_wait_all(world->workers);
}
