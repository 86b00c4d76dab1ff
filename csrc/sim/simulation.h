// The game without its window: players in a world, advanced one tick at a time from one input for
// each. A tick depends on nothing but the state and the inputs.
//
// The simulation keeps the land around each player resident with tickets. It knows nothing of
// meshes.
#pragma once

#include "sim/event.h"
#include "sim/player/player.h"
#include "world/ticket.h"

enum { PLAYER_LIMIT = 1024 };

typedef struct recorder recorder_t;

typedef struct {
    int distance; // in chunks: the land this near to a player becomes part of the world
    fault_reporter_t damage_reporter;  // receives the damaged chunks within that distance
    fault_reporter_t refusal_reporter; // receives edits that the world's format cannot store
} simulation_def_t;

typedef struct {
    ticket_t *ticking;   // what a tick may touch
    ticket_t *exploring; // out to the distance
} player_tickets_t;

// State that a later tick depends on must also be in sim/replay/record_state.c and snapshot.c.
typedef struct {
    world_t *world;
    simulation_def_t def;

    // By player. The first is the one that is saved with the world.
    ARRAY_OF(player_t) players;
    ARRAY_OF(player_tickets_t) tickets;
    ARRAY_OF(chunk_pos_t) centres; // scratch space for a tick
    ARRAY_OF(body_t) bodies;       // likewise

    player_record_t spawn; // found at the start, since finding it waits for chunks
    bool is_read_only;     // even if the world is writable, as when replaying a read-only game
    bool is_replay;
    sim_events_t events;  // ticks append to these, and the caller empties them
    recorder_t *recorder; // or NULL
} simulation_t;

// Starts with the world's saved player, or a new one. Stop it even if this fails. A zeroed
// simulation is safe to stop too.
bool simulation_start(simulation_t *simulation, world_t *world, simulation_def_t def,
                      cr_error *error);
void simulation_stop(simulation_t *simulation);

bool simulation_set_distance(simulation_t *simulation, int distance, cr_error *error);

// Adds players at the spawn, or removes the last ones. A recording supports only one.
bool simulation_set_player_count(simulation_t *simulation, int count, cr_error *error);

static inline player_t *simulation_first_player(const simulation_t *simulation) {
    return &simulation->players.items[0];
}

// Loads land around the players, and evicts what they have left behind. Never waits.
void simulation_stream(simulation_t *simulation);

// The same, but waits until that is done. The simulation can then step.
bool simulation_settle(simulation_t *simulation, cr_error *error);

// Whether the chunks that a tick may touch are resident. If not, they are asked for.
bool simulation_can_step(simulation_t *simulation);

// Runs one tick, when it can, with an input for each player. Movement is clamped, and any other
// input that is out of range counts as none.
bool simulation_step(simulation_t *simulation, const cr_input *inputs, cr_error *error);

// Copies the first player into the world, for the next save. Each tick ends with this.
void simulation_store_player(simulation_t *simulation);

// The reverse. If the world has no player, a new one stands at the spawn.
void simulation_load_player(simulation_t *simulation);

static inline bool simulation_can_edit(const simulation_t *simulation) {
    return world_is_writable(simulation->world) && !simulation->is_read_only;
}
