// Finds a chunk's roof, such as the Nether's, and the floor that a map should show beneath it.
#pragma once

#include "bulk/parallel_read.h"

typedef struct {
    const registry_t *registry;
    state_t bedrock;
    bool is_declared; // the dimension's type has a ceiling, so a roof need not be of bedrock
} roof_search_t;

// Both are indexed by z * 16 + x.
typedef struct {
    int16_t ys[PLANE_CELLS];    // of a visible block, whose section is unpacked; or NO_TOP
    bool is_solid[PLANE_CELLS]; // the column has no opening, and its y is just under the roof
} floors_t;

// False if the chunk has no roof. In a scan, it unpacks the sections that it reaches.
bool find_floors_under_roof(const roof_search_t *search, const read_chunk_t *chunk,
                            floors_t *floors);
