// How a state turns with the building that it is part of. The rule reads only the names and values
// of its properties, so it serves packs' blocks and unknown ones too.
#pragma once

#include "content/block/state_name.h"

// Clockwise seen from above, so that north becomes east; from 0 to 3 quarter turns.
state_name_t state_name_turned(state_name_t name, int quarter_turns);
