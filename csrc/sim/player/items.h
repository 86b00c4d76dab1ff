// What happens to the items that a player uses. In creative, nothing is used up or worn out.
#pragma once

#include "sim/simulation.h"

// Adds wear to a tool or armour, which breaks at the end of its durability.
void player_wear_out(simulation_t *simulation, player_t *player, item_stack_t *stack, int uses);

// Adds a stack to the inventory, and throws what does not fit. The stack is left empty, unless
// neither was possible.
bool player_give(simulation_t *simulation, player_t *player, item_stack_t *stack, cr_error *error);

// Uses up one of the items in a hand, and gives `remainder`, which may be ITEM_NONE, in its place.
bool player_consume(simulation_t *simulation, player_t *player, item_stack_t *held,
                    item_t remainder, cr_error *error);
