#include "content/model/elements.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "content/block/registry.h"

// Positions are in sixteenths of a block.
enum { LOWEST_CORNER = -16, HIGHEST_CORNER = 32, CELL_CENTRE = 8, FARTHEST_ORIGIN = 1024 };
enum { RIGHT_ANGLE = 90 };

static int face_named(const char *name) {
    if (name && !strcmp(name, "bottom")) return FACE_DOWN;
    for (int face = 0; name && face < FACE_COUNT; face++)
        if (!strcmp(name, FACE_NAMES[face])) return face;
    return FACE_NONE;
}

static bool read_point(const json_file_t *file, const json_object *object, const char *key, int low,
                       int high, float point[AXIS_COUNT], cr_error *error) {
    bool ok = json_floats(object, key, point, AXIS_COUNT);
    for (int i = 0; ok && i < AXIS_COUNT; i++)
        ok = point[i] >= (float)low && point[i] <= (float)high;
    if (!ok)
        return json_fail(file, object, key, error, "'%s' must be three numbers from %d to %d", key,
                         low, high);
    return true;
}

static float angle_of(const json_file_t *file, const json_object *object, const char *key) {
    return (float)fmod(json_expect_number(file, object, key, 0), 4 * RIGHT_ANGLE);
}

// Either one `angle` about an `axis`, or angles named x, y and z.
static bool read_rotation(const json_file_t *file, const json_object *rotation,
                          element_face_t *face, cr_error *error) {
    static const char *const AXES[AXIS_COUNT] = {"x", "y", "z"};
    if (!rotation) return true;
    const char *axis = json_string(rotation, "axis");
    bool is_valid = !axis && !json_any(rotation, "angle");
    for (int i = 0; i < AXIS_COUNT; i++) {
        const bool is_named = axis && ascii_equals_any_case(axis, AXES[i]);
        if (!axis || is_named) face->angles[i] = angle_of(file, rotation, axis ? "angle" : AXES[i]);
        is_valid |= is_named;
        face->origin[i] = CELL_CENTRE;
    }
    if (!is_valid)
        return json_fail(file, rotation, "axis", error, "a rotation's axis must be x, y or z");
    face->rescale = json_flag(rotation, "rescale", false);
    if (!json_any(rotation, "origin")) return true;
    return read_point(file, rotation, "origin", -FARTHEST_ORIGIN, FARTHEST_ORIGIN, face->origin,
                      error);
}

static bool read_face(const json_file_t *file, const json_object *source, model_face_t *face,
                      cr_error *error) {
    element_face_t *shape = &face->shape;
    const float degrees = angle_of(file, source, "rotation");
    face->source = source;
    face->variable = json_string(source, "texture");
    if (!face->variable)
        return json_fail(file, source, "texture", error, "a face needs a 'texture'");
    if (face->variable[0] == '#') face->variable++;
    face->tinted = json_expect_number(file, source, "tintindex", -1) >= 0;
    shape->has_uv = json_any(source, "uv") != NULL;
    shape->uv_turns = ((int)degrees / RIGHT_ANGLE + QUAD_CORNERS) % QUAD_CORNERS;
    shape->cull_face = face_named(json_string(source, "cullface"));
    if (fmodf(degrees, RIGHT_ANGLE) != 0)
        return json_fail(file, source, "rotation", error,
                         "a face's rotation must be a multiple of 90");
    bool ok = !shape->has_uv || json_floats(source, "uv", shape->uv, COUNT_OF(shape->uv));
    for (int i = 0; ok && i < COUNT_OF(shape->uv); i++) ok = fabsf(shape->uv[i]) <= FARTHEST_ORIGIN;
    if (!ok) return json_fail(file, source, "uv", error, "'uv' must be four numbers");
    return true;
}

static void warn_of_unknown_faces(const json_file_t *file, const json_object *sides) {
    JSON_FOR_EACH (entry, sides) {
        const char *key = json_entry_key(entry);
        const int face = face_named(key);
        if ((face == FACE_NONE || strcmp(key, FACE_NAMES[face]) != 0) && key[0] != '_')
            json_warn(
                file, sides, key,
                "the face '%.40s' is ignored: it must be down, up, north, south, west or east",
                key);
    }
}

static bool read_element(const json_file_t *file, const json_object *element, model_faces_t *faces,
                         cr_error *error) {
    if (!json_object_is_type(element, json_type_object))
        return json_fail(file, file->root, "elements", error, "an element must be an object");
    const int shade_override = face_named(json_string(element, "shade_direction_override"));
    model_face_t common = {
        .emission = (uint8_t)fmin(fmax(json_expect_number(file, element, "light_emission", 0), 0),
                                  LIGHT_MAX),
        .shade_facing = (uint8_t)(json_flag(element, "shade", true) ? shade_override : FACE_UP),
    };
    element_face_t *shape = &common.shape;
    if (!read_point(file, element, "from", LOWEST_CORNER, HIGHEST_CORNER, shape->from, error))
        return false;
    if (!read_point(file, element, "to", LOWEST_CORNER, HIGHEST_CORNER, shape->to, error))
        return false;
    const json_object *rotation = json_expect(file, element, "rotation", json_type_object);
    if (!read_rotation(file, rotation, shape, error)) return false;
    const json_object *sides = json_expect(file, element, "faces", json_type_object);
    warn_of_unknown_faces(file, sides);
    for (shape->face = 0; shape->face < FACE_COUNT; shape->face++) {
        const json_object *source =
            json_expect(file, sides, FACE_NAMES[shape->face], json_type_object);
        if (!source) continue;
        model_face_t *face = &faces->items[faces->count++];
        *face = common;
        if (!read_face(file, source, face, error)) return false;
    }
    return true;
}

bool elements_read(const json_file_t *file, arena_t *arena, model_faces_t *faces, cr_error *error) {
    *faces = (model_faces_t){0};
    const json_object *elements = json_any(file->root, "elements");
    if (!elements) return true;
    int count = 0;
    for (int i = 0; i < json_length(elements); i++) {
        JSON_FOR_EACH (entry, json_any(json_item(elements, i), "faces")) {
            count++;
        }
    }
    if (!json_object_is_type(elements, json_type_array) || count > MODEL_FACE_LIMIT)
        return json_fail(file, file->root, "elements", error,
                         "'elements' must be a list, within the limit of %d faces",
                         MODEL_FACE_LIMIT);
    faces->items = allocated(arena_alloc(arena, (size_t)count * sizeof(model_face_t)), error);
    if (!faces->items) return false;
    for (int i = 0; i < json_length(elements); i++)
        if (!read_element(file, json_item(elements, i), faces, error)) return false;
    assert(faces->count <= count);
    return true;
}
