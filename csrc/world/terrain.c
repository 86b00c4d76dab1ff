#include "world/terrain.h"

#include <math.h>

#include "base/numbers.h"

state_t terrain_state(const terrain_t *terrain, block_pos_t at) {
    if (!extent_holds(terrain->extent, at.y)) return STATE_AIR;
    const int slot = chunk_table_find(terrain->chunks, chunk_at(at.x, at.z));
    if (slot == NO_SLOT || !terrain->chunks->blocks[slot]) return STATE_AIR;
    return block_column_get(terrain->chunks->blocks[slot], at.x, at.y - terrain->extent.min_y,
                            at.z);
}

uint8_t terrain_light(const terrain_t *terrain, block_pos_t at) {
    const int slot = chunk_table_find(terrain->chunks, chunk_at(at.x, at.z));
    if (!extent_holds(terrain->extent, at.y) || slot == NO_SLOT || !terrain->chunks->light[slot])
        return OPEN_SKY;
    return light_column_get(terrain->chunks->light[slot], at.x, at.y - terrain->extent.min_y, at.z);
}

uint8_t terrain_biome(const terrain_t *terrain, block_pos_t at) {
    const int slot = chunk_table_find(terrain->chunks, chunk_at(at.x, at.z));
    if (slot == NO_SLOT || !terrain->chunks->blocks[slot]) return BIOME_DEFAULT;
    const int y = clamp_int(at.y - terrain->extent.min_y, 0, terrain->extent.height - 1);
    return block_column_biome(terrain->chunks->blocks[slot], at.x, y, at.z);
}

// Narrows the stretch of the ray that lies between each pair of the box's planes.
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

static void hit_cell(const terrain_t *terrain, const int cell[AXIS_COUNT],
                     const double origin[AXIS_COUNT], const double direction[AXIS_COUNT],
                     ray_hit_t *hit) {
    hit->block = (block_pos_t){cell[AXIS_X], cell[AXIS_Y], cell[AXIS_Z]};
    hit->state = terrain_state(terrain, hit->block);
    double local[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) local[axis] = origin[axis] - cell[axis];
    const shape_t shape = terrain->registry->shape[hit->state];
    for (int i = 0; i < shape.count; i++) hit_box(&shape.boxes[i], local, direction, hit);
}

// Visits the cells along the ray in order, always crossing the nearest boundary next.
ray_hit_t terrain_raycast(const terrain_t *terrain, const double origin[AXIS_COUNT],
                          const double direction[AXIS_COUNT], double reach) {
    int cell[AXIS_COUNT];
    double to_boundary[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        cell[axis] = (int)floor(origin[axis]);
        const double gap = cell[axis] + (direction[axis] > 0) - origin[axis];
        to_boundary[axis] = direction[axis] == 0 ? INFINITY : gap / direction[axis];
    }
    ray_hit_t hit = {.distance = reach};
    for (;;) {
        hit_cell(terrain, cell, origin, direction, &hit);
        int next = AXIS_X;
        for (int axis = AXIS_Y; axis < AXIS_COUNT; axis++)
            if (to_boundary[axis] < to_boundary[next]) next = axis;
        if (hit.found || to_boundary[next] > reach) return hit;
        cell[next] += direction[next] > 0 ? 1 : -1;
        to_boundary[next] += 1 / fabs(direction[next]);
    }
}
