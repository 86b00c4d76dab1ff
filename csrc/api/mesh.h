// Making a cr_mesh, for the other files of the API.
#pragma once

#include "api/handle.h"

// Takes over the chunk's mesh, unless this fails.
cr_mesh *mesh_of_chunk(const world_t *world, chunk_pos_t chunk, chunk_mesh_t *mesh,
                       cr_error *error);
