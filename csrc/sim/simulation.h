// The game without its window: a player in a world, advanced in fixed ticks from an input struct.
#pragma once

#include "chunk/ray.h"
#include "sim/event.h"
#include "sim/player/player.h"
#include "view/view.h"

typedef struct recorder recorder_t;

// A field that a later tick depends on must also be listed in sim/replay/record_state.c.
typedef struct {
    world_t *world;
    view_t *view;
    view_def_t view_def; // whose report also hears of blocks that are refused
    player_t player;
    player_record_t spawn; // found at the start, since finding it waits for chunks
    bool seeks_footing;    // the player is back at the spawn, whose chunks may not be resident yet
    bool is_read_only;     // whatever the world allows, as in the replay of a read-only one
    int repeat_ticks;      // until a held button acts again
    int game_tick_phase;   // since pending ticks last counted down
    sim_events_t events;   // ticks append to these, and the caller empties them
    recorder_t *recorder;  // or NULL
} simulation_t;

// The view is made inhabited. Nothing is streamed yet.
bool simulation_start(simulation_t *simulation, world_t *world, view_def_t view, cr_error *error);
void simulation_stop(simulation_t *simulation);

chunk_pos_t simulation_centre(const simulation_t *simulation);

// Whether the chunks that a tick may touch are resident. If not, they are asked for.
bool simulation_can_tick(simulation_t *simulation);

// Only when it can. Movement is clamped, and any other input that is out of range counts as none.
bool simulation_tick(simulation_t *simulation, const cr_input *input, cr_error *error);

// Copies the player into the world, for the next save. Each tick ends with this.
void simulation_record_player(simulation_t *simulation);

// The reverse. If the world has no player, a new one stands at the spawn.
void simulation_restore_player(simulation_t *simulation);

// The block that the player points at.
ray_hit_t simulation_aim(const simulation_t *simulation);

static inline bool simulation_can_edit(const simulation_t *simulation) {
    return world_is_writable(simulation->world) && !simulation->is_read_only;
}
