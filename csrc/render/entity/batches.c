#include "render/entity/batches.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "render/gl/programs.h"

enum { FIRST_INSTANCE_ATTRIBUTE = 4, ATTRIBUTE_COUNT = 10 };
enum { LEVEL_STEP = UINT8_MAX / LIGHT_MAX };

#define CASCADE_OVERLAP 0.8f // as SEAM in shadows.glsl
#define SHADOW_LENGTH 4.0f   // in blocks, of the longest that an entity is taken to cast

void batches_free(batches_t *batches) {
    for (int i = 0; i < batches->batches.count; i++)
        free(batches->batches.items[i].instances.items);
    free(batches->batches.items);
    free(batches->vertices.items);
    free(batches->used.items);
    map_free(&batches->first_vertex_by_model);
    map_free(&batches->batch_by_key);
    glDeleteVertexArrays(1, &batches->vertex_array);
    glDeleteBuffers(1, &batches->vertex_buffer);
    glDeleteBuffers(1, &batches->instance_buffer);
    *batches = (batches_t){0};
}

instance_t instance_at(mat4 transform, uint8_t light) {
    instance_t instance = {.uv_window = {0, 0, 1, 1},
                           .sky_light = (uint8_t)((light >> SKY_SHIFT) * LEVEL_STEP),
                           .block_light = (uint8_t)((light & LIGHT_MAX) * LEVEL_STEP)};
    for (int row = 0; row < AXIS_COUNT; row++)
        for (int column = 0; column < 4; column++)
            instance.rows[row][column] = transform[column][row];
    return instance;
}

// Gathering.

// UVs are in pixels, since the items' atlas may grow later.
static model_vertex_t vertex_of(const atlas_t *atlas, const item_quad_t *quad, int corner) {
    const geometry_t *geometry = &quad->geometry;
    model_vertex_t vertex = {.uv = {UNTEXTURED, UNTEXTURED}, .tint = colour_of_rgb(quad->tint, 1)};
    vertex.tint.alpha = (uint8_t)(geometry->emission * LEVEL_STEP);
    memcpy(vertex.position, geometry->position[corner], sizeof vertex.position);
    geometry_normal(geometry, vertex.normal);
    for (int axis = 0; geometry->shade_facing != FACE_NONE && axis < AXIS_COUNT; axis++)
        vertex.normal[axis] = (float)FACE_NORMALS[geometry->shade_facing][axis];
    if (quad->sprite == NO_SPRITE) return vertex;
    atlas_coordinates(atlas, quad->sprite, geometry->uv[corner], vertex.uv);
    glm_vec2_scale(vertex.uv, (float)atlas->size, vertex.uv);
    return vertex;
}

static model_vertex_t glyph_vertex(int corner) {
    const float x = corner == 1 || corner == 2 ? 1.0f : 0.0f;
    const float y = corner >= 2 ? 1.0f : 0.0f;
    return (model_vertex_t){{x, y, 0}, {0, 0, 1}, {x, 1 - y}, {UINT8_MAX, UINT8_MAX, UINT8_MAX, 0}};
}

static int quad_count_of(const item_model_t *model) {
    return model ? min_int(model->quads.count, QUADS_PER_DRAW) : 1;
}

// MAP_ABSENT if memory ran out.
static int find_vertices(batches_t *batches, const item_model_t *model) {
    const int known = map_get(&batches->first_vertex_by_model, (uintptr_t)model);
    if (known != MAP_ABSENT) return known;
    const int first = batches->vertices.count;
    const int count = quad_count_of(model) * QUAD_CORNERS;
    if (!array_reserve(&batches->vertices, count)) return MAP_ABSENT;
    if (!map_put(&batches->first_vertex_by_model, (uintptr_t)model, first)) return MAP_ABSENT;
    for (int i = 0; i < count; i++)
        batches->vertices.items[batches->vertices.count++] =
            model ? vertex_of(model->atlas, &model->quads.items[i / QUAD_CORNERS], i % QUAD_CORNERS)
                  : glyph_vertex(i);
    return first;
}

