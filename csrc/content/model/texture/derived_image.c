#include "content/model/texture/derived_image.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { PALETTE_LIMIT = 65536 }; // colours

void image_cache_free(image_cache_t *cache) {
    for (int i = 0; i < cache->images.count; i++) image_free(&cache->images.items[i]);
    free(cache->images.items);
    map_free(&cache->by_file);
    *cache = (image_cache_t){0};
}

// The cache owns the image's pixels.
static bool read_cached(image_cache_t *cache, resource_t png, image_t *image, cr_error *error) {
    const uint64_t key = (uint64_t)png.level << 32 | (uint64_t)png.file;
    const int index = map_get(&cache->by_file, key);
    if (index != MAP_ABSENT) {
        *image = cache->images.items[index];
        return true;
    }
    if (!array_reserve(&cache->images, 1)) return fail_no_memory(error);
    if (!image_read(&png.pack->source, png.file, PICTURE_PIXEL_LIMIT, image, error)) return false;
    cache->images.items[cache->images.count++] = *image;
    if (!map_put(&cache->by_file, key, cache->images.count - 1)) return fail_no_memory(error);
    return true;
}

static size_t pixel_count(const image_t *image) {
    return (size_t)image->width * (size_t)image->height;
}

// Copies a rectangle of the size that `image` already has.
static bool copy_pixels(resource_t png, const image_t *whole, int left, int top, image_t *image,
                        cr_error *error) {
    assert(left + image->width <= whole->width && top + image->height <= whole->height);
    if (!source_charge(&png.pack->source, png.file, COST_PIXELS, (int64_t)pixel_count(image),
                       error))
        return false;
    image->pixels = allocated(calloc(pixel_count(image), IMAGE_CHANNELS), error);
    if (!image->pixels) return false;
    const size_t row_size = (size_t)image->width * IMAGE_CHANNELS;
    for (int y = 0; y < image->height; y++) {
        const size_t first = (size_t)(top + y) * (size_t)whole->width + (size_t)left;
        memcpy(image->pixels + (size_t)y * row_size, whole->pixels + first * IMAGE_CHANNELS,
               row_size);
    }
    return true;
}

static bool cut_region(const sprite_region_t *region, resource_t png, const image_t *whole,
                       image_t *image, cr_error *error) {
    const int sides[2] = {whole->width, whole->height};
    int corner[2];
    int size[2];
    for (int axis = 0; axis < 2; axis++) {
        const double scale = sides[axis] / region->divisors[axis];
        const double start = floor(region->corner[axis] * scale);
        const double length = floor(region->size[axis] * scale);
        const bool fits = length >= 1 && start + length <= sides[axis];
        if (!fits)
            return fail(
                error, CR_DAMAGED,
                "an atlas cuts a region from it that is empty, or lies outside its %d by %d pixels",
                whole->width, whole->height);
        corner[axis] = (int)start;
        size[axis] = (int)length;
    }
    *image = (image_t){.width = size[0], .height = size[1]};
    return copy_pixels(png, whole, corner[0], corner[1], image, error);
}

// A pixel whose colour is in the key takes the palette's colour from the same place. The two alphas
// are multiplied.
static bool swap_colours(const image_t *key, const image_t *palette, image_t *image) {
    map_t places = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < pixel_count(key); i++) {
        const uint8_t *colour = key->pixels + i * IMAGE_CHANNELS;
        if (colour[IMAGE_ALPHA])
            ok = map_put(&places, load_big_endian(colour, IMAGE_ALPHA), (int)i);
    }
    for (size_t i = 0; ok && i < pixel_count(image); i++) {
        uint8_t *pixel = image->pixels + i * IMAGE_CHANNELS;
        const int place = map_get(&places, load_big_endian(pixel, IMAGE_ALPHA));
        if (place == MAP_ABSENT) continue;
        const uint8_t *colour = palette->pixels + (size_t)place * IMAGE_CHANNELS;
        memcpy(pixel, colour, IMAGE_ALPHA);
        pixel[IMAGE_ALPHA] = (uint8_t)(pixel[IMAGE_ALPHA] * colour[IMAGE_ALPHA] / UINT8_MAX);
    }
    map_free(&places);
    return ok;
}

static void warn_of_atlas(const pack_stack_t *packs, const sprite_source_t *source,
                          const char *palette, const char *problem) {
    const pack_source_t *files = &packs->packs[source->level].source;
    findings_add(files->findings, FINDING_WARNING, source_path(files, source->file).text, 0,
                 "the palette '%s' is not applied: %s", palette, problem);
}

// Leaves `palette` without pixels if it cannot be used. False only if memory ran out.
static bool read_palette(const pack_stack_t *packs, const sprite_source_t *source, const char *name,
                         image_cache_t *cache, image_t *palette, cr_error *error) {
    *palette = (image_t){0};
    const resource_t png = pack_stack_find(packs, RESOURCE_TEXTURE, name);
    if (!png.pack) {
        warn_of_atlas(packs, source, name, "no pack has it");
        return true;
    }
    if (read_cached(cache, png, palette, error)) return true;
    return resource_reject(png, error);
}

// Without both of its palettes, the image keeps its own colours.
static bool recolour(const pack_stack_t *packs, const sprite_source_t *source, image_cache_t *cache,
                     image_t *image, cr_error *error) {
    image_t key;
    image_t palette;
    if (!read_palette(packs, source, source->palette_key, cache, &key, error)) return false;
    if (!read_palette(packs, source, source->palette, cache, &palette, error)) return false;
    if (!key.pixels || !palette.pixels) return true;
    if (pixel_count(&key) != pixel_count(&palette) || pixel_count(&key) > PALETTE_LIMIT) {
        warn_of_atlas(packs, source, source->palette,
                      "it needs as many pixels as its key, and at most 65536");
        return true;
    }
    if (!swap_colours(&key, &palette, image)) return fail_no_memory(error);
    return true;
}

bool derive_image(const pack_stack_t *packs, const sprite_source_t *source, resource_t png,
                  image_cache_t *cache, image_t *image, cr_error *error) {
    assert(source_derives_image(source));
    image_t whole;
    *image = (image_t){0};
    if (!read_cached(cache, png, &whole, error)) return false;
    if (source->kind == SOURCE_UNSTITCH)
        return cut_region(&source->region, png, &whole, image, error);
    *image = (image_t){.width = whole.width, .height = whole.height};
    if (!copy_pixels(png, &whole, 0, 0, image, error)) return false;
    return recolour(packs, source, cache, image, error);
}
