#include "sim/player/movement.h"

#include <math.h>
#include <string.h>

#include "sim/daylight.h"

// In blocks and seconds.
#define WALK_SPEED 4.317
#define SPRINT_SPEED 7.0
#define SNEAK_SPEED 1.3
#define FLIGHT_FACTOR 2.0
#define WATER_FACTOR 0.55
#define LAVA_FACTOR 0.3
#define CURRENT_SPEED 1.4
#define GRAVITY 32.0
#define TERMINAL_SPEED 80.0
#define JUMP_HEIGHT 1.25
#define STEP_HEIGHT 0.6
#define BANK_HEIGHT 1.7 // above a swimmer's feet, which hang half a block under the surface
#define BANK_CLEARANCE 0.2
#define SINK_SPEED 1.6
#define SWIM_UP_SPEED 3.0
#define CLIMB_SPEED 2.35
#define SLIDE_SPEED 3.0 // down a ladder
#define SNEAK_EYE_DROP 0.3
#define DEAD_EYE_DROP 1.3

// How much of the gap to the wanted value closes in a tick.
#define GROUND_GRIP 0.3
#define AIR_GRIP 0.08
#define FLIGHT_GRIP 0.18
#define FLUID_GRIP 0.12
#define EYE_GRIP 0.22
#define NEAR_ENOUGH 1e-6

typedef enum { GAIT_WALK, GAIT_SWIM, GAIT_CLIMB, GAIT_FLY } gait_t;

typedef struct {
    player_t *player;
    const terrain_t *terrain;
    const cr_input *input;
    const contact_t *contact;
    gait_t gait;
    double motion[AXIS_COUNT]; // in this tick
} mover_t;

static void approach(double *value, double wanted, double grip) {
    *value = fabs(wanted - *value) < NEAR_ENOUGH ? wanted : *value + (wanted - *value) * grip;
}

static void steer(const mover_t *mover, double speed, double grip) {
    const double forward = mover->input->forward;
    const double right = mover->input->right;
    const double scale = speed / fmax(sqrt(forward * forward + right * right), 1);
    const double drift = mover->gait == GAIT_FLY ? 0 : CURRENT_SPEED;
    const double *current = mover->contact->current;
    double *velocity = mover->player->velocity;
    double ahead[AXIS_COUNT];
    look_direction(mover->player->saved.yaw, 0, ahead);
    approach(&velocity[AXIS_X],
             (forward * ahead[AXIS_X] - right * ahead[AXIS_Z]) * scale + current[AXIS_X] * drift,
             grip);
    approach(&velocity[AXIS_Z],
             (forward * ahead[AXIS_Z] + right * ahead[AXIS_X]) * scale + current[AXIS_Z] * drift,
             grip);
}

static double speed_to_rise(double height) { return sqrt(2 * GRAVITY * height); }

// Each gait sets the velocity, and returns the mean vertical speed over the tick.

static double fly(const mover_t *mover) {
    const cr_input *input = mover->input;
    const double speed = FLIGHT_FACTOR * (input->sprint ? SPRINT_SPEED : WALK_SPEED);
    double *rise = &mover->player->velocity[AXIS_Y];
    steer(mover, speed, FLIGHT_GRIP);
    approach(rise, (input->jump - input->sneak) * speed, FLIGHT_GRIP);
    return *rise;
}

static double swim(const mover_t *mover) {
    const cr_input *input = mover->input;
    const double factor = mover->contact->lava ? LAVA_FACTOR : WATER_FACTOR;
    double *rise = &mover->player->velocity[AXIS_Y];
    steer(mover, factor * (mover->player->is_sprinting ? SPRINT_SPEED : WALK_SPEED), FLUID_GRIP);
    approach(rise, input->jump ? SWIM_UP_SPEED : -SINK_SPEED * (1 + input->sneak), FLUID_GRIP);
    return *rise;
}

static double walk(const mover_t *mover) {
    player_t *player = mover->player;
    const double speed = mover->input->sneak    ? SNEAK_SPEED
                         : player->is_sprinting ? SPRINT_SPEED
                                                : WALK_SPEED;
    steer(mover, speed, player->on_ground ? GROUND_GRIP : AIR_GRIP);
    const double before = mover->input->jump && player->on_ground ? speed_to_rise(JUMP_HEIGHT)
                                                                  : player->velocity[AXIS_Y];
    player->velocity[AXIS_Y] = fmax(before - GRAVITY * TICK_SECONDS, -TERMINAL_SPEED);
    return (before + player->velocity[AXIS_Y]) / 2;
}

