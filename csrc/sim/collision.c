#include "sim/collision.h"

#include <math.h>

// Boxes this close count as touching. It is well above a double's rounding at the world's edge.
#define CONTACT 1e-6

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
    return a->min[axis] < b->max[axis] - CONTACT && b->min[axis] < a->max[axis] - CONTACT;
}

bool body_overlaps(const body_t *body, shape_t shape, block_pos_t at) {
    for (int i = 0; i < shape.count; i++) {
        const body_t box = box_at(&shape.boxes[i], at);
        if (overlap_along(body, &box, AXIS_X) && overlap_along(body, &box, AXIS_Y) &&
            overlap_along(body, &box, AXIS_Z))
            return true;
    }
    return false;
}

static double shorten(const body_t *body, const body_t *box, int axis, double distance) {
    if (!overlap_along(body, box, (axis + 1) % AXIS_COUNT) ||
        !overlap_along(body, box, (axis + 2) % AXIS_COUNT))
        return distance;
    const double gap =
        distance > 0 ? box->min[axis] - body->max[axis] : body->min[axis] - box->max[axis];
    return gap < -CONTACT || gap >= fabs(distance) ? distance : copysign(fmax(gap, 0), distance);
}

static shape_t obstacle_at(const terrain_t *terrain, block_pos_t at, bool walled) {
    const int slot = chunk_table_find(terrain->chunks, chunk_at(at.x, at.z));
    if (walled && (slot == NO_SLOT || !terrain->chunks->blocks[slot])) return SHAPE_CUBE;
    return terrain->registry->collision[terrain_state(terrain, at)];
}

double body_sweep(body_t *body, const terrain_t *terrain, int axis, double distance, bool walled) {
    // One cell more on every side, since a box such as a fence's may stand out of its own.
    int low[AXIS_COUNT];
    int high[AXIS_COUNT];
    for (int i = 0; i < AXIS_COUNT; i++) {
        low[i] = (int)floor(body->min[i] + (i == axis ? fmin(distance, 0) : 0)) - 1;
        high[i] = (int)floor(body->max[i] + (i == axis ? fmax(distance, 0) : 0)) + 1;
    }
    for (int y = low[AXIS_Y]; distance != 0 && y <= high[AXIS_Y]; y++) {
        for (int z = low[AXIS_Z]; z <= high[AXIS_Z]; z++) {
            for (int x = low[AXIS_X]; x <= high[AXIS_X]; x++) {
                const shape_t shape = obstacle_at(terrain, (block_pos_t){x, y, z}, walled);
                for (int i = 0; i < shape.count; i++) {
                    const body_t box = box_at(&shape.boxes[i], (block_pos_t){x, y, z});
                    distance = shorten(body, &box, axis, distance);
                }
            }
        }
    }
    body->min[axis] += distance;
    body->max[axis] += distance;
    return distance;
}
