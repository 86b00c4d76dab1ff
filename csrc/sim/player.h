// The player's body and how it moves.
#pragma once

#include "craton/game.h"
#include "save/level.h"
#include "sim/collision.h"

#define PLAYER_WIDTH 0.6
#define PLAYER_HEIGHT 1.8
#define EYE_HEIGHT 1.6
#define PLAYER_REACH 5.0

enum { HURT_TICKS = 30 };

typedef struct {
    player_record_t saved;
    double previous_position[AXIS_COUNT]; // a tick ago, for frames to interpolate from
    double velocity[AXIS_COUNT];          // in blocks a second
    bool on_ground;
    bool is_sprinting;
    bool eye_in_water;
    bool is_burning;
    int hurt_ticks;             // counts down from HURT_TICKS after a hit
    const char *cause_of_death; // a short sentence, or NULL while alive
} player_t;

// Puts the player somewhere, at rest.
void player_place(player_t *player, const player_record_t *record);

// One tick.
void player_move(player_t *player, const terrain_t *terrain, const cr_input *input);

body_t player_body(const player_t *player);

// `between` runs from 0 at the last tick but one to 1 at the last.
void player_eye(const player_t *player, double between, double eye[AXIS_COUNT]);

// Yaw 0 looks south and 90 west; a positive pitch looks down.
void look_direction(double yaw, double pitch, double direction[AXIS_COUNT]);
