#include "content/block/behaviour/connection.h"

#include "content/block/behaviour/support.h"
#include "content/block/behaviour/tracks.h"

// The facing of a neighbour that is a stair of the same half; otherwise NO_MEANING.
static int stair_facing(site_t stair, int side) {
    const site_t other = site_beside(stair, side);
    const bool counts = site_behaviour(other)->kind == KIND_STAIRS &&
                        site_get(other, ROLE_HALF) == site_get(stair, ROLE_HALF);
    return counts ? site_get(other, ROLE_FACING) : NO_MEANING;
}

// A corner does not form where it would break a straight run.
static int stair_shape(site_t stair) {
    const int facing = site_get(stair, ROLE_FACING);
    if (!face_is_level(facing)) return STAIR_STRAIGHT;
    const int left = face_anticlockwise(facing);
    const int ahead = stair_facing(stair, facing);
    if (faces_cross(facing, ahead) && stair_facing(stair, face_opposite(ahead)) != facing)
        return ahead == left ? STAIR_OUTER_LEFT : STAIR_OUTER_RIGHT;
    const int behind = stair_facing(stair, face_opposite(facing));
    if (faces_cross(facing, behind) && stair_facing(stair, behind) != facing)
        return behind == left ? STAIR_INNER_LEFT : STAIR_INNER_RIGHT;
    return STAIR_STRAIGHT;
}

static bool can_be_joined(site_t site, int side) {
    const joined_t joined_at = site_behaviour(site)->joined_at;
    if (joined_at == JOINED_ANYWHERE || joined_at == JOINED_NOWHERE)
        return joined_at == JOINED_ANYWHERE;
    return faces_cross(site_get(site, ROLE_FACING), side) == (joined_at == JOINED_AT_FLANKS);
}

bool connects_to(site_t site, int side) {
    return neighbour_passes(site, side, site_behaviour(site)->connects_to) &&
           can_be_joined(site_beside(site, side), face_opposite(side));
}

static site_t join_side(site_t site, int side) {
    if (site_get(site, side) == NO_MEANING) return site;
    return site_with(site, side, connects_to(site, side) ? SIDE_JOINED : SIDE_NONE);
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
    return site_behaviour(above)->raises_post || site_covers(above, FACE_DOWN, CENTRE_PATCH);
}

static site_t follow_wall(site_t wall, int changed) {
    if (changed == FACE_DOWN) return wall;
    if (face_is_level(changed)) wall = join_side(wall, changed);
    const site_t above = site_beside(wall, FACE_UP);
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const bool is_tall = site_covers(above, FACE_DOWN, arm_patch(side));
        if (site_get(wall, side) > SIDE_NONE)
            wall = site_with(wall, side, is_tall ? SIDE_TALL : SIDE_JOINED);
    }
    return site_with(wall, FACE_UP, needs_post(wall, above) ? SIDE_JOINED : SIDE_NONE);
}

static site_t follow_gate(site_t gate, int side) {
    if (!faces_cross(site_get(gate, ROLE_FACING), side)) return gate;
    return site_with(gate, ROLE_IN_WALL,
                     site_behaviour(site_beside(gate, side))->kind == KIND_WALL ||
                         site_behaviour(site_beside(gate, face_opposite(side)))->kind == KIND_WALL);
}

// The half of a pair that a chest would be, with its partner on this side.
static int chest_hand(site_t chest, int side) {
    return side == face_clockwise(site_get(chest, ROLE_FACING)) ? HAND_LEFT : HAND_RIGHT;
}

static site_t follow_chest(site_t chest, int side) {
    const int facing = site_get(chest, ROLE_FACING);
    if (!faces_cross(facing, side)) return chest;
    const site_t other = site_beside(chest, side);
    const bool is_paired = sites_share_block(chest, other) &&
                           site_get(other, ROLE_FACING) == facing &&
                           site_get(other, ROLE_HAND) == chest_hand(other, face_opposite(side));
    const int hand = site_get(chest, ROLE_HAND);
    if (hand != HAND_NEITHER && hand != chest_hand(chest, side)) return chest;
    return site_with(chest, ROLE_HAND, is_paired ? chest_hand(chest, side) : HAND_NEITHER);
}

static site_t follow_column(site_t site, int side) {
    if (!leans_on(site, face_opposite(side))) return site;
    const behaviour_t *behaviour = site_behaviour(site);
    const site_t next = site_beside(site, side);
    const bool goes_on = sites_share_block(site, next) ||
                         site_is_named(next, behaviour->column_tip) ||
                         site_is_named(next, behaviour->column_body);
    const char *form = goes_on ? behaviour->column_body : behaviour->column_tip;
    const choice_t whole = {site.state, UINT16_MAX};
    site = site_holding(site, choice_as_block(site.around->registry, whole, form).state);
    return site_with(site, ROLE_TIP, !goes_on);
}

