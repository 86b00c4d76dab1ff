// The sections that are on the GPU. There is no GL object, and no CPU copy of a mesh, for any.
#pragma once

#include "render/quad_store.h"
#include "stream/view.h"

typedef struct {
    block_pos_t origin;
    quad_span_t span;
    int bucket_start[BUCKET_COUNT + 1];
} scene_section_t;

// All zeros is empty.
typedef struct {
    quad_store_t store;
    ARRAY_OF(scene_section_t) sections;
    map_t section_by_origin;
} scene_t;

// Takes a view's updates until about `byte_budget` has been uploaded. Edits are never held back.
bool scene_update(scene_t *scene, view_t *view, extent_t extent, size_t byte_budget,
                  cr_error *error);
void scene_clear(scene_t *scene);
