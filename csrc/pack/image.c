#include "pack/image.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

#include "base/file.h"

enum { FILE_SIZE_LIMIT = 64 * 1024 * 1024, PIXEL_LIMIT = 4096 * 4096, RGB_CHANNELS = 3 };

static bool decode(const buffer_t *file, image_t *image, cr_error *error) {
    static const char SIGNATURE[] = "\x89PNG";
    const int size = (int)file->size;
    int channels = 0;
    if (file->size < strlen(SIGNATURE) || memcmp(file->data, SIGNATURE, strlen(SIGNATURE)) != 0 ||
        !stbi_info_from_memory(file->data, size, &image->width, &image->height, &channels))
        return fail(error, CR_DAMAGED, "not a PNG image");
    if ((int64_t)image->width * image->height > PIXEL_LIMIT)
        return fail(error, CR_DAMAGED, "%d by %d is over the limit of %d pixels", image->width,
                    image->height, PIXEL_LIMIT);
    image->pixels = stbi_load_from_memory(file->data, size, &image->width, &image->height,
                                          &channels, IMAGE_CHANNELS);
    return image->pixels || fail(error, CR_DAMAGED, "the PNG data is cut off or corrupt");
}

bool image_read(const char *path, image_t *image, cr_error *error) {
    *image = (image_t){0};
    buffer_t file = {0};
    const bool ok = file_read_all(path, FILE_SIZE_LIMIT, &file, error) &&
                    (decode(&file, image, error) || fail_within(error, "%s", path));
    buffer_free(&file);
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
