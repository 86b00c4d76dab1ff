// A small tiling noise texture for clouds and waves. Red is cloud density, green is fine detail,
// and blue and alpha are the waves' slope along x and z.
#pragma once

#include "render/gl/gl.h"

GLuint noise_texture_create(void);
