// The game's handle, for the files that implement craton/game.h.
#pragma once

#include "api/handle.h"
#include "view/view.h"

struct cr_game {
    cr_world *owner;
    simulation_t simulation;
    ARRAY_OF(cr_input) inputs; // for the ticks of a step after the first
    cr_error fault;            // the first since the last step

    // For cr_game_describe. There is no renderer, so the view's updates are only counted.
    view_t *view; // NULL until the first call
    map_t shown;  // the keys of the chunks that have a mesh
    int64_t meshed_sections;
};

bool check_game(const cr_game *game, cr_error *error);

// Checks the game and the index. Returns NULL if either is bad.
player_t *find_player(cr_game *game, int32_t index, cr_error *error);

bool check_range(const char *name, int32_t value, int low, int high, cr_error *error);

// Fails, with a suggestion, if the action names an item that does not exist.
bool check_action_item(const cr_game *game, const cr_action *action, cr_error *error);
