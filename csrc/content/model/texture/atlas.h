// The texture atlas: every block texture, and its place in one large image. A sprite's cell is
// aligned to its own size, and the shader samples no deeper than the sprite's last mipmap, so
// neighbouring sprites never bleed into each other.
#pragma once

#include "content/model/texture/sprite.h"

enum { SPRITE_PLACEHOLDER = 0, NO_SPRITE = -1, ATLAS_SIZE_LIMIT = 8192 };

// At thumbnail detail, the largest sprites lose their first mipmap levels while the rest are still
// loading, so that a pack of large textures is never in memory whole.
typedef enum { DETAIL_FULL, DETAIL_THUMBNAIL } texture_detail_t;

typedef struct {
    ARRAY_OF(sprite_t) sprites;
    name_map_t by_name;
    pack_quota_t quota;   // of all the packs together
    image_cache_t sheets; // that sprites are made from, until the atlas is packed
    texture_detail_t detail;
    int side_limit;    // at thumbnail detail: the levels that are larger have been dropped
    int64_t kept_area; // in pixels, of each sprite's largest level that is left; or that is placed
    int size;
    int level_count;
    arena_t arena;
} atlas_t;

// Starts with the placeholder. Free it even if this fails.
bool atlas_start(atlas_t *atlas, const pack_stack_t *packs, texture_detail_t detail,
                 cr_error *error);
void atlas_free(atlas_t *atlas);

// Loads a sprite, unless it is loaded already. If the highest pack's file is broken, that is
// reported and the next pack's is tried. Gives NO_SPRITE if no pack has the name, and the
// placeholder if none has a valid file. False only if memory ran out.
bool atlas_add(atlas_t *atlas, const pack_stack_t *packs, const char *name, int *sprite,
               cr_error *error);

// Places the sprites, halving the largest until they all fit.
bool atlas_pack(atlas_t *atlas, pack_stack_t *packs, cr_error *error);

// Instead of that, for an atlas that grows: places the sprite that was added last, and moves no
// other. If there is no room, it is dropped, and `*sprite` becomes the placeholder.
bool atlas_place_last(atlas_t *atlas, int *sprite, cr_error *error);

// Converts UVs within a sprite to UVs within the atlas.
void atlas_coordinates(const atlas_t *atlas, int sprite, const float within[2], float result[2]);
