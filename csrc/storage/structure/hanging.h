// Paintings and item frames. Each states both its centre, as Pos, and the cell that it hangs in,
// from which Minecraft computes the centre again. Where a painting's side is even, its centre lies
// between two cells, and it hangs in the lower one, and in the left one as seen from the front. So
// the centre is moved like any point, and the cell is derived from it.
#pragma once

#include "storage/structure/spatial_tags.h"

bool entity_is_hanging(nbt_node_t *entity);

// The cell that it should hang in, by its Pos and its facing, and the one that its tags state.
// False if it does not hang, or lacks those tags.
bool hanging_derived_cell(nbt_node_t *entity, point_t *cell);
bool hanging_stated_cell(nbt_node_t *entity, point_t *cell);

// Turns its facing, and the item in a frame.
void hanging_transform(nbt_node_t *entity, transform_t transform);

// Sets its cell from its Pos, and then its Pos to the exact centre.
void hanging_align(nbt_node_t *entity);
