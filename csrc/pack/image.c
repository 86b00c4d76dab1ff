#include "pack/image.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

#include "base/compress.h"
#include "base/numbers.h"

enum {
    SIGNATURE_SIZE = 8,
    CHUNK_FRAME = 12,
    WIDEST_PIXEL = 8,
    HARMLESS_SIZE = 32 * 1024,
    SIDE_LIMIT = 65536,
    FILE_SIZE_LIMIT = 64 * 1024 * 1024,
    RGB_CHANNELS = 3
};

// stb inflates without bound, so data that could grow far is first inflated into the most that the
// image could need.
static bool check_inflated_size(const buffer_t *file, const image_t *image, cr_error *error) {
    if (file->size < HARMLESS_SIZE) return true;
    buffer_t data = {0};
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_FRAME <= file->size;) {
        const size_t length = load_big_endian(file->data + at, 4);
        if (length > file->size - at - CHUNK_FRAME) break;
        if (!memcmp(file->data + at + 4, "IDAT", 4))
            buffer_append(&data, file->data + at + 8, length);
        at += length + CHUNK_FRAME;
    }
    const size_t most = ((size_t)image->width * WIDEST_PIXEL + 8) * ((size_t)image->height + 8);
    const bool ok =
        !data.failed ? inflates_within(data.data, data.size, most, error) : fail_no_memory(error);
    buffer_free(&data);
    return ok;
}

bool image_is_png(const void *data, size_t size) {
    static const char SIGNATURE[] = "\x89PNG";
    return size >= strlen(SIGNATURE) && !memcmp(data, SIGNATURE, strlen(SIGNATURE));
}

static bool decode(const buffer_t *file, int64_t pixel_limit, budget_t *budget, image_t *image,
                   cr_error *error) {
    const int size = (int)file->size;
    int channels = 0;
    if (!image_is_png(file->data, file->size) ||
        !stbi_info_from_memory(file->data, size, &image->width, &image->height, &channels))
        return fail(error, CR_DAMAGED, "not a PNG image, or one that is cut off");
    if ((int64_t)image->width * image->height > pixel_limit)
        return fail(error, CR_DAMAGED, "%d by %d is over the limit of %lld pixels", image->width,
                    image->height, (long long)pixel_limit);
    if (max_int(image->width, image->height) > SIDE_LIMIT)
        return fail(error, CR_DAMAGED, "a side is over the limit of %d pixels", SIDE_LIMIT);
    if (!budget_spend(budget, COST_PIXELS, (int64_t)image->width * image->height, error) ||
        !check_inflated_size(file, image, error))
        return false;
    image->pixels = stbi_load_from_memory(file->data, size, &image->width, &image->height,
                                          &channels, IMAGE_CHANNELS);
    return image->pixels || fail(error, CR_DAMAGED, "the PNG data is cut off or corrupt");
}

bool image_read(const pack_source_t *source, int file, int64_t pixel_limit, image_t *image,
                cr_error *error) {
    *image = (image_t){0};
    buffer_t png = {0};
    const bool ok = source_read(source, file, FILE_SIZE_LIMIT, &png, error) &&
                    (decode(&png, pixel_limit, source->budget, image, error) ||
                     fail_within(error, "%s", source_path(source, file).text));
    buffer_free(&png);
    return ok;
}

void image_free(image_t *image) {
    stbi_image_free(image->pixels);
    *image = (image_t){0};
}

static void collect(void *buffer, void *data, int size) {
    buffer_append(buffer, data, (size_t)size);
}

bool image_write_rgb(const char *path, int width, int height, const uint8_t *pixels,
                     cr_error *error) {
    buffer_t png = {0};
    const bool encoded =
        stbi_write_png_to_func(collect, &png, width, height, RGB_CHANNELS, pixels, 0) &&
        !png.failed;
    const bool ok =
        encoded ? file_write_all(path, png.data, png.size, error) : fail_no_memory(error);
    buffer_free(&png);
    return ok;
}
