// Reading PNG files that may be damaged or hostile, through stb_image.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum { IMAGE_CHANNELS = 4, IMAGE_ALPHA = 3 };

typedef struct {
    int width;
    int height;
    uint8_t *pixels; // RGBA, top row first
} image_t;

bool png_has_signature(const void *data, size_t size);

// Of the chunks that hold the picture. stb_image does not look at checksums.
bool png_checksums_are_valid(const buffer_t *file);

// Sets the image's width and height, so that the caller can refuse it before it is decoded.
bool png_read_size(const buffer_t *file, image_t *image, cr_error *error);

// Decodes the pixels of an image whose size has been read. It may change the file's bytes.
bool png_read_pixels(buffer_t *file, image_t *image, cr_error *error);

void image_free(image_t *image);
