#include "content/model/texture/sprite.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { COLOURFUL_CHROMA = 40 }; // the mean gap between a pixel's highest and lowest channel

// Alpha this close to 0 or 255 is an editing artefact, and no reason to blend the whole sprite.
enum { STRAY_ALPHA = 10 };

static layer_t layer_for_alpha(int alpha) {
    if (alpha >= UINT8_MAX - STRAY_ALPHA) return LAYER_SOLID;
    return alpha > STRAY_ALPHA ? LAYER_TRANSLUCENT : LAYER_CUTOUT;
}

static void classify_pixels(sprite_t *sprite, const image_t *image) {
    int64_t chroma = 0;
    int64_t visible_count = 0;
    const uint8_t *end =
        image->pixels + (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
    for (const uint8_t *pixel = image->pixels; pixel < end; pixel += IMAGE_CHANNELS) {
        const int alpha = pixel[IMAGE_ALPHA];
        const layer_t layer = layer_for_alpha(alpha);
        if (layer > sprite->layer) sprite->layer = layer;
        if (alpha == 0) continue;
        visible_count++;
        chroma += max_int(pixel[0], max_int(pixel[1], pixel[2])) -
                  min_int(pixel[0], min_int(pixel[1], pixel[2]));
    }
    sprite->is_colourful = chroma > visible_count * COLOURFUL_CHROMA;
}

static int cell_side(int side) {
    int result = SMALLEST_CELL;
    while (result < side) result *= 2;
    return result;
}

// The padding repeats the frame's last row and column.
static void copy_frame(const sprite_t *sprite, const image_t *image, int frame, uint8_t *cell) {
    const animation_t *animation = &sprite->animation;
    const int columns = image->width / animation->frame_width;
    const int left = frame % columns * animation->frame_width;
    const int top = frame / columns * animation->frame_height;
    for (int y = 0; y < sprite->size.height; y++) {
        const size_t row = (size_t)top + (size_t)min_int(y, animation->frame_height - 1);
        memcpy(cell, image->pixels + (row * (size_t)image->width + (size_t)left) * IMAGE_CHANNELS,
               (size_t)animation->frame_width * IMAGE_CHANNELS);
        cell += (size_t)animation->frame_width * IMAGE_CHANNELS;
        for (int x = animation->frame_width; x < sprite->size.width; x++, cell += IMAGE_CHANNELS)
            memcpy(cell, cell - IMAGE_CHANNELS, IMAGE_CHANNELS);
    }
}

// Of one frame, from this level on.
static size_t chain_bytes(const sprite_t *sprite, int level) {
    const mip_size_t size = {sprite->size.width >> level, sprite->size.height >> level};
    return mip_offset(size, mip_level_count(size));
}

static bool build_frames(sprite_t *sprite, const image_t *image, pack_quota_t *quota,
                         cr_error *error) {
    const animation_t *animation = &sprite->animation;
    sprite->size =
        (mip_size_t){cell_side(animation->frame_width), cell_side(animation->frame_height)};
    const int64_t pixels =
        (int64_t)sprite->size.width * sprite->size.height * animation->frame_count;
    if (!quota_charge(quota, COST_PIXELS, pixels, error)) return false;
    const size_t stride = chain_bytes(sprite, 0);
    sprite->frames = allocated(malloc(stride * (size_t)animation->frame_count), error);
    if (!sprite->frames) return false;
    for (int frame = 0; frame < animation->frame_count; frame++) {
        uint8_t *chain = sprite->frames + stride * (size_t)frame;
        copy_frame(sprite, image, frame, chain);
        mip_generate(chain, sprite->size, sprite->layer == LAYER_CUTOUT);
    }
    return true;
}

// The "craton" section of a .mcmeta holds what other games set in code. It lets the converter keep
// a texture's pixels unchanged.
static void read_craton_section(sprite_t *sprite, const json_file_t *file, image_t *image) {
    const json_object *section = json_any(file->root, "craton");
    sprite->refuses_tint = !json_flag(section, "tinted", true);
    const double opacity = fmin(fmax(json_expect_number(file, section, "opacity", 1), 0), 1);
    const bool blends = json_flag(section, "translucent", true);
    const size_t size = (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
    for (size_t i = IMAGE_ALPHA; section && i < size; i += IMAGE_CHANNELS) {
        const uint8_t alpha = (uint8_t)lround(image->pixels[i] * opacity);
        const uint8_t thresholded = alpha > UINT8_MAX / 2 ? UINT8_MAX : 0;
        image->pixels[i] = blends ? alpha : thresholded;
    }
}

static bool read_mcmeta(sprite_t *sprite, resource_t mcmeta, image_t *image, arena_t *arena,
                        cr_error *error) {
    json_file_t file;
    bool ok = json_open(&file, &mcmeta.pack->source, mcmeta.file, error);
    if (ok) ok = animation_read(&file, image, arena, &sprite->animation, error);
    read_craton_section(sprite, &file, image);
    json_close(&file);
    return ok;
}

// A .mcmeta from a lower pack describes another image, and is ignored. If the .mcmeta is broken,
// the image's first frame is shown.
static bool apply_mcmeta(sprite_t *sprite, const pack_stack_t *packs, image_t *image,
                         arena_t *arena, cr_error *error) {
    const resource_t mcmeta = pack_stack_find(packs, RESOURCE_ANIMATION, sprite->name);
    sprite->animation = animation_still(image);
    if (!mcmeta.pack || mcmeta.level < sprite->pack_level) return true;
    if (read_mcmeta(sprite, mcmeta, image, arena, error)) return true;
    sprite->animation.frame_height = min_int(image->width, image->height);
    return resource_reject(mcmeta, error);
}

bool sprite_load(sprite_t *sprite, const pack_stack_t *packs, resource_t png, const char *name,
                 pack_quota_t *quota, arena_t *arena, cr_error *error) {
    *sprite = (sprite_t){.name = allocated(arena_string(arena, text_of(name)), error),
                         .pack_level = png.level};
    image_t image;
    if (!sprite->name) return false;
    if (!image_read(&png.pack->source, png.file, PICTURE_PIXEL_LIMIT, &image, error)) return false;
    bool ok = apply_mcmeta(sprite, packs, &image, arena, error);
    if (ok) {
        classify_pixels(sprite, &image);
        ok = build_frames(sprite, &image, quota, error);
    }
    image_free(&image);
    return ok;
}

bool sprite_derive(sprite_t *sprite, const pack_stack_t *packs, const sprite_source_t *source,
                   resource_t png, pack_quota_t *quota, image_cache_t *cache, cr_error *error) {
    *sprite = (sprite_t){.pack_level = png.level};
    image_t image;
    bool ok = derive_image(packs, source, png, cache, &image, error);
    if (ok) {
        sprite->animation = animation_still(&image);
        classify_pixels(sprite, &image);
        ok = build_frames(sprite, &image, quota, error);
    }
    free(image.pixels);
    return ok;
}

const uint8_t *sprite_level(const sprite_t *sprite, int frame, int level) {
    assert(frame < sprite->animation.frame_count && level >= sprite->dropped_levels);
    const size_t stride = chain_bytes(sprite, sprite->dropped_levels);
    const uint8_t *end = sprite->frames + stride * (size_t)(frame + 1);
    return end - chain_bytes(sprite, level);
}

int sprite_level_within(const sprite_t *sprite, int side) {
    const int longer_side = max_int(sprite->size.width, sprite->size.height);
    const int last = mip_level_count(sprite->size) - 1;
    int level = 0;
    while (longer_side >> level > side && level < last) level++;
    return level;
}

bool sprite_drop_levels(sprite_t *sprite, int level, cr_error *error) {
    if (level <= sprite->dropped_levels) return true;
    const size_t stride = chain_bytes(sprite, level);
    uint8_t *frames = allocated(malloc(stride * (size_t)sprite->animation.frame_count), error);
    if (!frames) return false;
    for (int frame = 0; frame < sprite->animation.frame_count; frame++)
        memcpy(frames + stride * (size_t)frame, sprite_level(sprite, frame, level), stride);
    free(sprite->frames);
    sprite->frames = frames;
    sprite->dropped_levels = level;
    return true;
}

void sprite_copy_first_frame(const sprite_t *sprite, uint8_t *pixels) {
    const uint8_t *padded = sprite_level(sprite, 0, 0);
    const size_t row = (size_t)sprite->animation.frame_width * IMAGE_CHANNELS;
    const size_t padded_row = (size_t)sprite->size.width * IMAGE_CHANNELS;
    for (size_t y = 0; y < (size_t)sprite->animation.frame_height; y++)
        memcpy(&pixels[y * row], &padded[y * padded_row], row);
}

// A cut-out's alpha is not interpolated, since it would only flip halfway between frames.
void sprite_draw(const sprite_t *sprite, frame_blend_t moment, uint8_t *chain) {
    const size_t size = chain_bytes(sprite, sprite->first_level);
    const uint8_t *next = sprite_level(sprite, moment.next_frame, sprite->first_level);
    memcpy(chain, sprite_level(sprite, moment.frame, sprite->first_level), size);
    for (size_t i = 0; moment.blend > 0 && i < size; i++) {
        if (i % IMAGE_CHANNELS == IMAGE_ALPHA && sprite->layer == LAYER_CUTOUT) continue;
        chain[i] = (uint8_t)((chain[i] * (BLEND_UNITS - moment.blend) + next[i] * moment.blend) /
                             BLEND_UNITS);
    }
}
