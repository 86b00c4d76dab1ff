#include "chunk/ray.h"

#include <math.h>

// The slab test: intersects the intervals in which the ray is between each pair of the box's
// planes.
static void hit_box(const shape_box_t *box, const double origin[AXIS_COUNT],
                    const double direction[AXIS_COUNT], ray_hit_t *hit) {
    double enter = -INFINITY;
    double leave = INFINITY;
    int face = FACE_UP;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (direction[axis] == 0) {
            if (origin[axis] < box->min[axis] || origin[axis] > box->max[axis]) return;
            continue;
        }
        const double to_min = (box->min[axis] - origin[axis]) / direction[axis];
        const double to_max = (box->max[axis] - origin[axis]) / direction[axis];
        if (fmin(to_min, to_max) > enter) face = face_along(axis, direction[axis] < 0);
        enter = fmax(enter, fmin(to_min, to_max));
        leave = fmin(leave, fmax(to_min, to_max));
    }
    if (enter > leave || leave <= 0 || enter > hit->distance) return;
    hit->found = true;
    hit->face = face;
    hit->distance = fmax(enter, 0);
}

static void hit_cell(ray_t *ray, const registry_t *registry, state_t state) {
    const shape_t shape = registry->shape[state];
    if (shape.count == 0) return;
    ray->hit.block = (block_pos_t){ray->cell[AXIS_X], ray->cell[AXIS_Y], ray->cell[AXIS_Z]};
    ray->hit.state = state;
    double local[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) local[axis] = ray->origin[axis] - ray->cell[axis];
    for (int i = 0; i < shape.count; i++)
        hit_box(&shape.boxes[i], local, ray->direction, &ray->hit);
}

ray_t ray_start(const double origin[AXIS_COUNT], const double direction[AXIS_COUNT], double reach) {
    ray_t ray = {.reach = reach, .hit.distance = reach};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        ray.origin[axis] = origin[axis];
        ray.direction[axis] = direction[axis];
        ray.cell[axis] = (int)floor(origin[axis]);
        const double gap = ray.cell[axis] + (direction[axis] > 0) - origin[axis];
        ray.to_boundary[axis] = direction[axis] == 0 ? INFINITY : gap / direction[axis];
    }
    return ray;
}

// Steps to the next cell, across the nearest boundary.
static void advance(ray_t *ray) {
    int next = AXIS_X;
    for (int axis = AXIS_Y; axis < AXIS_COUNT; axis++)
        if (ray->to_boundary[axis] < ray->to_boundary[next]) next = axis;
    ray->has_ended = ray->hit.found || ray->to_boundary[next] > ray->reach;
    ray->cell[next] += ray->direction[next] > 0 ? 1 : -1;
    ray->to_boundary[next] += 1 / fabs(ray->direction[next]);
}

void ray_cross_chunk(ray_t *ray, const terrain_t *terrain) {
    const chunk_pos_t chunk = ray_chunk(ray);
    const int slot = chunk_table_find(terrain->chunks, chunk);
    const block_column_t *column = slot == NO_SLOT ? NULL : terrain->chunks->blocks[slot];
    while (!ray->has_ended && chunk_equals(ray_chunk(ray), chunk)) {
        const int *cell = ray->cell;
        if (column && extent_contains(terrain->extent, cell[AXIS_Y])) {
            const int y = cell[AXIS_Y] - terrain->extent.min_y;
            hit_cell(ray, terrain->registry,
                     block_column_get(column, cell[AXIS_X], y, cell[AXIS_Z]));
        }
        advance(ray);
    }
}

ray_hit_t terrain_raycast(const terrain_t *terrain, const double origin[AXIS_COUNT],
                          const double direction[AXIS_COUNT], double reach) {
    ray_t ray = ray_start(origin, direction, reach);
    while (!ray.has_ended) ray_cross_chunk(&ray, terrain);
    return ray.hit;
}
