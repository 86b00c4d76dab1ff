// Serialises a snapshot, for another world or another process.
//
// The bytes hold the players, and each chunk that differs from a baseline that the other world can
// reproduce. The baseline is the generator's terrain or, in a world that never writes its files,
// the contents of those files.
#pragma once

#include "sim/replay/snapshot.h"

bool snapshot_to_bytes(snapshot_t *snapshot, buffer_t *bytes, cr_error *error);

// The world is unchanged until the snapshot is restored. A world with another baseline is refused.
snapshot_t *snapshot_from_bytes(world_t *world, const uint8_t *bytes, size_t size, cr_error *error);
