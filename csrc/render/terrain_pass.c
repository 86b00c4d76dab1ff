#include "render/terrain_pass.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    INDICES_PER_QUAD = 6,
    QUADS_PER_DRAW = 65536 / QUAD_CORNERS, // what 16-bit indices reach
    DRAWS_PER_CALL = 1024,
    UV_UNITS = 65536, // these three agree with terrain.vert
    POSITION_UNITS = 8192,
    POSITION_BIAS = 3,
};

typedef struct {
    uint16_t position[AXIS_COUNT];
    uint8_t weights[2];
    uint16_t uv[2];
    uint8_t shade;
    uint8_t emission;       // and above it, whether this is a fluid's side
    uint8_t cell_shifts[2]; // the cell's sides in the units of uv, as powers of two
} corner_texel_t;

static corner_texel_t pack_corner(const models_t *models, int template_index, int corner) {
    const geometry_t *quad = models_geometry(models, template_index);
    const int sprite = models->templates.items[template_index].sprite;
    const atlas_t *atlas = &models->atlas;
    const chain_size_t cell = sprite_cell(&atlas->sprites.items[sprite]);
    const int units_per_pixel = UV_UNITS / atlas->size;
    corner_texel_t texel = {
        .shade = (uint8_t)lroundf(geometry_shade(quad) * UINT8_MAX),
        .emission = (uint8_t)(quad->emission | quad->is_fluid_side << 4),
        .cell_shifts = {(uint8_t)__builtin_ctz((unsigned)(cell.width * units_per_pixel)),
                        (uint8_t)__builtin_ctz((unsigned)(cell.height * units_per_pixel))},
    };
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        texel.position[axis] = (uint16_t)clamp_int(
            (int)lroundf((quad->position[corner][axis] + POSITION_BIAS) * POSITION_UNITS), 0,
            UINT16_MAX);
    float weights[2];
    float uv[2];
    geometry_corner_weights(quad, corner, weights);
    atlas_coordinates(atlas, sprite, quad->uv[corner], uv);
    for (int i = 0; i < 2; i++) {
        texel.weights[i] = (uint8_t)lroundf(weights[i] * UINT8_MAX);
        texel.uv[i] = (uint16_t)lroundf(uv[i] * UV_UNITS);
    }
    return texel;
}

static bool upload_templates(terrain_pass_t *pass, const models_t *models, cr_error *error) {
    const int count = models->templates.count * QUAD_CORNERS;
    if (count > texel_buffer_limit())
        return fail(error, CR_NO_GRAPHICS,
                    "the packs have more faces than this GL driver's buffers hold");
    corner_texel_t *texels = allocated(malloc((size_t)count * sizeof *texels), error);
    if (!texels) return false;
    for (int i = 0; i < count; i++)
        texels[i] = pack_corner(models, i / QUAD_CORNERS, i % QUAD_CORNERS);
    pass->templates = texel_buffer_create(GL_RGBA32UI, (size_t)count * sizeof *texels, texels);
    free(texels);
    return true;
}

// One index buffer serves every draw, each of which starts from its own base vertex.
static bool upload_indices(terrain_pass_t *pass, cr_error *error) {
    static const int PATTERN[INDICES_PER_QUAD] = {0, 1, 2, 0, 2, 3};
    const size_t size = sizeof(uint16_t[QUADS_PER_DRAW][INDICES_PER_QUAD]);
    uint16_t *indices = allocated(malloc(size), error);
    if (!indices) return false;
    for (int i = 0; i < QUADS_PER_DRAW * INDICES_PER_QUAD; i++)
        indices[i] =
            (uint16_t)(i / INDICES_PER_QUAD * QUAD_CORNERS + PATTERN[i % INDICES_PER_QUAD]);
    glGenVertexArrays(1, &pass->vertex_array);
    glBindVertexArray(pass->vertex_array);
    glGenBuffers(1, &pass->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)size, indices, GL_STATIC_DRAW);
    free(indices);
    return true;
}

bool terrain_pass_open(terrain_pass_t *pass, const models_t *models, cr_error *error) {
    *pass = (terrain_pass_t){.plain_program = gl_build_program("terrain", "", error)};
    if (pass->plain_program)
        pass->cutout_program = gl_build_program("terrain", "#define CUTOUT\n", error);
    return pass->cutout_program && atlas_texture_open(&pass->atlas, &models->atlas, error) &&
           upload_templates(pass, models, error) && upload_indices(pass, error);
}

