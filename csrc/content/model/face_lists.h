// Lays a look out as a row of the mesher's tables. States that look alike share one.
#pragma once

#include "content/model/parts.h"

enum { NO_FLUID_MODEL = -1, PICK_LIMIT = 512, STATE_QUAD_LIMIT = 4096 };

// A part, and the rolls for which it is drawn. A weighted list is a run from roll 0 to LAST_ROLL.
typedef struct {
    int part;
    uint16_t first_roll, last_roll;
} pick_t;

// What the renderer may simplify in the distance.
typedef enum { FOLIAGE_NONE, FOLIAGE_LEAVES, FOLIAGE_PLANT } foliage_t;

// It has no padding, since its bytes are compared.
typedef struct {
    tint_t tint;
    bool is_opaque, hides_own_faces;
    uint8_t foliage;
    uint8_t whole_faces; // if it hides its own, a bit for each face that its shape fills
    int pick_count;
    pick_t picks[PICK_LIMIT];
} baked_model_t;

// All zeros, but for `parts`, is empty.
typedef struct {
    const parts_t *parts;
    name_map_t by_look;
    map_t wet; // by the dry row and the fluid's look
} rows_t;

// A look past the limits is refused as CR_DAMAGED.
bool rows_get(rows_t *rows, const baked_model_t *look, int fluid_model, int *row, cr_error *error);
void rows_free(rows_t *rows);

face_entry_t entry_for(const models_t *models, int template_index, tint_t tint,
                       bool samples_outside);
