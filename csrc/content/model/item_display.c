#include "content/model/item_display.h"

#include <float.h>

#define UNITS 16.0f
#define MOST_MAGNIFIED 1.45f // so that a small block is easy to see, and still looks small
#define FARTHEST_SHIFT 80.0f // Minecraft's limits on a file's figures
#define LARGEST_SCALE 4.0f

// As in a file: degrees, and sixteenths of a block.
typedef struct {
    vec3 rotation, translation, scale;
} display_def_t;

static const char *const PLACE_NAMES[DISPLAY_COUNT] = {"gui", "ground", "firstperson_righthand"};

static const display_def_t BLOCK_DISPLAY[DISPLAY_COUNT] = {
    [DISPLAY_ICON] = {.rotation = {30, 225, 0}, .scale = {0.6f, 0.6f, 0.6f}},
    [DISPLAY_GROUND] = {.translation = {0, 2, 0}, .scale = {0.25f, 0.25f, 0.25f}},
    [DISPLAY_HAND] = {{8, 188, 0}, {1, 1.2f, -2.6f}, {0.3f, 0.3f, 0.3f}},
};

static const display_def_t FLAT_DISPLAY[DISPLAY_COUNT] = {
    [DISPLAY_ICON] = {.scale = {1, 1, 1}},
    [DISPLAY_GROUND] = {.translation = {0, 3.5f, 0}, .scale = {0.45f, 0.45f, 0.45f}},
    [DISPLAY_HAND] = {{-8, -48, 4}, {0.8f, 2.6f, -1.6f}, {0.42f, 0.42f, 0.42f}},
};

// A tool is drawn with its handle at the lower left, and is held with its head up and forward.
static const display_def_t TOOL_IN_HAND = {
    {-10, -62, 36}, {1.6f, 3.2f, -2.4f}, {0.66f, 0.66f, 0.66f}};

static const json_object *find_display(const model_file_t *file, const char *place) {
    for (; file; file = file->parent) {
        const json_object *all = json_any(file->json.root, "display");
        const json_object *found = json_member(all, place, json_type_object);
        if (found) return found;
    }
    return NULL;
}

static display_def_t read_display(const json_object *object) {
    display_def_t def;
    if (!json_floats(object, "rotation", def.rotation, AXIS_COUNT)) glm_vec3_zero(def.rotation);
    if (!json_floats(object, "translation", def.translation, AXIS_COUNT))
        glm_vec3_zero(def.translation);
    if (!json_floats(object, "scale", def.scale, AXIS_COUNT)) glm_vec3_one(def.scale);
    glm_vec3_clamp(def.translation, -FARTHEST_SHIFT, FARTHEST_SHIFT);
    glm_vec3_clamp(def.scale, -LARGEST_SCALE, LARGEST_SCALE);
    return def;
}

// Returns the longest side of the model's bounds.
static float measure(const item_model_t *model, vec3 middle) {
    vec3 low = {FLT_MAX, FLT_MAX, FLT_MAX};
    vec3 high = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (int i = 0; i < model->quads.count; i++) {
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            glm_vec3_minv(low, model->quads.items[i].geometry.position[corner], low);
            glm_vec3_maxv(high, model->quads.items[i].geometry.position[corner], high);
        }
    }
    vec3 sides;
    glm_vec3_center(low, high, middle);
    glm_vec3_sub(high, low, sides);
    return model->quads.count > 0 ? glm_vec3_max(sides) : 1;
}

static void make_matrix(display_def_t def, vec3 middle, mat4 matrix) {
    glm_vec3_divs(def.translation, UNITS, def.translation);
    glm_translate_make(matrix, def.translation);
    glm_rotate_x(matrix, glm_rad(def.rotation[AXIS_X]), matrix);
    glm_rotate_y(matrix, glm_rad(def.rotation[AXIS_Y]), matrix);
    glm_rotate_z(matrix, glm_rad(def.rotation[AXIS_Z]), matrix);
    glm_scale(matrix, def.scale);
    glm_translate(matrix, (vec3){-middle[AXIS_X], -middle[AXIS_Y], -middle[AXIS_Z]});
}

// By default a model is centred, and scaled to about the size of a full block.
void item_display_set(item_model_t *model, const model_file_t *file) {
    vec3 middle;
    const float fit = 1 / fmaxf(measure(model, middle), 1 / MOST_MAGNIFIED);
    for (int place = 0; place < DISPLAY_COUNT; place++) {
        const json_object *given = find_display(file, PLACE_NAMES[place]);
        if (given) {
            make_matrix(read_display(given), (vec3){0.5f, 0.5f, 0.5f}, model->display[place]);
            continue;
        }
        const bool is_flat = model->is_flat || model->is_lit_from_front;
        display_def_t def = is_flat ? FLAT_DISPLAY[place] : BLOCK_DISPLAY[place];
        if (place == DISPLAY_HAND && model->is_tool) def = TOOL_IN_HAND;
        glm_vec3_scale(def.scale, fit, def.scale);
        make_matrix(def, middle, model->display[place]);
    }
}
