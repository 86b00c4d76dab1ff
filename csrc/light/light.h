// Computes sky light and block light, for a whole chunk or after an edit.
//
// Light is the least solution of the rules in light/rules.h, so it depends on the blocks alone. It
// fades within 15 cells, so a chunk's light depends only on its 3 x 3 neighbourhood.
#pragma once

#include "base/arena.h"
#include "chunk/neighbourhood.h"
#include "simd/dispatch.h"

// The final light of the middle chunk, from blocks alone. NULL if memory ran out.
typedef light_column_t *light_chunk_t(const neighbourhood_t *around, arena_t *scratch);
light_chunk_t KERNEL_VERSIONS(light_chunk);

static inline light_column_t *light_chunk(const neighbourhood_t *around, arena_t *scratch) {
    return PICK_KERNEL(light_chunk)(around, scratch);
}

typedef struct {
    light_column_t *light[AROUND_COUNT]; // new columns for the chunks whose light changed, or NULL
    section_set_t stale_meshes;          // the sections that must be meshed again
} light_update_t;

// Updates the light by a local flood fill, after some blocks of the middle chunk changed. `around`
// has the new blocks and the old light, which is not modified. Returns false if memory ran out, or
// if the flood would write more than `cell_limit` cells.
bool light_after_edit(const neighbourhood_t *around, const block_pos_t *edited, int count,
                      int cell_limit, light_update_t *update);

// The same result, by recomputing all nine chunks from the neighbourhood of each. This is faster
// when much of the light changes.
bool light_recompute(const neighbourhood_t around_each[AROUND_COUNT], light_update_t *update);
