// Makes a cr_mesh from a chunk that a view has meshed.
#pragma once

#include "api/handle.h"

// Takes ownership of `*mesh`, unless it fails.
cr_mesh *mesh_of_chunk(const world_t *world, chunk_pos_t chunk, chunk_mesh_t *mesh,
                       cr_error *error);
