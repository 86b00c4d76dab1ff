// The heights are found a plane at a time, from the top down, until every column has met a block of
// each map. The loops over a plane have no branches, so that the compiler vectorises them.
#include "storage/anvil/height_maps.h"

#include <string.h>

#include "base/numbers.h"
#include "storage/anvil/packed.h"

enum { ANY_BLOCK, SOLID_OR_FLUID, SOLID, NOT_LEAVES, MAP_COUNT };

static const char *const MAP_NAMES[MAP_COUNT] = {"WORLD_SURFACE", "MOTION_BLOCKING", "OCEAN_FLOOR",
                                                 "MOTION_BLOCKING_NO_LEAVES"};

// A cell's flags are a bit for each map in which it counts as the surface.
enum { ALL_FLAGS = (1 << MAP_COUNT) - 1 };

static bool ends_with_any(const char *name, const char *const *suffixes, int count) {
    const text_t whole = text_of(name);
    for (int i = 0; i < count; i++) {
        text_t rest = whole;
        if (text_take_suffix(&rest, suffixes[i])) return true;
    }
    return false;
}

// Whether the bounds of the boxes are a block high, or on average over 0.729 blocks long.
static bool is_bulky(shape_t shape) {
    const float least_mean_size = 0.729F;
    float sizes[AXIS_COUNT] = {0};
    for (int axis = 0; axis < AXIS_COUNT && shape.count > 0; axis++) {
        float low = shape.boxes[0].min[axis];
        float high = shape.boxes[0].max[axis];
        for (int i = 1; i < shape.count; i++) {
            low = shape.boxes[i].min[axis] < low ? shape.boxes[i].min[axis] : low;
            high = shape.boxes[i].max[axis] > high ? shape.boxes[i].max[axis] : high;
        }
        sizes[axis] = high - low;
    }
    const float sum = sizes[AXIS_X] + sizes[AXIS_Y] + sizes[AXIS_Z];
    return sizes[AXIS_Y] >= 1 || sum >= AXIS_COUNT * least_mean_size;
}

// What Minecraft calls blocking motion goes by the collision shape, but for these exceptions.
static bool blocks_motion(const registry_t *registry, state_t state) {
    static const char *const NEVER[] = {":ladder",       ":snow",          ":end_rod",
                                        ":chorus_plant", ":chorus_flower", "azalea",
                                        ":big_dripleaf", ":scaffolding",   ":powder_snow"};
    static const char *const ALWAYS[] = {
        "_sign",          "_banner",  "_pressure_plate", "_fence_gate", "cake",
        "lantern",        ":bell",    "chain",           ":turtle_egg", ":conduit",
        "_dripstone",     "_cluster", "_amethyst_bud",   ":sculk_vein", "lightning_rod",
        ":moving_piston", ":bamboo"};
    if (state_has(registry, state, TRAIT_OPAQUE)) return true;
    if (!registry->has_model[state] && registry->collision[state].count == 0) return false;
    const char *name = registry_block(registry, state)->name;
    if (is_bulky(registry->collision[state])) return !ends_with_any(name, NEVER, COUNT_OF(NEVER));
    const bool is_dead_coral = strstr(name, ":dead_") && strstr(name, "_coral");
    return is_dead_coral || ends_with_any(name, ALWAYS, COUNT_OF(ALWAYS));
}

static uint16_t flags_of(const registry_t *registry, state_t state) {
    const bool is_solid = blocks_motion(registry, state);
    const bool is_wet = registry->fluid[state] != FLUID_NONE;
    const bool is_leaves = is_solid && registry->height_class[state] == HEIGHT_CLASS_COVER &&
                           strstr(registry_block(registry, state)->name, "leaves");
    uint16_t flags = 0;
    if (registry->height_class[state] != HEIGHT_CLASS_AIR) flags |= 1 << ANY_BLOCK;
    if (is_solid) flags |= 1 << SOLID;
    if (is_solid || is_wet) flags |= 1 << SOLID_OR_FLUID;
    if ((is_solid || is_wet) && !is_leaves) flags |= 1 << NOT_LEAVES;
    return flags;
}

