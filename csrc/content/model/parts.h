// A part is one model in one placement, baked into templates. Any number of states share it.
#pragma once

#include "content/model/model_file.h"
#include "content/model/models.h"

enum { NO_PART = -1, PART_PLACEHOLDER = 0 };

typedef struct {
    int first, count;           // of its templates
    cover_t covers[FACE_COUNT]; // what its solid quads fill of each face
    int pack_level;             // the highest pack that gives it a model, a shape or a texture
} part_t;

typedef struct {
    models_t *models;
    const pack_stack_t *packs;
    ARRAY_OF(part_t) items;
    map_t by_model;      // and placement
    map_t by_shape;      // and placement: where its faces start in the geometry
    name_map_t by_boxes; // and sprite
    map_t skin_of;       // for a model, where its faces start in `skins`
    ARRAY_OF(struct skin) skins;
    name_map_t latest_skin; // for a texture variable, where it was last followed in `skins`
} parts_t;

// Starts with the placeholder cube. Free it even if this fails.
bool parts_start(parts_t *parts, models_t *models, const pack_stack_t *packs, cr_error *error);
void parts_free(parts_t *parts);

// Gives NO_PART for a model that has no elements.
bool parts_get(parts_t *parts, const model_file_t *model, placement_t placement, int *part,
               cr_error *error);

// Plain boxes in one texture. The registry keeps the shape, whose address therefore names it.
bool parts_get_boxes(parts_t *parts, shape_t shape, int sprite, int *part, cr_error *error);

// The sprite that a use names. If there is none, the reason is noted and it is the placeholder.
bool parts_find_sprite(parts_t *parts, texture_use_t use, int *sprite, cr_error *error);
