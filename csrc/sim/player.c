#include "sim/player.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "sim/daylight.h"

// In blocks and seconds.
#define WALK_SPEED 4.317
#define SPRINT_SPEED 7.0
#define SNEAK_SPEED 1.3
#define FLIGHT_FACTOR 2.0
#define SWIM_FACTOR 0.55
#define GRAVITY 32.0
#define TERMINAL_SPEED 80.0
#define JUMP_HEIGHT 1.25
#define STEP_HEIGHT 0.6
#define SINK_SPEED 1.6
#define SWIM_UP_SPEED 3.0

// How much of the gap to the wanted velocity closes in a tick.
#define GROUND_GRIP 0.3
#define AIR_GRIP 0.08
#define FLIGHT_GRIP 0.18
#define FLUID_GRIP 0.12

void look_direction(double yaw, double pitch, double direction[AXIS_COUNT]) {
    direction[AXIS_X] = -sin(radians(yaw)) * cos(radians(pitch));
    direction[AXIS_Y] = -sin(radians(pitch));
    direction[AXIS_Z] = cos(radians(yaw)) * cos(radians(pitch));
}

void player_place(player_t *player, const player_record_t *record) {
    *player = (player_t){.saved = *record};
    memcpy(player->previous_position, player->saved.position, sizeof player->previous_position);
}

body_t player_body(const player_t *player) {
    const double *feet = player->saved.position;
    return (body_t){
        {feet[AXIS_X] - PLAYER_WIDTH / 2, feet[AXIS_Y], feet[AXIS_Z] - PLAYER_WIDTH / 2},
        {feet[AXIS_X] + PLAYER_WIDTH / 2, feet[AXIS_Y] + PLAYER_HEIGHT,
         feet[AXIS_Z] + PLAYER_WIDTH / 2},
    };
}

void player_eye(const player_t *player, double between, double eye[AXIS_COUNT]) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        eye[axis] =
            player->saved.position[axis] +
            (player->previous_position[axis] - player->saved.position[axis]) * (1 - between);
    eye[AXIS_Y] += EYE_HEIGHT;
}

static void approach(double *velocity, double wanted, double grip) {
    *velocity += (wanted - *velocity) * grip;
}

static void steer(player_t *player, const cr_input *input, double speed, double grip) {
    double ahead[AXIS_COUNT];
    look_direction(player->saved.yaw, 0, ahead);
    const double scale =
        speed / fmax(sqrt(input->forward * input->forward + input->right * input->right), 1);
    approach(&player->velocity[AXIS_X],
             (input->forward * ahead[AXIS_X] - input->right * ahead[AXIS_Z]) * scale, grip);
    approach(&player->velocity[AXIS_Z],
             (input->forward * ahead[AXIS_Z] + input->right * ahead[AXIS_X]) * scale, grip);
}

static bool is_swimming(const player_t *player, const terrain_t *terrain) {
    const double *feet = player->saved.position;
    const block_pos_t knees = {(int)floor(feet[AXIS_X]), (int)floor(feet[AXIS_Y] + 0.4),
                               (int)floor(feet[AXIS_Z])};
    return terrain->registry->fluid[terrain_state(terrain, knees)] != FLUID_NONE;
}

static double jump_speed(void) { return sqrt(2 * GRAVITY * JUMP_HEIGHT); }

// These three set the velocity, and return the mean vertical speed over the tick.

static double fly(player_t *player, const cr_input *input) {
    const double speed = FLIGHT_FACTOR * (input->sprint ? SPRINT_SPEED : WALK_SPEED);
    steer(player, input, speed, FLIGHT_GRIP);
    approach(&player->velocity[AXIS_Y], (input->jump - input->sneak) * speed, FLIGHT_GRIP);
    return player->velocity[AXIS_Y];
}

static double swim(player_t *player, const cr_input *input) {
    steer(player, input, SWIM_FACTOR * (input->sprint ? SPRINT_SPEED : WALK_SPEED), FLUID_GRIP);
    approach(&player->velocity[AXIS_Y],
             input->jump ? SWIM_UP_SPEED : -SINK_SPEED * (1 + input->sneak), FLUID_GRIP);
    return player->velocity[AXIS_Y];
}

