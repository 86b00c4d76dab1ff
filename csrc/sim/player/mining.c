#include "sim/player/mining.h"

bool mining_advance(simulation_t *simulation, player_t *player, ray_hit_t hit,
                    cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)hit;
    (void)error;
    return true;
}
