#include "content/model/tints.h"

#include <math.h>

enum { MAP_MAX = 255 }; // the last coordinate in a colour map of the standard size

// A colour map is indexed as in Minecraft: temperature falls from left to right, and downfall times
// temperature from top to bottom. A map of another size is scaled.
static uint32_t colour_at(const image_t *map, const climate_t *climate) {
    const double temperature = fmin(fmax(climate->temperature, 0), 1);
    const double downfall = fmin(fmax(climate->downfall, 0), 1) * temperature;
    const int x = (int)((1 - temperature) * MAP_MAX) * map->width / (MAP_MAX + 1);
    const int y = (int)((1 - downfall) * MAP_MAX) * map->height / (MAP_MAX + 1);
    return (uint32_t)load_big_endian(&map->pixels[(y * map->width + x) * IMAGE_CHANNELS],
                                     IMAGE_ALPHA);
}

// Reads the highest pack's valid colour map. If there is none, `map` is left without pixels.
static bool read_colour_map(const pack_stack_t *packs, tint_kind_t kind, image_t *map, int *level,
                            cr_error *error) {
    const path_t name = path_format("minecraft:colormap/%s", TINT_NAMES[kind]);
    FOR_EACH_RESOURCE(png, packs, RESOURCE_TEXTURE, name.text) {
        *level = png.level;
        if (image_read(&png.pack->source, png.file, PICTURE_PIXEL_LIMIT, map, error)) return true;
        if (!resource_reject(png, error)) return false;
    }
    return true;
}

// A biome's own fixed colour wins over the colour map.
static uint32_t choose_colour(const climate_t *climate, tint_kind_t kind, const image_t *map) {
    const tint_t own = climate->colours[kind];
    if (tint_kind(own) == TINT_FIXED) return (uint32_t)own;
    return map->pixels ? colour_at(map, climate) : NO_TINT;
}

bool tints_load(models_t *models, const registry_t *registry, const pack_stack_t *packs,
                cr_error *error) {
    for (tint_kind_t kind = TINT_GRASS; kind < TINT_KINDS; kind++) {
        image_t map = {0};
        if (kind != TINT_WATER) { // water has no colour map
            if (!read_colour_map(packs, kind, &map, &models->colour_map_levels[kind], error))
                return false;
        }
        for (int biome = 0; biome < CLIMATE_LIMIT; biome++)
            models->biome_colours[kind][biome] =
                choose_colour(&registry->climates[biome], kind, &map);
        image_free(&map);
    }
    return true;
}

// Textures that take a biome tint are normally grey. One that is already coloured would turn out
// too dark, so it is left untinted, unless its pack or a higher one also supplies the colour map.
tint_t tint_for_image(const models_t *models, const sprite_t *texture, tint_t tint) {
    const tint_kind_t kind = tint_kind(tint);
    const bool is_coloured = kind != TINT_FIXED && texture->is_colourful &&
                             texture->pack_level > models->colour_map_levels[kind];
    return is_coloured || texture->refuses_tint ? NO_TINT : tint;
}

tint_t tint_for(const models_t *models, int sprite, tint_t tint) {
    return tint_for_image(models, &models->atlas.sprites.items[sprite], tint);
}

uint32_t tint_colour(const models_t *models, tint_t tint) {
    const tint_kind_t kind = tint_kind(tint);
    return kind == TINT_FIXED ? (uint32_t)tint : models->biome_colours[kind][BIOME_DEFAULT];
}

uint32_t unpack_tint(uint16_t tint) {
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++)
        rgb = rgb << 8 | (uint32_t)lroundf(tint_channel(tint, channel) * UINT8_MAX);
    return rgb;
}
