// stb_image trusts its input, so the file's chunks are checked first for what would make it
// allocate without bound or read uninitialised memory.
#include "codec/png_read.h"

#include <assert.h>
#include <libdeflate.h>
#include <stb_image.h>
#include <string.h>

#include "codec/compress.h"

// A chunk is four fields: the length of its data, its type, the data, and a CRC of type and data.
enum {
    SIGNATURE_SIZE = 8,
    FIELD_SIZE = 4,
    CHUNK_HEADER_SIZE = 2 * FIELD_SIZE,
    CHUNK_OVERHEAD = 3 * FIELD_SIZE,
};

enum {
    MAX_BYTES_PER_PIXEL = 8,
    SMALL_FILE_SIZE = 32 * 1024, // inflates to 33 MiB at most
    FULL_PALETTE_SIZE = 256 * 3,
};

typedef struct {
    size_t start, end; // offsets in the file
    const uint8_t *type, *data;
    size_t length;
} png_chunk_t;

static bool has_type(const png_chunk_t *chunk, const char *type) {
    return chunk->type && !memcmp(chunk->type, type, FIELD_SIZE);
}

// Advances to the next chunk, or from a zeroed one to the first. A chunk that is cut off is stored,
// but returns false.
static bool next_chunk(const buffer_t *file, png_chunk_t *chunk) {
    const size_t start = chunk->end ? chunk->end : SIGNATURE_SIZE;
    if (has_type(chunk, "IEND") || start + CHUNK_HEADER_SIZE > file->size) return false;
    const uint8_t *header = file->data + start;
    const size_t length = load_big_endian(header, FIELD_SIZE);
    *chunk = (png_chunk_t){.start = start,
                           .end = start + CHUNK_OVERHEAD + length,
                           .type = header + FIELD_SIZE,
                           .data = header + CHUNK_HEADER_SIZE,
                           .length = length};
    return chunk->end <= file->size;
}

static bool find_chunk(const buffer_t *file, const char *type, png_chunk_t *chunk) {
    *chunk = (png_chunk_t){0};
    while (next_chunk(file, chunk))
        if (has_type(chunk, type)) return true;
    return false;
}

// stb allocates the length that a chunk claims before it reads the chunk. Apple's variant has no
// zlib header, and its colours are swapped and premultiplied.
static bool check_chunks(const buffer_t *file, cr_error *error) {
    png_chunk_t chunk = {0};
    while (next_chunk(file, &chunk))
        if (has_type(&chunk, "CgBI"))
            return fail(error, CR_DAMAGED,
                        "it is Apple's variant of PNG; save it as a standard one");
    if (has_type(&chunk, "IDAT") && chunk.end > file->size)
        return fail(error, CR_DAMAGED, "the PNG data is cut off");
    return true;
}

// stb inflates without a limit, so a large file is first inflated into a buffer of the most that an
// image of its size could need.
static bool check_inflated_size(const buffer_t *file, const image_t *image, cr_error *error) {
    if (file->size < SMALL_FILE_SIZE) return true;
    buffer_t data = {0};
    for (png_chunk_t chunk = {0}; next_chunk(file, &chunk);)
        if (has_type(&chunk, "IDAT")) buffer_append(&data, chunk.data, chunk.length);
    // The margins cover each row's filter byte, and the extra rows of an interlaced image.
    const size_t limit =
        ((size_t)image->width * MAX_BYTES_PER_PIXEL + 8) * ((size_t)image->height + 8);
    const bool ok =
        data.failed ? fail_no_memory(error) : inflates_within(data.data, data.size, limit, error);
    buffer_free(&data);
    return ok;
}

// For an index past the palette's end, stb reads uninitialised memory. Padding makes it black.
static bool pad_palette(buffer_t *file, cr_error *error) {
    png_chunk_t palette;
    if (!find_chunk(file, "PLTE", &palette) || palette.length >= FULL_PALETTE_SIZE) return true;
    const size_t padding = FULL_PALETTE_SIZE - palette.length;
    const size_t end = palette.start + CHUNK_HEADER_SIZE + palette.length;
    const size_t tail_size = file->size - end;
    if (!buffer_extend(file, padding)) return fail_no_memory(error);
    memmove(file->data + end + padding, file->data + end, tail_size);
    memset(file->data + end, 0, padding);
    store_big_endian(file->data + palette.start, FIELD_SIZE, FULL_PALETTE_SIZE);
    return true;
}

bool png_has_signature(const void *data, size_t size) {
    static const char SIGNATURE[] = "\x89PNG";
    return size >= strlen(SIGNATURE) && !memcmp(data, SIGNATURE, strlen(SIGNATURE));
}

bool png_checksums_are_valid(const buffer_t *file) {
    for (png_chunk_t chunk = {0}; next_chunk(file, &chunk);) {
        if (!has_type(&chunk, "IHDR") && !has_type(&chunk, "PLTE") && !has_type(&chunk, "IDAT"))
            continue;
        const uint64_t stored = load_big_endian(chunk.data + chunk.length, FIELD_SIZE);
        if (stored == 0) continue; // optimisers clear it, since Minecraft does not read it
        if (libdeflate_crc32(0, chunk.type, FIELD_SIZE + chunk.length) != stored) return false;
    }
    return true;
}

bool png_read_size(const buffer_t *file, image_t *image, cr_error *error) {
    int channels = 0;
    if (!png_has_signature(file->data, file->size) ||
        !stbi_info_from_memory(file->data, (int)file->size, &image->width, &image->height,
                               &channels))
        return fail(error, CR_DAMAGED, "not a PNG image, or one that is cut off");
    return true;
}

bool png_read_pixels(buffer_t *file, image_t *image, cr_error *error) {
    assert(image->width > 0 && image->height > 0);
    if (!check_chunks(file, error)) return false;
    if (!check_inflated_size(file, image, error)) return false;
    if (!pad_palette(file, error)) return false;
    int channels = 0;
    image->pixels = stbi_load_from_memory(file->data, (int)file->size, &image->width,
                                          &image->height, &channels, IMAGE_CHANNELS);
    if (!image->pixels)
        return fail(error, CR_DAMAGED, "the PNG data is cut off or corrupt (%s)",
                    stbi_failure_reason());
    return true;
}

void image_free(image_t *image) {
    stbi_image_free(image->pixels);
    *image = (image_t){0};
}
