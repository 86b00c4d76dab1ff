// Places the cascades of the cascaded shadow maps.
//
// The view is split into four ranges by distance from the eye, not by depth, so turning the head
// does not move a point from one cascade to another. Each cascade is an orthographic view along the
// light, around the bounding sphere of its range. A sphere keeps the texel size constant as the
// camera turns, and its centre is snapped to whole texels, so the edges of shadows do not shimmer.
#pragma once

#include "render/frame.h"

enum { CASCADE_COUNT = 4 };

typedef struct {
    mat4 transform;   // from the eye's space to the map's clip space
    float reach;      // the distance at which it ends, in blocks
    float texel_size; // in blocks
    // A point in the world that stays on a texel corner. The grid rotates about it as the sun
    // moves, so it is kept near the eye, where texels then move least.
    double anchor[AXIS_COUNT];
} cascade_t;

// All zeros is ready for a first frame.
typedef struct {
    cascade_t items[CASCADE_COUNT];
    int count; // 1 for an orthographic view
    int size;  // of each map, in texels
    bool is_anchored;
} cascades_t;

void cascades_fit(cascades_t *cascades, const frame_t *frame, int size);