static double climb(const mover_t *mover) {
    player_t *player = mover->player;
    double *rise = &player->velocity[AXIS_Y];
    steer(mover, player->on_ground && !mover->input->sneak ? WALK_SPEED : SNEAK_SPEED, GROUND_GRIP);
    if (mover->input->jump || player->is_pushing) *rise = CLIMB_SPEED;
    else if (mover->input->sneak && !player->on_ground) *rise = 0;
    else *rise = fmax(*rise - GRAVITY * TICK_SECONDS, -SLIDE_SPEED);
    return *rise;
}

static gait_t choose_gait(const player_t *player, const contact_t *contact) {
    if (player->saved.mode != MODE_WALK) return GAIT_FLY;
    if (contact->deep) return GAIT_SWIM;
    return contact->ladder ? GAIT_CLIMB : GAIT_WALK;
}

typedef struct {
    body_t body;
    double moved[AXIS_COUNT];
} path_taken_t;

static double sweep(const mover_t *mover, body_t *body, int axis, double distance) {
    return body_sweep(body, mover->terrain, axis, distance, mover->gait != GAIT_FLY);
}

static bool has_ground_within_a_step(const mover_t *mover, body_t body) {
    return sweep(mover, &body, AXIS_Y, -STEP_HEIGHT) > -STEP_HEIGHT;
}

// Drops each level move that would leave no ground within a step down.
static void keep_to_the_edge(mover_t *mover) {
    body_t body = player_body(mover->player);
    if (mover->motion[AXIS_Y] > 0 || !has_ground_within_a_step(mover, body)) return;
    for (int axis = AXIS_X; axis < AXIS_COUNT; axis += AXIS_Z - AXIS_X) {
        body_t moved = body;
        sweep(mover, &moved, axis, mover->motion[axis]);
        if (has_ground_within_a_step(mover, moved)) body = moved;
        else mover->motion[axis] = mover->player->velocity[axis] = 0;
    }
}

// Rises by `lift`, moves level, and comes back down.
static path_taken_t slide(const mover_t *mover, path_taken_t path, double lift) {
    lift = sweep(mover, &path.body, AXIS_Y, lift);
    path.moved[AXIS_X] = sweep(mover, &path.body, AXIS_X, mover->motion[AXIS_X]);
    path.moved[AXIS_Z] = sweep(mover, &path.body, AXIS_Z, mover->motion[AXIS_Z]);
    path.moved[AXIS_Y] += lift + sweep(mover, &path.body, AXIS_Y, -lift);
    return path;
}

static double level_distance(const double moved[AXIS_COUNT]) {
    return fabs(moved[AXIS_X]) + fabs(moved[AXIS_Z]);
}

// The lower tries are for an opening whose top a full lift would hit.
static path_taken_t slide_over(const mover_t *mover, path_taken_t risen, path_taken_t level,
                               double height) {
    for (int part = 3; part > 0; part--) {
        const path_taken_t over = slide(mover, risen, height * part / 3);
        if (level_distance(over.moved) > level_distance(level.moved)) return over;
    }
    return level;
}

// A swimmer who pushes at a bank springs just high enough to land on it.
static void spring_onto_bank(const mover_t *mover, path_taken_t risen, path_taken_t level) {
    const double height =
        slide_over(mover, risen, level, BANK_HEIGHT).moved[AXIS_Y] - level.moved[AXIS_Y];
    if (height > 0) mover->player->velocity[AXIS_Y] = speed_to_rise(height + BANK_CLEARANCE);
}

