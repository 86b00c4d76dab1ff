// Rails and redstone wire, which connect to their own kind beside them, or one step up or down.
#pragma once

#include "content/block/behaviour/site.h"

// A new rail, pointed at the rails around it that have an end to spare.
site_t rail_placed(site_t rail);

// A rail, with its spare ends turned to the rails that point at it.
site_t rail_linked(site_t rail);

// With nothing to link to, wire is a cross; only a dot that is not new stays a dot.
site_t wire_linked(site_t wire, bool is_new);
