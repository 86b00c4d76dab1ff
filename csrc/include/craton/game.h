// The game's simulation and streaming, with no window.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

typedef struct cr_game cr_game;

// What the player does in one tick, of which there are 60 a second. All zeros does nothing.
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
    int64_t meshed_sections; // since the game began
} cr_game_stats;

// A world has one game at most. It resumes the saved player, if there is one.
cr_status cr_game_create(cr_world *world, int32_t distance, cr_game **game, cr_error *error);
void cr_game_destroy(cr_game *game);

// Runs ticks with the same input, and returns once the whole view is meshed. Switching modes,
// choosing a slot, giving and respawning happen only in the first.
cr_status cr_game_step(cr_game *game, const cr_input *input, int32_t ticks, cr_error *error);

// The first CR_EVENT_LIMIT events of the last step or replay. `events` has room for that many.
cr_status cr_game_events(cr_game *game, cr_event *events, int32_t *count, cr_error *error);

cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error);

// A new position also stops the player.
cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error);
cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error);

// Records from now on, with whatever is done to the player and the world between steps. It replaces
// an earlier recording, and no other file. Destroying the game stops it too, but reports nothing.
cr_status cr_game_start_recording(cr_game *game, const char *path, cr_error *error);
cr_status cr_game_stop_recording(cr_game *game, cr_error *error);

// Makes the world of the recording at `def->path`, in memory. With no packs given, it has those
// that the recording names.
cr_status cr_world_open_recording(const cr_world_def *def, cr_world **world, cr_error *error);

// In a game of such a world, plays up to `ticks` more of the recording. A tick that ends otherwise
// than it did is CR_DAMAGED.
cr_status cr_game_replay(cr_game *game, int64_t ticks, cr_error *error);

#pragma GCC visibility pop