static double walk(player_t *player, const cr_input *input) {
    const double speed = input->sneak                          ? SNEAK_SPEED
                         : input->sprint && input->forward > 0 ? SPRINT_SPEED
                                                               : WALK_SPEED;
    steer(player, input, speed, player->on_ground ? GROUND_GRIP : AIR_GRIP);
    const double before =
        input->jump && player->on_ground ? jump_speed() : player->velocity[AXIS_Y];
    player->velocity[AXIS_Y] = fmax(before - GRAVITY * TICK_SECONDS, -TERMINAL_SPEED);
    return (before + player->velocity[AXIS_Y]) / 2;
}

typedef struct {
    body_t body;
    double moved[AXIS_COUNT];
} path_taken_t;

// Rises by `lift`, moves level, and comes back down.
static path_taken_t slide(path_taken_t path, const terrain_t *terrain,
                          const double wanted[AXIS_COUNT], double lift, bool walled) {
    lift = body_sweep(&path.body, terrain, AXIS_Y, lift, walled);
    path.moved[AXIS_X] = body_sweep(&path.body, terrain, AXIS_X, wanted[AXIS_X], walled);
    path.moved[AXIS_Z] = body_sweep(&path.body, terrain, AXIS_Z, wanted[AXIS_Z], walled);
    path.moved[AXIS_Y] += lift + body_sweep(&path.body, terrain, AXIS_Y, -lift, walled);
    return path;
}

static double level_distance(const double moved[AXIS_COUNT]) {
    return fabs(moved[AXIS_X]) + fabs(moved[AXIS_Z]);
}

// Drops each level step that would leave no ground within a step down.
static void keep_to_the_edge(player_t *player, const terrain_t *terrain,
                             double motion[AXIS_COUNT]) {
    body_t body = player_body(player);
    for (int axis = AXIS_X; axis < AXIS_COUNT; axis += AXIS_Z - AXIS_X) {
        body_t moved = body;
        body_sweep(&moved, terrain, axis, motion[axis], true);
        body_t lowered = moved;
        if (body_sweep(&lowered, terrain, AXIS_Y, -STEP_HEIGHT, true) > -STEP_HEIGHT) body = moved;
        else motion[axis] = player->velocity[axis] = 0;
    }
}

// Replaces `motion` with what the blocks allow, and stops the velocity along each blocked axis.
static void collide(player_t *player, const terrain_t *terrain, double motion[AXIS_COUNT],
                    bool climbs_out) {
    const bool walking = player->saved.mode == MODE_WALK;
    path_taken_t risen = {.body = player_body(player)};
    risen.moved[AXIS_Y] = body_sweep(&risen.body, terrain, AXIS_Y, motion[AXIS_Y], walking);
    player->on_ground = motion[AXIS_Y] < 0 && risen.moved[AXIS_Y] != motion[AXIS_Y];

    path_taken_t path = slide(risen, terrain, motion, 0, walking);
    const bool blocked = level_distance(path.moved) < level_distance(motion);
    if (blocked && walking && player->on_ground) {
        const path_taken_t stepped = slide(risen, terrain, motion, STEP_HEIGHT, walking);
        if (level_distance(stepped.moved) > level_distance(path.moved)) path = stepped;
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (path.moved[axis] != motion[axis]) player->velocity[axis] = 0;
        motion[axis] = path.moved[axis];
    }
    if (blocked && climbs_out) player->velocity[AXIS_Y] = jump_speed() * 0.8;
}

void player_move(player_t *player, const terrain_t *terrain, const cr_input *input) {
    double *feet = player->saved.position;
    memcpy(player->previous_position, feet, sizeof player->previous_position);
    const bool walking = player->saved.mode == MODE_WALK;
    const bool swimming = walking && is_swimming(player, terrain);
    const double rise = !walking   ? fly(player, input)
                        : swimming ? swim(player, input)
                                   : walk(player, input);
    double motion[AXIS_COUNT] = {player->velocity[AXIS_X] * TICK_SECONDS, rise * TICK_SECONDS,
                                 player->velocity[AXIS_Z] * TICK_SECONDS};
    if (walking && input->sneak && player->on_ground) keep_to_the_edge(player, terrain, motion);
    player->on_ground = false;
    if (player->saved.mode != MODE_NOCLIP)
        collide(player, terrain, motion, swimming && input->jump);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        feet[axis] = fmax(fmin(feet[axis] + motion[axis], WORLD_RADIUS), -WORLD_RADIUS);
}
