// Greedy meshing for exported models: a rectangle of equal faces becomes one quad, over which the
// texture repeats.
//
// Unlike mesh/merge.h, which is for the distance, it keeps each face's tint, occlusion and
// orientation. The one thing that it gives up is the turn that a pack gives a texture at random,
// since no two neighbours would otherwise match. It ignores light, which a model does not have.
#pragma once

#include "mesh/quad.h"

typedef struct face_merger face_merger_t;

// NULL if memory ran out.
face_merger_t *face_merger_create(const models_t *models);
void face_merger_destroy(face_merger_t *merger);

// Gives each quad two numbers: how many times it is repeated along its edge from corner 0 to
// corner 1, and from corner 0 to corner 3. They are both 0 if another quad's repeats cover it.
// False if memory ran out.
bool face_merger_run(face_merger_t *merger, const packed_quad_t *quads, int count,
                     uint8_t (*repeats)[2]);
