#include "codec/png_guard.h"

#include <libdeflate.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/compress.h"

// A chunk is its body's length, its kind, the body, and a checksum of those two.
enum {
    SIGNATURE_SIZE = 8,
    FIELD_SIZE = 4,
    HEAD_SIZE = 2 * FIELD_SIZE,
    FRAME_SIZE = 3 * FIELD_SIZE
};
enum { WIDEST_PIXEL = 8, HARMLESS_SIZE = 32 * 1024, FULL_PALETTE_SIZE = 256 * 3 };

typedef struct {
    size_t start, end; // in the file
    const uint8_t *kind, *body;
    size_t length;
} png_chunk_t;

static bool is_of_kind(const png_chunk_t *chunk, const char *kind) {
    return chunk->kind && !memcmp(chunk->kind, kind, FIELD_SIZE);
}

// From all zeros, it gives the first. One that is cut off gives false, and is left in `chunk`.
static bool next_chunk(const buffer_t *file, png_chunk_t *chunk) {
    const size_t start = chunk->end ? chunk->end : SIGNATURE_SIZE;
    if (is_of_kind(chunk, "IEND") || start + HEAD_SIZE > file->size) return false;
    const uint8_t *head = file->data + start;
    const size_t length = load_big_endian(head, FIELD_SIZE);
    *chunk = (png_chunk_t){start, start + FRAME_SIZE + length, head + FIELD_SIZE, head + HEAD_SIZE,
                           length};
    return chunk->end <= file->size;
}

static bool find_chunk(const buffer_t *file, const char *kind, png_chunk_t *chunk) {
    for (*chunk = (png_chunk_t){0}; next_chunk(file, chunk);)
        if (is_of_kind(chunk, kind)) return true;
    return false;
}

// stb inflates without bound, so data that could grow far is first inflated into the most that the
// image could need.
static bool check_inflated_size(const buffer_t *file, int width, int height, cr_error *error) {
    if (file->size < HARMLESS_SIZE) return true;
    png_chunk_t apples;
    if (find_chunk(file, "CgBI", &apples)) // its data has no zlib wrapping
        return fail(error, CR_DAMAGED, "it is Apple's variant of PNG; save it as a standard one");
    buffer_t data = {0};
    for (png_chunk_t chunk = {0}; next_chunk(file, &chunk);)
        if (is_of_kind(&chunk, "IDAT")) buffer_append(&data, chunk.body, chunk.length);
    const size_t most = ((size_t)width * WIDEST_PIXEL + 8) * ((size_t)height + 8);
    const bool ok =
        !data.failed ? inflates_within(data.data, data.size, most, error) : fail_no_memory(error);
    buffer_free(&data);
    return ok;
}

// For an index past the palette's end, stb reads memory that it never wrote. Those become black.
static bool fill_palette(buffer_t *file, cr_error *error) {
    png_chunk_t palette;
    if (!find_chunk(file, "PLTE", &palette) || palette.length >= FULL_PALETTE_SIZE) return true;
    const size_t gap = FULL_PALETTE_SIZE - palette.length;
    if (!buffer_extend(file, gap)) return fail_no_memory(error);
    uint8_t *end = file->data + palette.start + HEAD_SIZE + palette.length;
    memmove(end + gap, end, (size_t)(file->data + file->size - gap - end));
    memset(end, 0, gap);
    store_big_endian(file->data + palette.start, FIELD_SIZE, FULL_PALETTE_SIZE);
    return true;
}

// stb allocates all that a chunk claims, before it looks at what is there.
static bool check_data_is_whole(const buffer_t *file, cr_error *error) {
    png_chunk_t chunk = {0};
    while (next_chunk(file, &chunk)) continue;
    return !is_of_kind(&chunk, "IDAT") || chunk.end <= file->size ||
           fail(error, CR_DAMAGED, "the PNG data is cut off");
}

bool png_guard(buffer_t *file, int width, int height, cr_error *error) {
    return check_data_is_whole(file, error) && check_inflated_size(file, width, height, error) &&
           fill_palette(file, error);
}

bool png_checksums_hold(const buffer_t *file) {
    for (png_chunk_t chunk = {0}; next_chunk(file, &chunk);)
        if (libdeflate_crc32(0, chunk.kind, FIELD_SIZE + chunk.length) !=
            load_big_endian(chunk.body + chunk.length, FIELD_SIZE))
            return false;
    return true;
}
