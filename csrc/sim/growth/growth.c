#include "sim/growth/growth.h"

bool growth_advance(simulation_t *simulation, cr_error *error) { // PENDING
    (void)simulation;
    (void)error;
    return true;
}

bool growth_fertilize(simulation_t *simulation, block_pos_t at, bool *done,
                      cr_error *error) { // PENDING
    (void)simulation;
    (void)at;
    (void)done;
    (void)error;
    *done = false;
    return true;
}

bool growth_start_fire(simulation_t *simulation, block_pos_t at, bool *done,
                       cr_error *error) { // PENDING
    (void)simulation;
    (void)at;
    (void)done;
    (void)error;
    *done = false;
    return true;
}

bool growth_trample(simulation_t *simulation, block_pos_t at, double fall,
                    cr_error *error) { // PENDING
    (void)simulation;
    (void)at;
    (void)fall;
    (void)error;
    return true;
}
