// stb_image_write does the encoding, with libdeflate as its compressor. libpng and libspng can use
// only zlib, and take twice as long for a larger file.
#include "codec/png_write.h"

#include <assert.h>
#include <libdeflate.h>
#include <pthread.h>
#include <stdlib.h>

#include "codec/compress.h"
#include "os/file.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"

enum { RGB_CHANNELS = 3, RGBA_CHANNELS = 4, FILTER_SUB = 1 };

// stb counts bytes in an int, and incompressible data grows a little.
enum { RAW_SIZE_LIMIT = 2000 * 1024 * 1024 };

// stb does not free the compressed data if its last allocation fails, so png_encode does.
static _Thread_local uint8_t *compressed_data;

static uint8_t *compress_for_stb(const uint8_t *data, int size, int *compressed_size) {
    buffer_t compressed = {0};
    cr_error ignored; // only memory can run out
    if (!deflate_any_size(WRAPPING_ZLIB, data, (size_t)size, &compressed, &ignored))
        buffer_free(&compressed);
    *compressed_size = (int)compressed.size;
    compressed_data = compressed.data;
    return compressed.data;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS(data, size, compressed_size, quality) \
    compress_for_stb(data, size, compressed_size)
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, (size_t)(size))
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#include <stb_image_write.h>
#pragma GCC diagnostic pop

// Left to choose, stb would filter every row five times.
static void configure_stb(void) { stbi_write_force_png_filter = FILTER_SUB; }

bool png_encode(int width, int height, int channels, const uint8_t *pixels, buffer_t *png,
                cr_error *error) {
    assert(!png->data);
    if (width < 1 || height < 1)
        return fail(error, CR_BAD_ARGUMENT, "a PNG cannot be %d by %d pixels", width, height);
    if (channels != RGB_CHANNELS && channels != RGBA_CHANNELS)
        return fail(error, CR_BAD_ARGUMENT, "a PNG has 3 or 4 channels, not %d", channels);
    const int64_t row_size = (int64_t)width * channels + 1; // with the filter's byte
    if (row_size > RAW_SIZE_LIMIT / height)
        return fail(error, CR_BAD_ARGUMENT,
                    "%d by %d pixels is past a PNG's limit of 2,000 MiB before compression", width,
                    height);

    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, configure_stb);
    compressed_data = NULL;
    int size = 0;
    uint8_t *data = stbi_write_png_to_mem(pixels, 0, width, height, channels, &size);
    if (!data) {
        free(compressed_data);
        return fail_no_memory(error);
    }
    *png = (buffer_t){.data = data, .size = (size_t)size, .capacity = (size_t)size};
    return true;
}

static bool check_replaceable(const char *path, cr_error *error) {
    if (path_kind(path) != PATH_FILE) return true;
    file_t file;
    if (!file_open(&file, path, FILE_READ, error)) return false;
    char start[sizeof SIGNATURE] = "";
    size_t size = sizeof start - 1;
    const bool is_read = file_read_at(&file, 0, start, &size, error);
    file_close(&file);
    if (!is_read) return false;
    if (size == 0 || !strcmp(start, SIGNATURE)) return true;
    return fail(error, CR_REFUSED,
                "%s: it exists and is not a PNG; remove it, or give another name", path);
}

bool png_write_rgb(const char *path, int width, int height, const uint8_t *pixels,
                   cr_error *error) {
    if (!check_replaceable(path, error)) return false;
    buffer_t png = {0};
    if (!png_encode(width, height, RGB_CHANNELS, pixels, &png, error)) return false;
    const bool ok = file_write_all(path, png.data, png.size, error);
    buffer_free(&png);
    return ok;
}
