// Support: which neighbour a block is attached to, and whether that neighbour can hold it.
#pragma once

#include "content/block/behaviour/site.h"

extern const face_patch_t CENTRE_PATCH;

// Whether the block's boxes cover this patch of one of its faces, and can bear a load.
bool cell_covers(site_t cell, int face, face_patch_t patch);
bool cell_has_full_face(site_t cell, int face);

// Whether the neighbour on that side passes the test.
bool neighbour_passes(site_t cell, int side, neighbour_test_t test);

// Whether the state is attached to this side.
bool is_attached_to(site_t cell, int side);

// The state turned to attach to a side, as far as its properties allow.
site_t attach_to(site_t cell, int side);

bool is_supported(site_t cell);

// For blocks that can attach to several sides at once, such as vines: whether this side can hold.
bool can_attach_side(site_t cell, int side);

// The side on which the rest of a door, a bed or a tall plant lies; otherwise FACE_NONE.
int other_half_side(site_t cell);
site_t other_half(site_t cell);
