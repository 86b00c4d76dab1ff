// Heights and biomes: of a world's chunks, and, with none built, of its generator.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// Along x, and then z. Arrays that go with an area are indexed [x][z].
typedef struct cr_area {
    int32_t min[2];
    int32_t size[2];
} cr_area;

typedef enum cr_height_kind {
    CR_HEIGHT_ANY,    // the highest block that is no kind of air
    CR_HEIGHT_GROUND, // nor a plant, leaves or a fluid
} cr_height_kind;

// One less than the world's lowest y where there is no such block.
cr_status cr_world_read_heights(cr_world *world, const cr_area *area, cr_height_kind kind,
                                int32_t *heights, cr_error *error);

// The biomes at the highest block that can be seen, and those of each cell of a box.
cr_status cr_world_read_surface_biome_ids(cr_world *world, const cr_area *area, cr_biome *biomes,
                                          cr_error *error);
cr_status cr_world_read_biome_ids(cr_world *world, const cr_box *box, cr_biome *biomes,
                                  cr_error *error);

// Such as "minecraft:desert", or NULL past the last. It lasts as long as the world.
cr_status cr_world_biome_name(cr_world *world, int32_t biome, const char **name, cr_error *error);

// All the generator's settings as JSON, which lasts as long as the world.
cr_status cr_world_settings(cr_world *world, const char **json, cr_error *error);

// The points origin + stride * (i, k), and arrays indexed [i][k], of which any may be NULL.
typedef struct cr_survey {
    int32_t origin[2];
    int32_t size[2];
    int32_t stride;
    int32_t
        *heights; // of the ground or the sea bed, before overhangs, caves and all that stands on it
    uint8_t *biomes; // a generator's biomes have ids below 256
    float *temperature;
    float *humidity;
    float *continentalness;
    float *erosion;
} cr_survey;

cr_status cr_world_survey(cr_world *world, const cr_survey *survey, cr_error *error);

typedef struct cr_site {
    const char *name; // which lasts as long as the world
    int32_t x, y, z;  // the ground at its middle
    int32_t radius;   // of its square footprint
} cr_site;

// Fills up to `capacity` of those whose middles lie in the area, and sets `*count` to their number.
cr_status cr_world_structures(cr_world *world, const cr_area *area, cr_site *structures,
                              int32_t capacity, int32_t *count, cr_error *error);

#pragma GCC visibility pop
