#include "sim/player/advancements.h"

void advancements_note(simulation_t *simulation, player_t *player,
                       const sim_event_t *event) { // PENDING
    (void)simulation;
    (void)player;
    (void)event;
}

void advancements_advance(simulation_t *simulation, player_t *player) { // PENDING
    (void)simulation;
    (void)player;
}

void advancements_put(buffer_t *out, const char *name, const world_t *world,
                      const player_t *player) { // PENDING
    (void)out;
    (void)name;
    (void)world;
    (void)player;
}

bool advancements_read(nbt_t list, world_t *world, player_t *player, cr_error *error) { // PENDING
    (void)list;
    (void)world;
    (void)player;
    (void)error;
    return true;
}
