// One texture, ready for the atlas: each frame padded to powers of two, and mipmapped.
#pragma once

#include "content/model/geometry.h"
#include "content/model/texture/animation.h"
#include "content/model/texture/derived_image.h"
#include "content/model/texture/mipmaps.h"

enum { SMALLEST_CELL = 16 };

typedef struct {
    const char *name;
    int pack_level;
    layer_t layer;     // chosen from its alpha values
    bool is_colourful; // so it was not drawn in grey to take a tint
    bool refuses_tint; // its .mcmeta says so
    animation_t animation;
    mip_size_t size;
    uint8_t *frames;    // a chain of mipmaps for each
    int dropped_levels; // how many are missing from the start of each chain

    // Its place in the atlas.
    int first_level; // of the chain; above 0 if it was shrunk to fit
    int x, y;
} sprite_t;

// Charges `quota` for its padded pixels. Small data goes in the arena; the caller frees `frames`.
bool sprite_load(sprite_t *sprite, const pack_stack_t *packs, resource_t png, const char *name,
                 pack_quota_t *quota, arena_t *arena, cr_error *error);

// The same for an image that an atlas source makes from the PNG. It is never animated.
bool sprite_derive(sprite_t *sprite, const pack_stack_t *packs, const sprite_source_t *source,
                   resource_t png, pack_quota_t *quota, image_cache_t *cache, cr_error *error);

static inline mip_size_t sprite_cell(const sprite_t *sprite) {
    return (mip_size_t){sprite->size.width >> sprite->first_level,
                        sprite->size.height >> sprite->first_level};
}

// The pixels of one mipmap level, which the frame's smaller levels follow.
const uint8_t *sprite_level(const sprite_t *sprite, int frame, int level);

// The first level with no side over `side`, or else the last level.
int sprite_level_within(const sprite_t *sprite, int side);

// Frees the levels before this one. False if memory ran out.
bool sprite_drop_levels(sprite_t *sprite, int level, cr_error *error);

// Writes it without padding, at its full size. No level may have been dropped.
void sprite_copy_first_frame(const sprite_t *sprite, uint8_t *pixels);

// Writes one moment of the animation, as a mipmap chain of the atlas cell's size.
void sprite_draw(const sprite_t *sprite, frame_blend_t moment, uint8_t *chain);
