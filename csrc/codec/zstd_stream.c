#include "codec/zstd_stream.h"

#include <stdint.h>
#include <zstd_errors.h>

bool zstd_stream_start(zstd_stream_t *stream, const void *data, size_t size, cr_error *error) {
    if (!stream->context) stream->context = ZSTD_createDCtx();
    if (!stream->context) return fail_no_memory(error);
    ZSTD_DCtx_reset(stream->context, ZSTD_reset_session_only);
    stream->input = (ZSTD_inBuffer){data, size, 0};
    stream->is_between_frames = false;
    return true;
}

void zstd_stream_close(zstd_stream_t *stream) {
    ZSTD_freeDCtx(stream->context);
    stream->context = NULL;
}

// Stops when the output is full or the input has ended. The library refuses a window of more than
// 128 MiB, which is what its highest level uses.
static bool decompress(zstd_stream_t *stream, ZSTD_outBuffer *output, cr_error *error) {
    while (output->pos < output->size) {
        const bool has_input = stream->input.pos < stream->input.size;
        if (!has_input && stream->is_between_frames) break;
        const size_t before = output->pos;
        const size_t result = ZSTD_decompressStream(stream->context, output, &stream->input);
        if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) return fail_no_memory(error);
        if (ZSTD_isError(result))
            return fail(error, CR_DAMAGED, "the zstd data is corrupt (%s)",
                        ZSTD_getErrorName(result));
        stream->is_between_frames = result == 0;
        if (!has_input && output->pos == before) break;
    }
    return true;
}

bool zstd_stream_read(zstd_stream_t *stream, void *out, size_t size, cr_error *error) {
    ZSTD_outBuffer output = {out, size, 0};
    if (!decompress(stream, &output, error)) return false;
    if (output.pos < size) return fail(error, CR_DAMAGED, "the zstd data is cut off");
    return true;
}

bool zstd_stream_finish(zstd_stream_t *stream, cr_error *error) {
    uint8_t extra = 0;
    ZSTD_outBuffer output = {&extra, sizeof extra, 0};
    if (!decompress(stream, &output, error)) return false;
    if (output.pos > 0) return fail(error, CR_DAMAGED, "the zstd data is longer than is stated");
    if (!stream->is_between_frames) return fail(error, CR_DAMAGED, "the zstd data is cut off");
    return true;
}
