// A world's game mode and rules. docs/survival.md says what each does.
#pragma once

#include "craton/core.h"

#pragma GCC visibility push(default)

typedef enum cr_game_mode { CR_CREATIVE, CR_SURVIVAL } cr_game_mode;

enum { CR_SIMULATION_DISTANCE_MIN = 2, CR_SIMULATION_DISTANCE_MAX = 32 };

typedef struct cr_rules {
    cr_game_mode game_mode;
    bool damage;       // players can be hurt, and grow hungry in survival
    bool creatures;    // stored for later releases: nothing is alive yet
    bool growth;       // plants grow, grass spreads and leaves decay
    bool weather;      // stored for later releases
    bool fire;         // fire spreads and burns out
    bool surfaces;     // ice slides, soul sand slows, slime bounces, and so on
    bool interactions; // chests, furnaces, beds, signs, buckets, TNT and the like work
    bool safe_respawn; // a player respawns on safe ground, even if that is some way off
    bool void_damage;  // a player who falls out of the world dies, instead of returning
    bool keep_inventory;
    int32_t simulation_distance; // in chunks: the world ticks this far around each player
    int32_t day_length;          // in ticks; 0 stops the clock
} cr_rules;

cr_rules cr_default_rules(cr_game_mode game_mode);

// Changes the game mode. Each rule that has the old mode's default takes the new mode's.
cr_rules cr_rules_with_mode(cr_rules rules, cr_game_mode game_mode);

#pragma GCC visibility pop
