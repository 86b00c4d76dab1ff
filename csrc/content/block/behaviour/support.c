#include "content/block/behaviour/support.h"

#include <assert.h>

#include "base/numbers.h"

enum { RIM_WIDTH = 2 };

const face_patch_t CENTRE_PATCH = {{7, 7}, {9, 9}};
static const face_patch_t RIM[] = {
    {{0, 0}, {FACE_GRID, RIM_WIDTH}},
    {{0, 0}, {RIM_WIDTH, FACE_GRID}},
    {{0, FACE_GRID - RIM_WIDTH}, {FACE_GRID, FACE_GRID}},
    {{FACE_GRID - RIM_WIDTH, 0}, {FACE_GRID, FACE_GRID}},
};

// Opaque blocks count as whole, though the player sinks a little into mud or snow.
bool cell_covers(cell_ref_t cell, int face, face_patch_t patch) {
    if (!cell_behaviour(cell)->is_sturdy) return false;
    return cell_is_opaque(cell) ||
           shape_covers(cell.around->registry->collision[cell.state], face, patch);
}

bool cell_has_full_face(cell_ref_t cell, int face) { return cell_covers(cell, face, WHOLE_FACE); }

static bool has_rim(cell_ref_t cell, int face) {
    for (int i = 0; i < COUNT_OF(RIM); i++)
        if (!cell_covers(cell, face, RIM[i])) return false;
    return true;
}

static bool is_solid(cell_ref_t cell) {
    return cell.around->registry->collision[cell.state].count > 0;
}

static bool has_quality(cell_ref_t cell, cell_ref_t neighbour, int face, quality_t quality) {
    switch (quality) {
    case QUALITY_FULL_FACE: return cell_has_full_face(neighbour, face);
    case QUALITY_CENTRE: return cell_covers(neighbour, face, CENTRE_PATCH);
    case QUALITY_RIM: return has_rim(neighbour, face);
    case QUALITY_SOLID: return is_solid(neighbour);
    case QUALITY_ANY_BLOCK: return cell.around->registry->shape[neighbour.state].count > 0;
    case QUALITY_STILL_WATER: return cell_has_still_water(neighbour);
    case QUALITY_ITSELF:
        return cells_share_block(cell, neighbour) &&
               cell_get(cell, STANDARD_FACING) == cell_get(neighbour, STANDARD_FACING);
    case QUALITY_ANYTHING: return true;
    }
    return false;
}

bool neighbour_passes(cell_ref_t cell, int side, neighbour_test_t test) {
    const cell_ref_t neighbour = cell_neighbour(cell, side);
    for (uint64_t qualities = test.qualities; qualities;)
        if (has_quality(cell, neighbour, face_opposite(side), take_lowest_bit(&qualities)))
            return true;
    for (int i = 0; i < test.tags.count; i++)
        if (tags_contain(cell_behaviour(neighbour)->tags, test.tags.hashes[i])) return true;
    return false;
}

int other_half_side(cell_ref_t cell) {
    const kind_t kind = cell_behaviour(cell)->kind;
    const int half = cell_get(cell, STANDARD_HALF);
    int direction = NO_VALUE; // from the lower half, or a bed's foot, to the other
    if (kind == KIND_BED) direction = cell_get(cell, STANDARD_FACING);
    else if (kind == KIND_DOOR || kind == KIND_TALL) direction = FACE_UP;
    if (direction == NO_VALUE || (half != HALF_LOWER && half != HALF_UPPER)) return FACE_NONE;
    return half == HALF_LOWER ? direction : face_opposite(direction);
}

cell_ref_t other_half(cell_ref_t cell) {
    assert(other_half_side(cell) != FACE_NONE);
    const cell_ref_t other =
        cell_with_state(cell_neighbour(cell, other_half_side(cell)), cell.state);
    return cell_with(other, STANDARD_HALF, cell_get(cell, STANDARD_HALF) == HALF_LOWER);
}

static bool is_mounted_on(cell_ref_t cell, int side, int wall_facing) {
    const int mount = cell_get(cell, STANDARD_MOUNT);
    if (mount == MOUNT_WALL) return cell_get(cell, STANDARD_FACING) == wall_facing;
    return side == (mount == MOUNT_CEILING ? FACE_UP : FACE_DOWN);
}

