// The mesher: turns a lit neighbourhood into packed quads, with hidden faces removed, and with
// smooth light and ambient occlusion at each corner. mesh/builder.h describes its passes.
#pragma once

#include "base/arena.h"
#include "chunk/neighbourhood.h"
#include "mesh/quad.h"
#include "mesh/visibility.h"

// New meshes for some sections of a chunk. A section with nothing to draw has NULL.
typedef struct {
    uint64_t sections;
    section_mesh_t *meshes[SECTION_LIMIT];
    visibility_graph_t visibility[SECTION_LIMIT];
} chunk_mesh_t;

// Meshes these sections of the middle chunk. Resets the scratch. False if memory ran out.
bool mesh_chunk(const neighbourhood_t *around, const models_t *models, uint64_t sections,
                arena_t *scratch, chunk_mesh_t *mesh);
void chunk_mesh_free(chunk_mesh_t *mesh);
