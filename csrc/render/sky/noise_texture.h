// One small texture that tiles, from which clouds and waves are made. Red is the clouds' density,
// green their fine detail, and blue and alpha the waves' slope along x and z.
#pragma once

#include "render/gl/gl.h"

GLuint noise_texture_create(void);
