#include "model/atlas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { SMALLEST_CELL = 1 << (ATLAS_LEVELS - 1), SIZE_LIMIT = 8192, ALPHA = 3 };

// A tall image with a .mcmeta beside it is an animation, of which the first frame is drawn.
static void keep_first_frame(image_t *image, const char *path) {
    if (image->height > image->width && path_kind(path_format("%s.mcmeta", path).text) == PATH_FILE)
        image->height = image->width;
}

static layer_t layer_of(const image_t *image) {
    layer_t layer = LAYER_SOLID;
    for (int i = 0; i < image->width * image->height; i++) {
        const uint8_t alpha = image->pixels[i * IMAGE_CHANNELS + ALPHA];
        if (alpha == 0) layer = LAYER_CUTOUT;
        else if (alpha < UINT8_MAX) return LAYER_TRANSLUCENT;
    }
    return layer;
}

bool atlas_add(atlas_t *atlas, const pack_stack_t *packs, const char *name, int *sprite,
               cr_error *error) {
    *sprite = name_map_get(&atlas->by_name, text_of(name));
    if (*sprite != MAP_ABSENT) return true;
    path_t path;
    sprite_t added = {.size = SMALLEST_CELL};
    if (!array_reserve(&atlas->sprites, 1)) return fail_no_memory(error);
    if (!pack_stack_find(packs, "textures", name, "png", &path, error) ||
        !image_read(path.text, &added.image, error))
        return false;
    keep_first_frame(&added.image, path.text);
    added.layer = layer_of(&added.image);
    while (added.size < max_int(added.image.width, added.image.height)) added.size *= 2;
    *sprite = atlas->sprites.count++;
    atlas->sprites.items[*sprite] = added;
    return name_map_put(&atlas->by_name, text_of(name), *sprite) || fail_no_memory(error);
}

static int even_bits(int64_t value) {
    int packed = 0;
    for (int bit = 0; value >> 2 * bit; bit++) packed |= (int)(value >> 2 * bit & 1) << bit;
    return packed;
}

// Largest first along a Z-order curve, squares of falling powers of two leave no gaps.
static bool place_sprites(atlas_t *atlas, cr_error *error) {
    int64_t area = 0;
    int placed = 0;
    for (int size = SIZE_LIMIT; size >= SMALLEST_CELL; size /= 2) {
        for (int i = 0; i < atlas->sprites.count; i++) {
            sprite_t *sprite = &atlas->sprites.items[i];
            if (sprite->size != size) continue;
            sprite->x = even_bits(area);
            sprite->y = even_bits(area >> 1);
            area += (int64_t)size * size;
            placed++;
        }
    }
    if (placed < atlas->sprites.count || area > (int64_t)SIZE_LIMIT * SIZE_LIMIT)
        return fail(error, CR_UNSUPPORTED, "the packs' textures do not fit in %d by %d pixels",
                    SIZE_LIMIT, SIZE_LIMIT);
    atlas->size = SMALLEST_CELL;
    while ((int64_t)atlas->size * atlas->size < area) atlas->size *= 2;
    return true;
}

static uint8_t *pixel_at(uint8_t *pixels, int width, int x, int y) {
    return pixels + ((size_t)y * (size_t)width + (size_t)x) * IMAGE_CHANNELS;
}

static void draw_sprite(atlas_t *atlas, const sprite_t *sprite) {
    const image_t *image = &sprite->image;
    for (int y = 0; y < sprite->size; y++)
        for (int x = 0; x < sprite->size; x++)
            memcpy(pixel_at(atlas->levels[0], atlas->size, sprite->x + x, sprite->y + y),
                   pixel_at(image->pixels, image->width, x * image->width / sprite->size,
                            y * image->height / sprite->size),
                   IMAGE_CHANNELS);
}

// Colours are weighted by alpha, so that the hidden colour of a hole does not darken its edge.
static void average_four(uint8_t *larger, int width, int x, int y, uint8_t *result) {
    int sums[IMAGE_CHANNELS] = {0};
    for (int i = 0; i < 4; i++) {
        const uint8_t *pixel = pixel_at(larger, width, 2 * x + (i & 1), 2 * y + (i >> 1));
        for (int channel = 0; channel < ALPHA; channel++)
            sums[channel] += pixel[channel] * pixel[ALPHA];
        sums[ALPHA] += pixel[ALPHA];
    }
    for (int channel = 0; channel < ALPHA; channel++)
        result[channel] = (uint8_t)((sums[channel] + sums[ALPHA] / 2) / max_int(sums[ALPHA], 1));
    result[ALPHA] = (uint8_t)((sums[ALPHA] + 2) / 4);
}

bool atlas_pack(atlas_t *atlas, cr_error *error) {
    if (!place_sprites(atlas, error)) return false;
    for (int level = 0; level < ATLAS_LEVELS; level++) {
        const size_t size = (size_t)atlas->size >> level;
        atlas->levels[level] = allocated(calloc(size * size, IMAGE_CHANNELS), error);
        if (!atlas->levels[level]) return false;
    }
    for (int i = 0; i < atlas->sprites.count; i++) {
        draw_sprite(atlas, &atlas->sprites.items[i]);
        image_free(&atlas->sprites.items[i].image);
    }
    for (int level = 1; level < ATLAS_LEVELS; level++) {
        const int size = atlas->size >> level;
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
                average_four(atlas->levels[level - 1], size * 2, x, y,
                             pixel_at(atlas->levels[level], size, x, y));
    }
    return true;
}

// Kept a sliver inside the cell, so that rounding at a quad's edge cannot pick the next sprite.
void atlas_coordinates(const atlas_t *atlas, int sprite, const float within[2], float result[2]) {
    const sprite_t *cell = &atlas->sprites.items[sprite];
    const float size = (float)cell->size;
    const float inset = fmaxf(size / 1024, (float)atlas->size / UINT16_MAX);
    for (int i = 0; i < 2; i++)
        result[i] = ((float)(i ? cell->y : cell->x) + inset + within[i] * (size - 2 * inset)) /
                    (float)atlas->size;
}

void atlas_free(atlas_t *atlas) {
    for (int i = 0; i < atlas->sprites.count; i++) image_free(&atlas->sprites.items[i].image);
    for (int level = 0; level < ATLAS_LEVELS; level++) free(atlas->levels[level]);
    free(atlas->sprites.items);
    name_map_free(&atlas->by_name);
}
