// The character controller. In each tick it frees the player from any block that they overlap,
// picks a kind of movement from what they touch, and eases the velocity towards what the input asks
// for. The motion is then swept against the blocks, vertically first. If a wall shortens it on the
// ground, it is tried again from up to STEP_HEIGHT higher, which is how the player climbs stairs.
#include "sim/player/movement.h"

#include <math.h>
#include <string.h>

#include "sim/daylight.h"
#include "sim/surfaces.h"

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
#define HONEY_SLIDE_SPEED 1.0
#define WEB_FACTOR 0.12
#define WEB_SINK_SPEED 0.25
#define SLOWEST_BOUNCE 2.0
#define SNEAK_EYE_DROP 0.3
#define DEAD_EYE_DROP 1.3

// Exponential smoothing: the fraction of the way to its target that a value moves in one tick.
#define GROUND_SMOOTHING 0.3
#define AIR_SMOOTHING 0.08
#define FLIGHT_SMOOTHING 0.18
#define FLUID_SMOOTHING 0.12
#define EYE_SMOOTHING 0.22
#define SNAP_DISTANCE 1e-6

typedef enum {
    MOVEMENT_WALK,
    MOVEMENT_SWIM,
    MOVEMENT_CLIMB,
    MOVEMENT_FLY,
    MOVEMENT_IN_WEB
} movement_kind_t;

typedef struct {
    player_t *player;
    const terrain_t *terrain;
    const cr_input *input;
    const contact_t *contact;
    movement_kind_t kind;
    double motion[AXIS_COUNT]; // in this tick
} move_t;

static void approach(double *value, double target, double smoothing) {
    *value =
        fabs(target - *value) < SNAP_DISTANCE ? target : *value + (target - *value) * smoothing;
}

static void steer(const move_t *move, double speed, double smoothing) {
    const double forward = move->input->forward;
    const double right = move->input->right;
    const double scale = speed / fmax(sqrt(forward * forward + right * right), 1);
    const double drift = move->kind == MOVEMENT_FLY ? 0 : CURRENT_SPEED;
    const double *current = move->contact->current;
    double *velocity = move->player->velocity;
    double ahead[AXIS_COUNT];
    look_direction(move->player->saved.yaw, 0, ahead);
    approach(&velocity[AXIS_X],
             (forward * ahead[AXIS_X] - right * ahead[AXIS_Z]) * scale + current[AXIS_X] * drift,
             smoothing);
    approach(&velocity[AXIS_Z],
             (forward * ahead[AXIS_Z] + right * ahead[AXIS_X]) * scale + current[AXIS_Z] * drift,
             smoothing);
}

static double jump_speed_for(double height) { return sqrt(2 * GRAVITY * height); }

// Each of the next five functions sets the velocity, and returns the mean vertical speed over the
// tick.

static double fly(const move_t *move) {
    const cr_input *input = move->input;
    const double speed = FLIGHT_FACTOR * (input->sprint ? SPRINT_SPEED : WALK_SPEED);
    double *velocity_y = &move->player->velocity[AXIS_Y];
    steer(move, speed, FLIGHT_SMOOTHING);
    approach(velocity_y, (input->jump - input->sneak) * speed, FLIGHT_SMOOTHING);
    return *velocity_y;
}

static double swim(const move_t *move) {
    const cr_input *input = move->input;
    const double factor = move->contact->lava ? LAVA_FACTOR : WATER_FACTOR;
    double *velocity_y = &move->player->velocity[AXIS_Y];
    steer(move, factor * (move->player->is_sprinting ? SPRINT_SPEED : WALK_SPEED), FLUID_SMOOTHING);
    approach(velocity_y, input->jump ? SWIM_UP_SPEED : -SINK_SPEED * (1 + input->sneak),
             FLUID_SMOOTHING);
    return *velocity_y;
}

static double walk(const move_t *move) {
    player_t *player = move->player;
    const double speed = move->input->sneak     ? SNEAK_SPEED
                         : player->is_sprinting ? SPRINT_SPEED
                                                : WALK_SPEED;
    const surface_def_t *surface = surface_def(move->contact->surface);
    steer(move, speed * surface->speed, player->on_ground ? surface->grip : AIR_SMOOTHING);
    const double before = move->input->jump && player->on_ground
                              ? jump_speed_for(JUMP_HEIGHT * surface->jump_height)
                              : player->velocity[AXIS_Y];
    const double fastest_fall = move->contact->touches_honey ? HONEY_SLIDE_SPEED : TERMINAL_SPEED;
    player->velocity[AXIS_Y] = fmax(before - GRAVITY * TICK_SECONDS, -fastest_fall);
    return (before + player->velocity[AXIS_Y]) / 2;
}

