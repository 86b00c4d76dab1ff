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
} surroundings_t;

typedef struct {
    const surroundings_t *around;
    int at[AXIS_COUNT];
    state_t state;
} site_t;

site_t site_beside(site_t cell, int face);

const block_t *site_block(site_t cell);
const behaviour_t *site_behaviour(site_t cell);
bool sites_share_block(site_t a, site_t b);

// Get and set a standard property, or with a face, the property for that side. On a block that
// lacks it, getting gives NO_MEANING and setting does nothing.
int site_get(site_t cell, int standard);
site_t site_with(site_t cell, int standard, int value);
site_t site_holding(site_t cell, state_t state);

// Reapplies the properties that the player asked for, if the cell holds the chosen block.
site_t site_keeping(site_t cell, choice_t choice);

// Converts a choice to the named block: its default state, with those of the chosen properties that
// it has. A NULL or unknown name leaves the choice unchanged.
choice_t choice_as_block(const registry_t *registry, choice_t choice, const char *name);

bool site_is_named(site_t cell, const char *name);
bool cell_is_opaque(site_t cell);

// Whether it is a water source, or waterlogged.
bool site_is_wet(site_t cell);

static inline bool face_is_level(int face) { return face >= FACE_NORTH && face <= FACE_EAST; }

// Seen from above. A face that is not horizontal is returned unchanged.
int face_clockwise(int face);
int face_anticlockwise(int face);

// Whether both are horizontal, and perpendicular.
bool faces_are_perpendicular(int a, int b);
