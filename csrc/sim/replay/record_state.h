// Serialises the simulation's state apart from the blocks, and each tick's input.
#pragma once

#include "sim/replay/record_file.h"
#include "sim/simulation.h"

// All of the state that one player's next tick depends on, but for the blocks.
typedef struct {
    player_t player;
    player_record_t spawn;
    int64_t time;
    int game_tick_phase;
    bool is_harmless;
    bool is_read_only;
} game_state_t;

game_state_t game_state_of(const simulation_t *simulation, int player);
void game_state_apply(const game_state_t *state, simulation_t *simulation, int player);

// As the tags of a compound that the caller begins and ends.
void record_put_state(buffer_t *nbt, const registry_t *registry, const game_state_t *state);
bool record_read_state(nbt_t compound, registry_t *registry, game_state_t *state, cr_error *error);

// A hash of the first player's state. It leaves out the look direction, which tick records carry.
uint64_t record_state_hash(const simulation_t *simulation);

typedef struct {
    cr_input input; // with no turn, and with a look only if that has changed
    uint32_t checksum;
} tick_record_t;

// A tick's `cells_hash` is the sum of these over the cells that it set.
uint64_t record_cell_hash(const registry_t *registry, block_pos_t at, state_t state);

// The checksum by which a replay detects divergence. Call it after the tick.
uint32_t record_tick_checksum(const simulation_t *simulation, uint64_t cells_hash);

void record_put_tick(buffer_t *out, const registry_t *registry, const tick_record_t *tick);
bool record_read_tick(record_t record, registry_t *registry, tick_record_t *tick, cr_error *error);

// Writes a block state as an NBT string, or as a list item if `name` is NULL.
void record_put_block(buffer_t *nbt, const char *name, const registry_t *registry, state_t state);
