#include "model/elements.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

enum { LOWEST_COORDINATE = -16, HIGHEST_COORDINATE = 32, CELL = 16, RIGHT_ANGLE = 90 };

static const char *const FACE_NAMES[FACE_COUNT] = {"down", "up", "north", "south", "west", "east"};

static int face_named(const char *name) {
    if (name && !strcmp(name, "bottom")) return FACE_DOWN;
    for (int face = 0; name && face < FACE_COUNT; face++)
        if (!strcmp(name, FACE_NAMES[face])) return face;
    return FACE_NONE;
}

static bool read_point(const json_object *object, const char *key, float point[AXIS_COUNT],
                       cr_error *error) {
    bool ok = json_floats(object, key, point, AXIS_COUNT);
    for (int i = 0; ok && i < AXIS_COUNT; i++)
        ok = point[i] >= LOWEST_COORDINATE && point[i] <= HIGHEST_COORDINATE;
    return ok || fail(error, CR_DAMAGED, "an element's '%s' must be three numbers from %d to %d",
                      key, LOWEST_COORDINATE, HIGHEST_COORDINATE);
}

static bool read_rotation(const json_object *rotation, element_face_t *face, cr_error *error) {
    if (!rotation) return true;
    const char *axis = json_string(rotation, "axis");
    if (!axis || axis[0] < 'x' || axis[0] > 'z' || axis[1])
        return fail(error, CR_DAMAGED, "a rotation's axis must be x, y or z");
    face->axis = axis[0] - 'x';
    face->angle = (float)json_number(rotation, "angle", 0);
    face->rescale = json_flag(rotation, "rescale", false);
    return read_point(rotation, "origin", face->origin, error);
}

static void read_face(const json_object *source, element_face_t *face) {
    const double degrees = fmod(json_number(source, "rotation", 0), 4 * RIGHT_ANGLE);
    face->has_uv = json_floats(source, "uv", face->uv, COUNT_OF(face->uv));
    face->uv_turns = ((int)degrees / RIGHT_ANGLE + QUAD_CORNERS) % QUAD_CORNERS;
    face->cull_face = face_named(json_string(source, "cullface"));
}

static bool find_sprite(const model_file_t *model, const json_object *face,
                        const pack_stack_t *packs, atlas_t *atlas, int *sprite, cr_error *error) {
    const char *variable = json_string(face, "texture");
    const char *texture = model_file_texture(model, variable);
    if (!texture)
        return fail(error, CR_DAMAGED, "a face's texture '%s' is not defined",
                    variable ? variable : "");
    return atlas_add(atlas, packs, texture, sprite, error);
}

bool elements_bake(const model_file_t *model, placement_t placement, const pack_stack_t *packs,
                   atlas_t *atlas, template_list_t *templates, cr_error *error) {
    const json_object *elements = model_file_inherited(model, "elements", json_type_array);
    const json_object *occlusion =
        model_file_inherited(model, "ambientocclusion", json_type_boolean);
    for (int i = 0; i < json_length(elements); i++) {
        const json_object *element = json_object_array_get_idx(elements, (size_t)i);
        const json_object *faces = json_member(element, "faces", json_type_object);
        element_face_t face = {0};
        if (!read_point(element, "from", face.from, error) ||
            !read_point(element, "to", face.to, error) ||
            !read_rotation(json_member(element, "rotation", json_type_object), &face, error))
            return false;
        for (face.face = 0; face.face < FACE_COUNT; face.face++) {
            const json_object *source = json_member(faces, FACE_NAMES[face.face], json_type_object);
            if (!source) continue;
            template_t quad = {
                .tinted = json_number(source, "tintindex", -1) >= 0,
                .shaded = json_flag(element, "shade", true),
                .smooth = !occlusion || json_object_get_boolean(occlusion),
            };
            read_face(source, &face);
            template_place(&quad, &face, placement);
            if (!find_sprite(model, source, packs, atlas, &quad.sprite, error)) return false;
            if (!array_push(templates, quad)) return fail_no_memory(error);
        }
    }
    return true;
}

bool elements_bake_cube(int sprite, bool tinted, template_list_t *templates, cr_error *error) {
    for (int face = 0; face < FACE_COUNT; face++) {
        const element_face_t side = {.to = {CELL, CELL, CELL}, .face = face, .cull_face = face};
        template_t quad = {.sprite = sprite, .tinted = tinted, .shaded = true, .smooth = true};
        template_place(&quad, &side, (placement_t){0});
        if (!array_push(templates, quad)) return fail_no_memory(error);
    }
    return true;
}
