#include "content/block/behaviour/connection.h"

#include "content/block/behaviour/support.h"
#include "content/block/behaviour/tracks.h"

// The facing of a neighbour that is a stair of the same half; otherwise NO_VALUE.
static int stair_facing(cell_ref_t stair, int side) {
    const cell_ref_t other = cell_neighbour(stair, side);
    const bool counts = cell_behaviour(other)->kind == KIND_STAIRS &&
                        cell_get(other, STANDARD_HALF) == cell_get(stair, STANDARD_HALF);
    return counts ? cell_get(other, STANDARD_FACING) : NO_VALUE;
}

// A corner does not form where it would break a straight run.
static int stair_shape(cell_ref_t stair) {
    const int facing = cell_get(stair, STANDARD_FACING);
    if (!face_is_horizontal(facing)) return STAIR_STRAIGHT;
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

static bool can_be_joined(cell_ref_t cell, int side) {
    const joined_t joined_at = cell_behaviour(cell)->joined_at;
    if (joined_at == JOINED_ANYWHERE || joined_at == JOINED_NOWHERE)
        return joined_at == JOINED_ANYWHERE;
    return faces_are_perpendicular(cell_get(cell, STANDARD_FACING), side) ==
           (joined_at == JOINED_AT_FLANKS);
}

bool connects_to(cell_ref_t cell, int side) {
    return neighbour_passes(cell, side, cell_behaviour(cell)->connects_to) &&
           can_be_joined(cell_neighbour(cell, side), face_opposite(side));
}

static cell_ref_t join_side(cell_ref_t cell, int side) {
    if (cell_get(cell, side) == NO_VALUE) return cell;
    return cell_with(cell, side, connects_to(cell, side) ? SIDE_JOINED : SIDE_NONE);
}

// The strip of the face above a wall that one of its arms would meet.
static face_patch_t arm_patch(int side) {
    face_patch_t patch = CENTRE_PATCH;
    const int along = FACE_TANGENTS[FACE_DOWN][1] == face_axis(side);
    if (face_is_positive(side)) patch.high[along] = FACE_GRID;
    else patch.low[along] = 0;
    return patch;
}

static bool is_tall_run(cell_ref_t wall, int side) {
    return cell_get(wall, side) == SIDE_TALL && cell_get(wall, face_opposite(side)) == SIDE_TALL;
}

static bool needs_post(cell_ref_t wall, cell_ref_t above) {
    const bool north = cell_get(wall, FACE_NORTH) > SIDE_NONE;
    const bool west = cell_get(wall, FACE_WEST) > SIDE_NONE;
    const bool runs_through = (north || west) &&
                              north == (cell_get(wall, FACE_SOUTH) > SIDE_NONE) &&
                              west == (cell_get(wall, FACE_EAST) > SIDE_NONE);
    const bool under_post =
        cell_behaviour(above)->kind == KIND_WALL && cell_get(above, FACE_UP) > SIDE_NONE;
    if (!runs_through || under_post) return true;
    if (is_tall_run(wall, FACE_NORTH) || is_tall_run(wall, FACE_WEST)) return false;
    return cell_behaviour(above)->raises_post || cell_covers(above, FACE_DOWN, CENTRE_PATCH);
}

static cell_ref_t update_wall(cell_ref_t wall, int changed) {
    if (changed == FACE_DOWN) return wall;
    if (face_is_horizontal(changed)) wall = join_side(wall, changed);
    const cell_ref_t above = cell_neighbour(wall, FACE_UP);
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const bool is_tall = cell_covers(above, FACE_DOWN, arm_patch(side));
        if (cell_get(wall, side) > SIDE_NONE)
            wall = cell_with(wall, side, is_tall ? SIDE_TALL : SIDE_JOINED);
    }
    return cell_with(wall, FACE_UP, needs_post(wall, above) ? SIDE_JOINED : SIDE_NONE);
}

