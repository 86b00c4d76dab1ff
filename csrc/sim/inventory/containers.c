#include "sim/inventory/containers.h"

containers_t *containers_create(simulation_t *simulation, cr_error *error) { // PENDING
    (void)simulation;
    (void)error;
    return (containers_t *)simulation;
}

void containers_destroy(containers_t *containers) { // PENDING
    (void)containers;
}

bool containers_advance(simulation_t *simulation, cr_error *error) { // PENDING
    (void)simulation;
    (void)error;
    return true;
}

bool containers_flush(simulation_t *simulation, cr_error *error) { // PENDING
    (void)simulation;
    (void)error;
    return true;
}

void containers_reset(simulation_t *simulation) { // PENDING
    (void)simulation;
}

bool container_empty(simulation_t *simulation, block_pos_t at, item_stack_t *carrier,
                     cr_error *error) { // PENDING
    (void)simulation;
    (void)at;
    (void)carrier;
    (void)error;
    return true;
}

bool container_place(simulation_t *simulation, block_pos_t at, item_stack_t placed,
                     cr_error *error) { // PENDING
    (void)simulation;
    (void)at;
    (void)placed;
    (void)error;
    return true;
}
