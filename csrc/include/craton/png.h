// Encoding pictures as PNG.
#pragma once

#include "craton/core.h"

#pragma GCC visibility push(default)

// Encodes 8-bit RGB (3 channels) or RGBA (4) pixels, top row first, with no gaps between rows.
// Release `png` with cr_bytes_free.
cr_status cr_png_encode(int32_t width, int32_t height, int32_t channels, const uint8_t *pixels,
                        cr_bytes *png, cr_error *error);

#pragma GCC visibility pop
