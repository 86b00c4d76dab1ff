#include "render/gl.h"

#include <string.h>

#include "base/numbers.h"
#include "base/system.h"

enum { SHADER_SIZE_LIMIT = 1024 * 1024, LOG_SIZE = 700, RGB = 3 };

bool gl_load(GLADloadfunc find_function, cr_error *error) {
    const int version = gladLoadGL(find_function);
    return version >= GLAD_MAKE_VERSION(3, 3) ||
           fail(error, CR_NO_GRAPHICS, "Craton needs OpenGL 3.3, and this driver has %d.%d",
                GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
}

bool gl_is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

bool gl_check(const char *action, cr_error *error) {
    const GLenum code = glGetError();
    if (code == GL_OUT_OF_MEMORY)
        return fail(error, CR_NO_MEMORY, "out of graphics memory while %s", action);
    return code == GL_NO_ERROR ||
           fail(error, CR_NO_GRAPHICS, "OpenGL error 0x%04x while %s", code, action);
}

static bool read_source(const char *name, const char *extension, buffer_t *source,
                        cr_error *error) {
    path_t assets;
    return system_asset_folder(&assets, error) &&
           file_read_all(path_format("%s/shaders/%s.%s", assets.text, name, extension).text,
                         SHADER_SIZE_LIMIT, source, error) &&
           (buffer_string(source) || fail_no_memory(error));
}

static bool compile(GLuint shader, const char *defines, const buffer_t *common,
                    const buffer_t *source, cr_error *error) {
    const char *parts[] = {"#version 330 core\n", defines, (const char *)common->data, "#line 1\n",
                           (const char *)source->data};
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    char log[LOG_SIZE] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    return compiled || fail(error, CR_NO_GRAPHICS, "%s", log);
}

static bool attach(GLuint program, GLenum stage, const char *name, const char *defines,
                   cr_error *error) {
    const char *extension = stage == GL_VERTEX_SHADER ? "vert" : "frag";
    const GLuint shader = glCreateShader(stage);
    buffer_t common = {0};
    buffer_t source = {0};
    const bool ok = read_source("common", "glsl", &common, error) &&
                    read_source(name, extension, &source, error) &&
                    (compile(shader, defines, &common, &source, error) ||
                     fail_within(error, "shaders/%s.%s", name, extension));
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lives until the program goes
    buffer_free(&common);
    buffer_free(&source);
    return ok;
}

static bool link_program(GLuint program, const char *name, cr_error *error) {
    GLint linked = GL_FALSE;
    char log[LOG_SIZE] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || fail(error, CR_NO_GRAPHICS, "shaders/%s: %s", name, log);
}

GLuint gl_build_program(const char *name, const char *defines, cr_error *error) {
    const GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, name, defines, error) &&
        attach(program, GL_FRAGMENT_SHADER, name, defines, error) &&
        link_program(program, name, error))
        return program;
    glDeleteProgram(program);
    return 0;
}

texel_buffer_t texel_buffer_create(GLenum format, size_t size, const void *data) {
    texel_buffer_t result = {0};
    glGenBuffers(1, &result.buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, result.buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)size, data,
                 data ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW);
    glGenTextures(1, &result.texture);
    glBindTexture(GL_TEXTURE_BUFFER, result.texture);
    glTexBuffer(GL_TEXTURE_BUFFER, format, result.buffer);
    return result;
}

void texel_buffer_write(texel_buffer_t buffer, size_t offset, size_t size, const void *data) {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer.buffer);
    glBufferSubData(GL_TEXTURE_BUFFER, (GLintptr)offset, (GLsizeiptr)size, data);
}

void texel_buffer_bind(texel_buffer_t buffer, int unit) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_BUFFER, buffer.texture);
}

void texel_buffer_destroy(texel_buffer_t buffer) {
    glDeleteTextures(1, &buffer.texture);
    glDeleteBuffers(1, &buffer.buffer);
}

int texel_buffer_limit(void) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    return limit;
}

void gl_read_picture(int width, int height, uint8_t *pixels) {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    const size_t row = (size_t)width * RGB;
    for (uint8_t *top = pixels, *bottom = pixels + row * (size_t)(height - 1); top < bottom;
         top += row, bottom -= row) {
        for (size_t i = 0; i < row; i++) {
            const uint8_t swapped = top[i];
            top[i] = bottom[i];
            bottom[i] = swapped;
        }
    }
}
