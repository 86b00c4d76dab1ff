#include "sim/collision.h"

#include <assert.h>
#include <math.h>

#include "base/numbers.h"

// Boxes this close count as touching. It is well above a double's rounding at the world's edge.
#define EPSILON 1e-6

static body_t box_at(const shape_box_t *box, block_pos_t at) {
    const double corner[AXIS_COUNT] = {at.x, at.y, at.z};
    body_t placed;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        placed.min[axis] = corner[axis] + box->min[axis];
        placed.max[axis] = corner[axis] + box->max[axis];
    }
    return placed;
}

static bool overlap_along(const body_t *a, const body_t *b, int axis) {
    return a->min[axis] < b->max[axis] - EPSILON && b->min[axis] < a->max[axis] - EPSILON;
}

bool bodies_intersect(const body_t *a, const body_t *b) {
    return overlap_along(a, b, AXIS_X) && overlap_along(a, b, AXIS_Y) &&
           overlap_along(a, b, AXIS_Z);
}

bool body_overlaps(const body_t *body, shape_t shape, block_pos_t at) {
    for (int i = 0; i < shape.count; i++) {
        const body_t box = box_at(&shape.boxes[i], at);
        if (bodies_intersect(body, &box)) return true;
    }
    return false;
}

// How much of a move along `axis` is possible before the body hits the box.
static double clip_distance(const body_t *body, const body_t *box, int axis, double distance) {
    if (!overlap_along(body, box, (axis + 1) % AXIS_COUNT) ||
        !overlap_along(body, box, (axis + 2) % AXIS_COUNT))
        return distance;
    const double gap =
        distance > 0 ? box->min[axis] - body->max[axis] : body->min[axis] - box->max[axis];
    const bool is_ahead = gap >= -EPSILON;
    if (!is_ahead || gap >= fabs(distance)) return distance;
    return copysign(fmax(gap, 0), distance);
}

// Walks the collision boxes of a range of cells. It goes up each column of cells in turn, and looks
// a chunk up only when it enters it.
typedef struct {
    const terrain_t *terrain;
    cell_range_t range;
    bool missing_is_solid;
    block_pos_t at;
    chunk_pos_t chunk;
    const block_column_t *column; // NULL if the chunk has no blocks
} obstacle_walk_t;

static const block_column_t *column_of(const terrain_t *terrain, chunk_pos_t chunk) {
    const int slot = chunk_table_find(terrain->chunks, chunk);
    return slot == NO_SLOT ? NULL : terrain->chunks->blocks[slot];
}

ALWAYS_INLINE obstacle_walk_t walk_obstacles(const body_t *body, const terrain_t *terrain,
                                             bool missing_is_solid) {
    const cell_range_t range = cells_near(body);
    const block_pos_t before = {range.low.x, range.low.y - 1, range.low.z};
    const chunk_pos_t chunk = chunk_at(before.x, before.z);
    return (obstacle_walk_t){terrain, range, missing_is_solid,
                             before,  chunk, column_of(terrain, chunk)};
}

ALWAYS_INLINE bool next_cell(obstacle_walk_t *walk) {
    if (++walk->at.y <= walk->range.high.y) return true;
    walk->at.y = walk->range.low.y;
    if (++walk->at.x > walk->range.high.x) {
        walk->at.x = walk->range.low.x;
        if (++walk->at.z > walk->range.high.z) return false;
    }
    const chunk_pos_t chunk = chunk_at(walk->at.x, walk->at.z);
    if (!chunk_equals(chunk, walk->chunk)) walk->column = column_of(walk->terrain, chunk);
    walk->chunk = chunk;
    return true;
}

// Moves to the next cell that has any boxes. False if there is none.
ALWAYS_INLINE bool next_obstacle(obstacle_walk_t *walk, shape_t *shape) {
    const extent_t extent = walk->terrain->extent;
    while (next_cell(walk)) {
        const block_pos_t at = walk->at;
        if (!walk->column) {
            *shape = SHAPE_CUBE;
            if (walk->missing_is_solid) return true;
        } else if (extent_contains(extent, at.y)) {
            const state_t state = block_column_get(walk->column, at.x, at.y - extent.min_y, at.z);
            *shape = walk->terrain->registry->collision[state];
            if (shape->count > 0) return true;
        }
    }
    return false;
}

static block_pos_t cell_containing(const double point[AXIS_COUNT], int offset) {
    return (block_pos_t){(int32_t)floor(point[AXIS_X]) + offset,
                         (int32_t)floor(point[AXIS_Y]) + offset,
                         (int32_t)floor(point[AXIS_Z]) + offset};
}

cell_range_t cells_near(const body_t *body) {
    return (cell_range_t){cell_containing(body->min, -1), cell_containing(body->max, 1)};
}

static void translate(body_t *body, int axis, double distance) {
    body->min[axis] += distance;
    body->max[axis] += distance;
}

double body_sweep(body_t *body, const terrain_t *terrain, int axis, double distance,
                  bool missing_is_solid) {
    assert(axis >= 0 && axis < AXIS_COUNT);
    body_t swept = *body;
    if (distance > 0) swept.max[axis] += distance;
    else swept.min[axis] += distance;
    obstacle_walk_t walk = walk_obstacles(&swept, terrain, missing_is_solid);
    for (shape_t shape; distance != 0 && next_obstacle(&walk, &shape);) {
        for (int i = 0; i < shape.count; i++) {
            const body_t box = box_at(&shape.boxes[i], walk.at);
            distance = clip_distance(body, &box, axis, distance);
        }
    }
    translate(body, axis, distance);
    return distance;
}

// How far the body must go towards a face to clear the boxes that it is in now.
static double penetration_depth(const body_t *body, const terrain_t *terrain, int face) {
    const int axis = face_axis(face);
    obstacle_walk_t walk = walk_obstacles(body, terrain, false);
    double depth = 0;
    for (shape_t shape; next_obstacle(&walk, &shape);) {
        for (int i = 0; i < shape.count; i++) {
            const body_t box = box_at(&shape.boxes[i], walk.at);
            if (bodies_intersect(body, &box))
                depth = fmax(depth, face_is_positive(face) ? box.max[axis] - body->min[axis]
                                                           : body->max[axis] - box.min[axis]);
        }
    }
    return depth;
}

// Leaving one box may put the body in the next, so this repeats until it is free. It gives up, and
// returns the distance so far, once that exceeds `limit`.
static double escape_distance(body_t body, const terrain_t *terrain, int face, double limit) {
    double total = 0;
    while (total <= limit) {
        const double depth = penetration_depth(&body, terrain, face);
        if (depth == 0) break;
        translate(&body, face_axis(face), face_is_positive(face) ? depth : -depth);
        total += depth;
    }
    return total;
}

bool body_find_escape(const body_t *body, const terrain_t *terrain, int *axis, double *distance) {
    *axis = AXIS_Y;
    *distance = escape_distance(*body, terrain, FACE_UP, INFINITY);
    for (int face = 0; *distance != 0 && face < FACE_COUNT; face++) {
        const double length = escape_distance(*body, terrain, face, 1);
        if (length > 1 || length >= fabs(*distance)) continue;
        *axis = face_axis(face);
        *distance = face_is_positive(face) ? length : -length;
    }
    return *distance != 0;
}
