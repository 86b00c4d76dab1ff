#include "block/shape.h"

#include <math.h>

#include "base/numbers.h"

enum { GRID = 16, FULL_ROW = (1 << GRID) - 1 };

static const shape_box_t UNIT_BOX = {{0, 0, 0}, {1, 1, 1}};
const shape_t SHAPE_CUBE = {1, &UNIT_BOX};

shape_box_t shape_box_turned(shape_box_t box) {
    return (shape_box_t){
        {1 - box.max[AXIS_Z], box.min[AXIS_Y], box.min[AXIS_X]},
        {1 - box.min[AXIS_Z], box.max[AXIS_Y], box.max[AXIS_X]},
    };
}

static int first_line(float low) { return clamp_int((int)ceilf(low * GRID), 0, GRID); }
static int last_line(float high) { return clamp_int((int)floorf(high * GRID), 0, GRID); }

static bool covers_face(shape_t shape, int face) {
    const int axis = face_axis(face);
    const int u = FACE_TANGENTS[face][0];
    const int v = FACE_TANGENTS[face][1];
    uint64_t rows[GRID] = {0};
    for (const shape_box_t *box = shape.boxes; box != shape.boxes + shape.count; box++) {
        if (face_is_positive(face) ? box->max[axis] < 1 : box->min[axis] > 0) continue;
        const uint64_t span = low_bits(last_line(box->max[u])) & ~low_bits(first_line(box->min[u]));
        for (int row = first_line(box->min[v]); row < last_line(box->max[v]); row++)
            rows[row] |= span;
    }
    for (int row = 0; row < GRID; row++)
        if (rows[row] != FULL_ROW) return false;
    return true;
}

uint8_t shape_covered_faces(shape_t shape) {
    uint8_t faces = 0;
    for (int face = 0; face < FACE_COUNT && shape.count > 0; face++)
        if (covers_face(shape, face)) faces |= (uint8_t)(1 << face);
    return faces;
}
