#include "content/block/behaviour/connection.h"

#include "content/block/behaviour/support.h"
#include "content/block/behaviour/tracks.h"

// The facing of a neighbour that is a stair of the same half; otherwise NO_MEANING.
static int stair_facing(site_t stair, int side) {
    const site_t other = site_beside(stair, side);
    const bool counts = site_behaviour(other)->kind == KIND_STAIRS &&
                        site_get(other, ROLE_HALF) == site_get(stair, ROLE_HALF);
    return counts ? site_get(other, STANDARD_FACING) : NO_MEANING;
}

// A corner does not form where it would break a straight run.
static int stair_shape(site_t stair) {
    const int facing = site_get(stair, STANDARD_FACING);
    if (!face_is_level(facing)) return STAIR_STRAIGHT;
    const int left = face_anticlockwise(facing);
    const int ahead = stair_facing(stair, facing);
    if (faces_are_perpendicular(facing, ahead) &&
        stair_facing(stair, face_opposite(ahead)) != facing)
        return ahead == left ? STAIR_OUTER_LEFT : STAIR_OUTER_RIGHT;
    const int behind = stair_facing(stair, face_opposite(facing));
    if (faces_are_perpendicular(facing, behind) && stair_facing(stair, behind) != facing)
        return behind == left ? STAIR_INNER_LEFT : STAIR_INNER_RIGHT;
    return STAIR_STRAIGHT;
}

static bool can_be_joined(site_t cell, int side) {
    const joined_t joined_at = site_behaviour(cell)->joined_at;
    if (joined_at == JOINED_ANYWHERE || joined_at == JOINED_NOWHERE)
        return joined_at == JOINED_ANYWHERE;
    return faces_are_perpendicular(site_get(cell, STANDARD_FACING), side) ==
           (joined_at == JOINED_AT_FLANKS);
}

bool connects_to(site_t cell, int side) {
    return neighbour_passes(cell, side, site_behaviour(cell)->connects_to) &&
           can_be_joined(site_beside(cell, side), face_opposite(side));
}

static site_t join_side(site_t cell, int side) {
    if (site_get(cell, side) == NO_MEANING) return cell;
    return site_with(cell, side, connects_to(cell, side) ? SIDE_JOINED : SIDE_NONE);
}

// The strip of the face above a wall that one of its arms would meet.
static face_patch_t arm_patch(int side) {
    face_patch_t patch = CENTRE_PATCH;
    const int along = FACE_TANGENTS[FACE_DOWN][1] == face_axis(side);
    if (face_is_positive(side)) patch.high[along] = FACE_GRID;
    else patch.low[along] = 0;
    return patch;
}

static bool is_tall_run(site_t wall, int side) {
    return site_get(wall, side) == SIDE_TALL && site_get(wall, face_opposite(side)) == SIDE_TALL;
}

static bool needs_post(site_t wall, site_t above) {
    const bool north = site_get(wall, FACE_NORTH) > SIDE_NONE;
    const bool west = site_get(wall, FACE_WEST) > SIDE_NONE;
    const bool runs_through = (north || west) &&
                              north == (site_get(wall, FACE_SOUTH) > SIDE_NONE) &&
                              west == (site_get(wall, FACE_EAST) > SIDE_NONE);
    const bool under_post =
        site_behaviour(above)->kind == KIND_WALL && site_get(above, FACE_UP) > SIDE_NONE;
    if (!runs_through || under_post) return true;
    if (is_tall_run(wall, FACE_NORTH) || is_tall_run(wall, FACE_WEST)) return false;
    return site_behaviour(above)->raises_post || cell_covers(above, FACE_DOWN, CENTRE_PATCH);
}

static site_t update_wall(site_t wall, int changed) {
    if (changed == FACE_DOWN) return wall;
    if (face_is_level(changed)) wall = join_side(wall, changed);
    const site_t above = site_beside(wall, FACE_UP);
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const bool is_tall = cell_covers(above, FACE_DOWN, arm_patch(side));
        if (site_get(wall, side) > SIDE_NONE)
            wall = site_with(wall, side, is_tall ? SIDE_TALL : SIDE_JOINED);
    }
    return site_with(wall, FACE_UP, needs_post(wall, above) ? SIDE_JOINED : SIDE_NONE);
}

static site_t update_gate(site_t gate, int side) {
    if (!faces_are_perpendicular(site_get(gate, STANDARD_FACING), side)) return gate;
    return site_with(gate, STANDARD_IN_WALL,
                     site_behaviour(site_beside(gate, side))->kind == KIND_WALL ||
                         site_behaviour(site_beside(gate, face_opposite(side)))->kind == KIND_WALL);
}

// The half of a pair that a chest would be, with its partner on this side.
static int chest_hand(site_t chest, int side) {
    return side == face_clockwise(site_get(chest, STANDARD_FACING)) ? HAND_LEFT : HAND_RIGHT;
}

static site_t update_chest(site_t chest, int side) {
    const int facing = site_get(chest, STANDARD_FACING);
    if (!faces_are_perpendicular(facing, side)) return chest;
    const site_t other = site_beside(chest, side);
    const bool is_paired = sites_share_block(chest, other) &&
                           site_get(other, STANDARD_FACING) == facing &&
                           site_get(other, ROLE_HAND) == chest_hand(other, face_opposite(side));
    const int hand = site_get(chest, ROLE_HAND);
    if (hand != HAND_NEITHER && hand != chest_hand(chest, side)) return chest;
    return site_with(chest, ROLE_HAND, is_paired ? chest_hand(chest, side) : HAND_NEITHER);
}

