// Chooses where structures stand. The world is divided into square regions. Each has one candidate
// site, well inside its edges, so two structures never overlap.
#pragma once

#include "gen/terrain/heightmap.h"

enum { TALLEST_STRUCTURE = 40 };

typedef struct {
    const structure_def_t *def; // NULL if there is none
    int32_t x, z;               // of its middle
    int radius;                 // of its square footprint
    span_t ground;              // the lowest and highest ground in the footprint
    int middle_ground;
    uint64_t seed;
} building_site_t;

// The region's structure, if its site is dry, level and in a biome that has one.
building_site_t structure_in_region(const generator_t *generator, int32_t region_x,
                                    int32_t region_z);

// The region of a chunk's x or z.
int32_t structure_region(const generator_t *generator, int32_t chunk);

// The structure that touches the heightmap's middle chunk, or that touches a tree which reaches
// into it.
building_site_t structure_near(const heightmap_t *heightmap);

static inline bool cell_is_within(const building_site_t *site, int32_t x, int32_t z, int margin) {
    return site->def && x >= site->x - site->radius - margin &&
           x <= site->x + site->radius + margin && z >= site->z - site->radius - margin &&
           z <= site->z + site->radius + margin;
}
