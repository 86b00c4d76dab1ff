// Moves, mirrors and turns the positions and directions inside a block entity's NBT.
#pragma once

#include "storage/structure/spatial_tags.h"

// Few kinds have any.
bool block_entity_has_spatial_tags(text_t id);

// Places the cells that it refers to, such as a hive's flower, if they lie in the box of this size
// at `corner`. One outside the box, such as a gateway's exit, still means the same place. Returns
// whether any lay inside.
bool block_entity_place_cells(nbt_node_t *entity, point_t corner, const int size[AXIS_COUNT],
                              placement_t placement);

// Changes what is relative to the block, such as the box that a structure block saves.
void block_entity_transform(nbt_node_t *entity, transform_t transform);
