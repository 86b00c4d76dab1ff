// The figures of each type of entity that is simulated. data/entities.yml says what they mean.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef enum { ENTITY_ITEM, ENTITY_TNT } entity_kind_t;
enum { ENTITY_KINDS = ENTITY_TNT + 1 };

enum { EXPLOSION_POWER_LIMIT = 6 }; // so that a blast stays within a chunk of its centre

typedef struct {
    double width, height;
    double gravity, drag, friction;
    bool floats;
    int health;
    int lifetime;
    int fuse;
    double power;
} entity_type_t;

bool entity_types_load(entity_type_t types[ENTITY_KINDS], cr_error *error);

// With its namespace.
const char *entity_kind_name(entity_kind_t kind);

// The namespace "minecraft:" may be left out. False if the type is not simulated.
bool entity_kind_find(text_t name, entity_kind_t *kind);