// The way that a neighbour points, if it is a spike of the same block; otherwise NO_MEANING.
static int spike_direction(site_t spike, site_t other) {
    return sites_share_block(spike, other) ? site_get(other, ROLE_FACING) : NO_MEANING;
}

static int spike_thickness(site_t spike) {
    const int direction = site_get(spike, ROLE_FACING);
    if (direction == NO_MEANING) return SPIKE_TIP;
    const site_t ahead = site_beside(spike, direction);
    if (spike_direction(spike, ahead) == face_opposite(direction)) return SPIKE_MERGED_TIP;
    if (spike_direction(spike, ahead) != direction) return SPIKE_TIP;
    if (site_get(ahead, ROLE_THICKNESS) <= SPIKE_TIP) return SPIKE_FRUSTUM;
    const site_t behind = site_beside(spike, face_opposite(direction));
    return spike_direction(spike, behind) == direction ? SPIKE_MIDDLE : SPIKE_BASE;
}

// The rules that look at one side. Rails and wire look at all of theirs at once.
static site_t follow(site_t site, int side) {
    switch (site_behaviour(site)->kind) {
    case KIND_STAIRS:
        return face_is_level(side) ? site_with(site, ROLE_STAIR_SHAPE, stair_shape(site)) : site;
    case KIND_CONNECTING: return join_side(site, side);
    case KIND_WALL: return follow_wall(site, side);
    case KIND_GATE: return follow_gate(site, side);
    case KIND_CHEST: return follow_chest(site, side);
    case KIND_COLUMN: return follow_column(site, side);
    case KIND_SNOWY:
        return side == FACE_UP ? site_with(site, ROLE_SNOWY, connects_to(site, side)) : site;
    case KIND_SPIKE:
        return face_is_level(side) ? site : site_with(site, ROLE_THICKNESS, spike_thickness(site));
    case KIND_SKIN:
        return sites_share_block(site, site_beside(site, side)) ? site_with(site, side, SIDE_NONE)
                                                                : site;
    default: return site;
    }
}

static site_t pair_chest(site_t chest) {
    const int facing = site_get(chest, ROLE_FACING);
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const site_t other = site_beside(chest, side);
        if (faces_cross(facing, side) && sites_share_block(chest, other) &&
            site_get(other, ROLE_FACING) == facing && site_get(other, ROLE_HAND) == HAND_NEITHER)
            return site_with(chest, ROLE_HAND, chest_hand(chest, side));
    }
    return chest;
}

site_t connect_all(site_t site, bool stays_single) {
    const kind_t kind = site_behaviour(site)->kind;
    if (kind == KIND_RAIL) return rail_laid(site);
    if (kind == KIND_WIRE) return wire_linked(site, true);
    if (kind == KIND_CHEST) return stays_single ? site : pair_chest(site);
    for (int side = 0; side < FACE_COUNT; side++) site = follow(site, side);
    return site;
}

bool links_on_slopes(site_t site) {
    const kind_t kind = site_behaviour(site)->kind;
    return kind == KIND_RAIL || kind == KIND_WIRE;
}

// The halves open and close as one.
static bool follow_other_half(site_t *site) {
    const int side = other_half_side(*site);
    const site_t other = site_beside(*site, side);
    if (!sites_share_block(*site, other) || other_half_side(other) != face_opposite(side))
        return false;
    const int used = site_behaviour(*site)->use_cycles;
    if (used != NO_INDEX)
        *site = site_keeping(*site, (choice_t){other.state, (uint16_t)(1 << used)});
    return true;
}

// A change above matters to every side, since any of them may hang from there.
static bool keep_clinging(site_t *site, int changed) {
    bool clings = false;
    for (int side = 0; side < FACE_COUNT; side++) {
        if (leans_on(*site, side) && (side == changed || changed == FACE_UP) &&
            !can_cling(*site, side))
            *site = site_with(*site, side, SIDE_NONE);
        clings |= leans_on(*site, side);
    }
    return clings;
}

// Only a change on a side that matters tests the support, so that a block which was set where no
// player could place it outlives building beside it.
static bool stays(site_t *site, int side) {
    const behaviour_t *behaviour = site_behaviour(*site);
    if (side == other_half_side(*site)) return follow_other_half(site);
    if (behaviour->support == SUPPORT_SIDES) return keep_clinging(site, side);
    const bool is_crowded = behaviour->beside == BESIDE_NOTHING_SOLID && face_is_level(side);
    return !(leans_on(*site, side) || is_crowded) || is_supported(*site);
}

bool react_to_change(site_t *site, int side) {
    if (side != FACE_NONE && !stays(site, side)) return false;
    const kind_t kind = site_behaviour(*site)->kind;
    if (kind == KIND_RAIL) *site = rail_linked(*site);
    else if (kind == KIND_WIRE) *site = wire_linked(*site, false);
    else if (side != FACE_NONE) *site = follow(*site, side);
    return true;
}
