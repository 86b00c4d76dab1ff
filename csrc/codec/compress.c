#include "codec/compress.h"

#include <assert.h>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    ZLIB_HEADER_SIZE = 2,
    FIRST_GUESS = 256 * 1024, // holds most chunks
    LEVEL = 1,                // higher levels cost more than generating, lighting and meshing
};

static pthread_key_t inflater_key;
static bool has_inflater_key;

static void free_inflater(void *inflater) { libdeflate_free_decompressor(inflater); }

static void create_inflater_key(void) {
    has_inflater_key = pthread_key_create(&inflater_key, free_inflater) == 0;
}

// Each thread keeps one, since making it takes a twentieth as long as inflating a small chunk. NULL
// if memory ran out.
static struct libdeflate_decompressor *thread_inflater(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_inflater_key);
    if (!has_inflater_key) return NULL;
    struct libdeflate_decompressor *inflater = pthread_getspecific(inflater_key);
    if (inflater) return inflater;
    inflater = libdeflate_alloc_decompressor();
    if (pthread_setspecific(inflater_key, inflater) == 0) return inflater;
    libdeflate_free_decompressor(inflater);
    return NULL;
}

static bool starts_gzip_member(const uint8_t *data, size_t size) {
    return size >= 3 && !memcmp(data, "\x1f\x8b\x08", 3);
}

// A gzip file is one or more members, whose contents are joined.
static enum libdeflate_result inflate_members(struct libdeflate_decompressor *inflater,
                                              const uint8_t *data, size_t size, buffer_t *out) {
    const size_t capacity = out->size;
    out->size = 0;
    do {
        size_t bytes_read = 0;
        size_t bytes_written = 0;
        const enum libdeflate_result result =
            libdeflate_gzip_decompress_ex(inflater, data, size, out->data + out->size,
                                          capacity - out->size, &bytes_read, &bytes_written);
        if (result != LIBDEFLATE_SUCCESS) return result;
        out->size += bytes_written;
        data += bytes_read;
        size -= bytes_read;
    } while (starts_gzip_member(data, size));
    return LIBDEFLATE_SUCCESS;
}

static enum libdeflate_result inflate_into(struct libdeflate_decompressor *inflater,
                                           wrapping_t wrapping, const void *data, size_t size,
                                           buffer_t *out) {
    if (wrapping == WRAPPING_GZIP) return inflate_members(inflater, data, size, out);
    return libdeflate_zlib_decompress(inflater, data, size, out->data, out->size, &out->size);
}

bool inflate_up_to(wrapping_t wrapping, const void *data, size_t size, size_t size_limit,
                   buffer_t *inflated, cr_error *error) {
    assert(size_limit >= INFLATED_SIZE_LIMIT);
    struct libdeflate_decompressor *inflater = thread_inflater();
    if (!inflater) return fail_no_memory(error);
    // libdeflate cannot resume, so each attempt starts again with a buffer four times as large.
    enum libdeflate_result result = LIBDEFLATE_INSUFFICIENT_SPACE;
    for (size_t capacity = FIRST_GUESS; capacity <= size_limit; capacity *= 4) {
        inflated->size = 0;
        if (!buffer_extend(inflated, capacity)) break;
        result = inflate_into(inflater, wrapping, data, size, inflated);
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) break;
    }

    if (inflated->failed) return fail_no_memory(error);
    if (result == LIBDEFLATE_SUCCESS) return true;
    const char *name = wrapping == WRAPPING_GZIP ? "gzip" : "zlib";
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
        return fail(error, CR_UNSUPPORTED, "the %s data inflates past %zu MiB, which is the limit",
                    name, size_limit >> 20);
    return fail(error, CR_DAMAGED, "the %s data is cut off or corrupt", name);
}

// No valid chunk or level.dat comes near this limit.
bool inflate_bytes(wrapping_t wrapping, const void *data, size_t size, buffer_t *inflated,
                   cr_error *error) {
    if (inflate_up_to(wrapping, data, size, INFLATED_SIZE_LIMIT, inflated, error)) return true;
    if (error->status == CR_UNSUPPORTED) error->status = CR_DAMAGED;
    return false;
}

