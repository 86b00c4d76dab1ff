// Serialises the simulation's state apart from the chunks. `version` is a recording's format.
#pragma once

#include "sim/replay/record_file.h"
#include "sim/simulation.h"

// All of the state that one player's next tick depends on, but for the chunks.
typedef struct {
    player_t player;
    player_record_t spawn;
    int64_t time, age;
    int game_tick_phase;
    cr_rules rules;
    bool is_read_only;
} game_state_t;

game_state_t game_state_of(const simulation_t *simulation, int player);
void game_state_apply(const game_state_t *state, simulation_t *simulation, int player);

// As the tags of a compound that the caller begins and ends. The world's item table must be loaded.
void record_put_state(buffer_t *nbt, const world_t *world, const game_state_t *state);
bool record_read_state(nbt_t compound, int version, world_t *world, game_state_t *state,
                       cr_error *error);

// A hash of the first player's state. It leaves out the look direction, which tick records carry.
uint64_t record_state_hash(const simulation_t *simulation, int version);

// A tick's `cells_hash` is the sum of these over the cells that it set.
uint64_t record_cell_hash(const registry_t *registry, block_pos_t at, state_t state);

// The checksum by which a replay detects divergence, from the hashes after the tick.
uint32_t record_tick_checksum(const simulation_t *simulation, int version, uint64_t state_hash,
                              uint64_t cells_hash);

// Writes a block state as an NBT string, or as a list item if `name` is NULL.
void record_put_block(buffer_t *nbt, const char *name, const registry_t *registry, state_t state);
bool record_read_block(text_t name, registry_t *registry, state_t *state, cr_error *error);

// Negative zero gives the bits of zero.
uint64_t record_bits_of(double value);
