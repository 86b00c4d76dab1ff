#include "codec/png_write.h"

#include <libdeflate.h>

#include "codec/compress.h"
#include "os/file.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"

enum { CHANNELS = 3, FIELD_SIZE = 4, BIT_DEPTH = 8, COLOUR_TYPE_RGB = 2 };
enum { FROM_THE_LEFT = 1 }; // the filter that stores each byte less the last pixel's

static void append_field(buffer_t *png, uint64_t value) {
    uint8_t field[FIELD_SIZE];
    store_big_endian(field, FIELD_SIZE, value);
    buffer_append(png, field, sizeof field);
}

static void append_chunk(buffer_t *png, const char *kind, const void *body, size_t length) {
    append_field(png, length);
    buffer_append_string(png, kind);
    buffer_append(png, body, length);
    append_field(png, libdeflate_crc32(libdeflate_crc32(0, kind, FIELD_SIZE), body, length));
}

static void append_header(buffer_t *png, int width, int height) {
    struct {
        uint8_t width[FIELD_SIZE], height[FIELD_SIZE];
        uint8_t bit_depth, colour_type, compression, filtering, interlacing;
    } header = {.bit_depth = BIT_DEPTH, .colour_type = COLOUR_TYPE_RGB};
    store_big_endian(header.width, FIELD_SIZE, (uint64_t)width);
    store_big_endian(header.height, FIELD_SIZE, (uint64_t)height);
    buffer_append_string(png, SIGNATURE);
    append_chunk(png, "IHDR", &header, sizeof header);
}

static void filter_row(const uint8_t *row, size_t size, uint8_t *filtered) {
    *filtered++ = FROM_THE_LEFT;
    for (size_t i = 0; i < size; i++)
        filtered[i] = (uint8_t)(row[i] - (i < CHANNELS ? 0 : row[i - CHANNELS]));
}

static bool deflate_rows(size_t row_size, size_t row_count, const uint8_t *pixels,
                         buffer_t *deflated, cr_error *error) {
    buffer_t rows = {0};
    if (!buffer_extend(&rows, (row_size + 1) * row_count)) return fail_no_memory(error);
    for (size_t y = 0; y < row_count; y++)
        filter_row(pixels + y * row_size, row_size, rows.data + y * (row_size + 1));
    const bool ok = deflate_any_size(WRAPPING_ZLIB, rows.data, rows.size, deflated, error);
    buffer_free(&rows);
    return ok;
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
    buffer_t data = {0};
    buffer_t png = {0};
    bool ok = deflate_rows((size_t)width * CHANNELS, (size_t)height, pixels, &data, error);
    if (ok) {
        append_header(&png, width, height);
        append_chunk(&png, "IDAT", data.data, data.size);
        append_chunk(&png, "IEND", "", 0);
        ok = png.failed ? fail_no_memory(error) : file_write_all(path, png.data, png.size, error);
    }
    buffer_free(&data);
    buffer_free(&png);
    return ok;
}
