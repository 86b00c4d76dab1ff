// stb_image is written for files that can be trusted. These look through a PNG's chunks for what it
// would take on trust.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Makes the file safe to decode, or refuses it.
bool png_guard(buffer_t *file, int width, int height, cr_error *error);

bool png_checksums_hold(const buffer_t *file);
