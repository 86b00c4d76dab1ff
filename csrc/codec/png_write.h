// Screenshots as PNG files. stb's writer is not used, since it aborts when memory runs out.
#pragma once

#include <stdint.h>

#include "base/error.h"

// Writes RGB pixels, top row first.
bool png_write_rgb(const char *path, int width, int height, const uint8_t *pixels, cr_error *error);
