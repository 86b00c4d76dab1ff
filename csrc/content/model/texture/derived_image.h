// The images that an atlas source makes from a texture: a region of it, or a recoloured copy.
#pragma once

#include "content/pack/image.h"
#include "content/pack/stack.h"

// Many sprites are made from one texture, so each is decoded once. All zeros is empty.
typedef struct {
    ARRAY_OF(image_t) images;
    map_t by_file;
} image_cache_t;

void image_cache_free(image_cache_t *cache);

static inline bool source_derives_image(const sprite_source_t *source) {
    return source && (source->kind == SOURCE_UNSTITCH || source->kind == SOURCE_PALETTED);
}

// `png` is a file of the source's texture. The caller frees `image->pixels` with free,
// even if this fails.
bool derive_image(const pack_stack_t *packs, const sprite_source_t *source, resource_t png,
                  image_cache_t *cache, image_t *image, cr_error *error);
