// A part is one model in one rotation, baked into templates: faces that are ready to
// draw. Any number of states share a part.
#pragma once

#include "content/model/model_file.h"
#include "content/model/models.h"

enum { NO_PART = -1, PART_PLACEHOLDER = 0 };

typedef struct {
    int first, count;              // of its templates
    coverage_t covers[FACE_COUNT]; // what its solid quads fill of each face
    int pack_level;                // the highest pack that gives it a model, a shape or a texture
} part_t;

typedef struct {
    models_t *models;
    const pack_stack_t *packs;
    ARRAY_OF(part_t) items;
    map_t by_model;       // model and rotation -> part
    map_t by_shape;       // model with elements, and rotation -> its first geometry
    name_map_t by_boxes;  // boxes and sprite -> part
    map_t first_material; // model -> its first material
    ARRAY_OF(struct material) materials;
    name_map_t latest_material; // texture variable -> the material where it was last resolved
} parts_t;

// Starts with the placeholder cube. Free it even if this fails.
bool parts_start(parts_t *parts, models_t *models, const pack_stack_t *packs, cr_error *error);
void parts_free(parts_t *parts);

// Gives NO_PART for a model that has no elements.
bool parts_get(parts_t *parts, const model_file_t *model, model_rotation_t rotation, int *part,
               cr_error *error);

// A part of plain boxes in one texture. The registry interns shapes, so their addresses are keys.
bool parts_get_boxes(parts_t *parts, shape_t shape, int sprite, int *part, cr_error *error);

// Loads a texture's sprite. If there is none, the reason is reported and it gives the placeholder.
bool parts_find_sprite(parts_t *parts, texture_ref_t texture, int *sprite, cr_error *error);
