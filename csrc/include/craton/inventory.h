// A player's items, and the menus in which they move them. `player` is a player's number.
#pragma once

#include "craton/game.h"

#pragma GCC visibility push(default)

typedef struct cr_stack {
    const char *item; // its full name, which lasts as long as the world; NULL in an empty slot
    int32_t count;
    int32_t damage; // the uses that a tool has had
} cr_stack;

// `slot` is one of the player's own, below CR_SLOT_RESULT.
cr_status cr_game_get_slot(cr_game *game, int32_t player, int32_t slot, cr_stack *stack,
                           cr_error *error);

// Adds items as if they were picked up. `*added` is how many there was room for.
cr_status cr_game_add_items(cr_game *game, int32_t player, const cr_stack *stack, int32_t *added,
                            cr_error *error);

#pragma GCC visibility pop
