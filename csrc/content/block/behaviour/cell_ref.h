// A cell as the block rules see it: a position, a state, and a callback that reads other cells.
// Rules take a cell by value and return it with the state that it should have, so they modify
// nothing and depend on no world.
#pragma once

#include "content/block/behaviour/behaviour.h"
#include "content/block/registry.h"

typedef struct {
    const registry_t *registry;
    state_t (*read)(void *context, const int at[AXIS_COUNT]);
    void *context;
} block_getter_t;

typedef struct {
    const block_getter_t *around;
    int at[AXIS_COUNT];
    state_t state;
} cell_ref_t;

cell_ref_t cell_neighbour(cell_ref_t cell, int face);

const block_t *cell_block(cell_ref_t cell);
const behaviour_t *cell_behaviour(cell_ref_t cell);
bool cells_share_block(cell_ref_t a, cell_ref_t b);

// Get and set a standard property, or with a face, the property for that side. On a block that
// lacks it, getting gives NO_VALUE and setting does nothing.
int cell_get(cell_ref_t cell, int standard);
cell_ref_t cell_with(cell_ref_t cell, int standard, int value);
cell_ref_t cell_with_state(cell_ref_t cell, state_t state);

// Reapplies the properties that the player asked for, if the cell holds the chosen block.
cell_ref_t cell_with_choice(cell_ref_t cell, state_choice_t choice);

// Converts a choice to the named block: its default state, with those of the chosen properties that
// it has. A NULL or unknown name leaves the choice unchanged.
state_choice_t choice_as_block(const registry_t *registry, state_choice_t choice, const char *name);

bool cell_is_named(cell_ref_t cell, const char *name);
bool cell_is_opaque(cell_ref_t cell);

// Whether it is a water source, or waterlogged.
bool cell_has_still_water(cell_ref_t cell);

static inline bool face_is_horizontal(int face) { return face >= FACE_NORTH && face <= FACE_EAST; }

// Seen from above. A face that is not horizontal is returned unchanged.
int face_clockwise(int face);
int face_anticlockwise(int face);

// Whether both are horizontal, and perpendicular.
bool faces_are_perpendicular(int a, int b);
