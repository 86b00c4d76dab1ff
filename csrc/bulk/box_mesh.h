// Lights and meshes a box of a world as if there were only air around it.
#pragma once

#include "craton/picture.h"
#include "mesh/mesh.h"
#include "world/world.h"

typedef struct {
    chunk_pos_t chunk;
    chunk_mesh_t mesh;
} placed_mesh_t;

typedef ARRAY_OF(placed_mesh_t) box_mesh_t;

// The box must be within the world. Call box_mesh_free even if this fails.
bool world_mesh_box(world_t *world, cr_box box, box_mesh_t *mesh, cr_error *error);
void box_mesh_free(box_mesh_t *mesh);
