#include "render/ui/painter.h"

#include <stdlib.h>

#include "render/gl/programs.h"

#define FARTHEST 0.999f
#define FILLED 1e6f // a line so wide that it covers any box

bool painter_open(painter_t *painter, cr_error *error) {
    *painter = (painter_t){0};
    glGenVertexArrays(1, &painter->vertex_array);
    glBindVertexArray(painter->vertex_array);
    glGenBuffers(1, &painter->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    GL_ATTRIBUTE(0, 3, GL_FLOAT, paint_vertex_t, position);
    GL_ATTRIBUTE(1, 2, GL_FLOAT, paint_vertex_t, uv);
    GL_ATTRIBUTE(2, 4, GL_FLOAT, paint_vertex_t, shape);
    GL_ATTRIBUTE(3, 4, GL_UNSIGNED_BYTE, paint_vertex_t, colour);
    return font_open(&painter->font, GLYPHS_AS_COVERAGE, error);
}

void painter_close(painter_t *painter) {
    if (!painter->vertex_array) return;
    font_close(&painter->font);
    glDeleteVertexArrays(1, &painter->vertex_array);
    glDeleteBuffers(1, &painter->buffer);
    free(painter->vertices.items);
    *painter = (painter_t){0};
}

void painter_begin(painter_t *painter, int pixel_width, int pixel_height, float scale) {
    font_reset_if_full(&painter->font);
    painter->vertices.count = 0;
    painter->pixel_width = pixel_width;
    painter->pixel_height = pixel_height;
    painter->scale = scale;
    painter->width = (float)pixel_width / scale;
    painter->height = (float)pixel_height / scale;
    painter->depth = FARTHEST;
}

static void set_state(const painter_t *painter, bool inverts) {
    glViewport(0, 0, painter->pixel_width, painter->pixel_height);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(inverts ? GL_ONE_MINUS_DST_COLOR : GL_SRC_ALPHA,
                        inverts ? GL_ZERO : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    if (painter->depth == FARTHEST) {
        glDisable(GL_DEPTH_TEST);
        return;
    }
    glDepthMask(GL_TRUE);
    gl_clear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

bool painter_flush(painter_t *painter, bool inverts, cr_error *error) {
    const int count = painter->vertices.count;
    if (count == 0) return true;
    gl_enter_driver();
    set_state(painter, inverts);
    const GLuint program = program_use(SHADER_PAINT, 0, error);
    if (program) {
        glUniform2f(glGetUniformLocation(program, "u_size"), (float)painter->pixel_width,
                    (float)painter->pixel_height);
        glUniform1f(glGetUniformLocation(program, "u_item_atlas_size"),
                    (float)painter->item_atlas_size);
        gl_bind_texture(UNIT_GLYPHS, GL_TEXTURE_2D, painter->font.texture);
        glBindVertexArray(painter->vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)count * sizeof(paint_vertex_t)),
                     painter->vertices.items, GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, count);
    }
    gl_leave_driver();
    painter->vertices.count = 0;
    painter->depth = FARTHEST;
    if (!program) return false;
    return gl_check("drawing the interface", error);
}

void paint_quad(painter_t *painter, const paint_vertex_t corners[4]) {
    static const int TRIANGLES[6] = {0, 1, 2, 0, 2, 3};
    if (painter->is_muted || !array_reserve(&painter->vertices, 6)) return;
    for (int i = 0; i < 6; i++)
        painter->vertices.items[painter->vertices.count++] = corners[TRIANGLES[i]];
}

void paint_pixels(painter_t *painter, rect_t pixels, rect_t uv, const vec4 shape, colour_t colour) {
    paint_vertex_t corners[4];
    for (int i = 0; i < 4; i++) {
        const float right = i == 1 || i == 2 ? 1.0f : 0.0f;
        const float down = i >= 2 ? 1.0f : 0.0f;
        corners[i] = (paint_vertex_t){
            {shape[0], shape[1], shape[2], shape[3]},
            {uv.x + right * uv.width, uv.y + down * uv.height},
            {pixels.x + right * pixels.width, pixels.y + down * pixels.height, painter->depth},
            colour,
        };
    }
    paint_quad(painter, corners);
}

static void add_box(painter_t *painter, rect_t box, float radius, float line_pixels,
                    colour_t colour) {
    const float scale = painter->scale;
    const float left = roundf(box.x * scale);
    const float top = roundf(box.y * scale);
    const float width = roundf((box.x + box.width) * scale) - left;
    const float height = roundf((box.y + box.height) * scale) - top;
    if (width <= 0 || height <= 0) return;
    const vec4 shape = {width / 2, height / 2, fminf(radius * scale, fminf(width, height) / 2),
                        line_pixels};
    paint_pixels(painter, (rect_t){left, top, width, height},
                 (rect_t){-width / 2, -height / 2, width, height}, shape, colour);
}

void paint_box(painter_t *painter, rect_t box, float radius, colour_t colour) {
    add_box(painter, box, radius, FILLED, colour);
}

void paint_outline(painter_t *painter, rect_t box, float radius, float width, colour_t colour) {
    add_box(painter, box, radius, fmaxf(roundf(width * painter->scale), 1), colour);
}
