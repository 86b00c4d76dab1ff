// The player's body and eye.
#pragma once

#include "craton/game.h"
#include "sim/collision.h"
#include "sim/inventory/inventory.h"
#include "storage/level/level.h"

#define PLAYER_WIDTH 0.6
#define PLAYER_HEIGHT 1.8
#define EYE_HEIGHT 1.6
#define PLAYER_REACH 5.0

enum { HURT_TICKS = 30 };

typedef enum {
    DEATH_NONE,
    DEATH_UNKNOWN,
    DEATH_BY_FALL,
    DEATH_BY_LAVA,
    DEATH_BY_FIRE,
    DEATH_BY_BURNING,
    DEATH_BY_THORNS,
    DEATH_BY_HOT_GROUND,
    DEATH_BY_DROWNING,
    DEATH_BY_STARVING,
    DEATH_BY_VOID,
    DEATH_BY_EXPLOSION,
    DEATH_CAUSES,
} death_cause_t;

// A short sentence, or NULL for DEATH_NONE.
const char *death_message(death_cause_t cause);

enum { EXHAUSTION_LIMIT = 40 };

// The figures are floats, as Minecraft stores them.
typedef struct {
    int food;
    float saturation; // used up before food is
    float exhaustion; // effort that has not been paid for yet
    int game_ticks;   // counts up to the next healing or starving
} hunger_t;

#define NEW_HUNGER ((hunger_t){.food = CR_FOOD_MAX, .saturation = 5})

typedef struct {
    block_pos_t at;
    int face;
    int ticks;       // spent on that block; 0 if none is being mined
    double progress; // from 0 to 1
    int pause_ticks; // until the next block can be begun
} mining_progress_t;

typedef struct {
    cr_menu_kind kind;
    block_pos_t at; // its block
    bool is_back;   // of a sign
} open_menu_t;

enum { ADVANCEMENT_WORDS = 4 };

typedef struct {
    uint64_t reached[ADVANCEMENT_WORDS]; // a bit for each that is defined
    uint32_t unknown;                    // refers to the names of others; or 0
} advancements_t;

// A field that a later tick depends on must also be in sim/replay/record_state.c, or else in
// player_tags.c if it is saved.
typedef struct {
    player_record_t saved;
    double previous_position[AXIS_COUNT]; // a tick ago, for frames to interpolate from
    double velocity[AXIS_COUNT];          // in blocks a second
    double eye_drop; // below EYE_HEIGHT, while crouching or catching up after a step
    double previous_eye_drop;
    double fall_distance; // since the last ground, fluid or ladder
    double step_distance; // since the last footstep or stroke
    bool on_ground;
    bool is_pushing_wall; // against a wall
    bool is_sprinting;
    bool is_in_fluid; // with any part of the body
    bool eye_in_water;

    bool is_burning;
    int burn_ticks;
    int hurt_ticks;         // counts down from HURT_TICKS after a hit
    int regeneration_ticks; // counts up to the next point of health
    int drowning_ticks;     // counts up to the next drowning damage
    double unpaid_damage;   // the part of a point that armour let through, and has yet to be lost
    death_cause_t cause_of_death;
    bool is_death_handled; // a dead player has dropped their items

    int repeat_ticks;  // until a held button acts again
    bool needs_ground; // set on respawning, and resolved once the spawn's chunks are resident
    mining_progress_t mining;
    int eating_ticks; // since the player began to eat, or 0
    int sleep_ticks;  // since they lay down in `bed`, or 0
    open_menu_t menu;

    // These are saved, and a teleport leaves them as they are.
    inventory_t inventory;
    hunger_t hunger;
    advancements_t advancements;
    bool has_bed, has_died;
    block_pos_t bed; // its head
    block_pos_t last_death;
} player_t;

// Teleports the player, and resets all motion. A held button keeps its repeat timer, and an open
// menu stays so until the next tick.
void player_place(player_t *player, const player_record_t *record);

// Replaces the saved fields but keeps the motion: for changing the health or the mode between
// ticks.
void player_update(player_t *player, const player_record_t *record);

static inline bool player_is_alive(const player_t *player) { return player->saved.health > 0; }

static inline item_stack_t *player_held(player_t *player) {
    return &player->inventory.slots[player->saved.held_slot];
}

// The sum over what the player wears.
int player_armour_points(const player_t *player, const item_table_t *items);

body_t player_body(const player_t *player);

// The cell at some height above the middle of the feet.
block_pos_t player_cell(const player_t *player, double height);

chunk_pos_t player_chunk(const player_t *player);

// Interpolates from the previous tick's position, at a `fraction` of 0, to the current one, at 1.
void player_eye(const player_t *player, double fraction, double eye[AXIS_COUNT]);

// Yaw 0 looks south and 90 west; a positive pitch looks down. The result is bit-identical on every
// machine.
void look_direction(double yaw, double pitch, double direction[AXIS_COUNT]);