static double struggle(const move_t *move) {
    steer(move, WEB_FACTOR * WALK_SPEED, 1);
    move->player->velocity[AXIS_Y] = -WEB_SINK_SPEED;
    return -WEB_SINK_SPEED;
}

static double climb(const move_t *move) {
    player_t *player = move->player;
    double *velocity_y = &player->velocity[AXIS_Y];
    steer(move, player->on_ground && !move->input->sneak ? WALK_SPEED : SNEAK_SPEED,
          GROUND_SMOOTHING);
    if (move->input->jump || player->is_pushing_wall) *velocity_y = CLIMB_SPEED;
    else if (move->input->sneak && !player->on_ground) *velocity_y = 0;
    else *velocity_y = fmax(*velocity_y - GRAVITY * TICK_SECONDS, -SLIDE_SPEED);
    return *velocity_y;
}

static movement_kind_t choose_movement_kind(const player_t *player, const contact_t *contact) {
    if (player->saved.mode != MODE_WALK) return MOVEMENT_FLY;
    if (contact->is_in_web) return MOVEMENT_IN_WEB;
    if (contact->swim_fluid) return MOVEMENT_SWIM;
    return contact->ladder ? MOVEMENT_CLIMB : MOVEMENT_WALK;
}

typedef struct {
    body_t body;
    double moved[AXIS_COUNT];
} trial_move_t;

static double sweep(const move_t *move, body_t *body, int axis, double distance) {
    return body_sweep(body, move->terrain, axis, distance, move->kind != MOVEMENT_FLY);
}

static bool has_ground_within_a_step(const move_t *move, body_t body) {
    return sweep(move, &body, AXIS_Y, -STEP_HEIGHT) > -STEP_HEIGHT;
}

// For a sneaking player: cancels the motion along each horizontal axis that would leave no ground
// within a step down.
static void stop_at_edges(move_t *move) {
    body_t body = player_body(move->player);
    if (move->motion[AXIS_Y] > 0 || !has_ground_within_a_step(move, body)) return;
    for (int axis = AXIS_X; axis < AXIS_COUNT; axis += AXIS_Z - AXIS_X) {
        body_t moved = body;
        sweep(move, &moved, axis, move->motion[axis]);
        if (has_ground_within_a_step(move, moved)) body = moved;
        else move->motion[axis] = move->player->velocity[axis] = 0;
    }
}

// Rises by `lift`, moves horizontally, and comes back down.
static trial_move_t slide(const move_t *move, trial_move_t trial, double lift) {
    lift = sweep(move, &trial.body, AXIS_Y, lift);
    trial.moved[AXIS_X] = sweep(move, &trial.body, AXIS_X, move->motion[AXIS_X]);
    trial.moved[AXIS_Z] = sweep(move, &trial.body, AXIS_Z, move->motion[AXIS_Z]);
    trial.moved[AXIS_Y] += lift + sweep(move, &trial.body, AXIS_Y, -lift);
    return trial;
}

static double horizontal_distance(const double moved[AXIS_COUNT]) {
    return fabs(moved[AXIS_X]) + fabs(moved[AXIS_Z]);
}

// Returns a move over the obstacle if that goes farther than `flat`. Lower lifts are tried too, for
// an opening whose ceiling the full lift would hit.
static trial_move_t try_step_up(const move_t *move, trial_move_t vertical, trial_move_t flat,
                                double height) {
    for (int part = 3; part > 0; part--) {
        const trial_move_t raised = slide(move, vertical, height * part / 3);
        if (horizontal_distance(raised.moved) > horizontal_distance(flat.moved)) return raised;
    }
    return flat;
}

// A swimmer who pushes against a bank jumps just high enough to land on it.
static void jump_out_of_fluid(const move_t *move, trial_move_t vertical, trial_move_t flat) {
    const double height =
        try_step_up(move, vertical, flat, BANK_HEIGHT).moved[AXIS_Y] - flat.moved[AXIS_Y];
    if (height > 0) move->player->velocity[AXIS_Y] = jump_speed_for(height + BANK_CLEARANCE);
}

