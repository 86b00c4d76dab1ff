#include "render/gl/targets.h"

static bool check_framebuffer(const char *action, cr_error *error) {
    const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    if (!gl_check(action, error)) return false;
    if (status != GL_FRAMEBUFFER_COMPLETE)
        return fail(error, CR_NO_GRAPHICS, "OpenGL refused (0x%04x) while %s", status, action);
    return true;
}

static GLuint attach(const target_t *target, GLenum attachment) {
    const bool is_depth = attachment == GL_DEPTH_ATTACHMENT;
    const GLenum format = is_depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8;
    GLuint name = 0;
    if (target->samples > 1) {
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, format, target->width,
                                         target->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
        return name;
    }
    name = gl_create_texture(UNIT_SCENE, GL_TEXTURE_2D, is_depth ? GL_NEAREST : GL_LINEAR,
                             GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, target->width, target->height, 0,
                 is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    return name;
}

bool target_check_size(int width, int height, cr_error *error) {
    const int limit = gl_limits().picture_side;
    if (width > limit || height > limit)
        return fail(error, CR_BAD_ARGUMENT, "this GL driver draws pictures up to %d pixels a side",
                    limit);
    return true;
}

bool target_fit(target_t *target, int width, int height, int samples, cr_error *error) {
    if (target->width == width && target->height == height && target->samples == samples) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        return true;
    }
    target_free(target);
    if (!target_check_size(width, height, error)) return false;
    *target = (target_t){.width = width, .height = height, .samples = samples};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->colour = attach(target, GL_COLOR_ATTACHMENT0);
    target->depth = attach(target, GL_DEPTH_ATTACHMENT);
    if (check_framebuffer("making a framebuffer", error)) return true;
    target_free(target);
    return fail_within(error, "a picture of %d by %d", width, height);
}

void target_free(target_t *target) {
    const GLuint names[] = {target->colour, target->depth};
    glDeleteFramebuffers(1, &target->framebuffer);
    if (target->samples > 1) glDeleteRenderbuffers(2, names);
    else glDeleteTextures(2, names);
    *target = (target_t){0};
}

void target_copy(const target_t *from, const target_t *to, GLbitfield buffers) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height, buffers,
                      from->width == to->width && from->height == to->height ? GL_NEAREST
                                                                             : GL_LINEAR);
}

bool shadow_maps_fit(shadow_maps_t *maps, int size, int layers, cr_error *error) {
    if (maps->size == size) return true;
    shadow_maps_free(maps);
    maps->size = size;
    maps->texture =
        gl_create_texture(UNIT_SHADOWS, GL_TEXTURE_2D_ARRAY, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, size, size, layers, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glGenFramebuffers(1, &maps->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, maps->framebuffer);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps->texture, 0, 0);
    if (check_framebuffer("making the shadow maps", error)) return true;
    shadow_maps_free(maps);
    return false;
}

void shadow_maps_free(shadow_maps_t *maps) {
    glDeleteFramebuffers(1, &maps->framebuffer);
    glDeleteTextures(1, &maps->texture);
    *maps = (shadow_maps_t){0};
}

void shadow_maps_begin(const shadow_maps_t *maps, int layer) {
    glBindFramebuffer(GL_FRAMEBUFFER, maps->framebuffer);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps->texture, 0, layer);
    glViewport(0, 0, maps->size, maps->size);
    gl_clear(GL_DEPTH_BUFFER_BIT);
}
