// Which sections, and which of their facings, may show: to the eye, or to the light.
#pragma once

#include "render/frame.h"
#include "render/terrain/scene.h"

typedef struct {
    const scene_section_t *section;
    float distance;  // from the eye to its nearest point
    uint8_t facings; // a bit for each of a group's buckets
} visible_section_t;

typedef ARRAY_OF(visible_section_t) visible_list_t;

// The chunks around the eye, in which sight is traced. All zeros is ready for use.
typedef struct {
    int radius;
    struct sight_cell *cells;
    chunk_pos_t *offsets; // nearest first
} sight_grid_t;

void sight_grid_free(sight_grid_t *grid);

// These replace the list's contents, and are false if memory ran out.

// No section in the list can hide one that comes before it.
bool cull_for_eye(const scene_t *scene, const frame_t *frame, sight_grid_t *grid,
                  visible_list_t *visible);

// What may cast a shadow into the box that `transform` takes to clip space.
bool cull_for_light(const scene_t *scene, const frame_t *frame, mat4 transform,
                    visible_list_t *visible);
