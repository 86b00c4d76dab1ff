#include "content/pack/image.h"

#include <stb_image.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/png_guard.h"

enum { SIDE_LIMIT = 65536, FILE_SIZE_LIMIT = 64 * 1024 * 1024 };

bool image_is_png(const void *data, size_t size) {
    static const char SIGNATURE[] = "\x89PNG";
    return size >= strlen(SIGNATURE) && !memcmp(data, SIGNATURE, strlen(SIGNATURE));
}

static bool decode(buffer_t *file, int64_t pixel_limit, budget_t *budget, image_t *image,
                   cr_error *error) {
    int channels = 0;
    if (!image_is_png(file->data, file->size) ||
        !stbi_info_from_memory(file->data, (int)file->size, &image->width, &image->height,
                               &channels))
        return fail(error, CR_DAMAGED, "not a PNG image, or one that is cut off");
    if ((int64_t)image->width * image->height > pixel_limit)
        return fail(error, CR_DAMAGED, "%d by %d is over the limit of %lld pixels", image->width,
                    image->height, (long long)pixel_limit);
    if (max_int(image->width, image->height) > SIDE_LIMIT)
        return fail(error, CR_DAMAGED, "a side is over the limit of %d pixels", SIDE_LIMIT);
    if (!budget_spend(budget, COST_PIXELS, (int64_t)image->width * image->height, error) ||
        !png_guard(file, image->width, image->height, error))
        return false;
    image->pixels = stbi_load_from_memory(file->data, (int)file->size, &image->width,
                                          &image->height, &channels, IMAGE_CHANNELS);
    return image->pixels || fail(error, CR_DAMAGED, "the PNG data is cut off or corrupt (%s)",
                                 stbi_failure_reason());
}

bool image_read(const pack_source_t *source, int file, int64_t pixel_limit, image_t *image,
                cr_error *error) {
    *image = (image_t){0};
    buffer_t png = {0};
    bool ok = source_read(source, file, FILE_SIZE_LIMIT, &png, error);
    const bool is_intact = ok && png_checksums_hold(&png);
    ok = ok && (decode(&png, pixel_limit, source->budget, image, error) ||
                fail_within(error, "%s", source_path(source, file).text));
    if (ok && !is_intact)
        findings_add(source->findings, FINDING_WARNING, source_path(source, file).text, 0,
                     "a checksum is wrong, so the picture may be damaged");
    buffer_free(&png);
    return ok;
}

void image_free(image_t *image) {
    stbi_image_free(image->pixels);
    *image = (image_t){0};
}
