// A placement takes coordinates from one frame to another, such as from a structure's to a world's:
// it mirrors and turns them about the origin, and then shifts them.
#pragma once

#include "chunk/coordinates.h"
#include "content/block/behaviour/rotation.h"

// Its numbers are doubles even for a cell, since those in a file may be of any size.
typedef struct {
    double x, y, z;
} point_t;

typedef struct {
    transform_t transform;
    point_t shift; // in whole blocks
} placement_t;

static inline point_t point_of(block_pos_t at) { return (point_t){at.x, at.y, at.z}; }

static inline point_t point_add(point_t a, point_t b) {
    return (point_t){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline point_t point_subtract(point_t a, point_t b) {
    return (point_t){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline point_t point_floor(point_t point) {
    return (point_t){floor(point.x), floor(point.y), floor(point.z)};
}

// False for a NaN.
static inline bool point_is_within(point_t point, double distance) {
    return fabs(point.x) <= distance && fabs(point.y) <= distance && fabs(point.z) <= distance;
}

// The point must be within the range of an int.
static inline block_pos_t point_cell(point_t point) {
    return block_containing((const double[]){point.x, point.y, point.z});
}

// Subtracting from zero, unlike negating, never gives -0.
static inline point_t transform_vector(transform_t transform, point_t vector) {
    if (transform.is_mirrored) vector.x = 0 - vector.x;
    for (int turn = 0; turn < transform.quarter_turns; turn++)
        vector = (point_t){0 - vector.z, vector.y, vector.x};
    return vector;
}

static inline point_t place_point(placement_t placement, point_t point) {
    return point_add(transform_vector(placement.transform, point), placement.shift);
}

// A cell goes where its centre does.
static inline point_t place_cell(placement_t placement, point_t cell) {
    return point_floor(place_point(placement, point_add(cell, (point_t){0.5, 0.5, 0.5})));
}

static inline placement_t placement_from(point_t origin) {
    return (placement_t){.shift = point_subtract((point_t){0}, origin)};
}

static inline placement_t placement_at(point_t origin) { return (placement_t){.shift = origin}; }

static inline placement_t placement_inverse(placement_t placement) {
    const transform_t inverse = transform_inverse(placement.transform);
    return (placement_t){inverse,
                         point_subtract((point_t){0}, transform_vector(inverse, placement.shift))};
}

// Takes a box of this size from the origin to where its lowest corner, once turned, is `corner`.
static inline placement_t placement_of_box(const int size[AXIS_COUNT], transform_t transform,
                                           point_t corner) {
    const point_t far = transform_vector(transform, (point_t){size[AXIS_X], 0, size[AXIS_Z]});
    return (placement_t){transform,
                         point_subtract(corner, (point_t){fmin(far.x, 0), 0, fmin(far.z, 0)})};
}
