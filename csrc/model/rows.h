// Lays a look out as a row of the mesher's tables. States that look alike share one.
#pragma once

#include "model/parts.h"

enum { NO_FLUID_LOOK = -1, PICK_LIMIT = 512, STATE_QUAD_LIMIT = 4096 };

// A part, and the rolls for which it is drawn. A weighted list is a run from roll 0 to LAST_ROLL.
typedef struct {
    int part;
    uint16_t first_roll, last_roll;
} pick_t;

// It has no padding, since its bytes are compared.
typedef struct {
    tint_t tint;
    int fluid_look;
    uint16_t is_opaque, hides_own_faces;
    int pick_count;
    pick_t picks[PICK_LIMIT];
} look_t;

// `known` maps looks to their rows. A look past the limits is refused as CR_DAMAGED.
bool rows_get(const parts_t *parts, name_map_t *known, const look_t *look, uint16_t *row,
              cr_error *error);

face_entry_t entry_for(const models_t *models, int template_index, tint_t tint,
                       bool samples_outside);
