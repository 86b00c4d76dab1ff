// Mipmap chains: an RGBA image followed by each of its smaller levels, in one allocation.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Both sides are powers of two. The last level is one pixel across its shorter side.
typedef struct {
    int width, height;
} mip_size_t;

int mip_level_count(mip_size_t size);

// In bytes. The offset of level mip_level_count is the size of the whole.
size_t mip_offset(mip_size_t size, int level);

// Generates the levels after the first. For a cut-out, every level keeps the same share of solid
// pixels, so that distant leaves neither thin out nor close up.
void mip_generate(uint8_t *pixels, mip_size_t size, bool is_cutout);
