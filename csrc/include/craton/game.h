// The game's simulation and streaming, with no window.
#pragma once

#include "craton/actions.h"
#include "craton/arrays.h"
#include "craton/building.h"

#pragma GCC visibility push(default)

typedef struct cr_game cr_game;

// What a player does in one tick. There are 60 ticks a second. An input of all zeros does nothing.
typedef struct cr_input {
    double forward; // from -1 to 1
    double right;
    bool jump;
    bool sneak;
    bool sprint;
    bool attack;        // breaks the aimed block, which takes time in survival
    bool use;           // opens a door, a chest or the like, or else uses the held item
    bool pick;          // takes the aimed block into the hand; in survival, from the inventory
    bool toggle_flight; // this, `cycle_mode` and `give` do nothing in survival
    bool cycle_mode;
    int32_t select_slot; // 1 to 9, or 0 to keep the hotbar as it is
    bool respawn;        // does nothing to a player who is alive
    bool give;           // puts `given` in the held slot
    cr_state given;

    // Angles are in degrees. At the start of the tick, the view is set to `yaw` and `pitch` if
    // `has_look`, and is then turned by `turn_yaw` and `turn_pitch`.
    bool has_look;
    double yaw, pitch;
    double turn_yaw, turn_pitch;

    cr_action action;
} cr_input;

typedef enum cr_mode { CR_WALK, CR_FLY, CR_NOCLIP } cr_mode;

enum { CR_HEALTH_MAX = 20, CR_FOOD_MAX = 20, CR_AIR_MAX = 900 };

typedef struct cr_player {
    double position[3]; // of the feet
    double yaw;
    double pitch;
    cr_mode mode;
    int32_t slot;                     // the selected hotbar slot, from 1 to 9
    cr_state hotbar[CR_HOTBAR_SLOTS]; // the blocks that the items there place, or air
    int32_t health;                   // 0 is dead
    int32_t air;                      // ticks of breath

    // These are read-only: cr_game_set_player ignores them.
    double eye[3];
    double velocity[3]; // in blocks a second
    bool on_ground;
    bool is_sprinting;
    bool is_burning;
    bool eye_in_water;
    const char *cause_of_death; // a static string, or NULL while alive

    // For survival. Only the first two can be set.
    int32_t food;
    double saturation; // food in reserve, which is used up first; at most `food`
    bool is_asleep;
    int32_t armour; // points, from 0 to 20
    double mining;  // how far the aimed block is broken, from 0 to 1
    bool has_died;
    int32_t last_death[3]; // the cell, if the player has ever died
    bool has_bed;
    int32_t bed[3]; // where the player respawns, if they have one
} cr_player;

typedef enum cr_event_kind {
    CR_EVENT_STEP,   // `state` is underfoot, or is being climbed
    CR_EVENT_LAND,   // likewise, after a drop
    CR_EVENT_BREAK,  // the block that was there
    CR_EVENT_PLACE,  // by a player, or at the end of its fall
    CR_EVENT_USE,    // a door, a button or the like, in its new state
    CR_EVENT_SPLASH, // a player enters a fluid
    CR_EVENT_SWIM,   // a stroke
    CR_EVENT_HURT,
    CR_EVENT_FIZZ,     // lava hardens into this block, or something that burns is put out
    CR_EVENT_HIT,      // a stroke of mining
    CR_EVENT_PICK_UP,  // `item`
    CR_EVENT_DROP,     // `item` is thrown
    CR_EVENT_CHEW,     // a bite of `item`
    CR_EVENT_EAT,      // `item` is finished
    CR_EVENT_WEAR_OUT, // `item` breaks
    CR_EVENT_EQUIP,    // `item` is put on
    CR_EVENT_CRAFT,    // `item` is taken from a grid
    CR_EVENT_SMELT,    // `item` is taken from a furnace's output
    CR_EVENT_OPEN,     // the menu of the block `state`
    CR_EVENT_CLOSE,    // likewise
    CR_EVENT_FILL,     // a bucket or a sponge takes up the fluid `state`
    CR_EVENT_POUR,     // a bucket is emptied
    CR_EVENT_IGNITE,   // a fire or a candle is lit
    CR_EVENT_FUSE,     // TNT is lit
    CR_EVENT_EXPLODE,
    CR_EVENT_FERTILIZE,   // bone meal is used on `state`
    CR_EVENT_WORK,        // `item` has tilled, stripped or flattened a block into `state`
    CR_EVENT_RING,        // a bell
    CR_EVENT_WRITE,       // a sign
    CR_EVENT_SLEEP,       // a player has slept through the night
    CR_EVENT_DEATH,       // `text` says how
    CR_EVENT_ADVANCEMENT, // `text` is its name
    CR_EVENT_MESSAGE,     // `text` is a sentence for the player, such as why they cannot sleep
    CR_EVENT_KINDS,
} cr_event_kind;

