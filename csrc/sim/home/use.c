#include "sim/home/use.h"

#include "sim/player/items.h"

#define FLUID_SEARCH_STEP (1.0 / 16)

void use_report(const use_t *use, cr_event_kind kind, block_pos_t at, state_t state, item_t item) {
    const sim_event_t event = {.kind = kind,
                               .position = {at.x + 0.5, at.y + 0.5, at.z + 0.5},
                               .state = state,
                               .item = item};
    report_by_player(use->simulation, use->player, event);
}

bool use_spend(const use_t *use, item_t remainder, cr_error *error) {
    if (use_item(use)->durability == 0)
        return player_consume(use->simulation, use->player, use->hand, remainder, error);
    player_wear_out(use->simulation, use->player, use->hand, 1);
    return true;
}

ray_hit_t use_find_fluid(const use_t *use, fluid_test_t *test) {
    const terrain_t terrain = world_terrain(use->simulation->world);
    const double reach = use->hit.found ? use->hit.distance : PLAYER_REACH;
    for (int step = 0; step * FLUID_SEARCH_STEP < reach; step++) {
        const double distance = step * FLUID_SEARCH_STEP;
        double point[AXIS_COUNT];
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            point[axis] = use->eye[axis] + use->direction[axis] * distance;
        const block_pos_t at = block_containing(point);
        const state_t state = terrain_state(&terrain, at);
        if (test(terrain.registry, state)) return (ray_hit_t){true, at, FACE_UP, distance, state};
    }
    return (ray_hit_t){0};
}
