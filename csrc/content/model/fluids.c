#include "content/model/fluids.h"

#include <math.h>

#include "base/numbers.h"
#include "content/model/face_lists.h"

enum { CELL = 16 };

#define WATERLOGGED_INSET 0.03f // in sixteenths

typedef struct {
    models_t *models;
    int still, flow;
    tint_t tint;
    float inset;
} fluid_def_t;

// A block spans half of a flowing texture's width, so that the picture can turn within it.
static float flow_span(const fluid_def_t *def) { return def->flow == def->still ? 1 : 0.5f; }

static geometry_t face_of(const fluid_def_t *def, int face) {
    element_face_t side = {.to = {CELL, CELL, CELL}, .face = face, .cull_face = face};
    const int axis = face_axis(face);
    if (face != FACE_UP) {
        side.from[axis] += def->inset;
        side.to[axis] -= def->inset;
    }
    geometry_t quad = {.needs = COVERAGE_FULL,
                       .shade_facing = FACE_NONE,
                       .tinted = true,
                       .has_area = true,
                       .is_fluid = true,
                       .is_fluid_side = axis != AXIS_Y && def->flow != def->still};
    geometry_place(&quad, &side, (model_rotation_t){0});
    for (int i = 0; quad.is_fluid_side && i < 2 * QUAD_CORNERS; i++)
        quad.uv[i / 2][i % 2] *= flow_span(def);
    return quad;
}

// The texture's downward direction is turned to lie along the flow.
static geometry_t flowing_surface(const fluid_def_t *def, int direction) {
    geometry_t quad = face_of(def, FACE_UP);
    const float angle = (float)(2 * PI * direction / FLOW_DIRECTIONS);
    for (int corner = 0; def->flow != def->still && corner < QUAD_CORNERS; corner++) {
        const float x = (quad.position[corner][AXIS_X] - 0.5f) * flow_span(def);
        const float z = (quad.position[corner][AXIS_Z] - 0.5f) * flow_span(def);
        quad.uv[corner][0] = 0.5f + x * cosf(angle) + z * sinf(angle);
        quad.uv[corner][1] = 0.5f - x * sinf(angle) + z * cosf(angle);
    }
    return quad;
}

static bool add_entry(const fluid_def_t *def, geometry_t quad, int sprite, face_entry_t *entry) {
    models_t *models = def->models;
    const template_t added = {.geometry = models->geometry.count,
                              .sprite = sprite,
                              .layer = (uint8_t)models->atlas.sprites.items[sprite].layer,
                              .smooth = true};
    if (!array_push(&models->geometry, quad)) return false;
    if (!array_push(&models->templates, added)) return false;
    *entry = face_entry_for(models, models->templates.count - 1, def->tint, quad.facing != FACE_UP);
    return true;
}

static bool find_flow(parts_t *parts, fluid_def_t *def, cr_error *error) {
    atlas_t *atlas = &parts->models->atlas;
    text_t name = text_of(atlas->sprites.items[def->still].name);
    def->flow = NO_SPRITE;
    if (text_take_suffix(&name, "_still")) {
        const path_t flow_name = path_format("%.*s_flow", TEXT_ARGS(name));
        if (!atlas_add(atlas, parts->packs, flow_name.text, &def->flow, error)) return false;
    }
    // A flowing texture from a lower pack would not match the still one.
    if (def->flow <= SPRITE_PLACEHOLDER ||
        atlas->sprites.items[def->flow].pack_level < atlas->sprites.items[def->still].pack_level)
        def->flow = def->still;
    return true;
}

bool fluid_model_add(parts_t *parts, int still, tint_t tint, bool is_waterlogged, int *model_index,
                     cr_error *error) {
    models_t *models = parts->models;
    fluid_def_t def = {.models = models,
                       .still = still,
                       .tint = tint,
                       .inset = is_waterlogged ? WATERLOGGED_INSET : 0};
    if (models->templates.count + FACE_COUNT + FLOW_DIRECTIONS > TEMPLATE_LIMIT ||
        models->fluid_models.count == UINT16_MAX) {
        *model_index = 0;
        return true;
    }
    if (!find_flow(parts, &def, error)) return false;
    fluid_model_t result;
    for (int face = 0; face < FACE_COUNT; face++) {
        const int sprite = face_axis(face) == AXIS_Y ? still : def.flow;
        if (!add_entry(&def, face_of(&def, face), sprite, &result.faces[face]))
            return fail_no_memory(error);
    }
    for (int i = 0; i < FLOW_DIRECTIONS; i++)
        if (!add_entry(&def, flowing_surface(&def, i), def.flow, &result.flowing[i]))
            return fail_no_memory(error);
    *model_index = models->fluid_models.count;
    if (!array_push(&models->fluid_models, result)) return fail_no_memory(error);
    return true;
}
