// Decompresses Zstandard data a piece at a time, so that the whole result is never in memory.
#pragma once

#include <zstd.h>

#include "base/error.h"

// All zeros is closed.
typedef struct {
    ZSTD_DCtx *context;
    ZSTD_inBuffer input;
    bool is_between_frames;
} zstd_stream_t;

// Starts on some data, which may be several frames. A stream that is open keeps its memory.
bool zstd_stream_start(zstd_stream_t *stream, const void *data, size_t size, cr_error *error);
void zstd_stream_close(zstd_stream_t *stream);

// Fails if there are fewer than `size` bytes left.
bool zstd_stream_read(zstd_stream_t *stream, void *out, size_t size, cr_error *error);

// Fails if there is more, or if the data's checksum is wrong.
bool zstd_stream_finish(zstd_stream_t *stream, cr_error *error);
