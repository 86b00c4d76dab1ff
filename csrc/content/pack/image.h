// Reading PNG files, through stb.
#pragma once

#include "content/pack/source.h"

enum { IMAGE_CHANNELS = 4, IMAGE_ALPHA = 3 };

typedef struct {
    int width;
    int height;
    uint8_t *pixels; // RGBA, top row first
} image_t;

// The most pixels in a texture that no block draws, which only tools read.
enum { PICTURE_PIXEL_LIMIT = 8192 * 8192 };

bool image_is_png(const void *data, size_t size);

// `pixel_limit` and the pack's budget are checked before anything is decoded.
bool image_read(const pack_source_t *source, int file, int64_t pixel_limit, image_t *image,
                cr_error *error);
void image_free(image_t *image);
