// The player's damage and, in creative, regeneration.
#pragma once

#include "sim/player/contact.h"
#include "sim/simulation.h"

typedef struct {
    const contact_t *contact;
    double fall; // the height of a fall that ended in this tick, or 0
    bool is_sneaking;
} damage_context_t;

// One tick.
void health_advance(simulation_t *simulation, player_t *player, const damage_context_t *context);

// Damage from something other than the blocks that they touch. Armour takes its part.
void player_hurt(simulation_t *simulation, player_t *player, int amount, death_cause_t cause);

// Whether they have fallen far below the world.
bool player_is_in_void(const simulation_t *simulation, const player_t *player);

static inline bool void_hurts(const simulation_t *simulation) {
    return simulation_rules(simulation)->damage && simulation_rules(simulation)->void_damage;
}
