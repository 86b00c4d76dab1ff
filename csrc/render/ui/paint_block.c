// Draws a block's model as an icon in the interface.
#include <float.h>

#include "render/ui/painter.h"

#define ICON_DEPTH (1.0f / 512)
#define MOST_MAGNIFIED 1.45f // so that a torch is easy to see, and a button still looks small

enum { FACE_LIMIT = 256 };

typedef struct {
    face_entry_t faces[FACE_LIMIT];
    int count;
} icon_model_t;

static void add_face(icon_model_t *model, face_entry_t face) {
    if (model->count < FACE_LIMIT) model->faces[model->count++] = face;
}

// If the state has weighted models, this takes the first.
static void gather_faces(const models_t *models, const registry_t *registry, state_t state,
                         icon_model_t *model) {
    const face_list_t *faces = models_face_list(models, registry, state);
    for (int face = 0; face < FACE_SLOT_COUNT; face++) {
        const face_slot_t *slot = &faces->slots[face];
        for (uint32_t i = slot->first; i < slot->first + slot->count; i++)
            if (models->entries.items[i].random_min == 0) add_face(model, models->entries.items[i]);
        if (slot->has_fluid && !registry->has_model[state])
            add_face(model, models->fluid_models.items[faces->fluid_model]
                                .faces[face == FACE_NONE ? FACE_UP : face]);
    }
}

// Builds the transform that centres the model and scales it to about the size of a full block.
static void place(const models_t *models, const icon_model_t *model, block_pose_t pose, float scale,
                  mat4 placement) {
    vec3 low = {FLT_MAX, FLT_MAX, FLT_MAX};
    vec3 high = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (int i = 0; i < model->count * QUAD_CORNERS; i++) {
        const int face = (int)model->faces[i / QUAD_CORNERS].template_index;
        float *corner = (float *)models_geometry(models, face)->position[i % QUAD_CORNERS];
        glm_vec3_minv(low, corner, low);
        glm_vec3_maxv(high, corner, high);
    }
    vec3 middle;
    vec3 sides;
    glm_vec3_center(low, high, middle);
    glm_vec3_sub(high, low, sides);
    const float fit = fminf(1 / fmaxf(glm_vec3_max(sides), FLT_EPSILON), MOST_MAGNIFIED);
    const float size = pose.size * scale * fit;
    glm_translate_make(placement, (vec3){pose.x * scale, pose.y * scale, 0});
    glm_scale(placement, (vec3){size, -size, -fit * ICON_DEPTH / 2});
    glm_rotate_x(placement, glm_rad(pose.pitch), placement);
    glm_rotate_y(placement, glm_rad(pose.yaw), placement);
    glm_vec3_negate(middle);
    glm_translate(placement, middle);
}

static void paint_face(painter_t *painter, const models_t *models, face_entry_t face,
                       mat4 placement, float brightness) {
    geometry_t quad = *models_geometry(models, (int)face.template_index);
    const float shade = geometry_shade(&quad) * brightness * UINT8_MAX;
    paint_vertex_t corners[QUAD_CORNERS];
    for (int i = 0; i < QUAD_CORNERS; i++) {
        corners[i] =
            (paint_vertex_t){.shape = {0, 0, SOURCE_ATLAS, 0},
                             .colour = {(uint8_t)(shade * tint_channel(face.tint, 0)),
                                        (uint8_t)(shade * tint_channel(face.tint, 1)),
                                        (uint8_t)(shade * tint_channel(face.tint, 2)), UINT8_MAX}};
        glm_mat4_mulv3(placement, quad.position[i], 1, corners[i].position);
        corners[i].position[2] += painter->depth - ICON_DEPTH / 2;
        atlas_coordinates(&models->atlas, models->templates.items[face.template_index].sprite,
                          quad.uv[i], corners[i].uv);
    }
    vec2 diagonals[2];
    glm_vec2_sub(corners[2].position, corners[0].position, diagonals[0]);
    glm_vec2_sub(corners[3].position, corners[1].position, diagonals[1]);
    if (glm_vec2_cross(diagonals[0], diagonals[1]) < 0) paint_quad(painter, corners);
}

void paint_block(painter_t *painter, const models_t *models, const registry_t *registry,
                 state_t state, block_pose_t pose) {
    if (painter->is_muted || !state_has(registry, state, TRAIT_VISIBLE)) return;
    icon_model_t model = {0};
    gather_faces(models, registry, state, &model);
    if (model.count == 0) return;
    mat4 placement;
    place(models, &model, pose, painter->scale, placement);
    for (int i = 0; i < model.count; i++)
        paint_face(painter, models, model.faces[i], placement, pose.brightness);
    painter->depth = fmaxf(painter->depth - ICON_DEPTH, ICON_DEPTH - 1);
}
