// Writing PNG images, for screenshots and for Python.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Encodes 8-bit RGB (3 channels) or RGBA (4) pixels, top row first. On success `png`, which must be
// empty, holds the file.
bool png_encode(int width, int height, int channels, const uint8_t *pixels, buffer_t *png,
                cr_error *error);

// Writes RGB pixels to a file. It replaces another PNG, but no other kind of file.
bool png_write_rgb(const char *path, int width, int height, const uint8_t *pixels, cr_error *error);