static int find_batch(batches_t *batches, const item_model_t *model, batch_kind_t kind) {
    const uint64_t key = (uint64_t)(uintptr_t)model * BATCH_KINDS + kind;
    const int known = map_get(&batches->batch_by_key, key);
    if (known != MAP_ABSENT) return known;
    batch_t batch = {model, kind, find_vertices(batches, model),
                     .quad_count = quad_count_of(model)};
    if (kind == BATCH_FAR)
        batch.quad_count = min_int(batch.quad_count, model->quads.count - model->edge_count);
    if (batch.first_vertex == MAP_ABSENT || !array_push(&batches->batches, batch))
        return MAP_ABSENT;
    const int index = batches->batches.count - 1;
    return map_put(&batches->batch_by_key, key, index) ? index : MAP_ABSENT;
}

void batches_add(batches_t *batches, const item_model_t *model, batch_kind_t kind,
                 const instance_t *instance) {
    const int index = find_batch(batches, model, kind);
    if (index == MAP_ABSENT) return;
    batch_t *batch = &batches->batches.items[index];
    if (!array_reserve(&batch->instances, 1)) return;
    if (batch->instances.count == 0) {
        if (!array_push(&batches->used, index)) return;
        batch->nearest = INFINITY;
        batch->farthest = 0;
    }
    batch->instances.items[batch->instances.count++] = *instance;
    const float distance =
        glm_vec3_norm((vec3){instance->rows[0][3], instance->rows[1][3], instance->rows[2][3]});
    batch->nearest = glm_min(batch->nearest, distance);
    batch->farthest = glm_max(batch->farthest, distance);
}

static batch_t *used_batch(const batches_t *batches, int i) {
    return &batches->batches.items[batches->used.items[i]];
}

void batches_clear(batches_t *batches) {
    for (int i = 0; i < batches->used.count; i++) used_batch(batches, i)->instances.count = 0;
    batches->used.count = 0;
}

bool batches_have(const batches_t *batches, batch_kind_t kind) {
    for (int i = 0; i < batches->used.count; i++)
        if (used_batch(batches, i)->kind == kind) return true;
    return false;
}

// Drawing.

static void create_buffers(batches_t *batches, const quad_indices_t *indices) {
    glGenVertexArrays(1, &batches->vertex_array);
    glGenBuffers(1, &batches->vertex_buffer);
    glGenBuffers(1, &batches->instance_buffer);
    glBindVertexArray(batches->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, batches->vertex_buffer);
    GL_ATTRIBUTE(0, 3, GL_FLOAT, model_vertex_t, position);
    GL_ATTRIBUTE(1, 3, GL_FLOAT, model_vertex_t, normal);
    GL_ATTRIBUTE(2, 2, GL_FLOAT, model_vertex_t, uv);
    GL_ATTRIBUTE(3, 4, GL_UNSIGNED_BYTE, model_vertex_t, tint);
    for (GLuint location = FIRST_INSTANCE_ATTRIBUTE; location < ATTRIBUTE_COUNT; location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
    }
}

static GLsizeiptr instance_bytes(int count) { return count * (GLsizeiptr)sizeof(instance_t); }

void batches_upload(batches_t *batches, const quad_indices_t *indices) {
    if (batches->used.count == 0) return;
    if (!batches->vertex_array) create_buffers(batches, indices);
    if (batches->uploaded_vertex_count != batches->vertices.count) {
        batches->uploaded_vertex_count = batches->vertices.count;
        glBindBuffer(GL_ARRAY_BUFFER, batches->vertex_buffer);
        glBufferData(GL_ARRAY_BUFFER, batches->vertices.count * (GLsizeiptr)sizeof(model_vertex_t),
                     batches->vertices.items, GL_STATIC_DRAW);
    }
    int total = 0;
    for (int i = 0; i < batches->used.count; i++) {
        used_batch(batches, i)->first_instance = total;
        total += used_batch(batches, i)->instances.count;
    }
    glBindBuffer(GL_ARRAY_BUFFER, batches->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, instance_bytes(total), NULL, GL_STREAM_DRAW);
    for (int i = 0; i < batches->used.count; i++) {
        const batch_t *batch = used_batch(batches, i);
        glBufferSubData(GL_ARRAY_BUFFER, instance_bytes(batch->first_instance),
                        instance_bytes(batch->instances.count), batch->instances.items);
    }
}

