// The ticking area, and the part of a tick that belongs to the world and not to a player.
#pragma once

#include "sim/simulation.h"

// The ticket that a player holds, so that all that a tick may touch is resident: the square of the
// simulation distance, and a ring of chunks around it. It asks for no light, so no edit can make
// a tick wait.
ticket_def_t ticking_ticket(const cr_rules *rules);

// Makes `simulation->area` the chunks within the simulation distance of the players.
bool ticking_follow_players(simulation_t *simulation, cr_error *error);

// For a simulation with no players: makes it these chunks. They and their neighbours must stay
// resident.
bool ticking_set_area(simulation_t *simulation, const chunk_pos_t *chunks, int count,
                      cr_error *error);

static inline bool ticking_contains(const simulation_t *simulation, chunk_pos_t chunk) {
    return map_get(&simulation->area.index_by_chunk, chunk_key(chunk)) != MAP_ABSENT;
}

// Advances the clock, and runs block ticks, growth, furnaces and entities in the area.
bool ticking_advance(simulation_t *simulation, cr_error *error);
