// A zip can be read from only one thread, so the caller's thread reads, and the others decode.
#include "content/pack/image_batch.h"

#include <assert.h>
#include <stdlib.h>

#include "content/pack/image.h"
#include "os/jobs.h"
#include "os/system.h"

enum {
    FILE_SIZE_LIMIT = 256 * 1024 * 1024,
    PENDING_BYTE_LIMIT = 32 * 1024 * 1024, // of files and their pixels, unless one file has more
    SMALL_PIXEL_COUNT = 32 * 32,           // decoded sooner than another thread could wake
};

typedef struct {
    job_queue_t *queue;
    int64_t pending_bytes;
} batch_t;

typedef struct {
    job_t job;
    batch_t *batch;
    buffer_t png;
    image_t image;
    int64_t bytes;
    int32_t *size;
} decode_job_t;

static void decode(job_t *job, arena_t *scratch) {
    (void)scratch;
    decode_job_t *self = (decode_job_t *)job;
    cr_error ignored;
    if (!png_checksums_are_valid(&self->png)) return;
    if (!png_read_pixels(&self->png, &self->image, &ignored)) return;
    self->size[0] = self->image.width;
    self->size[1] = self->image.height;
    image_free(&self->image);
}

static void finish(job_t *job) {
    decode_job_t *self = (decode_job_t *)job;
    self->batch->pending_bytes -= self->bytes;
    buffer_free(&self->png);
    free(self);
}

// Reads the file and its header. The result is its number of pixels, or 0 if it has a fault.
static int64_t read_file(decode_job_t *self, const pack_source_t *source, int file) {
    cr_error ignored;
    const int report_count = source->findings->report_count;
    source_reset_quota(source);
    if (!source_read(source, file, FILE_SIZE_LIMIT, &self->png, &ignored)) return 0;
    if (source->findings->report_count != report_count) return 0; // the zip's checksum is wrong
    if (!png_read_size(&self->png, &self->image, &ignored)) return 0;
    const int64_t pixel_count = (int64_t)self->image.width * self->image.height;
    return pixel_count <= PICTURE_PIXEL_LIMIT ? pixel_count : 0;
}

static bool start_file(batch_t *batch, const pack_source_t *source, int file, int32_t size[2],
                       cr_error *error) {
    size[0] = size[1] = 0;
    decode_job_t *self = allocated(malloc(sizeof *self), error);
    if (!self) return false;
    *self = (decode_job_t){.job = {.run = decode, .finish = finish}, .batch = batch, .size = size};
    const int64_t pixel_count = read_file(self, source, file);
    if (pixel_count <= SMALL_PIXEL_COUNT) {
        if (pixel_count > 0) decode(&self->job, NULL);
        finish(&self->job);
        return true;
    }

    self->bytes = (int64_t)self->png.size + pixel_count * IMAGE_CHANNELS;
    while (batch->pending_bytes > 0 && batch->pending_bytes + self->bytes > PENDING_BYTE_LIMIT)
        job_queue_wait(batch->queue);
    batch->pending_bytes += self->bytes;
    job_queue_submit(batch->queue, &self->job);
    return true;
}

bool image_batch_verify(const pack_source_t *source, const int32_t *files, int count,
                        int32_t (*sizes)[2], cr_error *error) {
    batch_t batch = {.queue = job_queue_create(THREADS_WORKER, system_core_count() - 1, error)};
    if (!batch.queue) return false;
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = start_file(&batch, source, files[i], sizes[i], error);
    job_queue_wait_all(batch.queue);
    job_queue_destroy(batch.queue);
    assert(batch.pending_bytes == 0);
    return ok;
}
