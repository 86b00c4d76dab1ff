#include <string.h>

#include "base/shared.h"
#include "world/column.h"
#include "world/masks.h"

block_column_t *block_column_create(int section_count) {
    block_column_t *column = shared_alloc(sizeof *column);
    if (column) *column = (block_column_t){.section_count = section_count};
    return column;
}

static void release_arrays(void *data) {
    const block_column_t *column = data;
    for (int i = 0; i < column->section_count; i++) shared_release(column->sections[i], NULL);
    shared_release(column->biomes, NULL);
    shared_release(column->foreign_tags, NULL);
    shared_release(column->ticks, NULL);
}

void block_column_release(const block_column_t *column) { shared_release(column, release_arrays); }

size_t block_column_bytes(const block_column_t *column) {
    if (!column) return 0;
    size_t bytes = sizeof *column + shared_size(column->biomes) +
                   shared_size(column->foreign_tags) + shared_size(column->ticks);
    for (int i = 0; i < column->section_count; i++)
        bytes += column->sections[i] ? sizeof(block_section_t) : 0;
    return bytes;
}

bool block_column_make_unique(block_column_t **column) {
    if (shared_is_unique(*column)) return true;
    block_column_t *copy = shared_copy(*column, sizeof *copy);
    if (!copy) return false;
    for (int i = 0; i < copy->section_count; i++) shared_retain(copy->sections[i]);
    shared_retain(copy->biomes);
    shared_retain(copy->foreign_tags);
    shared_retain(copy->ticks);
    block_column_release(*column);
    *column = copy;
    return true;
}

static block_section_t *create_section(const registry_t *registry, const state_t *states) {
    block_section_t *section = shared_alloc(sizeof *section);
    if (!section) return NULL;
    memcpy(section->states, states, sizeof section->states);
    derive_masks(section, registry->traits);
    return section;
}

bool block_column_set(block_column_t *column, const registry_t *registry, int x, int y, int z,
                      state_t state) {
    const int index = y >> SECTION_SHIFT;
    state_t spare[SECTION_CELLS];
    block_section_t *section =
        column->sections[index]
            ? shared_make_unique(column->sections[index])
            : create_section(registry, block_column_states(column, index, spare));
    if (!section) return false;
    column->sections[index] = section;

    const int cell = cell_index(x, y, z);
    const int bit = cell & SECTION_MASK;
    section->states[cell] = state;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        uint16_t *row = &section->masks[trait][cell >> SECTION_SHIFT];
        *row = (uint16_t)((*row & ~(1 << bit)) | state_has(registry, state, trait) << bit);
    }
    return true;
}

bool block_column_set_section(block_column_t *column, const registry_t *registry, int section,
                              const state_t states[SECTION_CELLS]) {
    const bool uniform = !memcmp(states, states + 1, (SECTION_CELLS - 1) * sizeof *states);
    block_section_t *array = uniform ? NULL : create_section(registry, states);
    if (!uniform && !array) return false;
    column->uniform[section] = uniform ? states[0] : STATE_AIR;
    shared_release(column->sections[section], NULL);
    column->sections[section] = array;
    return true;
}

const state_t *block_column_states(const block_column_t *column, int section,
                                   state_t spare[SECTION_CELLS]) {
    if (column->sections[section]) return column->sections[section]->states;
    const state_t state = column->uniform[section];
    for (int cell = 0; cell < SECTION_CELLS; cell++) spare[cell] = state;
    return spare;
}

const uint16_t *block_column_mask(const block_column_t *column, const registry_t *registry,
                                  int section, trait_t trait) {
    static const uint16_t NONE[PLANE_CELLS];
    static const uint16_t ALL[PLANE_CELLS] = {[0 ... PLANE_CELLS - 1] = UINT16_MAX};
    if (!column || section < 0 || section >= column->section_count) return NONE;
    if (column->sections[section]) return column->sections[section]->masks[trait];
    return state_has(registry, column->uniform[section], trait) ? ALL : NONE;
}

int block_column_top(const block_column_t *column, const registry_t *registry, int x, int z,
                     trait_t trait) {
    for (int section = column->section_count - 1; section >= 0; section--) {
        if (!column->sections[section] && !state_has(registry, column->uniform[section], trait))
            continue;
        for (int y = (section + 1) * SECTION_SIZE; y > section * SECTION_SIZE; y--)
            if (state_has(registry, block_column_get(column, x, y - 1, z), trait)) return y;
    }
    return 0;
}
