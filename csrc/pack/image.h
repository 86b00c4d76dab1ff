// PNG files, through stb.
#pragma once

#include "base/error.h"

enum { IMAGE_CHANNELS = 4 };

typedef struct {
    int width;
    int height;
    uint8_t *pixels; // RGBA, top row first
} image_t;

bool image_read(const char *path, image_t *image, cr_error *error);
void image_free(image_t *image);

// Writes RGB pixels, top row first.
bool image_write_rgb(const char *path, int width, int height, const uint8_t *pixels,
                     cr_error *error);
