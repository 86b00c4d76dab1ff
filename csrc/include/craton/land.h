// Heights and biomes, read from a world's chunks or computed by its generator without building any.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// A rectangle of the world. Each pair is x and z. Arrays that go with an area are indexed [x][z].
typedef struct cr_area {
    int32_t min[2];
    int32_t size[2];
} cr_area;

typedef enum cr_height_kind {
    CR_HEIGHT_ANY,    // the highest block that is not air
    CR_HEIGHT_GROUND, // the same, ignoring plants, leaves, fluids and invisible blocks
} cr_height_kind;

// Where there is no such block, the height is one less than the world's lowest y.
cr_status cr_world_read_heights(cr_world *world, const cr_area *area, cr_height_kind kind,
                                int32_t *heights, cr_error *error);

// The first reads the biome at the highest visible block, and the second that of each cell of a
// box.
cr_status cr_world_read_surface_biome_ids(cr_world *world, const cr_area *area, cr_biome *biomes,
                                          cr_error *error);
cr_status cr_world_read_biome_ids(cr_world *world, const cr_box *box, cr_biome *biomes,
                                  cr_error *error);

// A biome's name, such as "minecraft:desert", or NULL if no biome has the id. The string lasts as
// long as the world.
cr_status cr_world_biome_name(cr_world *world, int32_t biome, const char **name, cr_error *error);

// All the generator's settings as JSON, which lasts as long as the world.
cr_status cr_world_settings(cr_world *world, const char **json, cr_error *error);

// Asks the generator about the points origin + stride * (i, k). The arrays are indexed [i][k], and
// any may be NULL.
typedef struct cr_survey {
    int32_t origin[2];
    int32_t size[2];
    int32_t stride;
    int32_t *heights; // of the ground or sea bed, without overhangs, caves, trees or buildings
    uint8_t *biomes;  // a generator's biomes have ids below 256
    float *temperature;
    float *humidity;
    float *continentalness;
    float *erosion;
} cr_survey;

cr_status cr_world_survey(cr_world *world, const cr_survey *survey, cr_error *error);

// Where the generator puts a structure.
typedef struct cr_site {
    const char *name; // lasts as long as the world
    int32_t x, y, z;  // the ground at its centre
    int32_t radius;   // of its square footprint
} cr_site;

// Finds the structures whose centres lie in the area. Fills up to `capacity` of them, and sets
// `*count` to how many there are.
cr_status cr_world_structures(cr_world *world, const cr_area *area, cr_site *structures,
                              int32_t capacity, int32_t *count, cr_error *error);

#pragma GCC visibility pop
