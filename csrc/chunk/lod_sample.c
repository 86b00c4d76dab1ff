#include "chunk/lod_sample.h"

#include "base/numbers.h"

enum { WALL_DEPTH = 3 };

#define MIN_AREA 0.45f // the share of its cell that a block must cover, seen from above

static bool is_visible_in_lod(const registry_t *registry, state_t state) {
    if (state_has(registry, state, TRAIT_OPAQUE) || registry->fluid[state] != FLUID_NONE)
        return true;
    const bool is_plant = registry->height_class[state] != HEIGHT_CLASS_GROUND &&
                          registry->collision[state].count == 0;
    if (is_plant || !state_has(registry, state, TRAIT_VISIBLE)) return false;
    const shape_t shape = registry->shape[state];
    float area = 0;
    for (const shape_box_t *box = shape.boxes; box < shape.boxes + shape.count; box++)
        area += (box->max[AXIS_X] - box->min[AXIS_X]) * (box->max[AXIS_Z] - box->min[AXIS_Z]);
    return area >= MIN_AREA;
}

// Air below the world.
static state_t state_at(const block_column_t *column, int x, int y, int z) {
    return y < 0 ? STATE_AIR : block_column_get(column, x, y, z);
}

static lod_sample_t sample_of(const block_column_t *column, const registry_t *registry,
                              block_pos_t at) {
    while (at.y >= 0 && !is_visible_in_lod(registry, block_column_get(column, at.x, at.y, at.z)))
        at.y--;
    if (at.y < 0) return (lod_sample_t){.y = -1};
    const state_t top = block_column_get(column, at.x, at.y, at.z);
    lod_sample_t sample = {
        (int16_t)at.y, top, top, top, block_column_biome(column, at.x, at.y, at.z), 0};
    if (registry->fluid[top] == FLUID_WATER) {
        int bed = at.y;
        while (registry->fluid[state_at(column, at.x, bed, at.z)] == FLUID_WATER) bed--;
        sample.low_side = state_at(column, at.x, bed, at.z);
        sample.wall = sample.low_side;
        sample.depth = (uint8_t)min_int(at.y - bed, UINT8_MAX);
        return sample;
    }
    // Thin blocks, such as snow and carpets, change only the colour of the top.
    const state_t below = state_at(column, at.x, at.y - 1, at.z);
    if (registry->shape[top].count > 0 && registry->shape[top].boxes->max[AXIS_Y] < 0.5f &&
        is_visible_in_lod(registry, below)) {
        sample.y--;
        sample.low_side = below;
    }
    const state_t deep = state_at(column, at.x, sample.y - WALL_DEPTH, at.z);
    const bool is_ground = registry->height_class[sample.low_side] == HEIGHT_CLASS_GROUND;
    sample.wall = is_ground && is_visible_in_lod(registry, deep) ? deep : sample.low_side;
    return sample;
}

void block_column_lod_samples(const block_column_t *column, const registry_t *registry, int min_y,
                              lod_samples_t *samples) {
    int sections = column->section_count;
    while (sections > 0 && !column->sections[sections - 1] &&
           !is_visible_in_lod(registry, column->uniform[sections - 1]))
        sections--;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const block_pos_t from = {i & SECTION_MASK, sections * SECTION_SIZE - 1,
                                  i >> SECTION_SHIFT};
        samples->items[i] = sample_of(column, registry, from);
        samples->items[i].y = (int16_t)(samples->items[i].y + min_y);
    }
}
