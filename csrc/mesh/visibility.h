// Which faces of a section can see each other through it, for the renderer's cave culling.
#pragma once

#include "chunk/coordinates.h"

typedef struct {
    // For each face, a bit for each other face that cells which are not opaque join it to.
    uint8_t exits[FACE_COUNT];
    // A pack has given an opaque block a model with gaps, so sight passes into the rock itself.
    bool leaks;
} visibility_graph_t;

static inline void visibility_join(visibility_graph_t *visibility, int face, int others) {
    for (int other = 0; other < FACE_COUNT; other++) {
        if (other == face || !(others >> other & 1)) continue;
        visibility->exits[face] |= (uint8_t)(1 << other);
        visibility->exits[other] |= (uint8_t)(1 << face);
    }
}

// From the section's mask of opaque cells.
visibility_graph_t find_visibility_scalar(const uint16_t opaque[PLANE_CELLS]);
visibility_graph_t find_visibility_vector(const uint16_t opaque[PLANE_CELLS]);
