#include "content/model/texture/sprite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { COLOURFUL_CHROMA = 40 }; // the mean gap between a pixel's highest and lowest channel

enum { STRAY_ALPHA = 10 }; // what an eraser leaves behind is no reason to blend a whole sprite

static void judge_pixels(sprite_t *sprite, const image_t *image) {
    int64_t chroma = 0;
    int64_t shown = 0;
    const uint8_t *end =
        image->pixels + (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
    for (const uint8_t *pixel = image->pixels; pixel < end; pixel += IMAGE_CHANNELS) {
        const int alpha = pixel[IMAGE_ALPHA];
        const layer_t layer = alpha >= UINT8_MAX - STRAY_ALPHA ? LAYER_SOLID
                              : alpha > STRAY_ALPHA            ? LAYER_TRANSLUCENT
                                                               : LAYER_CUTOUT;
        if (layer > sprite->layer) sprite->layer = layer;
        if (alpha == 0) continue;
        shown++;
        chroma += max_int(pixel[0], max_int(pixel[1], pixel[2])) -
                  min_int(pixel[0], min_int(pixel[1], pixel[2]));
    }
    sprite->is_colourful = chroma > shown * COLOURFUL_CHROMA;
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

static size_t chain_bytes(chain_size_t size) { return chain_offset(size, chain_level_count(size)); }

static bool build_frames(sprite_t *sprite, const image_t *image, budget_t *budget,
                         cr_error *error) {
    const animation_t *animation = &sprite->animation;
    sprite->size =
        (chain_size_t){cell_side(animation->frame_width), cell_side(animation->frame_height)};
    const int64_t pixels =
        (int64_t)sprite->size.width * sprite->size.height * animation->frame_count;
    if (!budget_spend(budget, COST_PIXELS, pixels, error)) return false;
    const size_t stride = chain_bytes(sprite->size);
    sprite->frames = allocated(malloc(stride * (size_t)animation->frame_count), error);
    for (int frame = 0; sprite->frames && frame < animation->frame_count; frame++) {
        uint8_t *chain = sprite->frames + stride * (size_t)frame;
        copy_frame(sprite, image, frame, chain);
        chain_fill(chain, sprite->size, sprite->layer == LAYER_CUTOUT);
    }
    return sprite->frames != NULL;
}

// What another game would have said in its code, and a converter says here, to change no pixel.
static void read_own_section(sprite_t *sprite, const json_file_t *file, image_t *image) {
    const json_object *own = json_any(file->root, "craton");
    sprite->refuses_tint = !json_flag(own, "tinted", true);
    const double opacity = fmin(fmax(json_expect_number(file, own, "opacity", 1), 0), 1);
    const bool blends = json_flag(own, "translucent", true);
    const size_t size = (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
    for (size_t i = IMAGE_ALPHA; own && i < size; i += IMAGE_CHANNELS) {
        const uint8_t alpha = (uint8_t)lround(image->pixels[i] * opacity);
        image->pixels[i] = blends ? alpha : alpha > UINT8_MAX / 2 ? UINT8_MAX : 0;
    }
}

static bool read_mcmeta(sprite_t *sprite, resource_t mcmeta, image_t *image, arena_t *arena,
                        cr_error *error) {
    json_file_t file;
    const bool ok = json_open(&file, &mcmeta.pack->source, mcmeta.file, error) &&
                    animation_read(&file, image, arena, &sprite->animation, error);
    read_own_section(sprite, &file, image);
    json_close(&file);
    return ok;
}

// A lower pack's .mcmeta describes another image. If this one's is broken, its first frame shows.
static bool find_mcmeta(sprite_t *sprite, const pack_stack_t *packs, image_t *image, arena_t *arena,
                        cr_error *error) {
    const resource_t mcmeta = pack_stack_find(packs, RESOURCE_ANIMATION, sprite->name);
    sprite->animation = animation_still(image);
    if (!mcmeta.pack || mcmeta.level < sprite->pack_level ||
        read_mcmeta(sprite, mcmeta, image, arena, error))
        return true;
    sprite->animation.frame_height = min_int(image->width, image->height);
    return resource_reject(mcmeta, error);
}

bool sprite_load(sprite_t *sprite, const pack_stack_t *packs, resource_t png, const char *name,
                 budget_t *budget, arena_t *arena, cr_error *error) {
    *sprite = (sprite_t){.name = allocated(arena_string(arena, text_of(name)), error),
                         .pack_level = png.level};
    image_t image;
    if (!sprite->name || !image_read(&png.pack->source, png.file, IMAGE_PIXEL_LIMIT, &image, error))
        return false;
    const bool has_frames = find_mcmeta(sprite, packs, &image, arena, error);
    judge_pixels(sprite, &image);
    const bool ok = has_frames && build_frames(sprite, &image, budget, error);
    image_free(&image);
    return ok;
}

// A cut-out's holes are not blended, since they would only flip halfway.
void sprite_draw(const sprite_t *sprite, moment_t moment, uint8_t *chain) {
    const size_t stride = chain_bytes(sprite->size);
    const size_t start = chain_offset(sprite->size, sprite->first_level);
    const uint8_t *next = sprite->frames + stride * (size_t)moment.next_frame + start;
    memcpy(chain, sprite->frames + stride * (size_t)moment.frame + start, stride - start);
    for (size_t i = 0; moment.blend > 0 && i < stride - start; i++) {
        if (i % IMAGE_CHANNELS == IMAGE_ALPHA && sprite->layer == LAYER_CUTOUT) continue;
        chain[i] = (uint8_t)((chain[i] * (BLEND_UNITS - moment.blend) + next[i] * moment.blend) /
                             BLEND_UNITS);
    }
}
