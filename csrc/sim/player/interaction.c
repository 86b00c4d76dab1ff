#include "sim/player/interaction.h"

#include <math.h>

#include "sim/blocks/building.h"

#define DEGREES_PER_TURN 360.0
#define WATER_SEARCH_STEP (1.0 / 16)

typedef struct {
    double eye[AXIS_COUNT];
    double direction[AXIS_COUNT];
} sight_t;

// The nearest of `steps` directions, counted clockwise from south.
static int nearest_step(double yaw, int steps) {
    const int step = (int)floor(fmod(yaw, DEGREES_PER_TURN) * steps / DEGREES_PER_TURN + 0.5);
    return (step + steps) % steps;
}

static gesture_t gesture_of(const player_t *player, const sight_t *sight, int face, bool sneaking) {
    static const int CLOCKWISE[QUARTER_TURNS] = {FACE_SOUTH, FACE_WEST, FACE_NORTH, FACE_EAST};
    const int level_look = CLOCKWISE[nearest_step(player->saved.yaw, QUARTER_TURNS)];
    const double rise = sight->direction[AXIS_Y];
    const bool is_steep = fabs(rise) > fabs(sight->direction[face_axis(level_look)]);
    return (gesture_t){
        .look = is_steep ? face_along(AXIS_Y, rise > 0) : level_look,
        .level_look = level_look,
        .rotation = nearest_step(player->saved.yaw, ROTATION_STEPS),
        .face = face,
        .sneaking = sneaking,
    };
}

static double along_sight(const sight_t *sight, int axis, double distance) {
    return sight->eye[axis] + sight->direction[axis] * distance;
}

// The aim passes through water, but a lily pad goes on the first that it meets.
static void aim_at_water(const world_t *world, const sight_t *sight, ray_hit_t *hit) {
    const terrain_t terrain = world_terrain(world);
    const double reach = hit->found ? hit->distance : PLAYER_REACH;
    for (int step = 0; step * WATER_SEARCH_STEP < reach; step++) {
        const double distance = step * WATER_SEARCH_STEP;
        const block_pos_t at = {(int32_t)floor(along_sight(sight, AXIS_X, distance)),
                                (int32_t)floor(along_sight(sight, AXIS_Y, distance)),
                                (int32_t)floor(along_sight(sight, AXIS_Z, distance))};
        if (world->registry->fluid[terrain_state(&terrain, at)] != FLUID_WATER) continue;
        *hit = (ray_hit_t){true, block_beside(at, FACE_UP), FACE_UP, distance, STATE_AIR};
        return;
    }
}

static bool place_held(world_t *world, const player_t *player, const sight_t *sight, ray_hit_t hit,
                       bool sneaking, sim_events_t *events, cr_error *error) {
    const registry_t *registry = world->registry;
    const state_t held = player->saved.hotbar[player->saved.held_slot];
    if (test_accepts(behaviour_of(registry_block(registry, held))->held_by, QUALITY_STILL_WATER))
        aim_at_water(world, sight, &hit);
    if (!hit.found) return true;

    const body_t body = player_body(player);
    place_request_t request = {.at = hit.block,
                               .held = placement_held_choice(registry, held),
                               .gesture = gesture_of(player, sight, hit.face, sneaking),
                               .builder = &body};
    if (!placement_fills_clicked(registry, hit.state, held, &request.gesture))
        request.at = block_beside(hit.block, hit.face);
    const int corner[AXIS_COUNT] = {request.at.x, request.at.y, request.at.z};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        request.gesture.hit[axis] = along_sight(sight, axis, hit.distance) - corner[axis];
    bool placed = false;
    return building_place(world, &request, events, &placed, error);
}

bool interact_use(world_t *world, const player_t *player, ray_hit_t hit, bool sneaking,
                  sim_events_t *events, cr_error *error) {
    sight_t sight;
    player_eye(player, 1, sight.eye);
    look_direction(player->saved.yaw, player->saved.pitch, sight.direction);
    const int level_look = gesture_of(player, &sight, hit.face, sneaking).level_look;
    bool used = false;
    if (hit.found && !sneaking && !building_use(world, hit.block, level_look, events, &used, error))
        return false;
    return used || place_held(world, player, &sight, hit, sneaking, events, error);
}

bool interact_attack(world_t *world, ray_hit_t hit, sim_events_t *events, cr_error *error) {
    bool broken = false;
    return !hit.found || building_break(world, hit.block, events, &broken, error);
}

void interact_pick(const registry_t *registry, player_record_t *player, ray_hit_t hit) {
    if (!hit.found) return;
    const state_t state = placement_held_form(registry, hit.state);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (player->hotbar[slot] == state) player->held_slot = slot;
    player->hotbar[player->held_slot] = state;
}