// Replaces the motion with what the blocks allow, and stops the velocity along each blocked axis.
static void collide(mover_t *mover) {
    player_t *player = mover->player;
    double *motion = mover->motion;
    path_taken_t risen = {.body = player_body(player)};
    risen.moved[AXIS_Y] = sweep(mover, &risen.body, AXIS_Y, motion[AXIS_Y]);
    player->on_ground = motion[AXIS_Y] < 0 && risen.moved[AXIS_Y] != motion[AXIS_Y];
    if (risen.moved[AXIS_Y] != motion[AXIS_Y]) player->velocity[AXIS_Y] = 0;

    path_taken_t path = slide(mover, risen, 0);
    if (level_distance(path.moved) < level_distance(motion) && player->on_ground &&
        mover->gait != GAIT_FLY)
        path = slide_over(mover, risen, path, STEP_HEIGHT);
    const bool steers = mover->input->forward != 0 || mover->input->right != 0;
    player->is_pushing = steers && level_distance(path.moved) < level_distance(motion);
    if (player->is_pushing && mover->gait == GAIT_SWIM && mover->input->jump)
        spring_onto_bank(mover, risen, path);

    player->eye_drop += path.moved[AXIS_Y] - risen.moved[AXIS_Y];
    player->fallen = fmax(player->fallen - risen.moved[AXIS_Y], 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (axis != AXIS_Y && path.moved[axis] != motion[axis]) player->velocity[axis] = 0;
        motion[axis] = path.moved[axis];
    }
}

// A door may have closed on the player, lava may have set, or noclip may have ended in rock.
static void get_out_of_blocks(player_t *player, const terrain_t *terrain) {
    const body_t body = player_body(player);
    int axis = AXIS_Y;
    double distance = 0;
    if (!body_find_escape(&body, terrain, &axis, &distance)) return;
    player->saved.position[axis] += distance;
    if (fabs(distance) > 1) player->previous_position[axis] += distance;
    player->velocity[axis] = 0;
}

static void ease_eye(const mover_t *mover) {
    player_t *player = mover->player;
    const bool crouches = mover->input->sneak && mover->gait == GAIT_WALK;
    const double drop = !player_is_alive(player) ? DEAD_EYE_DROP : crouches ? SNEAK_EYE_DROP : 0;
    approach(&player->eye_drop, drop, EYE_GRIP);
    player->eye_drop = fmin(player->eye_drop, DEAD_EYE_DROP);
}

static void travel(mover_t *mover) {
    static double (*const GAITS[])(const mover_t *) = {
        [GAIT_WALK] = walk, [GAIT_SWIM] = swim, [GAIT_CLIMB] = climb, [GAIT_FLY] = fly};
    player_t *player = mover->player;
    mover->motion[AXIS_Y] = GAITS[mover->gait](mover) * TICK_SECONDS;
    mover->motion[AXIS_X] = player->velocity[AXIS_X] * TICK_SECONDS;
    mover->motion[AXIS_Z] = player->velocity[AXIS_Z] * TICK_SECONDS;
    if (mover->input->sneak && (mover->gait == GAIT_WALK || mover->gait == GAIT_CLIMB))
        keep_to_the_edge(mover);
    player->on_ground = player->is_pushing = false;
    if (player->saved.mode != MODE_NOCLIP) collide(mover);
    double *feet = player->saved.position;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        feet[axis] = fmax(fmin(feet[axis] + mover->motion[axis], WORLD_RADIUS), -WORLD_RADIUS);
}

static double end_fall(player_t *player, const contact_t *contact) {
    const bool is_caught =
        player->saved.mode != MODE_WALK || contact->water || contact->deep || contact->ladder;
    const double height = player->on_ground && !is_caught ? player->fallen : 0;
    if (player->on_ground || is_caught) player->fallen = 0;
    return height;
}

double player_move(player_t *player, const terrain_t *terrain, const cr_input *input,
                   contact_t *contact) {
    memcpy(player->previous_position, player->saved.position, sizeof player->previous_position);
    player->previous_eye_drop = player->eye_drop;
    if (player->saved.mode != MODE_NOCLIP) get_out_of_blocks(player, terrain);
    *contact = contact_of(player, terrain);
    mover_t mover = {player, terrain, input, contact, choose_gait(player, contact), {0}};
    player->is_sprinting =
        input->sprint && input->forward > 0 && (!input->sneak || mover.gait == GAIT_FLY);
    travel(&mover);
    ease_eye(&mover);
    *contact = contact_of(player, terrain);
    player->eye_in_water = contact->eye_in_water;
    return end_fall(player, contact);
}