static cell_ref_t update_gate(cell_ref_t gate, int side) {
    if (!faces_are_perpendicular(cell_get(gate, STANDARD_FACING), side)) return gate;
    return cell_with(gate, STANDARD_IN_WALL,
                     cell_behaviour(cell_neighbour(gate, side))->kind == KIND_WALL ||
                         cell_behaviour(cell_neighbour(gate, face_opposite(side)))->kind ==
                             KIND_WALL);
}

// The half of a pair that a chest would be, with its partner on this side.
static int chest_hand(cell_ref_t chest, int side) {
    return side == face_clockwise(cell_get(chest, STANDARD_FACING)) ? HAND_LEFT : HAND_RIGHT;
}

static cell_ref_t update_chest(cell_ref_t chest, int side) {
    const int facing = cell_get(chest, STANDARD_FACING);
    if (!faces_are_perpendicular(facing, side)) return chest;
    const cell_ref_t other = cell_neighbour(chest, side);
    const bool is_paired = cells_share_block(chest, other) &&
                           cell_get(other, STANDARD_FACING) == facing &&
                           cell_get(other, STANDARD_HAND) == chest_hand(other, face_opposite(side));
    const int hand = cell_get(chest, STANDARD_HAND);
    if (hand != HAND_NEITHER && hand != chest_hand(chest, side)) return chest;
    return cell_with(chest, STANDARD_HAND, is_paired ? chest_hand(chest, side) : HAND_NEITHER);
}

static cell_ref_t update_column(cell_ref_t cell, int side) {
    if (!is_attached_to(cell, face_opposite(side))) return cell;
    const behaviour_t *behaviour = cell_behaviour(cell);
    const cell_ref_t next = cell_neighbour(cell, side);
    const bool continues = cells_share_block(cell, next) ||
                           cell_is_named(next, behaviour->column_tip) ||
                           cell_is_named(next, behaviour->column_body);
    const char *form = continues ? behaviour->column_body : behaviour->column_tip;
    const state_choice_t whole = {cell.state, UINT16_MAX};
    cell = cell_with_state(cell, choice_as_block(cell.around->registry, whole, form).state);
    return cell_with(cell, STANDARD_TIP, !continues);
}

// The way that a neighbour points, if it is a spike of the same block; otherwise NO_VALUE.
static int spike_direction(cell_ref_t spike, cell_ref_t other) {
    return cells_share_block(spike, other) ? cell_get(other, STANDARD_FACING) : NO_VALUE;
}

static int spike_thickness(cell_ref_t spike) {
    const int direction = cell_get(spike, STANDARD_FACING);
    if (direction == NO_VALUE) return SPIKE_TIP;
    const cell_ref_t ahead = cell_neighbour(spike, direction);
    if (spike_direction(spike, ahead) == face_opposite(direction)) return SPIKE_MERGED_TIP;
    if (spike_direction(spike, ahead) != direction) return SPIKE_TIP;
    if (cell_get(ahead, STANDARD_THICKNESS) <= SPIKE_TIP) return SPIKE_FRUSTUM;
    const cell_ref_t behind = cell_neighbour(spike, face_opposite(direction));
    return spike_direction(spike, behind) == direction ? SPIKE_MIDDLE : SPIKE_BASE;
}

// Updates the shape for one side. Rails and wire are not here, since they use all sides at once.
static cell_ref_t update_shape(cell_ref_t cell, int side) {
    switch (cell_behaviour(cell)->kind) {
    case KIND_STAIRS:
        return face_is_horizontal(side) ? cell_with(cell, STANDARD_STAIR_SHAPE, stair_shape(cell))
                                        : cell;
    case KIND_CONNECTING: return join_side(cell, side);
    case KIND_WALL: return update_wall(cell, side);
    case KIND_GATE: return update_gate(cell, side);
    case KIND_CHEST: return update_chest(cell, side);
    case KIND_COLUMN: return update_column(cell, side);
    case KIND_SNOWY:
        return side == FACE_UP ? cell_with(cell, STANDARD_SNOWY, connects_to(cell, side)) : cell;
    case KIND_SPIKE:
        return face_is_horizontal(side)
                   ? cell
                   : cell_with(cell, STANDARD_THICKNESS, spike_thickness(cell));
    case KIND_SKIN:
        return cells_share_block(cell, cell_neighbour(cell, side))
                   ? cell_with(cell, side, SIDE_NONE)
                   : cell;
    default: return cell;
    }
}

