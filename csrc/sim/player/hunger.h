// Food in survival: effort uses it up, eating restores it, and it heals.
#pragma once

#include "sim/player/contact.h"
#include "sim/simulation.h"

// Four points of exhaustion use up one of food.
#define EXHAUSTION_OF_MINING 0.005
#define EXHAUSTION_OF_DAMAGE 0.1

void hunger_exhaust(const simulation_t *simulation, player_t *player, double exhaustion);

// Call it after each move.
void hunger_advance(simulation_t *simulation, player_t *player, const contact_t *contact,
                    bool has_jumped);

bool hunger_allows_sprint(const simulation_t *simulation, const player_t *player);

// For what is eaten at once, such as a slice of cake. False if a survival player is full.
bool hunger_feed(const simulation_t *simulation, player_t *player, int food, double saturation);

// Starts eating the item in a hand, if it is food and the player can eat.
bool eating_begin(const simulation_t *simulation, player_t *player, const item_stack_t *hand);

// One tick. Eating goes on only while the use button is held.
bool eating_advance(simulation_t *simulation, player_t *player, bool is_held, cr_error *error);