// Replaces the motion with what the blocks allow, and stops the velocity along each blocked axis.
static void collide(move_t *move) {
    player_t *player = move->player;
    double *motion = move->motion;
    trial_move_t vertical = {.body = player_body(player)};
    vertical.moved[AXIS_Y] = sweep(move, &vertical.body, AXIS_Y, motion[AXIS_Y]);
    player->on_ground = motion[AXIS_Y] < 0 && vertical.moved[AXIS_Y] != motion[AXIS_Y];
    if (vertical.moved[AXIS_Y] != motion[AXIS_Y]) player->velocity[AXIS_Y] = 0;

    trial_move_t trial = slide(move, vertical, 0);
    if (horizontal_distance(trial.moved) < horizontal_distance(motion) && player->on_ground &&
        move->kind != MOVEMENT_FLY)
        trial = try_step_up(move, vertical, trial, STEP_HEIGHT);
    const bool steers = move->input->forward != 0 || move->input->right != 0;
    player->is_pushing_wall =
        steers && horizontal_distance(trial.moved) < horizontal_distance(motion);
    if (player->is_pushing_wall && move->kind == MOVEMENT_SWIM && move->input->jump)
        jump_out_of_fluid(move, vertical, trial);

    // The body steps up at once, and the eye follows smoothly.
    player->eye_drop += trial.moved[AXIS_Y] - vertical.moved[AXIS_Y];
    player->fall_distance = fmax(player->fall_distance - vertical.moved[AXIS_Y], 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (axis != AXIS_Y && trial.moved[axis] != motion[axis]) player->velocity[axis] = 0;
        motion[axis] = trial.moved[axis];
    }
}

// A door may have closed on the player, lava may have hardened, or noclip may have ended inside
// rock.
static void push_out_of_blocks(player_t *player, const terrain_t *terrain) {
    const body_t body = player_body(player);
    int axis = AXIS_Y;
    double distance = 0;
    if (!body_find_escape(&body, terrain, &axis, &distance)) return;
    player->saved.position[axis] += distance;
    if (fabs(distance) > 1) player->previous_position[axis] += distance;
    player->velocity[axis] = 0;
}

static void update_eye_height(const move_t *move) {
    player_t *player = move->player;
    const bool crouches = move->input->sneak && move->kind == MOVEMENT_WALK;
    const double drop = !player_is_alive(player) ? DEAD_EYE_DROP : crouches ? SNEAK_EYE_DROP : 0;
    approach(&player->eye_drop, drop, EYE_SMOOTHING);
    player->eye_drop = fmin(player->eye_drop, DEAD_EYE_DROP);
}

static void integrate(move_t *move) {
    static double (*const ACCELERATE[])(const move_t *) = {[MOVEMENT_WALK] = walk,
                                                           [MOVEMENT_SWIM] = swim,
                                                           [MOVEMENT_CLIMB] = climb,
                                                           [MOVEMENT_FLY] = fly,
                                                           [MOVEMENT_IN_WEB] = struggle};
    player_t *player = move->player;
    move->motion[AXIS_Y] = ACCELERATE[move->kind](move) * TICK_SECONDS;
    move->motion[AXIS_X] = player->velocity[AXIS_X] * TICK_SECONDS;
    move->motion[AXIS_Z] = player->velocity[AXIS_Z] * TICK_SECONDS;
    if (move->input->sneak && (move->kind == MOVEMENT_WALK || move->kind == MOVEMENT_CLIMB))
        stop_at_edges(move);
    player->on_ground = player->is_pushing_wall = false;
    if (player->saved.mode != MODE_NOCLIP) collide(move);
    double *feet = player->saved.position;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        feet[axis] = fmax(fmin(feet[axis] + move->motion[axis], WORLD_RADIUS), -WORLD_RADIUS);
}

static double end_fall(player_t *player, const contact_t *contact) {
    const bool is_held = contact->is_in_web || (contact->touches_honey && !player->on_ground);
    const bool is_cushioned = player->saved.mode != MODE_WALK || contact->water ||
                              contact->swim_fluid || contact->ladder || is_held;
    const double height = player->on_ground && !is_cushioned ? player->fall_distance : 0;
    if (player->on_ground || is_cushioned) player->fall_distance = 0;
    return height;
}

// `speed` is that of the landing.
static void bounce(const move_t *move, double speed) {
    const double rebound = speed * surface_def(move->contact->surface)->bounce;
    if (move->player->on_ground && !move->input->sneak && rebound >= SLOWEST_BOUNCE)
        move->player->velocity[AXIS_Y] = rebound;
}

double player_move(player_t *player, const terrain_t *terrain, const cr_input *input,
                   bool has_surfaces, contact_t *contact) {
    memcpy(player->previous_position, player->saved.position, sizeof player->previous_position);
    player->previous_eye_drop = player->eye_drop;
    if (player->saved.mode != MODE_NOCLIP) push_out_of_blocks(player, terrain);
    *contact = contact_of(player, terrain, has_surfaces);
    move_t move = {player, terrain, input, contact, choose_movement_kind(player, contact), {0}};
    player->is_sprinting =
        input->sprint && input->forward > 0 && (!input->sneak || move.kind == MOVEMENT_FLY);
    const double falling_speed = -player->velocity[AXIS_Y];
    integrate(&move);
    update_eye_height(&move);
    *contact = contact_of(player, terrain, has_surfaces);
    player->eye_in_water = contact->eye_in_water;
    if (move.kind == MOVEMENT_WALK) bounce(&move, falling_speed);
    return end_fall(player, contact);
}
