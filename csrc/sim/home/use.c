#include "sim/home/use.h"

#include "sim/entity/entities.h"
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

bool use_exchange(const use_t *use, item_t received, cr_error *error) {
    item_stack_t stack = stack_of(received, 1);
    if (!is_survival(use->simulation)) {
        if (inventory_count(&use->player->inventory, received) == 0)
            inventory_add(use->simulation->items, &use->player->inventory, &stack);
        return true;
    }
    if (use_item(use)->durability == 0) return use_spend(use, received, error);
    player_wear_out(use->simulation, use->player, use->hand, 1);
    return player_give(use->simulation, use->player, &stack, error);
}

bool use_has_room_for(const use_t *use, item_stack_t stack, bool spends) {
    const simulation_t *simulation = use->simulation;
    if (stack_is_empty(stack) || !is_survival(simulation) || stack_is_empty(*use->hand))
        return true;
    if (spends && use->hand->count == 1 && use_item(use)->durability == 0) return true;
    if (entities_can_exist_at(simulation, player_cell(use->player, 0))) return true;
    inventory_t trial = use->player->inventory;
    inventory_add(simulation->items, &trial, &stack);
    return stack_is_empty(stack);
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
