// The player's body and eye.
#pragma once

#include "craton/game.h"
#include "sim/collision.h"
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
    DEATH_CAUSES,
} death_cause_t;

// A short sentence, or NULL for DEATH_NONE.
const char *death_message(death_cause_t cause);

// A field that a later tick depends on must also be listed in sim/replay/record_state.c.
typedef struct {
    player_record_t saved;
    double previous_position[AXIS_COUNT]; // a tick ago, for frames to interpolate from
    double velocity[AXIS_COUNT];          // in blocks a second
    double eye_drop;                      // below EYE_HEIGHT: it lags behind steps, and crouches
    double previous_eye_drop;
    double fallen; // since the last ground, fluid or ladder
    double stride; // since the last footstep or stroke
    bool on_ground;
    bool is_pushing; // against a wall
    bool is_sprinting;
    bool is_immersed; // any part, in any fluid
    bool eye_in_water;

    bool is_burning;
    int burn_ticks;
    int hurt_ticks;       // counts down from HURT_TICKS after a hit
    int rested_ticks;     // towards the next point of health
    int breathless_ticks; // towards the next loss of it
    death_cause_t cause_of_death;

    int repeat_ticks;   // until a held button acts again
    bool seeks_footing; // back at the spawn, whose chunks may not be resident yet
} player_t;

// Puts the player somewhere, at rest. A button that is held stays so.
void player_place(player_t *player, const player_record_t *record);

// The same without a move: for a change of health, mode or the like from outside a tick.
void player_update(player_t *player, const player_record_t *record);

static inline bool player_is_alive(const player_t *player) { return player->saved.health > 0; }

body_t player_body(const player_t *player);

// The cell at some height above the middle of the feet.
block_pos_t player_cell(const player_t *player, double height);

chunk_pos_t player_chunk(const player_t *player);

// `between` runs from 0 at the last tick but one to 1 at the last.
void player_eye(const player_t *player, double between, double eye[AXIS_COUNT]);

// Yaw 0 looks south and 90 west; a positive pitch looks down. The same bits on every machine.
void look_direction(double yaw, double pitch, double direction[AXIS_COUNT]);
