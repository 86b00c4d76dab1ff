#include "chunk/column.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "chunk/ticks.h"

block_column_t *block_column_create(int section_count) {
    assert(section_count > 0 && section_count <= SECTION_LIMIT);
    block_column_t *column = shared_alloc(sizeof *column);
    if (column) *column = (block_column_t){.section_count = section_count};
    return column;
}

static void release_block_arrays(void *data) {
    const block_column_t *column = data;
    for (int i = 0; i < column->section_count; i++) shared_release(column->sections[i], NULL);
    shared_release(column->biomes, NULL);
    shared_release(column->foreign_tags, NULL);
    shared_release(column->ticks, NULL);
    shared_release(column->entities, NULL);
}

void block_column_release(const block_column_t *column) {
    shared_release(column, release_block_arrays);
}

size_t block_column_bytes(const block_column_t *column) {
    if (!column) return 0;
    size_t bytes = sizeof *column + shared_size(column->biomes) +
                   shared_size(column->foreign_tags) + shared_size(column->ticks) +
                   shared_size(column->entities);
    for (int i = 0; i < column->section_count; i++) bytes += shared_size(column->sections[i]);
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
    shared_retain(copy->entities);
    block_column_release(*column);
    *column = copy;
    return true;
}

void block_column_set_uniform(block_column_t *column, int section, state_t state) {
    assert(section >= 0 && section < column->section_count);
    shared_release(column->sections[section], NULL);
    column->sections[section] = NULL;
    column->uniform[section] = state;
}

static bool extend_biomes(block_column_t *column, int sections_below, int section_count) {
    enum { LAYER = 4 * 4, LAYERS_PER_SECTION = SECTION_BIOMES / LAYER };
    biome_t *biomes = shared_alloc((size_t)section_count * SECTION_BIOMES * sizeof *biomes);
    if (!biomes) return false;
    const int old_top = column->section_count * LAYERS_PER_SECTION - 1;
    for (int layer = 0; layer < section_count * LAYERS_PER_SECTION; layer++) {
        const int nearest = clamp_int(layer - sections_below * LAYERS_PER_SECTION, 0, old_top);
        memcpy(&biomes[layer * LAYER], &column->biomes[nearest * LAYER], LAYER * sizeof *biomes);
    }
    shared_release(column->biomes, NULL);
    column->biomes = biomes;
    return true;
}

bool block_column_extend(block_column_t *column, extent_t from, extent_t to) {
    const int below = (from.min_y - to.min_y) / SECTION_SIZE;
    const int count = extent_sections(to);
    assert(column->tick_count == 0 && below >= 0 && below + column->section_count <= count);
    if (column->biomes && !extend_biomes(column, below, count)) return false;
    for (int section = count - 1; section >= 0; section--) {
        const int old = section - below;
        const bool is_old = old >= 0 && old < column->section_count;
        column->sections[section] = is_old ? column->sections[old] : NULL;
        column->uniform[section] = is_old ? column->uniform[old] : STATE_AIR;
    }
    column->section_count = count;
    return true;
}

// Replaces a section with a new one. `cells` is NULL if its allocation failed.
static bool install(block_column_t *column, int section, block_section_t *cells) {
    if (!cells) return false;
    block_column_set_uniform(column, section, STATE_AIR);
    column->sections[section] = cells;
    return true;
}

bool block_column_flatten(block_column_t *column, const registry_t *registry, int section) {
    if (column->sections[section] && column->sections[section]->form == SECTION_FLAT) return true;
    state_t spare[SECTION_CELLS];
    return install(column, section,
                   section_flat(block_column_states(column, section, spare), registry->traits));
}

bool block_column_set(block_column_t *column, const registry_t *registry, int x, int y, int z,
                      state_t state) {
    const int index = y >> SECTION_SHIFT;
    assert(shared_is_unique(column));
    assert(index >= 0 && index < column->section_count);
    if (!block_column_flatten(column, registry, index)) return false;
    block_section_t *section = shared_make_unique(column->sections[index]);
    if (!section) return false;
    column->sections[index] = section;
    section_set(section, cell_index(x, y, z), state, registry->traits);
    return true;
}

bool block_column_set_section(block_column_t *column, const registry_t *registry, int section,
                              const state_t states[SECTION_CELLS]) {
    if (memcmp(states, states + 1, (SECTION_CELLS - 1) * sizeof *states) != 0)
        return install(column, section, section_from_states(states, registry->traits));
    block_column_set_uniform(column, section, states[0]);
    return true;
}

bool block_column_set_indexed(block_column_t *column, const registry_t *registry, int section,
                              const state_palette_t *palette,
                              const uint8_t indices[SECTION_CELLS]) {
    if (memcmp(indices, indices + 1, SECTION_CELLS - 1) != 0)
        return install(column, section, section_from_indices(palette, indices, registry->traits));
    block_column_set_uniform(column, section, palette->states[indices[0]]);
    return true;
}

