#include "content/model/tints.h"

#include <math.h>

enum { LAST_STEP = 255 };

static uint32_t colour_at(const image_t *map, const climate_t *climate) {
    const double temperature = fmin(fmax(climate->temperature, 0), 1);
    const double downfall = fmin(fmax(climate->downfall, 0), 1) * temperature;
    const int x = (int)((1 - temperature) * LAST_STEP) * map->width / (LAST_STEP + 1);
    const int y = (int)((1 - downfall) * LAST_STEP) * map->height / (LAST_STEP + 1);
    return (uint32_t)load_big_endian(&map->pixels[(y * map->width + x) * IMAGE_CHANNELS],
                                     IMAGE_ALPHA);
}

static bool read_map(const pack_stack_t *packs, tint_kind_t kind, image_t *map, int *level,
                     cr_error *error) {
    const path_t name = path_format("minecraft:colormap/%s", TINT_NAMES[kind]);
    FOR_EACH_RESOURCE(png, packs, RESOURCE_TEXTURE, name.text) {
        *level = png.level;
        if (image_read(&png.pack->source, png.file, IMAGE_PIXEL_LIMIT, map, error)) return true;
        if (!resource_reject(png, error)) return false;
    }
    return true;
}

bool tints_load(models_t *models, const registry_t *registry, const pack_stack_t *packs,
                cr_error *error) {
    for (tint_kind_t kind = TINT_GRASS; kind < TINT_KINDS; kind++) {
        image_t map = {0};
        if (kind != TINT_WATER &&
            !read_map(packs, kind, &map, &models->colour_map_levels[kind], error))
            return false;
        for (int biome = 0; biome < CLIMATE_LIMIT; biome++) {
            const climate_t *climate = &registry->climates[biome];
            const tint_t fixed = climate->colours[kind];
            models->biome_colours[kind][biome] = tint_kind(fixed) == TINT_FIXED ? (uint32_t)fixed
                                                 : map.pixels ? colour_at(&map, climate)
                                                              : NO_TINT;
        }
        image_free(&map);
    }
    return true;
}

// A texture that has its colour already is not given it twice, unless its pack brought a colour map
// to go with it.
tint_t tint_for(const models_t *models, int sprite, tint_t tint) {
    const sprite_t *texture = &models->atlas.sprites.items[sprite];
    const tint_kind_t kind = tint_kind(tint);
    const bool is_coloured = kind != TINT_FIXED && texture->is_colourful &&
                             texture->pack_level > models->colour_map_levels[kind];
    return is_coloured || texture->refuses_tint ? NO_TINT : tint;
}

uint32_t tint_colour(const models_t *models, tint_t tint) {
    const tint_kind_t kind = tint_kind(tint);
    return kind == TINT_FIXED ? (uint32_t)tint : models->biome_colours[kind][BIOME_DEFAULT];
}
