// A section's visibility graph: which of its faces can see each other through it. The renderer uses
// it for cave culling (render/terrain/culling.c).
#pragma once

#include "chunk/coordinates.h"
#include "simd/dispatch.h"

typedef struct {
    // For each face, a bit for each other face that it is connected to by cells that are not
    // opaque.
    uint8_t exits[FACE_COUNT];
    // Set if a pack has given an opaque block a model with gaps, through which one can see into
    // solid rock.
    bool leaks;
} visibility_graph_t;

// Connects `face` to each face in the set `others`, in both directions.
static inline void visibility_connect(visibility_graph_t *visibility, int face, int others) {
    for (int other = 0; other < FACE_COUNT; other++) {
        if (other == face || !(others >> other & 1)) continue;
        visibility->exits[face] |= (uint8_t)(1 << other);
        visibility->exits[other] |= (uint8_t)(1 << face);
    }
}

// From the section's mask of opaque cells.
typedef visibility_graph_t find_visibility_t(const uint16_t opaque[PLANE_CELLS]);
find_visibility_t KERNEL_VERSIONS(find_visibility);
