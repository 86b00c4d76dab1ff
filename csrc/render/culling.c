#include "render/culling.h"

#include <stdlib.h>

#include "base/numbers.h"

#define OVERHANG 1.0f // a model may reach a block beyond its cell

// A face shows only to an eye that is in front of its plane.
static uint8_t facings_towards_eye(const vec3 low) {
    int facings = 1 << FACE_NONE;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        facings |= (low[axis] < 0) << face_along(axis, true);
        facings |= (low[axis] + SECTION_SIZE > 0) << face_along(axis, false);
    }
    return (uint8_t)facings;
}

static bool is_in_frustum(vec3 low, vec4 planes[FACE_COUNT]) {
    vec3 bounds[2];
    glm_vec3_subs(low, OVERHANG, bounds[0]);
    glm_vec3_adds(low, SECTION_SIZE + OVERHANG, bounds[1]);
    return glm_aabb_frustum(bounds, planes);
}

// Ties go by position, so that the picture does not depend on the order in which meshes arrived.
static int compare_distances(const void *a, const void *b) {
    const visible_section_t *first = a;
    const visible_section_t *second = b;
    if (first->distance_squared != second->distance_squared)
        return first->distance_squared < second->distance_squared ? -1 : 1;
    const block_pos_t p = first->section->origin;
    const block_pos_t q = second->section->origin;
    return p.x != q.x ? p.x - q.x : p.z != q.z ? p.z - q.z : p.y - q.y;
}

bool cull_sections(const scene_t *scene, frame_t *frame, visible_list_t *visible) {
    visible->count = 0;
    if (!array_reserve(visible, scene->sections.count)) return false;
    vec4 planes[FACE_COUNT];
    glm_frustum_planes(frame->view_projection, planes);
    // The far plane lies beyond every section, and is too imprecise to test against.
    glm_vec4_copy(planes[GLM_NEAR], planes[GLM_FAR]);
    for (int i = 0; i < scene->sections.count; i++) {
        const scene_section_t *section = &scene->sections.items[i];
        vec3 low;
        vec3 middle;
        frame_relative(frame, section->origin, low);
        if (frame->def.culling && !is_in_frustum(low, planes)) continue;
        glm_vec3_adds(low, SECTION_SIZE / 2.0f, middle);
        visible->items[visible->count++] =
            (visible_section_t){section, glm_vec3_norm2(middle),
                                frame->def.culling ? facings_towards_eye(low) : UINT8_MAX};
    }
    if (visible->count > 0)
        qsort(visible->items, (size_t)visible->count, sizeof *visible->items, compare_distances);
    return true;
}
