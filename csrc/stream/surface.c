#include "stream/surface.h"

#include "base/numbers.h"
#include "stream/visit.h"

typedef struct {
    cr_box box;
    void *target;
    stature_t least; // that counts towards the height
} reading_t;

// From the bottom of the world, or -1.
static int height_of(const block_column_t *column, const registry_t *registry, int x, int z,
                     stature_t least) {
    for (int section = column ? column->section_count - 1 : -1; section >= 0; section--) {
        if (!column->sections[section] && registry->stature[column->uniform[section]] < least)
            continue;
        for (int y = section * SECTION_SIZE + SECTION_MASK; y >= section * SECTION_SIZE; y--)
            if (registry->stature[block_column_get(column, x, y, z)] >= least) return y;
    }
    return -1;
}

static bool copy_heights(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    const reading_t *reading = context;
    const overlap_t part = overlap_of(world, slot, &reading->box);
    for (int x = part.low.x; x < part.end.x; x++) {
        int32_t *out = (int32_t *)reading->target + overlap_row(&part, x, part.low.y);
        for (int z = part.low.z; z < part.end.z; z++)
            *out++ = world->level.extent.min_y +
                     height_of(world->chunks.blocks[slot], world->registry, x, z, reading->least);
    }
    return true;
}

// With a `least` stature, at each column's height; without, at each cell's own.
static bool copy_biomes(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    const reading_t *reading = context;
    const block_column_t *column = world->chunks.blocks[slot];
    const overlap_t part = overlap_of(world, slot, &reading->box);
    for (int x = part.low.x; x < part.end.x; x++) {
        for (int y = part.low.y; y < part.end.y; y++) {
            uint8_t *out = (uint8_t *)reading->target + overlap_row(&part, x, y);
            for (int z = part.low.z; z < part.end.z; z++) {
                const int level =
                    reading->least
                        ? max_int(height_of(column, world->registry, x, z, reading->least), 0)
                        : y;
                *out++ = column ? block_column_biome(column, x, level, z) : BIOME_DEFAULT;
            }
        }
    }
    return true;
}

bool world_read_heights(world_t *world, cr_box box, bool ground_only, int32_t *heights,
                        cr_error *error) {
    reading_t reading = {box, heights, ground_only ? STATURE_GROUND : STATURE_COVER};
    return world_scan_box(world, &box, STAGE_BLOCKS, copy_heights, &reading, error);
}

bool world_read_surface_biomes(world_t *world, cr_box box, uint8_t *biomes, cr_error *error) {
    return world_scan_box(world, &box, STAGE_BLOCKS, copy_biomes,
                          &(reading_t){box, biomes, STATURE_COVER}, error);
}

bool world_read_biomes(world_t *world, cr_box box, uint8_t *biomes, cr_error *error) {
    return world_scan_box(world, &box, STAGE_BLOCKS, copy_biomes,
                          &(reading_t){box, biomes, STATURE_AIR}, error);
}
