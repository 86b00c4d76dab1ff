// Support: which neighbour a block is attached to, and whether that neighbour can hold it.
#pragma once

#include "content/block/behaviour/cell_ref.h"

extern const face_patch_t CENTRE_PATCH;

// Whether the block's boxes cover this patch of one of its faces, and can bear a load.
bool cell_covers(cell_ref_t cell, int face, face_patch_t patch);
bool cell_has_full_face(cell_ref_t cell, int face);

// Whether the neighbour on that side passes the test.
bool neighbour_passes(cell_ref_t cell, int side, neighbour_test_t test);

// Whether the state is attached to this side.
bool is_attached_to(cell_ref_t cell, int side);

// The state turned to attach to a side, as far as its properties allow.
cell_ref_t attach_to(cell_ref_t cell, int side);

bool is_supported(cell_ref_t cell);

// For blocks that can attach to several sides at once, such as vines: whether this side can hold.
bool can_attach_side(cell_ref_t cell, int side);

// The side on which the rest of a door, a bed or a tall plant lies; otherwise FACE_NONE.
int other_half_side(cell_ref_t cell);
cell_ref_t other_half(cell_ref_t cell);
