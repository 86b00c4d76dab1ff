// level.dat: what belongs to a world as a whole. docs/saves.md describes the file.
#pragma once

#include "block/registry.h"
#include "world/coordinates.h"

enum { DATA_VERSION = 3955, SAVE_FORMAT_VERSION = 1 }; // Minecraft 1.21.1's, and Craton's own

enum { HOTBAR_SLOTS = 9, GENERATOR_NAME_SIZE = 32 };

typedef enum { MODE_WALK, MODE_FLY, MODE_NOCLIP, MODE_COUNT } move_mode_t;

// The part of the player that outlasts a session.
typedef struct {
    double position[AXIS_COUNT]; // of the feet
    double yaw, pitch;           // in degrees
    move_mode_t mode;
    int held_slot;
    state_t hotbar[HOTBAR_SLOTS];
} player_record_t;

typedef struct {
    extent_t extent;
    int64_t seed;
    int64_t time;
    char generator[GENERATOR_NAME_SIZE]; // empty in another program's world
    int generator_version;
    const char *settings; // the generator's, as JSON that lasts as long as the world; or NULL
    bool has_player;
    player_record_t player;
} level_t;

// Reads `folder`/level.dat. Of another program's, only the seed is taken.
bool level_read(const char *folder, registry_t *registry, level_t *level, cr_error *error);
bool level_write(const char *folder, const registry_t *registry, const level_t *level,
                 cr_error *error);

static inline bool level_is_native(const level_t *level) { return level->generator[0] != '\0'; }

// False for a position or direction that the simulation cannot work with.
bool player_record_is_valid(const player_record_t *player);
