// A snapshot as bytes, for another world or another process.
//
// The bytes hold the players, and each chunk that differs from a baseline which the other world can make for itself. The baseline is the generator's land or, in a world that never writes its files, what those hold.
#pragma once

#include "sim/replay/snapshot.h"

bool snapshot_to_bytes(snapshot_t *snapshot, buffer_t *bytes, cr_error *error);

// Changes nothing yet. A world with another baseline is refused.
snapshot_t *snapshot_from_bytes(world_t *world, const uint8_t *bytes, size_t size, cr_error *error);
