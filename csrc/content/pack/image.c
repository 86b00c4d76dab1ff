#include "content/pack/image.h"

#include "base/numbers.h"

enum { SIDE_LIMIT = 131072, FILE_SIZE_LIMIT = 256 * 1024 * 1024 };

static bool decode(buffer_t *png, int64_t pixel_limit, pack_quota_t *quota, image_t *image,
                   cr_error *error) {
    if (!png_read_size(png, image, error)) return false;
    const int64_t pixel_count = (int64_t)image->width * image->height;
    if (pixel_count > pixel_limit)
        return fail(error, CR_DAMAGED, "%d by %d is over the limit of %lld pixels", image->width,
                    image->height, (long long)pixel_limit);
    if (max_int(image->width, image->height) > SIDE_LIMIT)
        return fail(error, CR_DAMAGED, "a side is over the limit of %d pixels", SIDE_LIMIT);
    if (!quota_charge(quota, COST_PIXELS, pixel_count, error)) return false;
    return png_read_pixels(png, image, error);
}

bool image_read(const pack_source_t *source, int file, int64_t pixel_limit, image_t *image,
                cr_error *error) {
    *image = (image_t){0};
    buffer_t png = {0};
    if (!source_read(source, file, FILE_SIZE_LIMIT, &png, error)) {
        buffer_free(&png);
        return false;
    }
    const bool is_intact = png_checksums_are_valid(&png);
    const bool is_decoded = decode(&png, pixel_limit, source->quota, image, error);
    buffer_free(&png);
    if (!is_decoded) return fail_within(error, "%s", source_path(source, file).text);
    if (!is_intact)
        findings_add(source->findings, FINDING_WARNING, source_path(source, file).text, 0,
                     "a checksum is wrong, so the picture may be damaged");
    return true;
}