static cell_ref_t pair_chest(cell_ref_t chest) {
    const int facing = cell_get(chest, STANDARD_FACING);
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const cell_ref_t other = cell_neighbour(chest, side);
        if (faces_are_perpendicular(facing, side) && cells_share_block(chest, other) &&
            cell_get(other, STANDARD_FACING) == facing &&
            cell_get(other, STANDARD_HAND) == HAND_NEITHER)
            return cell_with(chest, STANDARD_HAND, chest_hand(chest, side));
    }
    return chest;
}

cell_ref_t connect_all(cell_ref_t cell, bool stays_single) {
    const kind_t kind = cell_behaviour(cell)->kind;
    if (kind == KIND_RAIL) return rail_placed(cell);
    if (kind == KIND_WIRE) return wire_linked(cell, true);
    if (kind == KIND_CHEST) return stays_single ? cell : pair_chest(cell);
    for (int side = 0; side < FACE_COUNT; side++) cell = update_shape(cell, side);
    return cell;
}

bool links_on_slopes(cell_ref_t cell) {
    const kind_t kind = cell_behaviour(cell)->kind;
    return kind == KIND_RAIL || kind == KIND_WIRE;
}

// Copies a door's open state from its other half. False if that half is gone.
static bool update_from_other_half(cell_ref_t *cell) {
    const int side = other_half_side(*cell);
    const cell_ref_t other = cell_neighbour(*cell, side);
    if (!cells_share_block(*cell, other) || other_half_side(other) != face_opposite(side))
        return false;
    const int used = cell_behaviour(*cell)->use_cycles;
    if (used != NO_INDEX)
        *cell = cell_with_choice(*cell, (state_choice_t){other.state, (uint16_t)(1 << used)});
    return true;
}

// Removes the sides of a vine that have lost their support, and returns whether any is left. A
// change above affects every side, since any of them may hang from there.
static bool update_attached_sides(cell_ref_t *cell, int changed) {
    bool is_attached = false;
    for (int side = 0; side < FACE_COUNT; side++) {
        if (is_attached_to(*cell, side) && (side == changed || changed == FACE_UP) &&
            !can_attach_side(*cell, side))
            *cell = cell_with(*cell, side, SIDE_NONE);
        is_attached |= is_attached_to(*cell, side);
    }
    return is_attached;
}

// Support is tested only when a side that it depends on changes. So a block that a program put
// where no player could survives building beside it.
static bool survives(cell_ref_t *cell, int side) {
    const behaviour_t *behaviour = cell_behaviour(*cell);
    if (side == other_half_side(*cell)) return update_from_other_half(cell);
    if (behaviour->support == SUPPORT_SIDES) return update_attached_sides(cell, side);
    const bool needs_clear_side =
        behaviour->beside == BESIDE_NOTHING_SOLID && face_is_horizontal(side);
    return !(is_attached_to(*cell, side) || needs_clear_side) || is_supported(*cell);
}

bool update_for_neighbour(cell_ref_t *cell, int side) {
    if (side != FACE_NONE && !survives(cell, side)) return false;
    const kind_t kind = cell_behaviour(*cell)->kind;
    if (kind == KIND_RAIL) *cell = rail_linked(*cell);
    else if (kind == KIND_WIRE) *cell = wire_linked(*cell, false);
    else if (side != FACE_NONE) *cell = update_shape(*cell, side);
    return true;
}
