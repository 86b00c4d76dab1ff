// Sky and block light. Light is the least solution of the rules in light/rules.h, so it depends on
// the blocks alone. It fades within 15 cells, so a chunk's light depends only on its neighbourhood.
#pragma once

#include "base/arena.h"
#include "chunk/neighbourhood.h"
#include "simd/dispatch.h"

// The final light of the middle chunk, from blocks alone. NULL if memory ran out.
light_column_t *light_chunk_scalar(const neighbourhood_t *around, arena_t *scratch);
light_column_t *light_chunk_vector(const neighbourhood_t *around, arena_t *scratch);

static inline light_column_t *light_chunk(const neighbourhood_t *around, arena_t *scratch) {
    return PICK_KERNEL(light_chunk)(around, scratch);
}

typedef struct {
    light_column_t *light[AROUND_COUNT]; // new columns for the chunks whose light changed, or NULL
    section_set_t stale_meshes;
} light_update_t;

// Mends the light after some blocks of the middle chunk changed. `around` has the new blocks and
// the old light, which is left as it is. False if memory ran out, or if it would write to more than
// `cell_limit` cells.
bool light_after_edit(const neighbourhood_t *around, const block_pos_t *edited, int count,
                      int cell_limit, light_update_t *update);

// The same by lighting all nine chunks afresh, from the neighbourhood of each.
bool light_afresh(const neighbourhood_t around_each[AROUND_COUNT], light_update_t *update);
