// A second, coarser copy of a section's solid faces and leaves, for drawing it from afar.
//
// Like faces in one plane become rectangles, over which the texture repeats and the light is
// evened out. That is no use near the eye, where ambient occlusion makes nearly every face unique.
#pragma once

#include "mesh/mesh.h"

// Fills each section's BUCKETS_MERGED. False if memory ran out; the mesh is then freed.
bool chunk_mesh_merge(const models_t *models, chunk_mesh_t *mesh);
