#include "storage/structure/regions.h"

#include <assert.h>
#include <stdlib.h>

#include "codec/modified_utf8.h"
#include "storage/anvil/block_entities.h"
#include "storage/structure/formats.h"

bool region_read_box(nbt_t tag, structure_region_t *region, cr_error *error) {
    block_pos_t position;
    block_pos_t size;
    if (!block_entity_position(nbt_find(tag, "Position"), &position))
        return fail(error, CR_DAMAGED, "it has no Position of x, y and z");
    if (!block_entity_position(nbt_find(tag, "Size"), &size))
        return fail(error, CR_DAMAGED, "it has no Size of x, y and z");
    if (!point_is_within(point_of(position), POSITION_LIMIT))
        return fail(error, CR_DAMAGED, "its Position is outside any world");
    const int32_t corner[AXIS_COUNT] = {position.x, position.y, position.z};
    const int32_t signed_sides[AXIS_COUNT] = {size.x, size.y, size.z};
    const int64_t sides[AXIS_COUNT] = {llabs(size.x), llabs(size.y), llabs(size.z)};
    if (!structure_check_stated_size(sides, error)) return false;
    *region = (structure_region_t){.name = tag.name};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        region->is_reversed[axis] = signed_sides[axis] < 0;
        region->box.size[axis] = (int32_t)sides[axis];
        region->box.min[axis] = corner[axis];
        if (region->is_reversed[axis]) region->box.min[axis] += signed_sides[axis] + 1;
    }
    return true;
}

block_pos_t region_position(const structure_region_t *region) {
    int32_t corner[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        corner[axis] =
            region->box.min[axis] + (region->is_reversed[axis] ? region->box.size[axis] - 1 : 0);
    return (block_pos_t){corner[AXIS_X], corner[AXIS_Y], corner[AXIS_Z]};
}

void put_xyz(buffer_t *out, const char *name, block_pos_t values) {
    nbt_begin_compound(out, name);
    nbt_put_integer(out, "x", NBT_INT, values.x);
    nbt_put_integer(out, "y", NBT_INT, values.y);
    nbt_put_integer(out, "z", NBT_INT, values.z);
    nbt_end_compound(out);
}

void region_put_box(const structure_region_t *region, block_pos_t corner, buffer_t *out) {
    int32_t sides[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        sides[axis] = region->is_reversed[axis] ? -region->box.size[axis] : region->box.size[axis];
    const block_pos_t at = region_position(region);
    put_xyz(out, "Position", (block_pos_t){corner.x + at.x, corner.y + at.y, corner.z + at.z});
    put_xyz(out, "Size", (block_pos_t){sides[AXIS_X], sides[AXIS_Y], sides[AXIS_Z]});
}

static bool fits(const structure_t *structure, cr_box box) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (box.min[axis] < 0 || box.size[axis] == 0) return false;
        if (box.min[axis] + box.size[axis] > structure->size[axis]) return false;
    }
    return true;
}

static bool keep_text(arena_t *arena, text_t *text) {
    text->data = arena_string(arena, *text);
    return text->data != NULL;
}

bool structure_check_room_for_region(const structure_t *structure, const structure_region_t *region,
                                     cr_error *error) {
    if (structure->regions.count == STRUCTURE_REGION_LIMIT)
        return fail(error, CR_UNSUPPORTED, "it passes the limit of %d regions",
                    STRUCTURE_REGION_LIMIT);
    if (structure->region_cell_count + region_volume(region) > STRUCTURE_CELL_LIMIT)
        return fail(error, CR_UNSUPPORTED, "its regions together pass the limit of %d cells",
                    STRUCTURE_CELL_LIMIT);
    return true;
}

bool structure_add_region(structure_t *structure, structure_region_t region, cr_error *error) {
    assert(fits(structure, region.box));
    if (!structure_check_room_for_region(structure, &region, error)) return false;
    structure->region_cell_count += region_volume(&region);
    buffer_t storage = {0};
    region.utf8_name = arena_string(&structure->arena, modified_utf8_decode(region.name, &storage));
    const bool is_decoded = region.utf8_name && !storage.failed;
    buffer_free(&storage);
    if (!is_decoded || !keep_text(&structure->arena, &region.name)) return fail_no_memory(error);
    if (!keep_text(&structure->arena, &region.extra_tags)) return fail_no_memory(error);
    return array_push(&structure->regions, region) || fail_no_memory(error);
}

bool structure_read_kept_regions(structure_t *structure, nbt_t root, cr_error *error) {
    const nbt_t regions = nbt_find(root, KEPT_REGIONS);
    if (regions.type != NBT_COMPOUND) return true;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(regions); nbt_next(&cursor, &tag);) {
        structure_region_t region;
        cr_error ignored;
        if (!region_read_box(tag, &region, &ignored) || !fits(structure, region.box)) continue;
        if (!structure_add_region(structure, region, error)) return false;
    }
    return true;
}

void structure_put_kept_regions(const structure_t *structure, buffer_t *out) {
    if (structure->regions.count == 0) return;
    nbt_begin_compound(out, KEPT_REGIONS);
    for (int i = 0; i < structure->regions.count; i++) {
        const structure_region_t *region = &structure->regions.items[i];
        nbt_put_header(out, NBT_COMPOUND, region->name);
        region_put_box(region, (block_pos_t){0, 0, 0}, out);
        nbt_end_compound(out);
    }
    nbt_end_compound(out);
}
