// Placing, breaking and using blocks as a player does: the game's rules apply, and neighbours
// react.
//
// `*done` is false if the rules forbid the action. That is not an error, and nothing changes.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

typedef enum cr_face { CR_DOWN, CR_UP, CR_NORTH, CR_SOUTH, CR_WEST, CR_EAST } cr_face;

typedef struct cr_click {
    cr_face look; // the player's view direction; for CR_UP and CR_DOWN, the body faces north
    cr_face face; // of the supporting block
    double hit_y; // how high the click is in the cell, from 0 to 1
} cr_click;

// Places a block in the cell (x, y, z). Properties that `name` spells out override the placement
// rules.
cr_status cr_world_place_block(cr_world *world, int32_t x, int32_t y, int32_t z, const char *name,
                               const cr_click *click, bool *done, cr_error *error);

cr_status cr_world_break_block(cr_world *world, int32_t x, int32_t y, int32_t z, bool *done,
                               cr_error *error);

// Opens or closes a door, throws a lever, and the like.
cr_status cr_world_use_block(cr_world *world, int32_t x, int32_t y, int32_t z, bool *done,
                             cr_error *error);

#pragma GCC visibility pop
