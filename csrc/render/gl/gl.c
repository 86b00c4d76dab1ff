#include "render/gl/gl.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "os/system.h"

enum { MESSAGE_SIZE = 512, RGB = 3 };

static const gl_limits_t MINIMUM_LIMITS = {
    .buffer_texels = 65536, .texture_side = 1024, .picture_side = 1024, .samples = 4};

static struct {
    atomic_bool is_loaded;
    gl_limits_t limits;
    bool is_software;
    char first_message[MESSAGE_SIZE];
    bool is_metered;
    double driver_seconds;
} context;

bool gl_wants_debug(void) {
    const char *value = getenv("CRATON_GL_DEBUG");
    return value && value[0] && strcmp(value, "0") != 0;
}

static void GLAD_API_PTR keep_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                      GLsizei length, const GLchar *message, const void *unused) {
    (void)source, (void)type, (void)id, (void)length, (void)unused;
    // Notifications are not errors. They report such things as where a buffer was placed.
    if (severity != GL_DEBUG_SEVERITY_NOTIFICATION && !context.first_message[0])
        snprintf(context.first_message, sizeof context.first_message, "%s", message);
}

static bool listen_for_messages(cr_error *error) {
    if (!GLAD_GL_KHR_debug)
        return fail(error, CR_NO_GRAPHICS,
                    "CRATON_GL_DEBUG is set, but the driver lacks KHR_debug");
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_TRUE);
    // NVIDIA's driver reports that it has allocated a renderbuffer as if that were a warning.
    static const GLuint NVIDIA_ALLOCATION_NOTICE = 131169;
    glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_OTHER, GL_DONT_CARE, 1,
                          &NVIDIA_ALLOCATION_NOTICE, GL_FALSE);
    glDebugMessageCallback(keep_message, NULL);
    return true;
}

static int integer_of(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static bool find_limits(cr_error *error) {
    const char *forced = getenv("CRATON_GL_LIMITS");
    if (forced && forced[0]) {
        context.limits = MINIMUM_LIMITS;
        if (strcmp(forced, "minimum") != 0)
            return fail(error, CR_BAD_ARGUMENT, "CRATON_GL_LIMITS can only be 'minimum', not '%s'",
                        forced);
        return true;
    }
    context.limits = (gl_limits_t){
        .buffer_texels = integer_of(GL_MAX_TEXTURE_BUFFER_SIZE),
        .texture_side = integer_of(GL_MAX_TEXTURE_SIZE),
        .picture_side =
            min_int(integer_of(GL_MAX_RENDERBUFFER_SIZE), integer_of(GL_MAX_TEXTURE_SIZE)),
        .samples = integer_of(GL_MAX_SAMPLES),
    };
    return true;
}

bool gl_load(GLADloadfunc find_function, cr_error *error) {
    const int version = gladLoadGL(find_function);
    if (version < GLAD_MAKE_VERSION(3, 3))
        return fail(error, CR_NO_GRAPHICS, "Craton needs OpenGL 3.3, and this driver has %d.%d",
                    GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    context.is_software =
        strstr(gl_driver_name(), "llvmpipe") || strstr(gl_driver_name(), "softpipe");
    if (!find_limits(error)) return false;
    if (gl_wants_debug() && !listen_for_messages(error)) return false;
    context.is_loaded = true;
    return true;
}

bool gl_is_loaded(void) { return context.is_loaded; }
void gl_unload(void) { context.is_loaded = false; }

const char *gl_driver_name(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name ? name : "unknown";
}

bool gl_is_software(void) { return context.is_software; }
gl_limits_t gl_limits(void) { return context.limits; }

bool gl_check(const char *action, cr_error *error) {
    const GLenum code = glGetError();
    const bool ok = code == GL_NO_ERROR && !context.first_message[0];
    if (code == GL_OUT_OF_MEMORY)
        error_set(error, CR_NO_MEMORY, "out of graphics memory while %s", action);
    else if (context.first_message[0])
        error_set(error, CR_NO_GRAPHICS, "OpenGL said, while %s: %s", action,
                  context.first_message);
    else if (!ok) error_set(error, CR_NO_GRAPHICS, "OpenGL error 0x%04x while %s", code, action);
    context.first_message[0] = '\0';
    return ok;
}

void gl_enter_driver(void) {
    if (context.is_metered) context.driver_seconds -= system_thread_seconds();
}

void gl_leave_driver(void) {
    if (context.is_metered) context.driver_seconds += system_thread_seconds();
}

double gl_driver_seconds(void) {
    context.is_metered = true;
    return context.driver_seconds;
}

// NVIDIA's driver checks the current program as if a clear drew with it. It then warns of textures
// that have since been deleted, and compiles the program again for this target.
void gl_clear(GLbitfield buffers) {
    glUseProgram(0);
    glClear(buffers);
}

void gl_bind_texture(unit_t unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

GLuint gl_create_texture(unit_t unit, GLenum target, GLint filter, GLint wrap) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gl_bind_texture(unit, target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

texel_buffer_t texel_buffer_create(GLenum format, size_t size) {
    texel_buffer_t result = {0};
    gl_enter_driver();
    glGenBuffers(1, &result.buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, result.buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)size, NULL, GL_DYNAMIC_DRAW);
    glGenTextures(1, &result.texture);
    glBindTexture(GL_TEXTURE_BUFFER, result.texture);
    glTexBuffer(GL_TEXTURE_BUFFER, format, result.buffer);
    gl_leave_driver();
    return result;
}

void texel_buffer_write(texel_buffer_t buffer, size_t offset, size_t size, const void *data) {
    gl_enter_driver();
    glBindBuffer(GL_TEXTURE_BUFFER, buffer.buffer);
    glBufferSubData(GL_TEXTURE_BUFFER, (GLintptr)offset, (GLsizeiptr)size, data);
    gl_leave_driver();
}

void texel_buffer_destroy(texel_buffer_t buffer) {
    glDeleteTextures(1, &buffer.texture);
    glDeleteBuffers(1, &buffer.buffer);
}

static void flip_rows(uint8_t *pixels, size_t row, int height) {
    for (uint8_t *top = pixels, *bottom = pixels + row * (size_t)(height - 1); top < bottom;
         top += row, bottom -= row) {
        for (size_t i = 0; i < row; i++) {
            const uint8_t swapped = top[i];
            top[i] = bottom[i];
            bottom[i] = swapped;
        }
    }
}

void gl_read_picture(int width, int height, uint8_t *pixels) {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    flip_rows(pixels, (size_t)width * RGB, height);
}

void gl_read_depths(int width, int height, float *depths) {
    glReadPixels(0, 0, width, height, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    flip_rows((uint8_t *)depths, (size_t)width * sizeof *depths, height);
}
