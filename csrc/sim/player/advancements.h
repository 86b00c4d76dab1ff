// The goals that a survival player has reached.
#pragma once

#include "codec/nbt.h"
#include "sim/simulation.h"

// Is told of all that a player does.
void advancements_note(simulation_t *simulation, player_t *player, const sim_event_t *event);

// Once a tick, for those that depend on what the player has, or where they are.
void advancements_advance(simulation_t *simulation, player_t *player);

// As a list of their names. Reading keeps the names that nothing defines.
void advancements_put(buffer_t *out, const char *name, const world_t *world,
                      const player_t *player);
bool advancements_read(nbt_t list, world_t *world, player_t *player, cr_error *error);