static void look_up_each(const registry_t *registry, const state_t *states,
                         uint16_t flags[SECTION_CELLS]) {
    enum { CACHE_SIZE = 256 };
    struct {
        state_t state;
        uint16_t flags;
    } cache[CACHE_SIZE] = {{STATE_AIR, 0}};
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const state_t state = states[cell];
        if (cache[state % CACHE_SIZE].state != state) {
            cache[state % CACHE_SIZE].state = state;
            cache[state % CACHE_SIZE].flags = flags_of(registry, state);
        }
        flags[cell] = cache[state % CACHE_SIZE].flags;
    }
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
        look_up_each(registry, section_flat_states(section), flags);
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

// Returns true once all is known.
static bool descend(descent_t *restrict descent, const uint16_t *restrict plane, uint16_t height) {
    uint16_t fresh[PLANE_CELLS];
    uint16_t any_fresh = 0;
    uint16_t met_by_all = ALL_FLAGS;
    for (int i = 0; i < PLANE_CELLS; i++) {
        fresh[i] = plane[i] & (uint16_t)~descent->met[i];
        descent->met[i] |= plane[i];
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

// A height is one more than the surface's y, counted from the stored chunk's bottom; or 0.
static void find_heights(const registry_t *registry, const block_column_t *column,
                         int sections_below, descent_t *descent) {
    *descent = (descent_t){0};
    bool is_done = false;
    const int lowest = max_int(0, -sections_below);
    for (int section = column->section_count - 1; section >= lowest && !is_done; section--) {
        uint16_t flags[SECTION_CELLS];
        if (!look_up_flags(registry, column, section, flags)) continue;
        const int bottom = (sections_below + section) * SECTION_SIZE;
        for (int y = SECTION_SIZE - 1; y >= 0 && !is_done; y--)
            is_done = descend(descent, &flags[y * PLANE_CELLS], (uint16_t)(bottom + y + 1));
    }
}

void height_maps_put(buffer_t *out, const registry_t *registry, const block_column_t *column,
                     int sections_below, int section_count) {
    descent_t descent;
    find_heights(registry, column, sections_below, &descent);
    nbt_begin_compound(out, "Heightmaps");
    for (int map = 0; map < MAP_COUNT; map++)
        packed_put(out, MAP_NAMES[map], descent.heights[map], PLANE_CELLS,
                   packed_bits(section_count * SECTION_SIZE + 1, 1));
    nbt_end_compound(out);
}

// The width of a map's numbers follows from the dimension's height, which only its length shows.
// Maps of 11 and of 12 bits are equally long, so neither can be read.
static int bits_of_map(nbt_t map) {
    enum { FEWEST_BITS = 5, MOST_BITS = 10 };
    for (int bits = FEWEST_BITS; bits <= MOST_BITS; bits++) {
        const int per_word = 64 / bits;
        if (nbt_count(map) == (PLANE_CELLS + per_word - 1) / per_word) return bits;
    }
    return 0;
}

// A map that cannot be read, or cannot hold a height, is dropped. Minecraft then makes it afresh.
static void put_patched_map(buffer_t *out, nbt_t stored, const char *name, const uint16_t *before,
                            const uint16_t *after) {
    if (!memcmp(before, after, PLANE_CELLS * sizeof *before)) {
        nbt_put_copy(out, stored);
        return;
    }
    const packing_t packing = {PLANE_CELLS, bits_of_map(stored), false};
    uint16_t heights[PLANE_CELLS];
    cr_error ignored;
    if (packing.bits == 0 || !packed_read(stored, packing, 1 << packing.bits, heights, &ignored))
        return;
    for (int i = 0; i < PLANE_CELLS; i++) {
        if (after[i] >> packing.bits) return;
        if (after[i] != before[i]) heights[i] = after[i];
    }
    packed_put(out, name, heights, PLANE_CELLS, packing.bits);
}

void height_maps_put_patched(buffer_t *out, nbt_t stored, const registry_t *registry,
                             const block_column_t *before, const block_column_t *after,
                             int sections_below) {
    descent_t old;
    descent_t now;
    find_heights(registry, before, sections_below, &old);
    find_heights(registry, after, sections_below, &now);
    nbt_begin_compound(out, "Heightmaps");
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(stored); nbt_next(&cursor, &tag);) {
        int map = 0;
        while (map < MAP_COUNT && !text_equals(tag.name, MAP_NAMES[map])) map++;
        if (map == MAP_COUNT) nbt_put_copy(out, tag);
        else put_patched_map(out, tag, MAP_NAMES[map], old.heights[map], now.heights[map]);
    }
    nbt_end_compound(out);
}
