#include "world/glimpse.h"

#include "base/numbers.h"

enum { WALL_DEPTH = 3 };

#define LEAST_AREA 0.45f

static bool shows_from_afar(const registry_t *registry, state_t state) {
    if (state_has(registry, state, TRAIT_OPAQUE) || registry->fluid[state] != FLUID_NONE)
        return true;
    const bool is_plant =
        registry->stature[state] != STATURE_GROUND && registry->collision[state].count == 0;
    if (is_plant || !state_has(registry, state, TRAIT_VISIBLE)) return false;
    const shape_t shape = registry->shape[state];
    float area = 0;
    for (const shape_box_t *box = shape.boxes; box < shape.boxes + shape.count; box++)
        area += (box->max[AXIS_X] - box->min[AXIS_X]) * (box->max[AXIS_Z] - box->min[AXIS_Z]);
    return area >= LEAST_AREA;
}

// Air below the world.
static state_t state_at(const block_column_t *column, int x, int y, int z) {
    return y < 0 ? STATE_AIR : block_column_get(column, x, y, z);
}

static glimpse_t glimpse_of(const block_column_t *column, const registry_t *registry,
                            block_pos_t at) {
    while (at.y >= 0 && !shows_from_afar(registry, block_column_get(column, at.x, at.y, at.z)))
        at.y--;
    if (at.y < 0) return (glimpse_t){.y = -1};
    const state_t top = block_column_get(column, at.x, at.y, at.z);
    glimpse_t glimpse = {
        (int16_t)at.y, top, top, top, block_column_biome(column, at.x, at.y, at.z), 0};
    if (registry->fluid[top] == FLUID_WATER) {
        int bed = at.y;
        while (registry->fluid[state_at(column, at.x, bed, at.z)] == FLUID_WATER) bed--;
        glimpse.flank = glimpse.wall = state_at(column, at.x, bed, at.z);
        glimpse.depth = (uint8_t)min_int(at.y - bed, UINT8_MAX);
        return glimpse;
    }
    // Snow and carpets add no height, and no side.
    const state_t below = state_at(column, at.x, at.y - 1, at.z);
    if (registry->shape[top].count > 0 && registry->shape[top].boxes->max[AXIS_Y] < 0.5f &&
        shows_from_afar(registry, below)) {
        glimpse.y--;
        glimpse.flank = below;
    }
    const state_t deep = state_at(column, at.x, glimpse.y - WALL_DEPTH, at.z);
    glimpse.wall =
        shows_from_afar(registry, deep) && registry->stature[glimpse.flank] == STATURE_GROUND
            ? deep
            : glimpse.flank;
    return glimpse;
}

void block_column_glimpse(const block_column_t *column, const registry_t *registry, int min_y,
                          glimpses_t *glimpses) {
    int sections = column->section_count;
    while (sections > 0 && !column->sections[sections - 1] &&
           !shows_from_afar(registry, column->uniform[sections - 1]))
        sections--;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const block_pos_t from = {i & SECTION_MASK, sections * SECTION_SIZE - 1,
                                  i >> SECTION_SHIFT};
        glimpses->items[i] = glimpse_of(column, registry, from);
        glimpses->items[i].y = (int16_t)(glimpses->items[i].y + min_y);
    }
}
