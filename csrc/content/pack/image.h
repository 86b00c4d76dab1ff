// Reading one of a pack's PNG files, within the pack's limits.
#pragma once

#include "codec/png_read.h"
#include "content/pack/source.h"

// A 512-pixel pack's flowing water, 32 frames of 1024 by 1024, has half as many.
enum { PICTURE_PIXEL_LIMIT = 8192 * 8192 };

// `pixel_limit` and the pack's quota are checked before anything is decoded.
bool image_read(const pack_source_t *source, int file, int64_t pixel_limit, image_t *image,
                cr_error *error);
