// The boxes that a block is aimed at and collided with.
#pragma once

#include <stdint.h>

#include "base/face.h"

enum { SHAPE_BOX_LIMIT = 16, QUARTER_TURNS = 4 };

// In blocks, from the cell's lowest corner.
typedef struct {
    float min[AXIS_COUNT];
    float max[AXIS_COUNT];
} shape_box_t;

typedef struct {
    int count;
    const shape_box_t *boxes;
} shape_t;

extern const shape_t SHAPE_CUBE;

// A quarter turn clockwise, seen from above: north goes to east.
shape_box_t shape_box_turned(shape_box_t box);

// A bit for each face of the cell that the shape wholly covers, judged in sixteenths.
uint8_t shape_covered_faces(shape_t shape);
