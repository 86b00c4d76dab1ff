#include "render/terrain/cascades.h"

#include <assert.h>

#include "base/numbers.h"

#define LOGARITHMIC_SHARE 0.85f     // the blend between logarithmic and even splits
#define FIRST_ANCHOR_SPACING 1000.0 // pictures from nearby places then share a texel grid

enum { MARGIN_TEXELS = 6, RADIUS_STEPS = 16 };

// The distance from the eye at which a cascade ends.
static float reach_of(int cascade, float distance) {
    const float share = (float)(cascade + 1) / CASCADE_COUNT;
    return glm_lerp(distance * share, powf(distance, share), LOGARITHMIC_SHARE);
}

// The smallest sphere around the part of the view that is within one block of the eye: how far
// ahead its centre is, and its radius. Each cascade scales it. The radius does not depend on the
// view direction, and is rounded up so that small changes to the field of view leave it alone.
static void fit_sphere(const frame_t *frame, float *ahead, float *radius) {
    const float cosine = frame_corner_cosine(frame);
    const bool is_wide = cosine * cosine < 0.5f;
    *ahead = is_wide ? cosine : 0.5f / cosine;
    *radius = is_wide ? sqrtf(1 - cosine * cosine) : *ahead;
    *radius = ceilf(*radius * RADIUS_STEPS) / RADIUS_STEPS;
}

// Light space: two axes across the light, and then one along it.
typedef struct {
    double axes[AXIS_COUNT][AXIS_COUNT];
} basis_t;

static basis_t light_basis(const frame_t *frame) {
    atmosphere_t atmosphere = frame->atmosphere;
    vec3 across;
    glm_vec3_cross(atmosphere.axis, atmosphere.light, across);
    basis_t basis;
    for (int i = 0; i < AXIS_COUNT; i++) {
        basis.axes[0][i] = across[i];
        basis.axes[1][i] = atmosphere.axis[i];
        basis.axes[2][i] = atmosphere.light[i];
    }
    return basis;
}

static double along(const double axis[AXIS_COUNT], const double from[AXIS_COUNT],
                    const double to[AXIS_COUNT]) {
    double sum = 0;
    for (int i = 0; i < AXIS_COUNT; i++) sum += axis[i] * (to[i] - from[i]);
    return sum;
}

// Moves the anchor near to a point, by whole texels, so that the texel grid stays in place.
static void move_anchor(cascade_t *cascade, const basis_t *basis, const double to[AXIS_COUNT]) {
    for (int i = 0; i < AXIS_COUNT; i++) {
        const double texels = along(basis->axes[i], cascade->anchor, to) / cascade->texel_size;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            cascade->anchor[axis] += basis->axes[i][axis] * round(texels) * cascade->texel_size;
    }
}

// Builds a cascade's transform. Its centre is `ahead` of the eye, snapped to the texel grid.
static void place_map(cascade_t *cascade, const basis_t *basis, const frame_t *frame, float ahead,
                      int size) {
    const double *eye = frame->def.eye;
    double middle[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        middle[axis] = eye[axis] + frame->forward[axis] * ahead;
    move_anchor(cascade, basis, eye);
    const double texel = cascade->texel_size;
    glm_mat4_identity(cascade->transform);
    for (int i = 0; i < AXIS_COUNT; i++) {
        const double scale = (i == 2 ? -2 : 2) / (texel * size);
        const double shift = round(along(basis->axes[i], cascade->anchor, middle) / texel) * texel;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            cascade->transform[axis][i] = (float)(basis->axes[i][axis] * scale);
        cascade->transform[3][i] =
            (float)((along(basis->axes[i], cascade->anchor, eye) - shift) * scale);
    }
}

void cascades_fit(cascades_t *cascades, const frame_t *frame, int size) {
    assert(size > 2 * MARGIN_TEXELS);
    const cr_render_def *def = &frame->def;
    const float distance =
        (float)min_int(def->graphics.shadow_distance, (def->distance + 1) * SECTION_SIZE);
    const basis_t basis = light_basis(frame);
    float ahead = 0;
    float radius = 0;
    fit_sphere(frame, &ahead, &radius);
    cascades->count = frame->box_view ? 1 : CASCADE_COUNT;
    for (int i = 0; i < CASCADE_COUNT; i++) {
        cascade_t *cascade = &cascades->items[i];
        if (!cascades->is_anchored) {
            for (int axis = 0; axis < AXIS_COUNT; axis++)
                cascade->anchor[axis] =
                    round(def->eye[axis] / FIRST_ANCHOR_SPACING) * FIRST_ANCHOR_SPACING;
        }
        cascade->reach = frame->box_view ? 2 * frame->far_plane : reach_of(i, distance);
        const float width = 2 * (frame->box_view ? frame->radius : radius * cascade->reach);
        cascade->texel_size = width / (float)(size - 2 * MARGIN_TEXELS);
        place_map(cascade, &basis, frame, frame->box_view ? frame->focus : ahead * cascade->reach,
                  size);
    }
    cascades->size = size;
    cascades->is_anchored = true;
}
