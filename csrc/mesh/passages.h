// Which faces of a section can see each other through it, for the renderer's cave culling.
#pragma once

#include "world/coordinates.h"

typedef struct {
    // For each face, a bit for each other face that cells which are not opaque join it to.
    uint8_t exits[FACE_COUNT];
    // A pack has given an opaque block a model with gaps, so sight passes into the rock itself.
    bool leaks;
} passages_t;

static inline void passages_join(passages_t *passages, int face, int others) {
    for (int other = 0; other < FACE_COUNT; other++) {
        if (other == face || !(others >> other & 1)) continue;
        passages->exits[face] |= (uint8_t)(1 << other);
        passages->exits[other] |= (uint8_t)(1 << face);
    }
}

// From the section's mask of opaque cells.
passages_t find_passages_scalar(const uint16_t opaque[PLANE_CELLS]);
passages_t find_passages_vector(const uint16_t opaque[PLANE_CELLS]);