const state_t *block_column_states(const block_column_t *column, int section,
                                   state_t spare[SECTION_CELLS]) {
    if (column->sections[section]) return section_states(column->sections[section], spare);
    const state_t state = column->uniform[section];
    for (int cell = 0; cell < SECTION_CELLS; cell++) spare[cell] = state;
    return spare;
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

static state_t highest_of(const state_t *states, int count) {
    state_t highest = 0;
    for (int i = 0; i < count; i++) highest = states[i] > highest ? states[i] : highest;
    return highest;
}

bool block_column_has_unknown_states(const block_column_t *column, const registry_t *registry) {
    for (int i = 0; i < column->section_count; i++) {
        const block_section_t *section = column->sections[i];
        state_t highest = column->uniform[i];
        if (section && section->form == SECTION_FLAT)
            highest = highest_of(section_flat_states(section), SECTION_CELLS);
        else if (section) highest = highest_of(section->palette.states, section->palette.size);
        if (highest >= registry->defined_state_count) return true;
    }
    return false;
}

const biome_t *block_column_biomes(const block_column_t *column, int section) {
    _Static_assert(BIOME_DEFAULT == 0, "zeros are the default biome");
    static const biome_t ALL_DEFAULT[SECTION_BIOMES];
    return column->biomes ? &column->biomes[section * SECTION_BIOMES] : ALL_DEFAULT;
}

biome_t *block_column_writable_biomes(block_column_t *column, int section) {
    assert(section >= 0 && section < column->section_count);
    const size_t size = (size_t)column->section_count * SECTION_BIOMES * sizeof(biome_t);
    biome_t *biomes = column->biomes ? shared_make_unique(column->biomes) : shared_alloc(size);
    if (!biomes) return NULL;
    if (!column->biomes) memset(biomes, BIOME_DEFAULT, size);
    column->biomes = biomes;
    return &biomes[section * SECTION_BIOMES];
}

static bool is_same_section(const block_column_t *a, const block_column_t *b, int section) {
    if (a->sections[section] == b->sections[section])
        return a->sections[section] || a->uniform[section] == b->uniform[section];
    state_t spare[2][SECTION_CELLS];
    const state_t *first = block_column_states(a, section, spare[0]);
    const state_t *second = block_column_states(b, section, spare[1]);
    return memcmp(first, second, sizeof spare[0]) == 0;
}

uint64_t columns_differing_sections(const block_column_t *a, const block_column_t *b) {
    assert(a->section_count == b->section_count);
    uint64_t sections = 0;
    for (int i = 0; i < a->section_count; i++)
        if (!is_same_section(a, b, i)) sections |= UINT64_C(1) << i;
    return sections;
}

uint64_t columns_differing_biomes(const block_column_t *a, const block_column_t *b) {
    assert(a->section_count == b->section_count);
    const size_t size = SECTION_BIOMES * sizeof(biome_t);
    uint64_t sections = 0;
    for (int i = 0; a->biomes != b->biomes && i < a->section_count; i++)
        if (memcmp(block_column_biomes(a, i), block_column_biomes(b, i), size) != 0)
            sections |= UINT64_C(1) << i;
    return sections;
}

bool columns_hold_same_entities(const block_column_t *a, const block_column_t *b) {
    const size_t size = shared_size(a->entities);
    if (size != shared_size(b->entities)) return false;
    return size == 0 || memcmp(a->entities, b->entities, size) == 0;
}

bool columns_have_same_ticks(const block_column_t *a, const block_column_t *b) {
    if (a->tick_count != b->tick_count) return false;
    const size_t size = (size_t)a->tick_count * sizeof *a->ticks;
    return size == 0 || memcmp(a->ticks, b->ticks, size) == 0;
}

light_column_t *light_column_create(int section_count, bool is_skyless) {
    light_column_t *column = shared_alloc(sizeof *column);
    if (!column) return NULL;
    *column = (light_column_t){.section_count = section_count};
    memset(column->uniform, outside_light(is_skyless), sizeof column->uniform);
    return column;
}

static void release_light_arrays(void *data) {
    const light_column_t *column = data;
    for (int i = 0; i < column->section_count; i++) shared_release(column->sections[i], NULL);
}

void light_column_release(const light_column_t *column) {
    shared_release(column, release_light_arrays);
}

size_t light_column_bytes(const light_column_t *column) {
    if (!column) return 0;
    size_t bytes = sizeof *column;
    for (int i = 0; i < column->section_count; i++)
        bytes += column->sections[i] ? SECTION_CELLS : 0;
    return bytes;
}

bool light_column_make_unique(light_column_t **column) {
    if (shared_is_unique(*column)) return true;
    light_column_t *copy = shared_copy(*column, sizeof *copy);
    if (!copy) return false;
    for (int i = 0; i < copy->section_count; i++) shared_retain(copy->sections[i]);
    light_column_release(*column);
    *column = copy;
    return true;
}

bool light_column_set(light_column_t *column, int x, int y, int z, uint8_t light) {
    const int index = y >> SECTION_SHIFT;
    assert(shared_is_unique(column));
    assert(index >= 0 && index < column->section_count);
    uint8_t *old = column->sections[index];
    uint8_t *section = old ? shared_make_unique(old) : shared_alloc(SECTION_CELLS);
    if (!section) return false;
    if (!old) memset(section, column->uniform[index], SECTION_CELLS);
    column->sections[index] = section;
    section[cell_index(x, y, z)] = light;
    return true;
}
