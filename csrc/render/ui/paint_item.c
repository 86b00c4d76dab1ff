#include "render/ui/paint_item.h"

#define ICON_DEPTH (1.0f / 512)
#define SIZE_TOLERANCE 0.2f

// In pixels. If it can be, it is a multiple of the resolution, so that all texels are as large.
static float crisp_size(float wanted, int resolution) {
    const float snapped = roundf(wanted / (float)resolution) * (float)resolution;
    return fabsf(snapped - wanted) <= SIZE_TOLERANCE * wanted ? snapped : 0;
}

static float icon_size(const item_model_t *model, float wanted) {
    const float usual = crisp_size(wanted, SMALLEST_CELL);
    const sprite_t *sprite = &model->atlas->sprites.items[model->quads.items[0].sprite];
    const float own = model->is_flat ? crisp_size(wanted, sprite->animation.frame_width) : 0;
    if (own > 0) return own;
    return usual > 0 ? usual : roundf(wanted);
}

// Light comes from above and from the left, whichever way the model is turned.
static float shade_of(const item_model_t *model, const geometry_t *quad) {
    if (model->is_lit_from_front || quad->shade_facing == FACE_UP) return 1;
    vec3 normal;
    geometry_normal(quad, normal);
    glm_mat4_mulv3((vec4 *)model->display[DISPLAY_ICON], normal, 0, normal);
    glm_vec3_normalize(normal);
    return glm_clamp(0.8f - 0.11f * normal[AXIS_X] + 0.24f * normal[AXIS_Y], 0.5f, 1);
}

static void paint_face(painter_t *painter, const item_model_t *model, const item_quad_t *quad,
                       mat4 placement, float size, paint_source_t source) {
    const mip_size_t cell = sprite_cell(&model->atlas->sprites.items[quad->sprite]);
    const float level = fmaxf(log2f((float)cell.width / size), 0);
    const colour_t colour = colour_of_rgb(quad->tint, shade_of(model, &quad->geometry));
    paint_vertex_t corners[QUAD_CORNERS];
    for (int i = 0; i < QUAD_CORNERS; i++) {
        paint_vertex_t *corner = &corners[i];
        *corner = (paint_vertex_t){.shape = {0, 0, (float)source, level}, .colour = colour};
        glm_mat4_mulv3(placement, (float *)quad->geometry.position[i], 1, corner->position);
        corner->position[2] += painter->depth - ICON_DEPTH / 2;
        atlas_coordinates(model->atlas, quad->sprite, quad->geometry.uv[i], corner->uv);
        if (source == SOURCE_ITEMS)
            glm_vec2_scale(corner->uv, (float)model->atlas->size, corner->uv);
    }
    vec2 diagonals[2];
    glm_vec2_sub(corners[2].position, corners[0].position, diagonals[0]);
    glm_vec2_sub(corners[3].position, corners[1].position, diagonals[1]);
    if (glm_vec2_cross(diagonals[0], diagonals[1]) < 0) paint_quad(painter, corners);
}

void paint_item(painter_t *painter, item_cache_t *cache, item_stack_t stack, rect_t box) {
    if (painter->is_muted) return;
    const item_model_t *model = item_cache_model(cache, stack);
    cr_error error;
    if (!model || !item_cache_upload(cache, &error)) return;
    const atlas_t *item_atlas = item_models_atlas(cache->models);
    painter->item_atlas_size = item_atlas->size;

    const float size = icon_size(model, fminf(box.width, box.height) * painter->scale);
    const float left = roundf((box.x + box.width / 2) * painter->scale - size / 2);
    const float top = roundf((box.y + box.height / 2) * painter->scale - size / 2);
    mat4 placement;
    glm_translate_make(placement, (vec3){left + size / 2, top + size / 2, 0});
    glm_scale(placement, (vec3){size, -size, -ICON_DEPTH / 2});
    glm_mat4_mul(placement, (vec4 *)model->display[DISPLAY_ICON], placement);
    const paint_source_t source = model->atlas == item_atlas ? SOURCE_ITEMS : SOURCE_ATLAS;
    for (int i = 0; i < model->quads.count - model->edge_count; i++)
        paint_face(painter, model, &model->quads.items[i], placement, size, source);
    painter->depth = fmaxf(painter->depth - ICON_DEPTH, ICON_DEPTH - 1);
}
