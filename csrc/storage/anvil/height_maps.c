// The heights are found a plane at a time, from the top down, until every column has met a block of
// each map. The loops over a plane have no branches, so that the compiler vectorises them.
#include "storage/anvil/height_maps.h"

#include "storage/anvil/packed.h"

enum { ANY_BLOCK, SOLID_OR_FLUID, SOLID, NOT_LEAVES, MAP_COUNT };

// A cell's flags are a bit for each map in which it counts as the surface, and IS_VISIBLE.
enum { IS_VISIBLE = 1 << MAP_COUNT, ALL_FLAGS = 2 * IS_VISIBLE - 1 };

static uint16_t flags_of(const registry_t *registry, state_t state) {
    const bool is_solid = registry->collision[state].count > 0;
    const bool is_wet = registry->fluid[state] != FLUID_NONE;
    const bool is_leaves = is_solid && registry->height_class[state] == HEIGHT_CLASS_COVER;
    return (uint16_t)((registry->height_class[state] != HEIGHT_CLASS_AIR) << ANY_BLOCK |
                      (is_solid || is_wet) << SOLID_OR_FLUID | is_solid << SOLID |
                      ((is_solid || is_wet) && !is_leaves) << NOT_LEAVES |
                      (state_has(registry, state, TRAIT_VISIBLE) ? IS_VISIBLE : 0));
}

// False if no cell has any flags.
static bool look_up_flags(const registry_t *registry, const block_column_t *column, int index,
                          uint16_t flags[SECTION_CELLS]) {
    const block_section_t *section = column->sections[index];
    if (!section) {
        const uint16_t uniform = flags_of(registry, column->uniform[index]);
        if (uniform == 0) return false;
        for (int cell = 0; cell < SECTION_CELLS; cell++) flags[cell] = uniform;
    } else if (section->form == SECTION_FLAT) {
        for (int cell = 0; cell < SECTION_CELLS; cell++)
            flags[cell] = flags_of(registry, section_flat_states(section)[cell]);
    } else {
        state_palette_t table = section->palette; // with flags in place of the states
        for (int i = 0; i < table.size; i++) table.states[i] = flags_of(registry, table.states[i]);
        uint8_t spare[SECTION_CELLS];
        PICK_KERNEL(expand_indices)(&table, section_indices(section, spare), flags);
    }
    return true;
}

typedef struct {
    uint16_t met[PLANE_CELLS]; // the flags that each column has met
    uint16_t heights[MAP_COUNT][PLANE_CELLS];
} descent_t;

// Blocks above a column's highest visible one do not count. Returns true once all is known.
static bool descend(descent_t *restrict descent, const uint16_t *restrict plane, uint16_t height) {
    uint16_t fresh[PLANE_CELLS];
    uint16_t any_fresh = 0;
    uint16_t met_by_all = ALL_FLAGS;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const uint16_t met = descent->met[i];
        const uint16_t both = met | plane[i];
        descent->met[i] = both & IS_VISIBLE ? both : 0;
        fresh[i] = descent->met[i] ^ met;
        any_fresh |= fresh[i];
        met_by_all &= descent->met[i];
    }
    for (int map = 0; map < MAP_COUNT; map++) {
        const uint16_t bit = (uint16_t)(1 << map);
        if (!(any_fresh & bit)) continue;
        for (int i = 0; i < PLANE_CELLS; i++)
            descent->heights[map][i] |= fresh[i] & bit ? height : 0;
    }
    return met_by_all == ALL_FLAGS;
}

void height_maps_put(buffer_t *out, const registry_t *registry, const block_column_t *column,
                     int sections_below, int section_count) {
    static const char *const NAMES[MAP_COUNT] = {"WORLD_SURFACE", "MOTION_BLOCKING", "OCEAN_FLOOR",
                                                 "MOTION_BLOCKING_NO_LEAVES"};
    descent_t descent = {0};
    bool is_done = false;
    for (int section = column->section_count - 1; section >= 0 && !is_done; section--) {
        uint16_t flags[SECTION_CELLS];
        if (!look_up_flags(registry, column, section, flags)) continue;
        const int bottom = (sections_below + section) * SECTION_SIZE;
        for (int y = SECTION_SIZE - 1; y >= 0 && !is_done; y--)
            is_done = descend(&descent, &flags[y * PLANE_CELLS], (uint16_t)(bottom + y + 1));
    }
    nbt_begin_compound(out, "Heightmaps");
    for (int map = 0; map < MAP_COUNT; map++)
        packed_put(out, NAMES[map], descent.heights[map], PLANE_CELLS,
                   packed_bits(section_count * SECTION_SIZE + 1, 1));
    nbt_end_compound(out);
}
