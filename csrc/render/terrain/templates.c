#include "render/terrain/templates.h"

#include <cglm/cglm.h>
#include <stdlib.h>

#include "base/numbers.h"

// These must match quad.glsl and packing.glsl.
enum {
    ROW_TEXELS = 1024,
    UV_UNITS = 65536,
    POSITION_UNITS = 8192,
    POSITION_BIAS = 3,
    NORMAL_UNITS = 7,
};

enum {
    FLAGS_NORMAL_SHIFT = 0, // four bits an axis
    FLAGS_EMISSION_SHIFT = 12,
    FLAGS_CELL_SHIFT = 16, // log2 of the sprite's width and height in UV_UNITS, five bits each
    FLAG_FLUID_SIDE = 1 << 26,
    FLAG_FLUID = 1 << 27,
    FLAG_FALSE_NORMAL = 1 << 28, // lit as if it faced another way, as plants are
    FLAG_TRANSPOSED = 1 << 29,   // u runs along the second axis after the facing's, not the first
};

// One corner of a template, which is one RGBA32UI texel.
typedef struct {
    uint16_t position[AXIS_COUNT];
    uint8_t weights[2]; // its place on the cell's face, for interpolating corner light
    uint16_t uv[2];
    uint32_t flags;
} corner_texel_t;

static uint32_t pack_normal(geometry_t *quad) {
    vec3 normal;
    geometry_normal(quad, normal);
    const int facing = quad->shade_facing == FACE_NONE ? quad->facing : quad->shade_facing;
    const bool is_false =
        quad->shade_facing != FACE_NONE && (!quad->aligned || facing != quad->facing);
    uint32_t bits = is_false ? FLAG_FALSE_NORMAL : 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const float part =
            is_false || quad->aligned ? (float)FACE_NORMALS[facing][axis] : normal[axis];
        bits |= (uint32_t)(lroundf(part * NORMAL_UNITS) + NORMAL_UNITS)
                << (FLAGS_NORMAL_SHIFT + 4 * axis);
    }
    return bits;
}

static uint32_t pack_flags(const atlas_t *atlas, geometry_t *quad, int sprite) {
    const mip_size_t cell = sprite_cell(&atlas->sprites.items[sprite]);
    const unsigned units_per_pixel = UV_UNITS / (unsigned)atlas->size;
    const int sides = __builtin_ctz((unsigned)cell.width * units_per_pixel) |
                      __builtin_ctz((unsigned)cell.height * units_per_pixel) << 5;
    // From the first corner to the second is along the first tangent.
    const bool u_is_first = quad->uv[0][0] != quad->uv[1][0];
    return pack_normal(quad) |
           (u_is_first == face_is_positive(quad->facing) ? 0 : FLAG_TRANSPOSED) |
           (uint32_t)quad->emission << FLAGS_EMISSION_SHIFT | (uint32_t)sides << FLAGS_CELL_SHIFT |
           (quad->is_fluid_side ? FLAG_FLUID_SIDE : 0) | (quad->is_fluid ? FLAG_FLUID : 0);
}

static void pack_template(const models_t *models, int index, corner_texel_t texels[QUAD_CORNERS]) {
    geometry_t quad = *models_geometry(models, index);
    const int sprite = models->templates.items[index].sprite;
    const uint32_t flags = pack_flags(&models->atlas, &quad, sprite);
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        corner_texel_t *texel = &texels[corner];
        float weights[2];
        float uv[2];
        geometry_corner_weights(&quad, corner, weights);
        atlas_coordinates(&models->atlas, sprite, quad.uv[corner], uv);
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            texel->position[axis] = (uint16_t)clamp_int(
                (int)lroundf((quad.position[corner][axis] + POSITION_BIAS) * POSITION_UNITS), 0,
                UINT16_MAX);
        for (int i = 0; i < 2; i++) {
            texel->weights[i] = (uint8_t)lroundf(weights[i] * UINT8_MAX);
            texel->uv[i] = (uint16_t)lroundf(uv[i] * UV_UNITS);
        }
        texel->flags = flags;
    }
}

GLuint templates_upload(const models_t *models, cr_error *error) {
    const int rows = (models->templates.count * QUAD_CORNERS + ROW_TEXELS - 1) / ROW_TEXELS;
    if (rows > gl_limits().texture_side) {
        error_set(error, CR_NO_GRAPHICS,
                  "the packs have more faces than this GL driver's textures hold");
        return 0;
    }
    corner_texel_t *texels = allocated(calloc((size_t)rows * ROW_TEXELS, sizeof *texels), error);
    if (!texels) return 0;
    for (int i = 0; i < models->templates.count; i++)
        pack_template(models, i, &texels[i * QUAD_CORNERS]);
    const GLuint texture =
        gl_create_texture(UNIT_TEMPLATES, GL_TEXTURE_2D, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, ROW_TEXELS, rows, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, texels);
    free(texels);
    return texture;
}