// Something that the game makes a sound, particles or a message for.
typedef struct cr_event {
    cr_event_kind kind;
    double position[3]; // the block's centre, or the player's feet
    cr_state state;
    const char *item; // a full name, or NULL. Both strings last as long as the world
    const char *text; // or NULL
} cr_event;

enum { CR_EVENT_LIMIT = 1024 };

typedef struct cr_game_stats {
    int32_t resident_chunks; // in memory, including those loaded only to light their neighbours
    int32_t shown_chunks;
    int64_t meshed_sections;
} cr_game_stats;

// A world has at most one game. It starts with one player, who is the saved one if there is one.
// The chunks within `distance` chunks of a player are kept loaded, and become part of the world.
cr_status cr_game_create(cr_world *world, int32_t distance, cr_game **game, cr_error *error);
void cr_game_destroy(cr_game *game);

// Players are numbered from 0. A new one stands at the spawn. Only player 0 is saved.
cr_status cr_game_add_player(cr_game *game, int32_t *index, cr_error *error);
int32_t cr_game_player_count(const cr_game *game);

// Runs `ticks` ticks with the same inputs, one for each player, and waits for the chunks around the
// players. Turning, switching modes, choosing a slot, giving, respawning and the action happen only
// in the first tick.
cr_status cr_game_step(cr_game *game, const cr_input *inputs, int32_t ticks, cr_error *error);

// Runs one tick if the chunks that it needs are loaded, and sets `*stepped` to say so. It does not
// wait for them, though in a world with one thread it runs a pending job itself.
cr_status cr_game_try_step(cr_game *game, const cr_input *inputs, bool *stepped, cr_error *error);

// Does at once what a player's input could do in a tick. `*done` is false if the rules forbid it.
cr_status cr_game_act(cr_game *game, int32_t index, const cr_action *action, bool *done,
                      cr_error *error);

// Advances the clock, and runs the cells' chunks with no player: fluids, falling blocks, plants,
// fire, furnaces and entities. If it is cancelled, the ticks that have run are not undone.
cr_status cr_world_tick(cr_world *world, const cr_cells *cells, int64_t ticks, cr_error *error);

// The first CR_EVENT_LIMIT events of the last step or replay. `events` needs room for that many.
cr_status cr_game_events(cr_game *game, cr_event *events, int32_t *count, cr_error *error);

// These two are for player 0. A new position also stops the player.
cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error);
cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error);

cr_status cr_game_get_nth_player(cr_game *game, int32_t index, cr_player *player, cr_error *error);
cr_status cr_game_set_nth_player(cr_game *game, int32_t index, const cr_player *player,
                                 cr_error *error);

// The block that a player points at, within reach.
typedef struct cr_target {
    bool is_found; // if false, the other fields have no meaning
    int32_t cell[3];
    cr_face face;
    double distance;
    cr_state state;
} cr_target;

cr_status cr_game_target(cr_game *game, int32_t index, cr_target *target, cr_error *error);

// A game makes no meshes until this is first called. From then on, each step keeps the chunks
// around player 0 meshed, as a game with a window would.
cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error);

// The whole state of a game: its players, the clock, and every block and pending tick. It belongs
// to the world: using it counts as using the world, and destroying the world destroys it.
typedef struct cr_snapshot cr_snapshot;

cr_status cr_game_snapshot(cr_game *game, cr_snapshot **snapshot, cr_error *error);
cr_status cr_game_restore(cr_game *game, cr_snapshot *snapshot, cr_error *error);
void cr_snapshot_destroy(cr_snapshot *snapshot);

// These move a snapshot to another world that has the same seed and generator, or that has the same
// files open copy-on-write. If the world saves to a folder, each call reads all of its chunks.
cr_status cr_snapshot_to_bytes(cr_snapshot *snapshot, cr_bytes *bytes, cr_error *error);
cr_status cr_snapshot_from_bytes(cr_world *world, const uint8_t *bytes, size_t size,
                                 cr_snapshot **snapshot, cr_error *error);

// Records the game from now on, including changes made to the player and the world between steps.
// It overwrites an earlier recording at `path`, but no other kind of file. Destroying the game also
// stops the recording, but cannot report an error. While recording, adding a second player or
// restoring a snapshot fails.
cr_status cr_game_start_recording(cr_game *game, const char *path, cr_error *error);
cr_status cr_game_stop_recording(cr_game *game, cr_error *error);

// Creates, in memory, the world of the recording at `def->path`. If `def` has no packs, it uses
// those that the recording names.
cr_status cr_world_open_recording(const cr_world_def *def, cr_world **world, cr_error *error);

// Plays up to `ticks` more ticks of the recording, in a game of such a world. It fails with
// CR_DAMAGED if a tick's result differs from the recorded one.
cr_status cr_game_replay(cr_game *game, int64_t ticks, cr_error *error);

// Whether it is a replay whose ticks are checked. A recording that was made under another release's
// rules is only shown: its blocks and its player come out as they were recorded.
bool cr_game_is_checked(const cr_game *game);

#pragma GCC visibility pop
