#include "craton/png.h"

#include "api/handle.h"
#include "codec/png_write.h"

cr_status cr_png_encode(int32_t width, int32_t height, int32_t channels, const uint8_t *pixels,
                        cr_bytes *png, cr_error *error) {
    if (!check_not_null(pixels, error) || !check_not_null(png, error)) return error->status;
    buffer_t encoded = {0};
    const bool ok = png_encode(width, height, channels, pixels, &encoded, error);
    return return_bytes(ok, &encoded, png, error);
}