static bool check_inflatable(size_t size, cr_error *error) {
    if (size <= INFLATED_SIZE_LIMIT) return true;
    return fail(error, CR_REFUSED, "it is past the limit of 64 MiB, and could not be read again");
}

bool deflate_bytes(wrapping_t wrapping, const void *data, size_t size, buffer_t *deflated,
                   cr_error *error) {
    if (!check_inflatable(size, error)) return false;
    return deflate_any_size(wrapping, data, size, deflated, error);
}

bool deflate_chunk(const void *data, size_t size, buffer_t *deflated, cr_error *error) {
    if (!check_inflatable(size, error)) return false;
    // At worst the data is stored as it is, with five bytes for each 64 KiB and a zlib wrapper.
    const size_t capacity = size + size / 1024 + ISAL_DEF_MAX_HDR_SIZE;
    uint8_t *out = buffer_extend(deflated, capacity);
    if (!out) return fail_no_memory(error);
    deflated->size -= capacity;
    struct {
        struct isal_zstream stream;
        uint8_t level_buffer[ISAL_DEF_LVL1_DEFAULT];
    } *deflater = allocated(malloc(sizeof *deflater), error);
    if (!deflater) return false;
    struct isal_zstream *stream = &deflater->stream;
    isal_deflate_stateless_init(stream);
    stream->level = 1;
    stream->level_buf = deflater->level_buffer;
    stream->level_buf_size = sizeof deflater->level_buffer;
    stream->gzip_flag = IGZIP_ZLIB;
    stream->end_of_stream = 1;
    stream->next_in = (uint8_t *)data;
    stream->avail_in = (uint32_t)size;
    stream->next_out = out;
    stream->avail_out = (uint32_t)capacity;
    const int result = isal_deflate_stateless(stream);
    if (result == COMP_OK) deflated->size += stream->total_out;
    free(deflater);
    if (result != COMP_OK) return fail(error, CR_IO_FAILED, "it could not be compressed");
    return true;
}

bool deflate_any_size(wrapping_t wrapping, const void *data, size_t size, buffer_t *deflated,
                      cr_error *error) {
    return deflate_at_level(wrapping, LEVEL, data, size, deflated, error);
}

bool deflate_at_level(wrapping_t wrapping, int level, const void *data, size_t size,
                      buffer_t *deflated, cr_error *error) {
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(level);
    if (!deflater) return fail_no_memory(error);
    const size_t capacity = libdeflate_gzip_compress_bound(deflater, size); // the larger wrapping
    uint8_t *out = buffer_extend(deflated, capacity);
    if (out) {
        deflated->size -= capacity;
        deflated->size += wrapping == WRAPPING_GZIP
                              ? libdeflate_gzip_compress(deflater, data, size, out, capacity)
                              : libdeflate_zlib_compress(deflater, data, size, out, capacity);
    }
    libdeflate_free_compressor(deflater);
    if (!out) return fail_no_memory(error);
    return true;
}

bool inflates_within(const void *data, size_t size, size_t size_limit, cr_error *error) {
    if (size < ZLIB_HEADER_SIZE) return fail(error, CR_DAMAGED, "the compressed data is cut off");
    const uint8_t *stream = (const uint8_t *)data + ZLIB_HEADER_SIZE;
    struct libdeflate_decompressor *inflater = thread_inflater();
    if (!inflater) return fail_no_memory(error);
    void *output = malloc(size_limit);
    if (!output) return fail_no_memory(error);
    size_t used = 0;
    const enum libdeflate_result result = libdeflate_deflate_decompress(
        inflater, stream, size - ZLIB_HEADER_SIZE, output, size_limit, &used);
    free(output);
    if (result != LIBDEFLATE_SUCCESS)
        return fail(error, CR_DAMAGED, "the compressed data is cut off, corrupt or too long");
    return true;
}
