// The game's simulation and streaming, with no window.
#pragma once

#include "craton/arrays.h"
#include "craton/building.h"

#pragma GCC visibility push(default)

typedef struct cr_game cr_game;

// What a player does in one tick, of which there are 60 a second. All zeros does nothing.
typedef struct cr_input {
    double forward; // from -1 to 1
    double right;
    bool jump;
    bool sneak;
    bool sprint;
    bool attack; // breaks the aimed block
    bool use;    // works a door or the like, or places the held block
    bool pick;
    bool toggle_flight;
    bool cycle_mode;
    int32_t select_slot; // 1 to 9, or 0 to keep the hotbar as it is
    bool respawn;        // does nothing to a player who is alive
    bool give;           // puts `given` in the held slot
    cr_state given;

    // The head moves first: to `yaw` and `pitch` if `has_look`, and then by the turn. In degrees.
    bool has_look;
    double yaw, pitch;
    double turn_yaw, turn_pitch;
} cr_input;

typedef enum cr_mode { CR_WALK, CR_FLY, CR_NOCLIP } cr_mode;

enum { CR_HOTBAR_SLOTS = 9, CR_HEALTH_MAX = 20, CR_AIR_MAX = 900 };

typedef struct cr_player {
    double position[3]; // of the feet
    double yaw;
    double pitch;
    cr_mode mode;
    int32_t slot; // the chosen one of the hotbar, from 1
    cr_state hotbar[CR_HOTBAR_SLOTS];
    int32_t health; // 0 is dead
    int32_t air;    // ticks of breath

    // The rest is ignored when set.
    double eye[3];
    double velocity[3]; // in blocks a second
    bool on_ground;
    bool is_sprinting;
    bool is_burning;
    bool eye_in_water;
    const char *cause_of_death; // a constant sentence, or NULL while alive
} cr_player;

typedef enum cr_event_kind {
    CR_EVENT_STEP,
    CR_EVENT_LAND,
    CR_EVENT_BREAK,
    CR_EVENT_PLACE,
    CR_EVENT_USE,
    CR_EVENT_SPLASH,
    CR_EVENT_SWIM,
    CR_EVENT_HURT,
    CR_EVENT_FIZZ,
} cr_event_kind;

// Something that the game makes a sound or particles for.
typedef struct cr_event {
    cr_event_kind kind;
    double position[3]; // the block's centre, or the player's feet
    cr_state state;
} cr_event;

enum { CR_EVENT_LIMIT = 1024 };

typedef struct cr_game_stats {
    int32_t resident_chunks; // with the neighbours that only serve to light others
    int32_t shown_chunks;
    int64_t meshed_sections;
} cr_game_stats;

// A world has one game at most. It starts with one player, the saved one if there is one. The land
// within `distance` chunks of a player is kept loaded, and becomes part of the world.
cr_status cr_game_create(cr_world *world, int32_t distance, cr_game **game, cr_error *error);
void cr_game_destroy(cr_game *game);

// Players are numbered from 0. A new one stands at the spawn. Only player 0 is saved.
cr_status cr_game_add_player(cr_game *game, int32_t *index, cr_error *error);
int32_t cr_game_player_count(const cr_game *game);

// Runs ticks with the same inputs, one for each player, and waits for the land around them.
// Turning, switching modes, choosing a slot, giving and respawning happen only in the first tick.
cr_status cr_game_step(cr_game *game, const cr_input *inputs, int32_t ticks, cr_error *error);

// Runs one tick if the land that it needs is there, and says whether it did. Never waits.
cr_status cr_game_try_step(cr_game *game, const cr_input *inputs, bool *stepped, cr_error *error);

// Advances the clock, and runs flowing fluids and falling blocks in the cells' chunks, with no
// player. If it is stopped, the ticks so far have run.
cr_status cr_world_tick(cr_world *world, const cr_cells *cells, int64_t ticks, cr_error *error);

// The first CR_EVENT_LIMIT events of the last step or replay. `events` has room for that many.
cr_status cr_game_events(cr_game *game, cr_event *events, int32_t *count, cr_error *error);

// These two are for player 0. A new position also stops the player.
cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error);
cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error);

cr_status cr_game_get_nth_player(cr_game *game, int32_t index, cr_player *player, cr_error *error);
cr_status cr_game_set_nth_player(cr_game *game, int32_t index, const cr_player *player,
                                 cr_error *error);

// The block that a player points at, within reach.
typedef struct cr_target {
    bool is_found; // or else the rest means nothing
    int32_t cell[3];
    cr_face face;
    double distance;
    cr_state state;
} cr_target;

cr_status cr_game_target(cr_game *game, int32_t index, cr_target *target, cr_error *error);

// A game makes no meshes until this is first called. From then on, each step keeps the land around
// player 0 meshed, as a window would.
cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error);

// The whole state of a game: its players, the clock, and every block and pending tick. It belongs
// to the world: using it counts as using the world, and destroying the world destroys it.
typedef struct cr_snapshot cr_snapshot;

cr_status cr_game_snapshot(cr_game *game, cr_snapshot **snapshot, cr_error *error);
cr_status cr_game_restore(cr_game *game, cr_snapshot *snapshot, cr_error *error);
void cr_snapshot_destroy(cr_snapshot *snapshot);

// For another world with the same seed and generator, or the same files opened copy-on-write. A
// world that saves to a folder is read whole by each of these.
cr_status cr_snapshot_to_bytes(cr_snapshot *snapshot, cr_bytes *bytes, cr_error *error);
cr_status cr_snapshot_from_bytes(cr_world *world, const uint8_t *bytes, size_t size,
                                 cr_snapshot **snapshot, cr_error *error);

// Records from now on, with whatever is done to the player and the world between steps. It replaces
// an earlier recording, and no other file. Destroying the game stops it too, but reports nothing.
// A recording cannot hold a second player or a return to a snapshot, and refuses them.
cr_status cr_game_start_recording(cr_game *game, const char *path, cr_error *error);
cr_status cr_game_stop_recording(cr_game *game, cr_error *error);

// Makes the world of the recording at `def->path`, in memory. With no packs given, it has those
// that the recording names.
cr_status cr_world_open_recording(const cr_world_def *def, cr_world **world, cr_error *error);

// In a game of such a world, plays up to `ticks` more of the recording. A tick that ends otherwise
// than it did is CR_DAMAGED.
cr_status cr_game_replay(cr_game *game, int64_t ticks, cr_error *error);

#pragma GCC visibility pop
