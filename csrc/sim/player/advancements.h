// The goals that a survival player has reached.
#pragma once

#include "codec/nbt.h"
#include "content/advancement/advancement.h"
#include "sim/simulation.h"

// All of them, with their titles, sentences, icons and parents. A parent comes before its children.
static inline const advancement_table_t *advancements_all(const simulation_t *simulation) {
    return simulation->items->catalog->advancements;
}

static inline bool advancement_is_reached(const player_t *player, int index) {
    return player->advancements.reached[index / 64] >> index % 64 & 1;
}

// The index of the one to do next: the first that is not reached. NO_INDEX once all are.
int advancements_next(const simulation_t *simulation, const player_t *player);

// Is told of all that a player does.
void advancements_note(simulation_t *simulation, player_t *player, const sim_event_t *event);

// Once a tick, for those that depend on what the player has, or where they are.
void advancements_advance(simulation_t *simulation, player_t *player);

// As a list of their names. Reading keeps the names that nothing defines.
void advancements_put(buffer_t *out, const char *name, const world_t *world,
                      const player_t *player);
bool advancements_read(nbt_t list, world_t *world, player_t *player, cr_error *error);