void terrain_pass_close(terrain_pass_t *pass) {
    glDeleteProgram(pass->plain_program);
    glDeleteProgram(pass->cutout_program);
    glDeleteVertexArrays(1, &pass->vertex_array);
    glDeleteBuffers(1, &pass->indices);
    atlas_texture_close(&pass->atlas);
    texel_buffer_destroy(pass->templates);
}

static void bind_program(const terrain_pass_t *pass, const frame_t *frame, GLuint program) {
    GLint block[AXIS_COUNT];
    vec3 fraction;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        block[axis] = (GLint)floor(frame->def.eye[axis]);
        fraction[axis] = (float)(frame->def.eye[axis] - block[axis]);
    }
    frame_use_program(frame, program);
    glUniformMatrix4fv(glGetUniformLocation(program, "u_view_projection"), 1, GL_FALSE,
                       frame->view_projection[0]);
    glUniform3iv(glGetUniformLocation(program, "u_eye_block"), 1, block);
    glUniform3fv(glGetUniformLocation(program, "u_eye_fraction"), 1, fraction);
    glUniform3fv(glGetUniformLocation(program, "u_sky_light"), 1, frame->sky_light);
    glUniform3fv(glGetUniformLocation(program, "u_fog"), 1, frame->fog);
    glUniform1i(glGetUniformLocation(program, "u_atlas"), UNIT_ATLAS);
    glUniform1i(glGetUniformLocation(program, "u_templates"), UNIT_TEMPLATES);
    glUniform1i(glGetUniformLocation(program, "u_quads"), UNIT_QUADS);
    glUniform1i(glGetUniformLocation(program, "u_pages"), UNIT_PAGES);
    glUniform1f(glGetUniformLocation(program, "u_atlas_size"), (float)pass->atlas.atlas->size);
    texel_buffer_bind(pass->templates, UNIT_TEMPLATES);
    glBindVertexArray(pass->vertex_array);
}

typedef struct {
    const quad_store_t *store;
    int arena;
    int count;
    GLsizei index_counts[DRAWS_PER_CALL];
    GLint base_vertices[DRAWS_PER_CALL];
} batch_t;

static void flush(batch_t *batch) {
    static const void *const FROM_THE_START[DRAWS_PER_CALL];
    if (batch->count == 0) return;
    texel_buffer_bind(batch->store->items[batch->arena].quads, UNIT_QUADS);
    texel_buffer_bind(batch->store->items[batch->arena].origins, UNIT_PAGES);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, batch->index_counts, GL_UNSIGNED_SHORT,
                                  FROM_THE_START, batch->count, batch->base_vertices);
    batch->count = 0;
}

static void add_buckets(batch_t *batch, const scene_section_t *section, int first_bucket,
                        int end_bucket) {
    const int end = section->bucket_start[end_bucket];
    for (int first = section->bucket_start[first_bucket]; first < end; first += QUADS_PER_DRAW) {
        if (batch->count == DRAWS_PER_CALL || batch->arena != section->span.arena) flush(batch);
        batch->arena = section->span.arena;
        batch->index_counts[batch->count] = min_int(end - first, QUADS_PER_DRAW) * INDICES_PER_QUAD;
        batch->base_vertices[batch->count++] =
            (section->span.pages.first * PAGE_QUADS + first) * QUAD_CORNERS;
    }
}

// Neighbouring buckets that both face the eye share a draw.
static void add_facing_buckets(batch_t *batch, const visible_section_t *visible, layer_t layer) {
    const int base = (int)layer * BUCKETS_PER_LAYER;
    for (int first = 0, end = 0; first < BUCKETS_PER_LAYER; first = ++end) {
        while (end < BUCKETS_PER_LAYER && visible->facings >> end & 1) end++;
        add_buckets(batch, visible->section, base + first, base + end);
    }
}

void terrain_pass_draw(const terrain_pass_t *pass, const scene_t *scene, const frame_t *frame,
                       const visible_list_t *visible, layer_t layer) {
    bind_program(pass, frame, layer == LAYER_CUTOUT ? pass->cutout_program : pass->plain_program);
    batch_t batch = {.store = &scene->store};
    if (layer == LAYER_TRANSLUCENT) {
        for (int i = visible->count - 1; i >= 0; i--)
            add_buckets(&batch, visible->items[i].section, BUCKET_FLUID, BUCKET_COUNT);
    } else {
        for (int arena = 0; arena < scene->store.count; arena++)
            for (int i = 0; i < visible->count; i++)
                if (visible->items[i].section->span.arena == arena)
                    add_facing_buckets(&batch, &visible->items[i], layer);
    }
    flush(&batch);
}