static site_t update_column(site_t cell, int side) {
    if (!is_attached_to(cell, face_opposite(side))) return cell;
    const behaviour_t *behaviour = site_behaviour(cell);
    const site_t next = site_beside(cell, side);
    const bool continues = sites_share_block(cell, next) ||
                           site_is_named(next, behaviour->column_tip) ||
                           site_is_named(next, behaviour->column_body);
    const char *form = continues ? behaviour->column_body : behaviour->column_tip;
    const choice_t whole = {cell.state, UINT16_MAX};
    cell = site_holding(cell, choice_as_block(cell.around->registry, whole, form).state);
    return site_with(cell, STANDARD_TIP, !continues);
}

// The way that a neighbour points, if it is a spike of the same block; otherwise NO_MEANING.
static int spike_direction(site_t spike, site_t other) {
    return sites_share_block(spike, other) ? site_get(other, STANDARD_FACING) : NO_MEANING;
}

static int spike_thickness(site_t spike) {
    const int direction = site_get(spike, STANDARD_FACING);
    if (direction == NO_MEANING) return SPIKE_TIP;
    const site_t ahead = site_beside(spike, direction);
    if (spike_direction(spike, ahead) == face_opposite(direction)) return SPIKE_MERGED_TIP;
    if (spike_direction(spike, ahead) != direction) return SPIKE_TIP;
    if (site_get(ahead, STANDARD_THICKNESS) <= SPIKE_TIP) return SPIKE_FRUSTUM;
    const site_t behind = site_beside(spike, face_opposite(direction));
    return spike_direction(spike, behind) == direction ? SPIKE_MIDDLE : SPIKE_BASE;
}

// Updates the shape for one side. Rails and wire are not here, since they use all sides at once.
static site_t update_shape(site_t cell, int side) {
    switch (site_behaviour(cell)->kind) {
    case KIND_STAIRS:
        return face_is_level(side) ? site_with(cell, STANDARD_STAIR_SHAPE, stair_shape(cell))
                                   : cell;
    case KIND_CONNECTING: return join_side(cell, side);
    case KIND_WALL: return update_wall(cell, side);
    case KIND_GATE: return update_gate(cell, side);
    case KIND_CHEST: return update_chest(cell, side);
    case KIND_COLUMN: return update_column(cell, side);
    case KIND_SNOWY:
        return side == FACE_UP ? site_with(cell, STANDARD_SNOWY, connects_to(cell, side)) : cell;
    case KIND_SPIKE:
        return face_is_level(side) ? cell
                                   : site_with(cell, STANDARD_THICKNESS, spike_thickness(cell));
    case KIND_SKIN:
        return sites_share_block(cell, site_beside(cell, side)) ? site_with(cell, side, SIDE_NONE)
                                                                : cell;
    default: return cell;
    }
}

static site_t pair_chest(site_t chest) {
    const int facing = site_get(chest, STANDARD_FACING);
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const site_t other = site_beside(chest, side);
        if (faces_are_perpendicular(facing, side) && sites_share_block(chest, other) &&
            site_get(other, STANDARD_FACING) == facing &&
            site_get(other, ROLE_HAND) == HAND_NEITHER)
            return site_with(chest, ROLE_HAND, chest_hand(chest, side));
    }
    return chest;
}

site_t connect_all(site_t cell, bool stays_single) {
    const kind_t kind = site_behaviour(cell)->kind;
    if (kind == KIND_RAIL) return rail_placed(cell);
    if (kind == KIND_WIRE) return wire_linked(cell, true);
    if (kind == KIND_CHEST) return stays_single ? cell : pair_chest(cell);
    for (int side = 0; side < FACE_COUNT; side++) cell = update_shape(cell, side);
    return cell;
}

bool links_on_slopes(site_t cell) {
    const kind_t kind = site_behaviour(cell)->kind;
    return kind == KIND_RAIL || kind == KIND_WIRE;
}

// Copies a door's open state from its other half. False if that half is gone.
static bool update_from_other_half(site_t *cell) {
    const int side = other_half_side(*cell);
    const site_t other = site_beside(*cell, side);
    if (!sites_share_block(*cell, other) || other_half_side(other) != face_opposite(side))
        return false;
    const int used = site_behaviour(*cell)->use_cycles;
    if (used != NO_INDEX)
        *cell = site_keeping(*cell, (choice_t){other.state, (uint16_t)(1 << used)});
    return true;
}

// Removes the sides of a vine that have lost their support, and returns whether any is left. A
// change above affects every side, since any of them may hang from there.
static bool update_attached_sides(site_t *cell, int changed) {
    bool is_attached = false;
    for (int side = 0; side < FACE_COUNT; side++) {
        if (is_attached_to(*cell, side) && (side == changed || changed == FACE_UP) &&
            !can_attach_side(*cell, side))
            *cell = site_with(*cell, side, SIDE_NONE);
        is_attached |= is_attached_to(*cell, side);
    }
    return is_attached;
}

// Support is tested only when a side that it depends on changes. So a block that a program put
// where no player could survives building beside it.
static bool survives(site_t *cell, int side) {
    const behaviour_t *behaviour = site_behaviour(*cell);
    if (side == other_half_side(*cell)) return update_from_other_half(cell);
    if (behaviour->support == SUPPORT_SIDES) return update_attached_sides(cell, side);
    const bool needs_clear_side = behaviour->beside == BESIDE_NOTHING_SOLID && face_is_level(side);
    return !(is_attached_to(*cell, side) || needs_clear_side) || is_supported(*cell);
}

bool react_to_change(site_t *cell, int side) {
    if (side != FACE_NONE && !survives(cell, side)) return false;
    const kind_t kind = site_behaviour(*cell)->kind;
    if (kind == KIND_RAIL) *cell = rail_linked(*cell);
    else if (kind == KIND_WIRE) *cell = wire_linked(*cell, false);
    else if (side != FACE_NONE) *cell = update_shape(*cell, side);
    return true;
}
