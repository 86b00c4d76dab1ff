#include "sim/home/sleep.h"

bool sleep_advance(simulation_t *simulation, const cr_input *inputs, cr_error *error) { // PENDING
    (void)simulation;
    (void)inputs;
    (void)error;
    return true;
}

bool sleep_wake(simulation_t *simulation, player_t *player, cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)error;
    return true;
}

bool bed_find_standing_place(const world_t *world, block_pos_t bed,
                             double position[AXIS_COUNT]) { // PENDING
    (void)world;
    (void)bed;
    (void)position;
    return false;
}
