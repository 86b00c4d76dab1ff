#include "sim/home/signs.h"

bool sign_write(simulation_t *simulation, player_t *player, const char *text, bool *done,
                cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)text;
    (void)done;
    (void)error;
    *done = false;
    return true;
}

bool sign_read_open(const simulation_t *simulation, const player_t *player, buffer_t *text,
                    cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)text;
    (void)error;
    return true;
}
