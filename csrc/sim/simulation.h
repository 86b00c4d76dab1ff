// The game without its window: players in a world, advanced one tick at a time from one input for
// each. A tick depends on nothing but the state and the inputs.
//
// The simulation keeps the land around each player resident with tickets. It knows nothing of
// meshes.
//
// It keeps entities, furnaces and the player's items decoded while it runs. A flush (world_flush)
// writes them back into the chunks and the level. One comes before each save, and before any ticket
// moves, so that a chunk is never evicted while the simulation has more to put in it.
#pragma once

#include "sim/clock.h"
#include "sim/event.h"
#include "sim/player/player.h"
#include "world/ticket.h"

enum { PLAYER_LIMIT = 1024 };

typedef struct recorder recorder_t;
typedef struct entities entities_t;
typedef struct containers containers_t;
typedef struct active_chunks active_chunks_t;

typedef struct {
    int distance; // in chunks: the land this near to a player becomes part of the world
    fault_reporter_t damage_reporter;  // receives the damaged chunks within that distance
    fault_reporter_t refusal_reporter; // receives edits that the world's format cannot store
} simulation_def_t;

typedef struct {
    ticket_t *ticking;   // what a tick may touch
    ticket_t *exploring; // out to the distance
} player_tickets_t;

// The chunks that tick. They and their neighbours are resident during a tick.
typedef struct {
    chunk_list_t chunks; // in rings around the first player, then the second, and so on
    map_t index_by_chunk;
    chunk_list_t centres; // by player
    int distance;
    int64_t revision; // it changes whenever the chunks do
} ticking_area_t;

// State that a later tick depends on must also be in sim/replay/record_state.c and snapshot.c. A
// simulation must not be moved once it has started.
typedef struct {
    listener_t listener;
    world_t *world;
    item_table_t *items; // the save's
    simulation_def_t def;

    // By player. The first is the one that is saved with the world.
    ARRAY_OF(player_t) players;
    ARRAY_OF(player_tickets_t) tickets;
    ARRAY_OF(body_t) bodies; // scratch space for a tick

    ticking_area_t area; // as of the latest tick
    active_chunks_t *active_chunks;
    generator_t *tree_generator; // for saplings; NULL until one grows
    entities_t *entities;
    containers_t *containers;

    player_record_t spawn; // found at the start, since finding it waits for chunks
    bool is_read_only;     // even if the world is writable, as when replaying a read-only game
    bool is_replay;
    struct shown_entities *shown; // in a replay that is shown unchecked; or NULL
    bool is_flushing;
    sim_events_t events;  // ticks append to these, and the caller empties them
    recorder_t *recorder; // or NULL
} simulation_t;

// Starts with the world's saved player, or a new one. Stop it even if this fails. A zeroed
// simulation is safe to stop too.
bool simulation_start(simulation_t *simulation, world_t *world, simulation_def_t def,
                      cr_error *error);

// The same with no players, to run the world alone.
bool simulation_start_empty(simulation_t *simulation, world_t *world, cr_error *error);

// If the last flush fails, that becomes the save's failure.
void simulation_stop(simulation_t *simulation);

bool simulation_set_distance(simulation_t *simulation, int distance, cr_error *error);

// Adds players at the spawn, or removes the last ones. A recording supports only one.
bool simulation_set_player_count(simulation_t *simulation, int count, cr_error *error);

// Changes the world's rules. Players stop flying when survival begins.
void simulation_set_rules(simulation_t *simulation, const cr_rules *rules);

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

// Call these around a change to entities or containers between two ticks. The first waits for the
// ticking area, and the second lets a recording see the change.
bool simulation_begin_change(simulation_t *simulation, cr_error *error);
bool simulation_end_change(simulation_t *simulation, cr_error *error);

// Makes the first player the world's, to be saved. Each tick ends with this.
void simulation_store_player(simulation_t *simulation);

// After a rollback: forgets all that is decoded, and reads the first player from the world. If it
// has none, a new one stands at the spawn.
bool simulation_reload(simulation_t *simulation, cr_error *error);

static inline bool simulation_can_edit(const simulation_t *simulation) {
    return world_is_writable(simulation->world) && !simulation->is_read_only;
}

static inline const cr_rules *simulation_rules(const simulation_t *simulation) {
    return &simulation->world->save->level.rules;
}

static inline bool is_survival(const simulation_t *simulation) {
    return simulation_rules(simulation)->game_mode == CR_SURVIVAL;
}

// A state for random_below that depends only on the seed, the tick, the cell and the purpose, which
// is any number that tells apart the choices made there in one tick.
uint64_t simulation_random(const simulation_t *simulation, block_pos_t at, int purpose);

// The bodies of the players who are not in noclip mode. That of `builder`, who may be NULL, is
// always included. They are valid until the next call.
bodies_t simulation_bodies(simulation_t *simulation, const player_t *builder);

// Adds the event of something that a player did, which may earn an advancement. An event whose
// position is all zeros happens at the player's feet.
void report_by_player(simulation_t *simulation, player_t *player, sim_event_t event);
