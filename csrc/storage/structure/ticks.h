// A structure's pending ticks, such as a repeater's or flowing water's.
#pragma once

#include "storage/structure/structure.h"

// `name` is that of the block or fluid that the tick is for. One that would do nothing, since its
// cell holds another block, is not kept. One outside the structure is counted as dropped.
bool structure_add_tick(structure_t *structure, structure_tick_t tick, text_t name, bool is_fluid,
                        cr_error *error);

static inline bool structure_tick_stands(const structure_t *structure,
                                         const structure_tick_t *tick) {
    return structure_has_block(structure, tick->at, tick->block);
}

int structure_count_ticks(const structure_t *structure);

// By their `order`, which a chunk stores only as the order of its list.
void structure_sort_ticks(structure_t *structure);