// GL 3.3 has no base instance, so the attributes are pointed at the batch's first.
static void point_at_instances(const batch_t *batch) {
    static const struct {
        GLenum type;
        size_t offset;
    } FIELDS[ATTRIBUTE_COUNT - FIRST_INSTANCE_ATTRIBUTE] = {
        {GL_FLOAT, offsetof(instance_t, rows[AXIS_X])},
        {GL_FLOAT, offsetof(instance_t, rows[AXIS_Y])},
        {GL_FLOAT, offsetof(instance_t, rows[AXIS_Z])},
        {GL_FLOAT, offsetof(instance_t, uv_window)},
        {GL_UNSIGNED_BYTE, offsetof(instance_t, colour)},
        {GL_UNSIGNED_BYTE, offsetof(instance_t, sky_light)},
    };
    const size_t start = (size_t)instance_bytes(batch->first_instance);
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        glVertexAttribPointer((GLuint)(FIRST_INSTANCE_ATTRIBUTE + i), 4, FIELDS[i].type, GL_TRUE,
                              sizeof(instance_t), (const void *)(start + FIELDS[i].offset));
}

// Returns the number of quads.
static int64_t draw_batch(const batches_t *batches, const batch_t *batch, GLuint program) {
    const atlas_t *atlas = batch->model ? batch->model->atlas : NULL;
    const unit_t atlas_unit = atlas == batches->item_atlas ? UNIT_ITEMS : UNIT_ATLAS;
    glUniform1i(glGetUniformLocation(program, "u_texture"),
                (GLint)(atlas ? atlas_unit : UNIT_GLYPHS));
    glUniform1f(glGetUniformLocation(program, "u_texture_size"),
                (float)(atlas ? atlas->size : batches->glyph_texture_size));
    glBindVertexArray(batches->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batches->instance_buffer);
    point_at_instances(batch);
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, batch->quad_count * INDICES_PER_QUAD,
                                      GL_UNSIGNED_SHORT, NULL, batch->instances.count,
                                      batch->first_vertex);
    return (int64_t)batch->quad_count * batch->instances.count;
}

bool batches_draw(const batches_t *batches, batch_kind_t kind, int features,
                  cr_render_counts *counts, cr_error *error) {
    for (int i = 0; i < batches->used.count; i++) {
        const batch_t *batch = used_batch(batches, i);
        if (batch->kind != kind) continue;
        const bool is_cutout = kind == BATCH_HAND && !batch->model->is_translucent;
        const GLuint program =
            program_use(SHADER_ENTITY, features | (is_cutout ? WITH_CUTOUT : 0), error);
        if (!program) return false;
        counts->quads += draw_batch(batches, batch, program);
        counts->draw_calls++;
    }
    return true;
}

bool batches_draw_casters(const batches_t *batches, const cascades_t *cascades, int cascade,
                          cr_render_counts *counts, cr_error *error) {
    const float start = cascade > 0 ? CASCADE_OVERLAP * cascades->items[cascade - 1].reach : 0;
    const float end = cascades->items[cascade].reach;
    for (int i = 0; i < batches->used.count; i++) {
        const batch_t *batch = used_batch(batches, i);
        if (batch->kind != BATCH_NEAR) continue;
        if (batch->farthest + SHADOW_LENGTH < start || batch->nearest - SHADOW_LENGTH > end)
            continue;
        const GLuint program = program_use(SHADER_ENTITY, WITH_DEPTH_ONLY | WITH_CUTOUT, error);
        if (!program) return false;
        glUniform1i(glGetUniformLocation(program, "u_cascade"), cascade);
        counts->shadow_quads += draw_batch(batches, batch, program);
        counts->draw_calls++;
    }
    return true;
}
