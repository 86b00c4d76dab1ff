#include "mesh/quad.h"

#include <math.h>

static float blend_corners(uint32_t bytes, int shift, uint32_t mask, const float weights[2]) {
    const float u = weights[0];
    const float v = weights[1];
    const float shares[QUAD_CORNERS] = {(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v};
    float sum = 0;
    for (int i = 0; i < QUAD_CORNERS; i++)
        sum += shares[i] * (float)(bytes >> (8 * i + shift) & mask);
    return sum;
}

static float drop_at(packed_quad_t quad, const float point[AXIS_COUNT]) {
    if (point[AXIS_Y] != 1) return 0;
    const int corner = (point[AXIS_X] > 0.5f) + 2 * (point[AXIS_Z] > 0.5f);
    return (float)(quad.surface >> (QUAD_DROPS_SHIFT + DROP_BITS * corner) & 15) / SECTION_SIZE;
}

quad_vertex_t quad_vertex(const models_t *models, packed_quad_t quad, int corner) {
    const geometry_t *shape = models_geometry(models, quad_template(quad));
    const float *point = shape->position[corner];
    const block_pos_t cell = cell_position((int)(quad.place % SECTION_CELLS));
    float weights[2];
    geometry_corner_weights(shape, corner, weights);
    const float drop = drop_at(quad, point);
    return (quad_vertex_t){
        .position = {(float)cell.x + point[AXIS_X], (float)cell.y + point[AXIS_Y] - drop,
                     (float)cell.z + point[AXIS_Z]},
        .uv = {shape->uv[corner][0], shape->uv[corner][1] + (shape->is_fluid_side ? drop / 2 : 0)},
        .sky = blend_corners(quad.sky, 0, CORNER_LIGHT_MASK, weights) / 4,
        .block_light = fmaxf(blend_corners(quad.block_light, 0, CORNER_LIGHT_MASK, weights) / 4,
                             shape->emission),
        .occlusion = blend_corners(quad.sky, CORNER_OCCLUSION_SHIFT, 3, weights),
    };
}
