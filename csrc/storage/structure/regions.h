// A structure's regions, and how files store them.
#pragma once

#include "storage/structure/structure.h"

enum { STRUCTURE_REGION_LIMIT = 10000 };

// It leaves room to add a side, or to subtract one position from another, in an int.
enum { POSITION_LIMIT = 1000000000 };

// In the root of a .schem or an .nbt, which have no place of their own for regions: a compound
// like Litematica's Regions, with only the Position and Size of each.
#define KEPT_REGIONS "CratonRegions"

// Reads Position and Size. The position is a corner, and a negative size reaches back from it. The
// name points into the tag.
bool region_read_box(nbt_t tag, structure_region_t *region, cr_error *error);

// Appends those two tags. `corner` is where the structure's lowest corner is in the file.
void region_put_box(const structure_region_t *region, block_pos_t corner, buffer_t *out);

// The corner that Position gives.
block_pos_t region_position(const structure_region_t *region);

static inline int64_t region_volume(const structure_region_t *region) {
    const int32_t *size = region->box.size;
    return (int64_t)size[AXIS_X] * size[AXIS_Y] * size[AXIS_Z];
}

bool structure_check_room_for_region(const structure_t *structure, const structure_region_t *region,
                                     cr_error *error);

// Its box must lie within the structure's. Its texts are copied.
bool structure_add_region(structure_t *structure, structure_region_t region, cr_error *error);

// These read and append KEPT_REGIONS. Regions that no longer fit the structure are ignored.
bool structure_read_kept_regions(structure_t *structure, nbt_t root, cr_error *error);
void structure_put_kept_regions(const structure_t *structure, buffer_t *out);

// Litematica's compound of x, y and z.
void put_xyz(buffer_t *out, const char *name, block_pos_t values);
