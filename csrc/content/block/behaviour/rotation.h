// Rotates a state, for pasting a structure turned. It reads only the names and values of the
// properties, so it also works on packs' blocks and on unknown ones.
#pragma once

#include "content/block/state_name.h"

// Clockwise seen from above, so that north becomes east; from 0 to 3 quarter turns.
state_name_t state_name_rotated(state_name_t name, int quarter_turns);
