// Uploads the corners of every baked face as a texture, which assets/shaders/quad.glsl reads. A
// buffer texture would be simpler, but GL 3.3 guarantees too few texels in one.
#pragma once

#include "content/model/models.h"
#include "render/gl/gl.h"

// Returns the texture, or 0 on failure.
GLuint templates_upload(const models_t *models, cr_error *error);
