// Moves, mirrors and turns an entity's NBT, with its passengers'.
#pragma once

#include "storage/structure/spatial_tags.h"

void entity_place(nbt_node_t *entity, placement_t placement);

// Sets Pos, and corrects what must agree with it: the cell that it hangs or sleeps in, and a
// passenger that is not near it. Files often leave those in the coordinates of their world.
void entity_set_position(nbt_node_t *entity, point_t position);