bool is_attached_to(cell_ref_t cell, int side) {
    const int facing = cell_get(cell, STANDARD_FACING);
    switch (cell_behaviour(cell)->support) {
    case SUPPORT_NONE: return false;
    case SUPPORT_BELOW: return side == FACE_DOWN;
    case SUPPORT_ABOVE: return side == FACE_UP;
    case SUPPORT_BEHIND: return facing == face_opposite(side);
    case SUPPORT_AHEAD: return facing == side;
    case SUPPORT_ACROSS: return faces_are_perpendicular(facing, side);
    case SUPPORT_MOUNT: return is_mounted_on(cell, side, face_opposite(side));
    case SUPPORT_MOUNT_AHEAD: return is_mounted_on(cell, side, side);
    case SUPPORT_SIDES: return cell_get(cell, side) > SIDE_NONE;
    }
    return false;
}

static cell_ref_t mount_towards(cell_ref_t cell, int side, int wall_facing) {
    if (!face_is_horizontal(side))
        return cell_with(cell, STANDARD_MOUNT, side == FACE_UP ? MOUNT_CEILING : MOUNT_FLOOR);
    return cell_with(cell_with(cell, STANDARD_MOUNT, MOUNT_WALL), STANDARD_FACING, wall_facing);
}

cell_ref_t attach_to(cell_ref_t cell, int side) {
    switch (cell_behaviour(cell)->support) {
    case SUPPORT_BEHIND: return cell_with(cell, STANDARD_FACING, face_opposite(side));
    case SUPPORT_AHEAD: return cell_with(cell, STANDARD_FACING, side);
    case SUPPORT_ACROSS:
        return is_attached_to(cell, side) ? cell
                                          : cell_with(cell, STANDARD_FACING, face_clockwise(side));
    case SUPPORT_MOUNT: return mount_towards(cell, side, face_opposite(side));
    case SUPPORT_MOUNT_AHEAD: return mount_towards(cell, side, side);
    case SUPPORT_SIDES: return cell_with(cell, side, SIDE_JOINED);
    default: return cell;
    }
}

// Here `itself` means hanging from the same side of the block above, as vines do.
bool can_attach_side(cell_ref_t cell, int side) {
    neighbour_test_t test = cell_behaviour(cell)->held_by;
    const bool can_hang = test_accepts(test, QUALITY_ITSELF) && face_is_horizontal(side);
    const cell_ref_t above = cell_neighbour(cell, FACE_UP);
    test.qualities &= ~(1U << QUALITY_ITSELF);
    return neighbour_passes(cell, side, test) ||
           (can_hang && cells_share_block(cell, above) && is_attached_to(above, side));
}

static bool is_held(cell_ref_t cell) {
    const behaviour_t *behaviour = cell_behaviour(cell);
    bool held = false;
    for (int side = 0; side < FACE_COUNT; side++) {
        if (!is_attached_to(cell, side)) continue;
        const bool uses_sides = behaviour->support == SUPPORT_SIDES;
        if (uses_sides && !can_attach_side(cell, side)) return false;
        held |= uses_sides || neighbour_passes(cell, side, behaviour->held_by);
    }
    return held;
}

static bool has_water_at_root(cell_ref_t cell) {
    const cell_ref_t ground = cell_neighbour(cell, FACE_DOWN);
    if (cells_share_block(cell, ground)) return true;
    for (int side = FACE_NORTH; side <= FACE_EAST; side++)
        if (cell.around->registry->fluid[cell_neighbour(ground, side).state] == FLUID_WATER)
            return true;
    return false;
}

static bool has_no_solid_beside(cell_ref_t cell) {
    for (int side = FACE_NORTH; side <= FACE_EAST; side++)
        if (is_solid(cell_neighbour(cell, side))) return false;
    return true;
}

bool is_supported(cell_ref_t cell) {
    const behaviour_t *behaviour = cell_behaviour(cell);
    if (behaviour->beside == BESIDE_WATER && !has_water_at_root(cell)) return false;
    if (behaviour->beside == BESIDE_NOTHING_SOLID && !has_no_solid_beside(cell)) return false;
    const int half_side = other_half_side(cell);
    const bool rests_on_own_half = half_side != FACE_NONE && is_attached_to(cell, half_side);
    return behaviour->support == SUPPORT_NONE || rests_on_own_half || is_held(cell);
}
