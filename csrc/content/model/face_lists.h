// Turns a state's baked model into the face list that the mesher reads. States with equal models
// share one list.
#pragma once

#include "content/model/parts.h"

enum { NO_FLUID_MODEL = -1, WEIGHTED_PART_LIMIT = 512, STATE_QUAD_LIMIT = 4096 };

// A part, and the range of a cell's random number for which it is drawn. The parts of one weighted
// list are consecutive, and their ranges run from 0 to CELL_RANDOM_MAX.
typedef struct {
    int part;
    uint16_t random_min, random_max;
} weighted_part_t;

// What the renderer may simplify in the distance.
typedef enum { FOLIAGE_NONE, FOLIAGE_LEAVES, FOLIAGE_PLANT } foliage_t;

// Everything that decides how a state is drawn. It has no padding, since its bytes are a map's key.
typedef struct {
    tint_t tint;
    bool is_opaque, hides_own_faces;
    uint8_t foliage;
    uint8_t full_faces; // with hides_own_faces, a bit for each face that its shape fills
    int part_count;
    weighted_part_t parts[WEIGHTED_PART_LIMIT];
} baked_model_t;

// The face lists made so far. Start with only `parts` set.
typedef struct {
    const parts_t *parts;
    name_map_t by_model;
    map_t with_fluid; // by the dry face list and the fluid model
} face_list_cache_t;

// Gives the index of the model's face list, with a fluid added unless it is NO_FLUID_MODEL. A model
// past the limits fails with CR_DAMAGED.
bool face_list_cache_get(face_list_cache_t *cache, const baked_model_t *baked, int fluid_model,
                         int *list_index, cr_error *error);
void face_list_cache_free(face_list_cache_t *cache);

// The entry for one template. With `samples_outside`, it is lit from the neighbour that it faces.
face_entry_t face_entry_for(const models_t *models, int template_index, tint_t tint,
                            bool samples_outside);
