// A cell as the rules see it: a state, and a way to look at the cells around it. Rules pass sites
// by value and return the one that they would like, so they change nothing and know no world.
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

site_t site_beside(site_t site, int face);

const block_t *site_block(site_t site);
const behaviour_t *site_behaviour(site_t site);
bool sites_share_block(site_t a, site_t b);

// `role` is a role_t, or a face for that side. A block without it gives NO_MEANING, and ignores
// a new meaning.
int site_get(site_t site, int role);
site_t site_with(site_t site, int role, int meaning);
site_t site_holding(site_t site, state_t state);

// With the chosen properties, if the site holds the chosen block.
site_t site_keeping(site_t site, choice_t choice);

// The default state of the named block, with the chosen properties that it shares. Those that it
// lacks are not given in the result. An absent or unknown name leaves the choice as it is.
choice_t choice_as_block(const registry_t *registry, choice_t choice, const char *name);

bool site_is_named(site_t site, const char *name);
bool site_is_opaque(site_t site);

// Still water, or a block that stands in it.
bool site_is_wet(site_t site);

static inline bool face_is_level(int face) { return face >= FACE_NORTH && face <= FACE_EAST; }

// Seen from above. Anything but a level face is left as it is.
int face_clockwise(int face);
int face_anticlockwise(int face);

// Whether both are level, and at a right angle.
bool faces_cross(int a, int b);
