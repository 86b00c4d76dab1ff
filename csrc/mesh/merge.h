// Greedy meshing: a second, coarser copy of a section's solid faces and leaves, for drawing at a
// distance.
//
// Similar faces in one plane are merged into rectangles, over which the texture repeats and the
// light is averaged. It is not used near the eye, where ambient occlusion makes nearly every face
// different.
#pragma once

#include "mesh/mesh.h"

// Fills each section's BUCKETS_MERGED, and resets the scratch. False if memory ran out; the mesh is
// then freed.
bool chunk_mesh_merge(const models_t *models, arena_t *scratch, chunk_mesh_t *mesh);
