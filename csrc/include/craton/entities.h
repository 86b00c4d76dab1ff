// The entities that a game simulates: dropped items and lit TNT. docs/entities.md has their rules.
#pragma once

#include "craton/inventory.h"

#pragma GCC visibility push(default)

typedef struct cr_entity {
    const char *type;   // "minecraft:item" or "minecraft:tnt"; a static string
    int32_t uuid[4];    // as Minecraft stores it, with the most significant word first
    double position[3]; // the middle of its base
    double velocity[3]; // in blocks a second
    cr_stack stack;     // of an item
    int32_t fuse;       // of TNT: the ticks that are left
    bool on_ground;

    int32_t index; // these two only speed up cr_game_update_entity
    uint32_t generation;
} cr_entity;

typedef struct cr_entity_def {
    const char *type; // the namespace may be left out
    double position[3];
    double velocity[3]; // in blocks a second, up to 200 along each axis
    cr_stack stack;     // for an item: at most a full slot
    int32_t fuse;       // for TNT, in ticks; 0 is the usual 240
} cr_entity_def;

// An item can be picked up at once. Beyond the simulation distance, the entity waits in its chunk.
cr_status cr_game_spawn(cr_game *game, const cr_entity_def *def, cr_entity *entity,
                        cr_error *error);

// Fills up to `capacity` of the entities within the simulation distance, and sets `*count` to how
// many there are.
cr_status cr_game_entities(cr_game *game, cr_entity *entities, int32_t capacity, int32_t *count,
                           cr_error *error);

// Brings up to date an entity from either call. It is looked for within the simulation distance,
// and in the chunk where it was. If it is not there, it is left as it is.
cr_status cr_game_update_entity(cr_game *game, cr_entity *entity, bool *exists, cr_error *error);

#pragma GCC visibility pop
