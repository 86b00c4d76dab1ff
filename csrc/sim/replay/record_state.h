// What a recording says of the simulation: its state apart from the blocks, and each tick's input.
#pragma once

#include "sim/replay/record_file.h"
#include "sim/simulation.h"

void record_put_state(buffer_t *nbt, const simulation_t *simulation);

// Changes nothing if it fails.
bool record_read_state(nbt_t root, simulation_t *simulation, cr_error *error);

// A hash of all of that but the look, which belongs to the ticks.
uint64_t record_fingerprint(const simulation_t *simulation);

typedef struct {
    cr_input input;
    bool has_look; // which is left out while it stays the same
    double yaw, pitch;
    uint32_t outcome;
} tick_record_t;

// After a tick, from the state and the digest of the cells that it set.
uint32_t record_outcome(const simulation_t *simulation, uint64_t digest);

void record_put_tick(buffer_t *out, const registry_t *registry, const tick_record_t *tick);
bool record_read_tick(record_t record, registry_t *registry, tick_record_t *tick, cr_error *error);

// As a string of NBT; an item of a list if `name` is NULL.
void record_put_block(buffer_t *nbt, const char *name, const registry_t *registry, state_t state);
