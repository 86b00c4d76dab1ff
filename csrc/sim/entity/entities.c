#include "sim/entity/entities.h"

entities_t *entities_create(simulation_t *simulation, cr_error *error) { // PENDING
    (void)simulation;
    (void)error;
    return (entities_t *)simulation;
}

void entities_destroy(entities_t *entities) { // PENDING
    (void)entities;
}

bool entities_advance(simulation_t *simulation, cr_error *error) { // PENDING
    (void)simulation;
    (void)error;
    return true;
}

bool entities_flush(simulation_t *simulation, cr_error *error) { // PENDING
    (void)simulation;
    (void)error;
    return true;
}

void entities_reset(simulation_t *simulation) { // PENDING
    (void)simulation;
}

uint64_t entities_hash(const simulation_t *simulation) { // PENDING
    (void)simulation;
    return 0;
}

bool entities_can_exist_at(const simulation_t *simulation, block_pos_t at) { // PENDING
    (void)simulation;
    (void)at;
    return true;
}

bool entities_drop_from_block(simulation_t *simulation, block_pos_t at, item_stack_t *stack,
                              cr_error *error) { // PENDING
    (void)simulation;
    (void)at;
    (void)stack;
    (void)error;
    return true;
}

bool entities_throw(simulation_t *simulation, const player_t *player, item_stack_t *stack,
                    cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)stack;
    (void)error;
    return true;
}

bool entities_scatter(simulation_t *simulation, const player_t *player, item_stack_t *stack,
                      cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)stack;
    (void)error;
    return true;
}

bool entities_light_tnt(simulation_t *simulation, block_pos_t at, cr_error *error) { // PENDING
    (void)simulation;
    (void)at;
    (void)error;
    return true;
}

bool entities_list_poses(const simulation_t *simulation, double fraction,
                         entity_poses_t *poses) { // PENDING
    (void)simulation;
    (void)fraction;
    (void)poses;
    return true;
}
