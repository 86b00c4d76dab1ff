#include "render/ui/overlay.h"

#include <stdlib.h>

#include "render/gl/programs.h"

void overlay_open(overlay_t *overlay) {
    *overlay = (overlay_t){0};
    glGenVertexArrays(1, &overlay->vertex_array);
    glBindVertexArray(overlay->vertex_array);
    glGenBuffers(1, &overlay->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    GL_ATTRIBUTE(0, 3, GL_FLOAT, overlay_vertex_t, position);
    GL_ATTRIBUTE(1, 2, GL_FLOAT, overlay_vertex_t, uv);
    GL_ATTRIBUTE(2, 4, GL_UNSIGNED_BYTE, overlay_vertex_t, colour);
}

void overlay_close(overlay_t *overlay) {
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteBuffers(1, &overlay->buffer);
    free(overlay->vertices.items);
}

void overlay_quad(overlay_t *overlay, const overlay_vertex_t corners[4]) {
    static const int TRIANGLES[6] = {0, 1, 2, 0, 2, 3};
    if (!array_reserve(&overlay->vertices, 6)) return;
    for (int i = 0; i < 6; i++)
        overlay->vertices.items[overlay->vertices.count++] = corners[TRIANGLES[i]];
}

bool overlay_flush(overlay_t *overlay, mat4 transform, cr_error *error) {
    const int count = overlay->vertices.count;
    if (count == 0) return true;
    overlay->vertices.count = 0;
    const GLuint program = program_use(SHADER_OVERLAY, 0, error);
    if (!program) return false;
    glUniformMatrix4fv(glGetUniformLocation(program, "u_transform"), 1, GL_FALSE, transform[0]);
    glBindVertexArray(overlay->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)count * sizeof(overlay_vertex_t)),
                 overlay->vertices.items, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, count);
    return true;
}
