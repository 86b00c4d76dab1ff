// What holds a block in place.
#pragma once

#include "content/block/behaviour/site.h"

extern const face_patch_t CENTRE_PATCH;

// Whether the block's boxes cover this patch of one of its faces, and can bear a load.
bool site_covers(site_t site, int face, face_patch_t patch);
bool site_has_full_face(site_t site, int face);

// Whether the block on that side of the site is one that the test accepts.
bool neighbour_passes(site_t site, int side, neighbour_test_t test);

// Whether the state looks to this side for its support.
bool leans_on(site_t site, int side);

// The state turned to lean on a side, as far as its properties allow.
site_t lean_towards(site_t site, int side);

bool is_supported(site_t site);

// For blocks that cling to any of their sides: whether this one can hold.
bool can_cling(site_t site, int side);

// The side on which the rest of a door, a bed or a tall plant lies; otherwise FACE_NONE.
int other_half_side(site_t site);
site_t other_half(site_t site);
