// Writing on signs.
#pragma once

#include "sim/simulation.h"

// Writes on the side that the player has open. `text` is UTF-8, with a newline between lines.
bool sign_write(simulation_t *simulation, player_t *player, const char *text, bool *done,
                cr_error *error);

// Appends the text of that side in the same form, for an editor to start from.
bool sign_read_open(const simulation_t *simulation, const player_t *player, buffer_t *text,
                    cr_error *error);
