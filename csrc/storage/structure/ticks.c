#include "storage/structure/ticks.h"

#include <stdlib.h>

// A name that the registry lacks may be an old one for the same block.
static bool names_other_block(const registry_t *registry, text_t name, const block_t *block) {
    return !text_equals(name, block->name) &&
           name_map_get(&registry->block_by_name, name) != MAP_ABSENT;
}

bool structure_add_tick(structure_t *structure, structure_tick_t tick, text_t name, bool is_fluid,
                        cr_error *error) {
    if (!structure_holds(structure, tick.at) || name.length == 0) {
        structure->dropped.ticks++;
        return true;
    }
    tick.block = structure_block_at(structure, tick.at);
    // Before 1.13, fluids had block ticks.
    is_fluid |= text_equals(name, "minecraft:flowing_water");
    is_fluid |= text_equals(name, "minecraft:flowing_lava");
    if (is_fluid) {
        tick.fluid = allocated(arena_string(&structure->arena, name), error);
        if (!tick.fluid) return false;
    } else if (names_other_block(structure->registry, name, tick.block)) {
        return true;
    }
    return array_push(&structure->ticks, tick) || fail_no_memory(error);
}

int structure_count_ticks(const structure_t *structure) {
    int count = 0;
    for (int i = 0; i < structure->ticks.count; i++)
        count += structure_tick_stands(structure, &structure->ticks.items[i]);
    return count;
}

static int compare_ticks(const void *a, const void *b) {
    const structure_tick_t *first = a;
    const structure_tick_t *second = b;
    if (first->order != second->order) return first->order > second->order ? 1 : -1;
    return memcmp(&first->at, &second->at, sizeof first->at);
}

void structure_sort_ticks(structure_t *structure) {
    if (structure->ticks.count == 0) return;
    qsort(structure->ticks.items, (size_t)structure->ticks.count, sizeof(structure_tick_t),
          compare_ticks);
}
