// Turns a model's elements into templates.
#pragma once

#include "model/atlas.h"
#include "model/model_file.h"
#include "model/template.h"

typedef ARRAY_OF(template_t) template_list_t;

// Appends a template for each face of the model, adding its textures to the atlas.
bool elements_bake(const model_file_t *model, placement_t placement, const pack_stack_t *packs,
                   atlas_t *atlas, template_list_t *templates, cr_error *error);

// Appends the six faces of a whole cube, for what the engine draws without a model.
bool elements_bake_cube(int sprite, bool tinted, template_list_t *templates, cr_error *error);
