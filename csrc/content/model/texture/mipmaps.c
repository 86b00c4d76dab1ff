// A chain is built in three passes. First each level is a 2 x 2 box filter of the one before, with
// colours weighted by alpha. Then, from the smallest level back up, each fully transparent pixel
// takes the colour of the level below it, so that filtering never blends in a hidden colour. Last,
// for a cut-out, each level's alpha is thresholded to preserve the first level's alpha coverage.
#include "content/model/texture/mipmaps.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/png_read.h"

enum { ALPHA_LEVELS = 256, HALF_ALPHA = 128 };

typedef struct {
    uint8_t *pixels;
    int width, height;
} level_t;

int mip_level_count(mip_size_t size) {
    return __builtin_ctz((unsigned)min_int(size.width, size.height)) + 1;
}

size_t mip_offset(mip_size_t size, int level) {
    size_t pixels = 0;
    for (int i = 0; i < level; i++)
        pixels += (size_t)(size.width >> i) * (size_t)(size.height >> i);
    return pixels * IMAGE_CHANNELS;
}

static level_t level_of(uint8_t *pixels, mip_size_t size, int level) {
    return (level_t){pixels + mip_offset(size, level), size.width >> level, size.height >> level};
}

static uint8_t *pixel_at(level_t level, int x, int y) {
    return level.pixels + ((size_t)y * (size_t)level.width + (size_t)x) * IMAGE_CHANNELS;
}

// Colours are weighted by alpha, so that the hidden colour of a hole does not darken its edge.
static void average_four(level_t larger, int x, int y, uint8_t *result) {
    int sums[IMAGE_CHANNELS] = {0};
    for (int i = 0; i < 4; i++) {
        const uint8_t *pixel = pixel_at(larger, 2 * x + (i & 1), 2 * y + (i >> 1));
        for (int channel = 0; channel < IMAGE_ALPHA; channel++)
            sums[channel] += pixel[channel] * pixel[IMAGE_ALPHA];
        sums[IMAGE_ALPHA] += pixel[IMAGE_ALPHA];
    }
    const float share = 1.0f / (float)max_int(sums[IMAGE_ALPHA], 1);
    for (int channel = 0; channel < IMAGE_ALPHA; channel++)
        result[channel] = (uint8_t)((float)(sums[channel] + (sums[IMAGE_ALPHA] >> 1)) * share);
    result[IMAGE_ALPHA] = (uint8_t)((sums[IMAGE_ALPHA] + 3) / 4);
}

// The GPU blends two levels without regard to alpha, so a hole needs the colour around it.
static void fill_transparent_colours(level_t level, level_t smaller) {
    for (int y = 0; y < level.height; y++)
        for (int x = 0; x < level.width; x++)
            if (pixel_at(level, x, y)[IMAGE_ALPHA] == 0)
                memcpy(pixel_at(level, x, y), pixel_at(smaller, x / 2, y / 2), IMAGE_ALPHA);
}

// Makes the `wanted` pixels of highest alpha solid, and the rest transparent. Among the pixels that
// tie at the threshold, error diffusion spreads the solid ones evenly.
static void preserve_coverage(level_t level, int wanted) {
    const int count = level.width * level.height;
    assert(wanted <= count);
    int histogram[ALPHA_LEVELS] = {0};
    for (int i = 0; i < count; i++) histogram[level.pixels[i * IMAGE_CHANNELS + IMAGE_ALPHA]]++;
    int threshold = ALPHA_LEVELS - 1;
    while (threshold > 0 && histogram[threshold] < wanted) {
        wanted -= histogram[threshold];
        threshold--;
    }

    // `wanted` of the histogram[threshold] tied pixels are still to be made solid.
    int remainder = 0;
    for (int i = 0; i < count; i++) {
        uint8_t *alpha = &level.pixels[i * IMAGE_CHANNELS + IMAGE_ALPHA];
        bool is_solid = *alpha > threshold;
        if (*alpha == threshold) {
            remainder += wanted;
            is_solid = remainder >= histogram[threshold];
            if (is_solid) remainder -= histogram[threshold];
        }
        *alpha = is_solid ? UINT8_MAX : 0;
    }
}

void mip_generate(uint8_t *pixels, mip_size_t size, bool is_cutout) {
    assert((size.width & (size.width - 1)) == 0 && (size.height & (size.height - 1)) == 0);
    const int count = mip_level_count(size);
    for (int i = 1; i < count; i++) {
        const level_t larger = level_of(pixels, size, i - 1);
        const level_t level = level_of(pixels, size, i);
        for (int y = 0; y < level.height; y++)
            for (int x = 0; x < level.width; x++) average_four(larger, x, y, pixel_at(level, x, y));
    }
    for (int i = count - 2; i >= 0; i--)
        fill_transparent_colours(level_of(pixels, size, i), level_of(pixels, size, i + 1));
    if (!is_cutout) return;
    int64_t solid = 0;
    for (int i = 0; i < size.width * size.height; i++)
        solid += pixels[i * IMAGE_CHANNELS + IMAGE_ALPHA] >= HALF_ALPHA;
    for (int i = 1; i < count; i++) {
        const int64_t area = INT64_C(1) << 2 * i; // of one of this level's pixels, in the first's
        preserve_coverage(level_of(pixels, size, i), (int)((solid + area / 2) / area));
    }
}
