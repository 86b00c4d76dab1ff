// Parses and validates a model file's `elements`, into a flat list of faces.
#pragma once

#include "content/model/geometry.h"
#include "content/pack/json.h"

enum { MODEL_FACE_LIMIT = 4096 };

typedef struct {
    element_face_t shape;
    const json_object *source;
    const char *variable; // of its texture, without the '#'
    uint8_t emission;
    uint8_t shade_facing;
    bool tinted;
} model_face_t;

typedef struct {
    model_face_t *items; // NULL if the file has no `elements`
    int count;
} model_faces_t;

bool elements_read(const json_file_t *file, arena_t *arena, model_faces_t *faces, cr_error *error);
