#include "model/template.h"

#include <cglm/cglm.h>

#include "base/numbers.h"

#define UNITS 16.0f
#define EPSILON 1e-4f

// How a texture lies on each face by default: the axis along u and along v, and whether each runs
// against that axis.
static const struct {
    int axis[2];
    bool reversed[2];
} TEXTURE_AXES[FACE_COUNT] = {
    [FACE_DOWN] = {{AXIS_X, AXIS_Z}, {false, true}},
    [FACE_UP] = {{AXIS_X, AXIS_Z}, {false, false}},
    [FACE_NORTH] = {{AXIS_X, AXIS_Y}, {true, true}},
    [FACE_SOUTH] = {{AXIS_X, AXIS_Y}, {false, true}},
    [FACE_WEST] = {{AXIS_Z, AXIS_Y}, {false, true}},
    [FACE_EAST] = {{AXIS_Z, AXIS_Y}, {true, true}},
};

// The texture's top left, bottom left, bottom right and top right.
static const bool TEXTURE_CORNERS[QUAD_CORNERS][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

static void project_to_texture(int face, const float point[AXIS_COUNT], float uv[2]) {
    for (int i = 0; i < 2; i++) {
        const float along = point[TEXTURE_AXES[face].axis[i]];
        uv[i] = TEXTURE_AXES[face].reversed[i] ? UNITS - along : along;
    }
}

static void corner_position(const element_face_t *face, int corner, float point[AXIS_COUNT]) {
    const int normal = face_axis(face->face);
    point[normal] = face_is_positive(face->face) ? face->to[normal] : face->from[normal];
    for (int i = 0; i < 2; i++) {
        const int axis = TEXTURE_AXES[face->face].axis[i];
        const bool far = TEXTURE_CORNERS[corner][i] != TEXTURE_AXES[face->face].reversed[i];
        point[axis] = far ? face->to[axis] : face->from[axis];
    }
}

static void corner_uv(const element_face_t *face, int corner, float uv[2]) {
    corner = (corner + face->uv_turns) % QUAD_CORNERS;
    vec3 point = {0};
    corner_position(face, corner, point);
    project_to_texture(face->face, point, uv);
    for (int i = 0; face->has_uv && i < 2; i++)
        uv[i] = face->uv[i + 2 * TEXTURE_CORNERS[corner][i]];
}

static void rotate_element(const element_face_t *face, vec3 point) {
    if (face->angle == 0) return;
    const float angle = glm_rad(face->angle);
    vec3 axis = {0};
    axis[face->axis] = 1;
    const float stretch = face->rescale ? 1 / fmaxf(fabsf(cosf(angle)), fabsf(sinf(angle))) : 1;
    for (int i = 0; i < AXIS_COUNT; i++)
        point[i] = (point[i] - face->origin[i]) * (i == face->axis ? 1 : stretch);
    glm_vec3_rotate(point, angle, axis);
    for (int i = 0; i < AXIS_COUNT; i++) point[i] += face->origin[i];
}

// Quarter turns are exact. One about x takes up to north; one about y takes north to east.
static void turn_about(vec3 point, float centre, placement_t placement) {
    for (int i = 0; i < placement.x_turns; i++)
        glm_vec3_copy((vec3){point[AXIS_X], point[AXIS_Z], 2 * centre - point[AXIS_Y]}, point);
    for (int i = 0; i < placement.y_turns; i++)
        glm_vec3_copy((vec3){2 * centre - point[AXIS_Z], point[AXIS_Y], point[AXIS_X]}, point);
}

static int nearest_face(const vec3 direction) {
    int axis = AXIS_X;
    for (int i = AXIS_Y; i < AXIS_COUNT; i++)
        if (fabsf(direction[i]) > fabsf(direction[axis])) axis = i;
    return face_along(axis, direction[axis] > 0);
}

static int turn_face(int face, placement_t placement) {
    if (face == FACE_NONE) return face;
    vec3 normal = {0};
    normal[face_axis(face)] = face_is_positive(face) ? 1 : -1;
    turn_about(normal, 0, placement);
    return nearest_face(normal);
}

// Treats the texture as painted on the whole cube's face, turns that, and reads it off the face
// that it ends on. The picture therefore stays upright in the world.
static void lock_uv(int face, placement_t placement, float uv[2]) {
    vec3 point = {0};
    for (int i = 0; i < 2; i++)
        point[TEXTURE_AXES[face].axis[i]] = TEXTURE_AXES[face].reversed[i] ? UNITS - uv[i] : uv[i];
    turn_about(point, UNITS / 2, placement);
    project_to_texture(turn_face(face, placement), point, uv);
}

static void find_facing(template_t *quad) {
    vec3 diagonals[2];
    vec3 normal;
    glm_vec3_sub(quad->position[2], quad->position[0], diagonals[0]);
    glm_vec3_sub(quad->position[3], quad->position[1], diagonals[1]);
    glm_vec3_crossn(diagonals[0], diagonals[1], normal);
    quad->facing = nearest_face(normal);
    quad->aligned = fabsf(normal[face_axis(quad->facing)]) > 1 - EPSILON;
}

// The shader picks a quad's diagonal from its corners' light, so they must come in a known order.
static void start_at_lowest_corner(template_t *quad) {
    int first = 0;
    float lowest = INFINITY;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const float *point = quad->position[corner];
        const float sum =
            point[FACE_TANGENTS[quad->facing][0]] + point[FACE_TANGENTS[quad->facing][1]];
        if (sum < lowest) first = corner;
        lowest = fminf(lowest, sum);
    }
    template_t original = *quad;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        glm_vec3_copy(original.position[(first + corner) % QUAD_CORNERS], quad->position[corner]);
        glm_vec2_copy(original.uv[(first + corner) % QUAD_CORNERS], quad->uv[corner]);
    }
}

void template_place(template_t *result, const element_face_t *face, placement_t placement) {
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        float *point = result->position[corner];
        corner_position(face, corner, point);
        rotate_element(face, point);
        turn_about(point, UNITS / 2, placement);
        glm_vec3_divs(point, UNITS, point);

        float *uv = result->uv[corner];
        corner_uv(face, corner, uv);
        if (placement.uv_lock) lock_uv(face->face, placement, uv);
        for (int i = 0; i < 2; i++) uv[i] = glm_clamp_zo(uv[i] / UNITS);
    }
    result->cull_face = turn_face(face->cull_face, placement);
    find_facing(result);
    start_at_lowest_corner(result);
}

void template_corner_weights(const template_t *quad, int corner, float weights[2]) {
    for (int i = 0; i < 2; i++)
        weights[i] = glm_clamp_zo(quad->position[corner][FACE_TANGENTS[quad->facing][i]]);
}

float template_depth(const template_t *quad) {
    const float along = quad->position[0][face_axis(quad->facing)];
    return face_is_positive(quad->facing) ? 1 - along : along;
}

float template_shade(const template_t *quad) {
    static const float SHADES[FACE_COUNT] = {0.55f, 1, 0.82f, 0.82f, 0.68f, 0.68f};
    return quad->shaded ? SHADES[quad->facing] : 1;
}
