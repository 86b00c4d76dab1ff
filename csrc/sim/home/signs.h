// Writing on signs.
#pragma once

#include "sim/home/use.h"

// In characters. Minecraft's signs have room for this many of its narrowest.
enum { SIGN_LINE_LIMIT = 45 };

// Dyes or waxes the aimed sign with the held item, or else opens the side that the player faces.
use_handler_t sign_use;

// Opens that side of the block, if it is a sign that is not waxed.
bool sign_open(simulation_t *simulation, player_t *player, block_pos_t at, cr_error *error);

// Writes on the side that the player has open. `text` is UTF-8, with a newline between lines. A
// line that reads as it did keeps its formatting. `*done` is false for more than four lines, and
// for a new line that is too long or has a control character.
bool sign_write(simulation_t *simulation, player_t *player, const char *text, bool *done,
                cr_error *error);

// Appends the text of that side in the same form, for an editor to start from. It has four lines.
bool sign_read_open(const simulation_t *simulation, const player_t *player, buffer_t *text,
                    cr_error *error);
