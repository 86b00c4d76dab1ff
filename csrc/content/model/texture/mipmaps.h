// A picture followed by its halvings, in one run of RGBA pixels.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Both sides are powers of two. The last level is one pixel across its shorter side.
typedef struct {
    int width, height;
} chain_size_t;

int chain_level_count(chain_size_t size);

// In bytes. The offset of level chain_level_count is the size of the whole.
size_t chain_offset(chain_size_t size, int level);

// Fills in the levels after the first. A cut-out picture stays as full as it was, so that far
// leaves neither thin out nor close up.
void chain_fill(uint8_t *pixels, chain_size_t size, bool is_cutout);
