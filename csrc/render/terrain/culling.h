// Finds the sections to draw for the camera, and for each shadow cascade. culling.c explains how.
#pragma once

#include "render/frame.h"
#include "render/terrain/scene.h"

#define OVERHANG 1.0f // how far a model may reach beyond its cell, in blocks

typedef struct {
    const scene_section_t *section;
    vec3 low;        // its lowest corner, relative to the eye
    float distance;  // from the eye to its nearest point
    uint8_t facings; // a bit for each facing whose buckets are drawn
} visible_section_t;

typedef ARRAY_OF(visible_section_t) visible_list_t;

// Working memory for cave culling, with a cell for each chunk around the eye. All zeros is ready
// for use.
typedef struct {
    int radius;
    struct culling_cell *cells;
    chunk_pos_t *offsets; // nearest first
} culling_grid_t;

void culling_grid_free(culling_grid_t *grid);

// Both replace the list's contents, and return false if memory ran out.

// The list is front to back: no section can hide one that comes before it.
bool cull_for_camera(const scene_t *scene, const frame_t *frame, culling_grid_t *grid,
                     visible_list_t *visible);

// The sections that may cast a shadow into the box that `transform` maps to clip space.
bool cull_for_shadows(const scene_t *scene, const frame_t *frame, mat4 transform,
                      visible_list_t *visible);
