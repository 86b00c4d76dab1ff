// Transforms an element's face into a quad, in Minecraft's order: the corners come from the
// element's box; the UVs from `uv`, or else from the corners' positions; the element's own rotation
// is applied about its origin; and last the blockstate's quarter turns, about the cell's centre.
#include "content/model/geometry.h"

#include <cglm/cglm.h>

#include "base/numbers.h"

#define UNITS 16.0f
#define EPSILON 1e-4f
#define ALIGNED_TOLERANCE 1e-6f
#define ON_FACE_TOLERANCE 1e-3f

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

// Rescaling stretches each axis until its turned length spans the cell again.
static void element_matrix(const element_face_t *face, mat4 matrix) {
    glm_mat4_identity(matrix);
    glm_rotate_z(matrix, glm_rad(face->angles[AXIS_Z]), matrix);
    glm_rotate_y(matrix, glm_rad(face->angles[AXIS_Y]), matrix);
    glm_rotate_x(matrix, glm_rad(face->angles[AXIS_X]), matrix);
    for (int axis = 0; face->rescale && axis < AXIS_COUNT; axis++) {
        vec3 sizes;
        glm_vec3_abs(matrix[axis], sizes);
        glm_vec3_divs(matrix[axis], glm_vec3_max(sizes), matrix[axis]);
    }
}

static void rotate_element(const element_face_t *face, float points[QUAD_CORNERS][AXIS_COUNT]) {
    if (face->angles[AXIS_X] == 0 && face->angles[AXIS_Y] == 0 && face->angles[AXIS_Z] == 0) return;
    mat4 matrix;
    element_matrix(face, matrix);
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        float *point = points[corner];
        for (int i = 0; i < AXIS_COUNT; i++) point[i] -= face->origin[i];
        glm_mat4_mulv3(matrix, point, 0, point);
        for (int i = 0; i < AXIS_COUNT; i++) point[i] += face->origin[i];
    }
}

// Quarter turns are exact. One about x takes up to north, one about y north to east, and one about
// z up to east.
static void rotate_about(vec3 point, float centre, model_rotation_t rotation) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        float *first = &point[(axis + 1) % AXIS_COUNT];
        float *second = &point[(axis + 2) % AXIS_COUNT];
        for (int i = 0; i < rotation.turns[axis]; i++) {
            const float mirrored = 2 * centre - *first;
            *first = *second;
            *second = mirrored;
        }
    }
}

static int nearest_face(const vec3 direction) {
    int axis = AXIS_X;
    for (int i = AXIS_Y; i < AXIS_COUNT; i++)
        if (fabsf(direction[i]) > fabsf(direction[axis])) axis = i;
    return face_along(axis, direction[axis] > 0);
}

static int rotate_face(int face, model_rotation_t rotation) {
    if (face == FACE_NONE) return face;
    vec3 normal = {0};
    normal[face_axis(face)] = face_is_positive(face) ? 1 : -1;
    rotate_about(normal, 0, rotation);
    return nearest_face(normal);
}

// Treats the texture as painted on the whole cube's face, turns that, and reads it off the face
// that it ends on. The picture therefore stays upright in the world.
static void lock_uv(int face, model_rotation_t rotation, float uv[2]) {
    vec3 point = {0};
    for (int i = 0; i < 2; i++)
        point[TEXTURE_AXES[face].axis[i]] = TEXTURE_AXES[face].reversed[i] ? UNITS - uv[i] : uv[i];
    rotate_about(point, UNITS / 2, rotation);
    project_to_texture(rotate_face(face, rotation), point, uv);
}

// An element that stands out of its cell has default uvs beyond the sprite. They are moved back by
// whole tiles, and cut off only if they span two.
static void fit_uvs_to_sprite(geometry_t *quad) {
    for (int i = 0; i < 2; i++) {
        const float tile = floorf((quad->uv[0][i] + quad->uv[2][i]) / 2 / UNITS - EPSILON);
        const bool is_inside = fminf(quad->uv[0][i], quad->uv[2][i]) >= 0 && tile <= 0;
        for (int corner = 0; corner < QUAD_CORNERS; corner++)
            quad->uv[corner][i] =
                glm_clamp_zo(quad->uv[corner][i] / UNITS - (is_inside ? 0 : tile));
    }
}

// Sets `facing` and `aligned` from the quad's normal. False if the quad has no area.
static bool find_facing(geometry_t *quad) {
    vec3 diagonals[2];
    vec3 normal;
    glm_vec3_sub(quad->position[2], quad->position[0], diagonals[0]);
    glm_vec3_sub(quad->position[3], quad->position[1], diagonals[1]);
    glm_vec3_cross(diagonals[0], diagonals[1], normal);
    const float length = glm_vec3_norm(normal);
    quad->facing = (uint8_t)nearest_face(normal);
    quad->aligned = fabsf(normal[face_axis(quad->facing)]) > (1 - ALIGNED_TOLERANCE) * length;
    return length > EPSILON * EPSILON;
}

// The shader picks a quad's diagonal from its corners' light, so they must come in a known order.
static void start_at_lowest_corner(geometry_t *quad) {
    int first = 0;
    float lowest = INFINITY;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const float *point = quad->position[corner];
        const float sum =
            point[FACE_TANGENTS[quad->facing][0]] + point[FACE_TANGENTS[quad->facing][1]];
        if (sum < lowest) {
            first = corner;
            lowest = sum;
        }
    }
    geometry_t original = *quad;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        glm_vec3_copy(original.position[(first + corner) % QUAD_CORNERS], quad->position[corner]);
        glm_vec2_copy(original.uv[(first + corner) % QUAD_CORNERS], quad->uv[corner]);
    }
}

bool geometry_place(geometry_t *result, const element_face_t *face, model_rotation_t rotation) {
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        corner_position(face, corner, result->position[corner]);
        corner_uv(face, corner, result->uv[corner]);
        if (rotation.uv_lock) lock_uv(face->face, rotation, result->uv[corner]);
    }
    rotate_element(face, result->position);
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        rotate_about(result->position[corner], UNITS / 2, rotation);
        glm_vec3_divs(result->position[corner], UNITS, result->position[corner]);
    }
    fit_uvs_to_sprite(result);
    result->cull_face = (uint8_t)rotate_face(face->cull_face, rotation);
    if (!find_facing(result)) return false;
    start_at_lowest_corner(result);
    return true;
}

void geometry_corner_weights(const geometry_t *quad, int corner, float weights[2]) {
    for (int i = 0; i < 2; i++)
        weights[i] = glm_clamp_zo(quad->position[corner][FACE_TANGENTS[quad->facing][i]]);
}

float geometry_depth(const geometry_t *quad) {
    const float along = quad->position[0][face_axis(quad->facing)];
    return face_is_positive(quad->facing) ? 1 - along : along;
}

bool geometry_is_on_face(const geometry_t *quad) {
    return quad->aligned && fabsf(geometry_depth(quad)) < ON_FACE_TOLERANCE;
}

void geometry_normal(const geometry_t *quad, float normal[AXIS_COUNT]) {
    vec3 diagonals[2];
    glm_vec3_sub((float *)quad->position[2], (float *)quad->position[0], diagonals[0]);
    glm_vec3_sub((float *)quad->position[3], (float *)quad->position[1], diagonals[1]);
    glm_vec3_crossn(diagonals[0], diagonals[1], normal);
}
