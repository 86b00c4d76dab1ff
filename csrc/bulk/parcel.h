// Chunks on their way from the process that generated them to the one that stores them.
#pragma once

#include "world/world.h"

// Appends to `parcel`, which must be empty.
bool world_pack_chunks(world_t *world, const chunk_pos_t *chunks, int count, buffer_t *parcel,
                       cr_error *error);

bool world_store_parcel(world_t *world, const uint8_t *parcel, size_t size, int *stored_count,
                        cr_error *error);
