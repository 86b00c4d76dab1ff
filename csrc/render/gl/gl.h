// OpenGL 3.3 core, resolved at run time, so that the library loads where no GL is installed.
// A process has one context: the game's window, a C caller's own, or that of
// render/offscreen/headless.h.
#pragma once

#include <glad/gl.h>

#include "base/error.h"

// Each kind of texture has a unit to itself.
typedef enum {
    UNIT_ATLAS,
    UNIT_TEMPLATES,
    UNIT_QUADS,
    UNIT_PAGES,
    UNIT_SHADOWS,
    UNIT_NOISE,
    UNIT_SCENE,
    UNIT_SCENE_DEPTH,
    UNIT_GLYPHS,
    UNIT_LOD_HEIGHTS,
    UNIT_LOD_TOPS,
    UNIT_LOD_SIDES,
    UNIT_LOD_STEPS,
    UNIT_LOD_BACKDROP,
    UNIT_ITEMS,
    UNIT_COUNT,
} unit_t;

typedef struct {
    int buffer_texels;
    int texture_side;
    int picture_side;
    int samples;
} gl_limits_t;

// Whether CRATON_GL_DEBUG asks for a debug context, in which every driver message is an error.
bool gl_wants_debug(void);

// Call with a context current.
bool gl_load(GLADloadfunc find_function, cr_error *error);
bool gl_is_loaded(void);

// Before the context is destroyed, in a process that may go on to load another.
void gl_unload(void);

const char *gl_driver_name(void);
bool gl_is_software(void);

// The driver's limits, or with CRATON_GL_LIMITS=minimum, the lowest that GL 3.3 guarantees.
gl_limits_t gl_limits(void);

// Fails if GL has recorded an error, or sent a debug message, since the last check.
bool gl_check(const char *action, cr_error *error);

// Slow GL calls go between the first two, so that a benchmark can separate the driver's CPU time
// from the engine's. They do nothing until gl_driver_seconds() is first called.
void gl_enter_driver(void);
void gl_leave_driver(void);
double gl_driver_seconds(void);

// glClear, which also leaves no program in use.
void gl_clear(GLbitfield buffers);

void gl_bind_texture(unit_t unit, GLenum target, GLuint texture);

// Makes a texture, and leaves it bound. It has no pixels yet.
GLuint gl_create_texture(unit_t unit, GLenum target, GLint filter, GLint wrap);

// A buffer that shaders read as a texture.
typedef struct {
    GLuint buffer;
    GLuint texture;
} texel_buffer_t;

texel_buffer_t texel_buffer_create(GLenum format, size_t size);
void texel_buffer_write(texel_buffer_t buffer, size_t offset, size_t size, const void *data);
void texel_buffer_destroy(texel_buffer_t buffer);

// Sets up a vertex attribute from a field of the bound buffer's vertices. Integers are normalised
// to 0..1.
#define GL_ATTRIBUTE(location, size, type, vertex, field) \
    (glEnableVertexAttribArray(location), \
     glVertexAttribPointer(location, size, type, GL_TRUE, sizeof(vertex), \
                           (const void *)offsetof(vertex, field)))

// Reads the bound framebuffer as RGB, top row first.
void gl_read_picture(int width, int height, uint8_t *pixels);
void gl_read_depths(int width, int height, float *depths);
