// The goals that a survival player can reach.
#pragma once

#include "craton/game.h"

#pragma GCC visibility push(default)

enum { CR_ADVANCEMENT_LIMIT = 256 };

// The strings last as long as the world.
typedef struct cr_advancement {
    const char *name;
    const char *title;
    const char *text;   // one sentence that says how to reach it
    const char *icon;   // an item's full name
    const char *parent; // an earlier one's name, or NULL
    bool is_reached;
} cr_advancement;

// All of them, in the order in which a newcomer is led through them, as they stand for the player
// of that number. `advancements` needs room for CR_ADVANCEMENT_LIMIT.
cr_status cr_game_advancements(cr_game *game, int32_t player, cr_advancement *advancements,
                               int32_t *count, cr_error *error);

#pragma GCC visibility pop
