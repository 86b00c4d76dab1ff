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

typedef struct cr_player {
    double position[3]; // of the feet
    double yaw;
    double pitch;
    cr_mode mode;
    cr_state held;
    bool on_ground; // ignored when set
} cr_player;

typedef struct cr_game_stats {
    int32_t resident_chunks; // with the neighbours that only serve to light others
    int32_t shown_chunks;
    int64_t meshed_sections; // since the game began
} cr_game_stats;

// A world has one game at most. It resumes the saved player, if there is one.
cr_status cr_game_create(cr_world *world, int32_t distance, cr_game **game, cr_error *error);
void cr_game_destroy(cr_game *game);

// Runs ticks with the same input, and returns once the whole view is meshed.
cr_status cr_game_step(cr_game *game, const cr_input *input, int32_t ticks, cr_error *error);

cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error);

// A new position also stops the player.
cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error);
cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error);

#pragma GCC visibility pop
