// level.dat: what belongs to a world as a whole. docs/saves.md describes the file.
#pragma once

#include "base/file.h"
#include "base/nbt.h"
#include "block/registry.h"
#include "save/damage.h"
#include "world/coordinates.h"

#define LEVEL_NAME "level.dat"
#define SPARE_LEVEL_NAME "level.dat_old"
#define LOCK_NAME "session.lock"

enum { DATA_VERSION = 3955, SAVE_FORMAT_VERSION = 1 }; // Minecraft 1.21.1's, and Craton's own

enum { HOTBAR_SLOTS = 9, GENERATOR_NAME_SIZE = 32 };
enum { HEALTH_MAX = 20, AIR_MAX = 900 };

typedef enum { MODE_WALK, MODE_FLY, MODE_NOCLIP, MODE_COUNT } move_mode_t;

// The part of the player that outlasts a session.
typedef struct {
    double position[AXIS_COUNT]; // of the feet
    double yaw, pitch;           // in degrees
    move_mode_t mode;
    int held_slot;
    state_t hotbar[HOTBAR_SLOTS];
    int health; // 0 is dead
    int air;    // ticks of breath
} player_record_t;

// What it points to lasts as long as the world.
typedef struct {
    bool is_native;
    int data_version;
    extent_t extent;
    int64_t seed;
    int64_t time;
    char generator[GENERATOR_NAME_SIZE]; // empty where nothing is generated
    int generator_version;
    const char *settings; // the generator's, as JSON; or NULL
    name_list_t packs;    // their absolute paths
    bool harmless;        // nothing hurts the player
    bool has_player;
    player_record_t player;

    bool is_imported; // the land came from another program, so a player starts where some exists
    bool has_spawn;
    block_pos_t spawn;
    const char *source; // the world to whose chunks this save holds the changes, or NULL
    bool source_has_mccpp_ids;

    nbt_t stored; // the Data that was read, for the tags that other tools put there
} level_t;

// Of another program's, only the version, the seed and the spawn are taken. The packs are left out,
// since the registry depends on them.
bool level_read(const char *path, registry_t *registry, level_t *level, cr_error *error);

// Reads the level of the world in a folder; it is all zeros if there is none. Another program's
// world opens with a damaged level, but one of Craton's would lose its generator, and opens from
// the spare copy only with `skips_damage`. Whatever was passed over goes into `damages`.
bool level_load(const char *folder, bool skips_damage, registry_t *registry, level_t *level,
                damages_t *damages, cr_error *error);

// Leaves only what holds for every dimension of the save.
void level_keep_common_facts(level_t *level);

// A file that is missing or damaged has those of `spare`, or none if that is NULL.
bool level_read_packs(const char *path, const char *spare, arena_t *arena, name_list_t *packs,
                      cr_error *error);

// Durable, and so are the names that the folder had before. The spare copy is durable by the next.
bool level_write(const char *folder, const char *name, bool with_spare, const registry_t *registry,
                 const level_t *level, cr_error *error);
bool level_write_alpha(const char *folder, const level_t *level, cr_error *error);

// False for a position or direction that the simulation cannot work with.
bool player_record_is_valid(const player_record_t *player);

static const char *const PLAYER_AXIS_KEYS[AXIS_COUNT] = {"X", "Y", "Z"};
