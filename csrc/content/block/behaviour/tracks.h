// Rails and redstone wire, which connect to their own kind beside them, or one step up or down.
#pragma once

#include "content/block/behaviour/cell_ref.h"

// A new rail, pointed at the rails around it that have an end to spare.
cell_ref_t rail_placed(cell_ref_t rail);

// A rail, with its spare ends turned to the rails that point at it.
cell_ref_t rail_linked(cell_ref_t rail);

// With nothing to link to, wire is a cross; only a dot that is not new stays a dot.
cell_ref_t wire_linked(cell_ref_t wire, bool is_new);
