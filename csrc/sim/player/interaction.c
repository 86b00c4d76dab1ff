#include "sim/player/interaction.h"

#include <assert.h>
#include <math.h>

#include "sim/blocks/building.h"
#include "sim/inventory/menu.h"
#include "sim/player/hunger.h"
#include "sim/player/items.h"

#define DEGREES_PER_TURN 360.0
#define WATER_SEARCH_STEP (1.0 / 16)

typedef struct {
    double eye[AXIS_COUNT];
    double direction[AXIS_COUNT];
} view_ray_t;

typedef struct {
    player_t *player;
    ray_hit_t hit;
    bool is_sneaking;
} use_request_t;

static view_ray_t view_ray_of(const player_t *player) {
    view_ray_t ray;
    player_eye(player, 1, ray.eye);
    look_direction(player->saved.yaw, player->saved.pitch, ray.direction);
    return ray;
}

ray_hit_t interact_aim(const world_t *world, const player_t *player) {
    const terrain_t terrain = world_terrain(world);
    const view_ray_t ray = view_ray_of(player);
    return terrain_raycast(&terrain, ray.eye, ray.direction, PLAYER_REACH);
}

// The nearest of `steps` directions, counted clockwise from south.
static int nearest_step(double yaw, int steps) {
    const int step = (int)floor(fmod(yaw, DEGREES_PER_TURN) * steps / DEGREES_PER_TURN + 0.5);
    return (step + steps) % steps;
}

static click_context_t click_context_of(const player_t *player, const view_ray_t *ray, int face,
                                        bool sneaking) {
    static const int CLOCKWISE[QUARTER_TURNS] = {FACE_SOUTH, FACE_WEST, FACE_NORTH, FACE_EAST};
    const int horizontal_look = CLOCKWISE[nearest_step(player->saved.yaw, QUARTER_TURNS)];
    const double rise = ray->direction[AXIS_Y];
    const bool is_steep = fabs(rise) > fabs(ray->direction[face_axis(horizontal_look)]);
    return (click_context_t){
        .look = is_steep ? face_along(AXIS_Y, rise > 0) : horizontal_look,
        .horizontal_look = horizontal_look,
        .rotation = nearest_step(player->saved.yaw, ROTATION_STEPS),
        .face = face,
        .sneaking = sneaking,
    };
}

static double ray_coordinate(const view_ray_t *ray, int axis, double distance) {
    return ray->eye[axis] + ray->direction[axis] * distance;
}

// The raycast passes through water, but a lily pad is placed on the first water along the ray.
static void aim_at_water(const world_t *world, const view_ray_t *ray, ray_hit_t *hit) {
    const terrain_t terrain = world_terrain(world);
    const double reach = hit->found ? hit->distance : PLAYER_REACH;
    for (int step = 0; step * WATER_SEARCH_STEP < reach; step++) {
        const double distance = step * WATER_SEARCH_STEP;
        const block_pos_t at = {(int32_t)floor(ray_coordinate(ray, AXIS_X, distance)),
                                (int32_t)floor(ray_coordinate(ray, AXIS_Y, distance)),
                                (int32_t)floor(ray_coordinate(ray, AXIS_Z, distance))};
        if (world->registry->fluid[terrain_state(&terrain, at)] != FLUID_WATER) continue;
        *hit = (ray_hit_t){true, block_beside(at, FACE_UP), FACE_UP, distance, STATE_AIR};
        return;
    }
}

static bool place_held(simulation_t *simulation, const use_request_t *use, const view_ray_t *ray,
                       cr_error *error) {
    world_t *world = simulation->world;
    const registry_t *registry = world->registry;
    const player_t *player = use->player;
    ray_hit_t hit = use->hit;
    const state_t held = stack_block(simulation->items, *player_held(use->player));
    if (test_accepts(behaviour_of(registry_block(registry, held))->held_by, QUALITY_STILL_WATER))
        aim_at_water(world, ray, &hit);
    if (!hit.found) return true;

    place_request_t request = {.at = hit.block,
                               .held = placement_held_choice(registry, held),
                               .click = click_context_of(player, ray, hit.face, use->is_sneaking),
                               .bodies = simulation_bodies(simulation, player)};
    if (!placement_fills_clicked(registry, hit.state, held, &request.click))
        request.at = block_beside(hit.block, hit.face);
    const int corner[AXIS_COUNT] = {request.at.x, request.at.y, request.at.z};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        request.click.hit[axis] = ray_coordinate(ray, axis, hit.distance) - corner[axis];
    bool placed = false;
    if (!building_place(world, &request, simulation, &placed, error)) return false;
    return !placed || player_consume_held(simulation, use->player, ITEM_NONE, error);
}

bool interact_use(simulation_t *simulation, player_t *player, ray_hit_t hit, bool is_sneaking,
                  cr_error *error) {
    const view_ray_t ray = view_ray_of(player);
    if (hit.found && !is_sneaking) {
        const int horizontal_look = click_context_of(player, &ray, hit.face, false).horizontal_look;
        bool used = false;
        if (simulation_rules(simulation)->interactions &&
            !menu_open(simulation, player, hit.block, &used, error))
            return false;
        if (used) return true;
        if (!building_use(simulation->world, hit.block, horizontal_look, simulation, &used, error))
            return false;
        if (used) return true;
    }
    if (eating_begin(simulation, player)) return true;
    return place_held(simulation, &(use_request_t){player, hit, is_sneaking}, &ray, error);
}

bool interact_attack(simulation_t *simulation, ray_hit_t hit, cr_error *error) {
    if (!hit.found) return true;
    bool broken = false;
    return building_break(simulation->world, hit.block, simulation, &broken, error);
}

void interact_pick(const simulation_t *simulation, player_t *player, ray_hit_t hit) {
    if (!hit.found) return;
    const state_t state = placement_held_form(simulation->world->registry, hit.state);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (stack_block(simulation->items, player->inventory.slots[slot]) == state)
            player->saved.held_slot = slot;
    if (!is_survival(simulation)) *player_held(player) = stack_of_state(simulation->items, state);
}
