// The sources in packs' atlases/*.json, which name sprites and say what each is made from. A source
// replaces or removes those before it, and a pack's sources follow those of the packs below it.
//
// Minecraft runs every source to list an atlas's sprites. Craton needs only the sprites that models
// name, so it searches the sources backwards for one name at a time.
#pragma once

#include "content/pack/pack.h"

typedef enum {
    SOURCE_SINGLE,
    SOURCE_DIRECTORY,
    SOURCE_FILTER,
    SOURCE_UNSTITCH, // one region of it
    SOURCE_PALETTED, // one texture of it, in one palette
} sprite_source_kind_t;

// A rectangle in an image whose width and height count as the divisors.
typedef struct {
    double corner[2], size[2], divisors[2];
} sprite_region_t;

typedef struct {
    sprite_source_kind_t kind;
    int level, file;     // of the atlas file
    int previous;        // the last source before it that makes the same sprite, or MAP_ABSENT
    const char *texture; // the resource name that the sprite is made from
    union {
        struct {
            const char *folder, *prefix;
        };
        struct {
            const char *palette_key, *palette;
        };
        sprite_region_t region;
        filter_t *filter;
    };
} sprite_source_t;

// The sources of one atlas. All zeros is empty.
typedef struct {
    ARRAY_OF(sprite_source_t) list;
    name_map_t by_sprite;   // the last source that makes each sprite
    ARRAY_OF(int) patterns; // the directories and filters, which name no sprite
    int filter_count;
    arena_t arena;
} atlas_sources_t;

// Appends the sources of a pack's file, such as "atlases/blocks.json", if it has one. A broken
// source is reported and left out. False only if memory ran out.
bool atlas_sources_read(atlas_sources_t *sources, const pack_t *pack, int level, const char *path,
                        cr_error *error);
void atlas_sources_free(atlas_sources_t *sources);

typedef bool texture_test_t(const void *context, const char *texture);

// Finds the last source that makes a sprite from a texture that `exists`, and names that texture.
// NULL if there is none, or a later filter removes the sprite.
const sprite_source_t *atlas_sources_find(const atlas_sources_t *sources, const char *sprite,
                                          texture_test_t *exists, const void *context,
                                          resource_name_t *texture);
