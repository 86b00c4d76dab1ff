// OpenGL 3.3 core, resolved at run time, so that the library loads where no GL is installed.
#pragma once

#include <glad/gl.h>

#include "base/error.h"

// Call with a context current.
bool gl_load(GLADloadfunc find_function, cr_error *error);
bool gl_is_software(void);

// Fails if GL has recorded an error since the last check.
bool gl_check(const char *action, cr_error *error);

// Builds assets/shaders/<name>.vert and .frag, after `defines` and common.glsl. 0 on failure.
GLuint gl_build_program(const char *name, const char *defines, cr_error *error);

// A buffer that shaders read as a texture.
typedef struct {
    GLuint buffer;
    GLuint texture;
} texel_buffer_t;

texel_buffer_t texel_buffer_create(GLenum format, size_t size, const void *data);
void texel_buffer_write(texel_buffer_t buffer, size_t offset, size_t size, const void *data);
void texel_buffer_bind(texel_buffer_t buffer, int unit);
void texel_buffer_destroy(texel_buffer_t buffer);
int texel_buffer_limit(void); // in texels

// Reads the bound framebuffer as RGB, top row first.
void gl_read_picture(int width, int height, uint8_t *pixels);
