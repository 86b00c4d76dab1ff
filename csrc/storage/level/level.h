// The level: the data that belongs to a world as a whole, such as its seed, height and player.
// Minecraft keeps it in level.dat. Craton keeps its own in craton.dat (craton_dat.h), because
// Minecraft drops the tags that it does not know. docs/saves.md describes both files.
#pragma once

#include "chunk/coordinates.h"
#include "codec/nbt.h"
#include "content/block/registry.h"
#include "craton/rules.h"
#include "os/file.h"
#include "storage/damage.h"

#define LEVEL_NAME "level.dat"
#define CRATON_DAT_NAME "craton.dat"
#define WORLD_GEN_SETTINGS_NAME "data/minecraft/world_gen_settings.dat"
#define SPARE_SUFFIX "_old" // added to either name for its spare copy
#define LOCK_NAME "session.lock"

enum { DATA_VERSION = 3955, SAVE_FORMAT_VERSION = 2 }; // Minecraft 1.21.1's, and Craton's own

enum { HOTBAR_SLOTS = 9, GENERATOR_NAME_SIZE = 32 };
enum { HEALTH_MAX = 20, AIR_MAX = 900 };

typedef enum { MODE_WALK, MODE_FLY, MODE_NOCLIP, MODE_COUNT } move_mode_t;

// The part of the player's saved state that needs no items to be read.
typedef struct {
    double position[AXIS_COUNT]; // of the feet
    double yaw, pitch;           // in degrees
    move_mode_t mode;
    int held_slot;
    int health; // 0 is dead
    int air;    // ticks of breath
} player_record_t;

enum { LANDMARK_LIMIT = 64 };

// One block of a world's ground, which helps to recognise that world later.
typedef struct {
    block_pos_t at;
    int32_t name_hash;
} landmark_t;

// In a save of changes: the original world, as it was when the save was linked to it.
typedef struct {
    const char *path;     // NULL in a world that stands alone
    const char *id_table; // the source store's
    int64_t minecraft_time;
    int landmark_count;
    landmark_t landmarks[LANDMARK_LIMIT];
} source_link_t;

// Everything that this points to lasts as long as the world, except the player's tags.
typedef struct {
    bool is_native;     // it is one of Craton's own worlds
    int format_version; // the save format that it was read in, or 0 for another program's
    int data_version;
    extent_t extent;
    bool is_skyless; // like the Nether and the End
    bool has_seed;
    int64_t seed;
    int64_t time;                        // of day
    int64_t age;                         // the ticks that the world has run
    char generator[GENERATOR_NAME_SIZE]; // empty where nothing is generated
    int generator_version;
    extent_t generator_extent; // within `extent`, which grows when others build beyond it
    const char *settings;      // the generator's, as JSON; or NULL
    name_list_t packs;         // their absolute paths
    bool has_rules;            // false in another program's level, until a world opens it
    cr_rules rules;
    bool has_player;
    player_record_t player;
    nbt_t player_tags;          // sim/player/player_tags.h
    const void *player_storage; // a shared allocation that holds them, or NULL if they last

    bool is_imported; // its chunks came from another program, so a player spawns in one
    bool has_spawn;
    block_pos_t spawn;
    text_t name;            // level.dat's, in NBT's modified UTF-8; or empty
    int64_t minecraft_time; // level.dat's count of ticks played
    source_link_t source;

    nbt_t stored;         // a native world's level.dat, so that other programs' tags are kept
    nbt_t region_records; // as read; see storage/level/foreign_edits.h
} level_t;

// Copies what changes in play: the clocks, the rules and the player. It takes no reference to the
// player's storage.
void level_copy_progress(level_t *to, const level_t *from);

// Reads a level.dat. In format 1 that file also has Craton's metadata. The list of packs is read
// apart (craton_dat_read_packs), since the registry depends on it.
bool level_read(const char *path, registry_t *registry, level_t *level, cr_error *error);

// Reads the level of the world in a folder. It is all zeros if there is none. Another program's
// world opens even with a damaged file. One of Craton's would lose data that way, so it falls back
// on the spare copy only with `skips_damage`. The faults that were skipped go into `damages`.
bool level_load(const char *folder, bool skips_damage, registry_t *registry, level_t *level,
                damages_t *damages, cr_error *error);

// Turns the level of one of Craton's worlds, as level_load gave it, into that of a dimension other
// than the overworld. If Minecraft made the dimension, only the seed and the name are left, and the
// level is not native.
bool level_load_dimension(const char *folder, const char *dimension, bool skips_damage,
                          registry_t *registry, level_t *level, damages_t *damages,
                          cr_error *error);

// Sets the spawn point from a level.dat's Data.
void level_read_spawn(nbt_t data, level_t *level);

// The root of a world's level.dat, or else of its spare copy. It points into `storage`, and is
// NBT_END if neither can be read, which level_load reports.
bool level_read_tags(const char *folder, buffer_t *storage, nbt_t *root, cr_error *error);

// Clears everything but what is true of every dimension of the save: its seed and its name.
void level_keep_common_facts(level_t *level);

// What a writer remembers of level.dat, so as not to write the same again. Starts as zeros.
typedef struct {
    bool has_written;
    uint64_t digest;
} level_writer_t;

// Durably updates level.dat, and the files that Minecraft reads with it. A level.dat that another
// program has rewritten is changed only to raise its version.
bool level_write(const char *folder, const level_t *level, level_writer_t *writer, cr_error *error);
bool level_write_alpha(const char *folder, const level_t *level, cr_error *error);

// Durably raises the version of the level.dat that is on the disk, unless it is that high already.
// Its time and settings stay as they are. A file that is missing or damaged is left to a repair.
bool level_raise_version(const char *folder, int data_version, cr_error *error);

// Writes NBT as one of the level's gzip files, and optionally as its spare copy. This syncs the
// folder, so the file and all earlier entries of the folder are durable. The spare copy becomes
// durable with the next call.
bool level_file_write(const char *folder, const char *name, bool with_spare, const buffer_t *nbt,
                      cr_error *error);

// Whether the world's dimensions and settings are laid out as they have been since Minecraft 26.1.
bool level_has_dimensions_folder(const char *folder, const level_t *level);
#define OVERWORLD_FOLDER "dimensions/minecraft/overworld"

// False for a position or direction that the simulation cannot work with.
bool player_record_is_valid(const player_record_t *player);
