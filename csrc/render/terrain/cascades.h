// Where the four shadow maps lie: each a box, seen along the light, around a part of the view.
#pragma once

#include "render/frame.h"

enum { CASCADE_COUNT = 4 };

typedef struct {
    mat4 transform;   // from the eye's space to the map's clip space
    float reach;      // from the eye, in blocks
    float texel_size; // in blocks
    // A point in the world on which a corner of the texels stays, so that they hold still as the
    // eye moves. It is kept near the eye, so that they also move least as the light turns.
    double anchor[AXIS_COUNT];
} cascade_t;

// All zeros is ready for a first frame.
typedef struct {
    cascade_t items[CASCADE_COUNT];
    int count; // a diorama has one
    int size;  // of each map, in texels
    bool is_anchored;
} cascades_t;

void cascades_fit(cascades_t *cascades, const frame_t *frame, int size);
