#include "game/hud.h"

#include "base/numbers.h"

// In HUD units, which are a whole number of pixels.
enum {
    SLOT_SIZE = 22,
    SLOT_GAP = 2,
    BAR_MARGIN = 5,
    ICON_SCALE = 11,
    CROSSHAIR_ARM = 4,
    UNITS_HIGH = 300,
    UNITS_WIDE = 260
};

static const colour_t WHITE = {255, 255, 255, 255};
static const colour_t SLOT = {16, 20, 28, 140};
static const colour_t VEIL = {8, 10, 16, 130};

static int unit_of(const frame_t *frame) {
    return max_int(min_int(frame->def.height / UNITS_HIGH, frame->def.width / UNITS_WIDE), 1);
}

typedef enum { PAINT_FLAT, PAINT_INVERTING, PAINT_SOLIDS } paint_t;

// Draws what has been added, in pixels from the bottom left.
static bool paint(overlay_t *overlay, const frame_t *frame, paint_t how, cr_error *error) {
    mat4 transform;
    glm_ortho(0, (float)frame->def.width, 0, (float)frame->def.height, -4, 4, transform);
    gl_enter_driver();
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(how == PAINT_INVERTING ? GL_ONE_MINUS_DST_COLOR : GL_SRC_ALPHA,
                        how == PAINT_INVERTING ? GL_ZERO : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDisable(GL_DEPTH_TEST);
    if (how == PAINT_SOLIDS) {
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
    }
    const bool ok = overlay_flush(overlay, transform, error) && gl_check("drawing the HUD", error);
    gl_leave_driver();
    return ok;
}

// It inverts what is behind it, so its three bars must not overlap.
static void add_crosshair(overlay_t *overlay, const frame_t *frame) {
    const int unit = unit_of(frame);
    const int arm = CROSSHAIR_ARM * unit;
    const int x = (frame->def.width - unit) / 2;
    const int y = (frame->def.height - unit) / 2;
    overlay_rectangle(overlay, x - arm, y, 2 * arm + unit, unit, WHITE);
    overlay_rectangle(overlay, x, y + unit, unit, arm, WHITE);
    overlay_rectangle(overlay, x, y - arm, unit, arm, WHITE);
}

static void add_icon_face(overlay_t *overlay, const models_t *models, face_entry_t entry,
                          mat4 placement) {
    geometry_t quad = *models_geometry(models, (int)entry.template_index);
    const float shade = geometry_shade(&quad) * UINT8_MAX;
    const colour_t colour = {(uint8_t)(shade * tint_channel(entry.tint, 0)),
                             (uint8_t)(shade * tint_channel(entry.tint, 1)),
                             (uint8_t)(shade * tint_channel(entry.tint, 2)), UINT8_MAX};
    overlay_vertex_t corners[QUAD_CORNERS];
    for (int i = 0; i < QUAD_CORNERS; i++) {
        corners[i].colour = colour;
        glm_mat4_mulv3(placement, quad.position[i], 1, corners[i].position);
        atlas_coordinates(&models->atlas, models->templates.items[entry.template_index].sprite,
                          quad.uv[i], corners[i].uv);
    }
    overlay_quad(overlay, corners);
}

// The block's own model, seen from above one corner.
static void add_icon(overlay_t *overlay, const world_t *world, state_t state, int x, int y,
                     int unit) {
    mat4 placement;
    glm_translate_make(placement, (vec3){(float)x, (float)y, 0});
    glm_scale(placement, (vec3){(float)(ICON_SCALE * unit), (float)(ICON_SCALE * unit), 1});
    glm_rotate_x(placement, glm_rad(30), placement);
    glm_rotate_y(placement, glm_rad(222), placement);
    glm_translate(placement, (vec3){-0.5f, -0.5f, -0.5f});
    const models_t *models = world->models;
    const model_row_t *row = models_row(models, world->registry, state);
    for (int face = 0; state_has(world->registry, state, TRAIT_VISIBLE) && face < SLOTS_PER_ROW;
         face++) {
        const face_entry_t *entries = &models->entries.items[row->slots[face].first];
        for (int i = 0; i < row->slots[face].count; i++)
            if (entries[i].first_roll == 0) add_icon_face(overlay, models, entries[i], placement);
        if (row->slots[face].has_fluid && !world->registry->has_model[state])
            add_icon_face(overlay, models,
                          models->fluid_looks.items[row->fluid_look]
                              .faces[face == FACE_NONE ? FACE_UP : face],
                          placement);
    }
}

static void add_border(overlay_t *overlay, int x, int y, int size, int unit) {
    overlay_rectangle(overlay, x - unit, y - unit, size + 2 * unit, unit, WHITE);
    overlay_rectangle(overlay, x - unit, y + size, size + 2 * unit, unit, WHITE);
    overlay_rectangle(overlay, x - unit, y, unit, size, WHITE);
    overlay_rectangle(overlay, x + size, y, unit, size, WHITE);
}

static bool draw_hotbar(overlay_t *overlay, const frame_t *frame, const simulation_t *simulation,
                        cr_error *error) {
    const player_record_t *player = &simulation->player.saved;
    const int unit = unit_of(frame);
    const int size = SLOT_SIZE * unit;
    const int step = (SLOT_SIZE + SLOT_GAP) * unit;
    const int left = (frame->def.width - HOTBAR_SLOTS * step + SLOT_GAP * unit) / 2;
    const int bottom = BAR_MARGIN * unit;
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        overlay_rectangle(overlay, left + slot * step, bottom, size, size, SLOT);
    add_border(overlay, left + player->held_slot * step, bottom, size, unit);
    if (!paint(overlay, frame, PAINT_FLAT, error)) return false;
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        add_icon(overlay, simulation->world, player->hotbar[slot], left + slot * step + size / 2,
                 bottom + size / 2, unit);
    return paint(overlay, frame, PAINT_SOLIDS, error);
}

bool hud_draw(overlay_t *overlay, const frame_t *frame, const simulation_t *simulation,
              cr_error *error) {
    add_crosshair(overlay, frame);
    return paint(overlay, frame, PAINT_INVERTING, error) &&
           draw_hotbar(overlay, frame, simulation, error);
}

bool hud_draw_paused(overlay_t *overlay, const frame_t *frame, cr_error *error) {
    const int bar = 7 * unit_of(frame);
    const int x = frame->def.width / 2;
    const int y = frame->def.height / 2;
    overlay_rectangle(overlay, 0, 0, frame->def.width, frame->def.height, VEIL);
    overlay_rectangle(overlay, x - bar * 3 / 2, y - 2 * bar, bar, 4 * bar, WHITE);
    overlay_rectangle(overlay, x + bar / 2, y - 2 * bar, bar, 4 * bar, WHITE);
    return paint(overlay, frame, PAINT_FLAT, error);
}
