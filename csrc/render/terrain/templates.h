// The corners of every baked face, as a texture from which assets/shaders/quad.glsl pulls them. A
// buffer texture would be simpler, but GL 3.3 promises too few texels in one.
#pragma once

#include "content/model/models.h"
#include "render/gl/gl.h"

// 0 on failure.
GLuint templates_upload(const models_t *models, cr_error *error);
