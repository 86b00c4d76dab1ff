// What the tables of entities and of players have in common.
#pragma once

#include "base/face.h"
#include "codec/nbt.h"

// Reads a Pos tag. Unless that is a list of three real numbers, `position` stays as it is.
void read_entity_position(nbt_t list, double position[AXIS_COUNT]);
