#include "mesh/quad.h"

#include <stddef.h>
#include <string.h>

enum { SHARES_CACHE_SIZE = 64 };

// How much each corner of the cell's face adds to the light at each corner of a template.
typedef struct {
    int template_index;
    float emission;
    float shares[QUAD_CORNERS][QUAD_CORNERS]; // by the face's corner, and then the template's
} corner_shares_t;

static void find_shares(const models_t *models, int template_index, corner_shares_t *result) {
    const geometry_t *shape = models_geometry(models, template_index);
    result->template_index = template_index;
    result->emission = shape->emission;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        float weights[2];
        geometry_corner_weights(shape, corner, weights);
        const float u = weights[0];
        const float v = weights[1];
        result->shares[0][corner] = (1 - u) * (1 - v);
        result->shares[1][corner] = u * (1 - v);
        result->shares[2][corner] = u * v;
        result->shares[3][corner] = (1 - u) * v;
    }
}

// The four values of a channel, with a byte for each corner of the cell's face.
static uint32_t corner_bytes(packed_quad_t quad, quad_channel_t channel) {
    if (channel == CHANNEL_OCCLUSION) return quad.sky >> CORNER_OCCLUSION_SHIFT & 0x03030303u;
    const uint32_t bytes = channel == CHANNEL_SKY ? quad.sky : quad.block_light;
    return bytes & CORNER_LIGHT_MASK * EACH_CORNER;
}

void quads_unpack_channel(const models_t *models, const packed_quad_t *quads, int count,
                          quad_channel_t channel, float *restrict values) {
    // A section uses few templates, so a small direct-mapped cache holds their shares.
    corner_shares_t cache[SHARES_CACHE_SIZE];
    for (int i = 0; i < SHARES_CACHE_SIZE; i++) cache[i].template_index = -1;
    const float scale = channel == CHANNEL_OCCLUSION ? 1 : 0.25f; // light is a sum of four cells
    for (int i = 0; i < count; i++, values += QUAD_CORNERS) {
        const int index = quad_template(quads[i]);
        corner_shares_t *cached = &cache[index % SHARES_CACHE_SIZE];
        if (cached->template_index != index) find_shares(models, index, cached);
        const uint32_t bytes = corner_bytes(quads[i], channel);
        const float from[QUAD_CORNERS] = {(uint8_t)bytes, (uint8_t)(bytes >> 8),
                                          (uint8_t)(bytes >> 16), (uint8_t)(bytes >> 24)};
        const float least = channel == CHANNEL_BLOCK_LIGHT ? cached->emission : 0;
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            const float sum =
                cached->shares[0][corner] * from[0] + cached->shares[1][corner] * from[1] +
                cached->shares[2][corner] * from[2] + cached->shares[3][corner] * from[3];
            values[corner] = sum * scale > least ? sum * scale : least;
        }
    }
}

// How far a fluid's surface lowers one corner of a quad, in blocks.
static float drop_at(packed_quad_t quad, const float point[AXIS_COUNT]) {
    if (point[AXIS_Y] != 1) return 0;
    const int corner = (point[AXIS_X] > 0.5f) + 2 * (point[AXIS_Z] > 0.5f);
    return (float)(quad_drops(quad) >> DROP_BITS * corner & 15) / SECTION_SIZE;
}

void quads_unpack_positions(const models_t *models, const packed_quad_t *quads, int count,
                            block_pos_t origin, double *restrict positions) {
    for (int i = 0; i < count; i++, positions += (ptrdiff_t)QUAD_CORNERS * AXIS_COUNT) {
        const geometry_t *shape = models_geometry(models, quad_template(quads[i]));
        const block_pos_t cell = cell_position(quad_cell(quads[i]));
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            const float *point = shape->position[corner];
            const float drop = quad_drops(quads[i]) ? drop_at(quads[i], point) : 0;
            double *position = &positions[(ptrdiff_t)corner * AXIS_COUNT];
            position[AXIS_X] = (double)origin.x + ((float)cell.x + point[AXIS_X]);
            position[AXIS_Y] = (double)origin.y + ((float)cell.y + point[AXIS_Y] - drop);
            position[AXIS_Z] = (double)origin.z + ((float)cell.z + point[AXIS_Z]);
        }
    }
}

void quads_unpack_uvs(const models_t *models, const packed_quad_t *quads, int count,
                      float *restrict uvs) {
    for (int i = 0; i < count; i++, uvs += (ptrdiff_t)QUAD_CORNERS * 2) {
        const geometry_t *shape = models_geometry(models, quad_template(quads[i]));
        memcpy(uvs, shape->uv, sizeof shape->uv);
        if (!shape->is_fluid_side) continue;
        for (int corner = 0; corner < QUAD_CORNERS; corner++)
            uvs[2 * corner + 1] += drop_at(quads[i], shape->position[corner]) / 2;
    }
}
