#include "content/block/behaviour/support.h"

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
bool site_covers(site_t site, int face, face_patch_t patch) {
    if (!site_behaviour(site)->is_sturdy) return false;
    return site_is_opaque(site) ||
           shape_covers(site.around->registry->collision[site.state], face, patch);
}

bool site_has_full_face(site_t site, int face) { return site_covers(site, face, WHOLE_FACE); }

static bool has_rim(site_t site, int face) {
    for (int i = 0; i < COUNT_OF(RIM); i++)
        if (!site_covers(site, face, RIM[i])) return false;
    return true;
}

static bool is_solid(site_t site) { return site.around->registry->collision[site.state].count > 0; }

static bool has_quality(site_t site, site_t neighbour, int face, quality_t quality) {
    switch (quality) {
    case QUALITY_FULL_FACE: return site_has_full_face(neighbour, face);
    case QUALITY_CENTRE: return site_covers(neighbour, face, CENTRE_PATCH);
    case QUALITY_RIM: return has_rim(neighbour, face);
    case QUALITY_SOLID: return is_solid(neighbour);
    case QUALITY_ANY_BLOCK: return site.around->registry->shape[neighbour.state].count > 0;
    case QUALITY_STILL_WATER: return site_is_wet(neighbour);
    case QUALITY_ITSELF:
        return sites_share_block(site, neighbour) &&
               site_get(site, ROLE_FACING) == site_get(neighbour, ROLE_FACING);
    case QUALITY_ANYTHING: return true;
    }
    return false;
}

bool neighbour_passes(site_t site, int side, neighbour_test_t test) {
    const site_t neighbour = site_beside(site, side);
    for (uint64_t qualities = test.qualities; qualities;)
        if (has_quality(site, neighbour, face_opposite(side), take_lowest_bit(&qualities)))
            return true;
    for (int i = 0; i < test.tags.count; i++)
        if (tags_hold(site_behaviour(neighbour)->tags, test.tags.hashes[i])) return true;
    return false;
}

int other_half_side(site_t site) {
    const kind_t kind = site_behaviour(site)->kind;
    const int half = site_get(site, ROLE_HALF);
    const int onwards = kind == KIND_BED                         ? site_get(site, ROLE_FACING)
                        : kind == KIND_DOOR || kind == KIND_TALL ? FACE_UP
                                                                 : NO_MEANING;
    if (onwards == NO_MEANING || (half != HALF_LOWER && half != HALF_UPPER)) return FACE_NONE;
    return half == HALF_LOWER ? onwards : face_opposite(onwards);
}

site_t other_half(site_t site) {
    const site_t other = site_holding(site_beside(site, other_half_side(site)), site.state);
    return site_with(other, ROLE_HALF, site_get(site, ROLE_HALF) == HALF_LOWER);
}

static bool mount_leans_on(site_t site, int side, int wall_facing) {
    const int mount = site_get(site, ROLE_MOUNT);
    if (mount == MOUNT_WALL) return site_get(site, ROLE_FACING) == wall_facing;
    return side == (mount == MOUNT_CEILING ? FACE_UP : FACE_DOWN);
}

bool leans_on(site_t site, int side) {
    const int facing = site_get(site, ROLE_FACING);
    switch (site_behaviour(site)->support) {
    case SUPPORT_NONE: return false;
    case SUPPORT_BELOW: return side == FACE_DOWN;
    case SUPPORT_ABOVE: return side == FACE_UP;
    case SUPPORT_BEHIND: return facing == face_opposite(side);
    case SUPPORT_AHEAD: return facing == side;
    case SUPPORT_ACROSS: return faces_cross(facing, side);
    case SUPPORT_MOUNT: return mount_leans_on(site, side, face_opposite(side));
    case SUPPORT_MOUNT_AHEAD: return mount_leans_on(site, side, side);
    case SUPPORT_SIDES: return site_get(site, side) > SIDE_NONE;
    }
    return false;
}

static site_t mount_towards(site_t site, int side, int wall_facing) {
    if (!face_is_level(side))
        return site_with(site, ROLE_MOUNT, side == FACE_UP ? MOUNT_CEILING : MOUNT_FLOOR);
    return site_with(site_with(site, ROLE_MOUNT, MOUNT_WALL), ROLE_FACING, wall_facing);
}

site_t lean_towards(site_t site, int side) {
    switch (site_behaviour(site)->support) {
    case SUPPORT_BEHIND: return site_with(site, ROLE_FACING, face_opposite(side));
    case SUPPORT_AHEAD: return site_with(site, ROLE_FACING, side);
    case SUPPORT_ACROSS:
        return leans_on(site, side) ? site : site_with(site, ROLE_FACING, face_clockwise(side));
    case SUPPORT_MOUNT: return mount_towards(site, side, face_opposite(side));
    case SUPPORT_MOUNT_AHEAD: return mount_towards(site, side, side);
    case SUPPORT_SIDES: return site_with(site, side, SIDE_JOINED);
    default: return site;
    }
}

// Here `itself` means hanging from the same side of the block above, as vines do.
bool can_cling(site_t site, int side) {
    neighbour_test_t test = site_behaviour(site)->held_by;
    const bool can_hang = test_accepts(test, QUALITY_ITSELF) && face_is_level(side);
    const site_t above = site_beside(site, FACE_UP);
    test.qualities &= ~(1U << QUALITY_ITSELF);
    return neighbour_passes(site, side, test) ||
           (can_hang && sites_share_block(site, above) && leans_on(above, side));
}

static bool is_held(site_t site) {
    const behaviour_t *behaviour = site_behaviour(site);
    bool held = false;
    for (int side = 0; side < FACE_COUNT; side++) {
        if (!leans_on(site, side)) continue;
        const bool clings = behaviour->support == SUPPORT_SIDES;
        if (clings && !can_cling(site, side)) return false;
        held |= clings || neighbour_passes(site, side, behaviour->held_by);
    }
    return held;
}

static bool has_water_at_root(site_t site) {
    const site_t ground = site_beside(site, FACE_DOWN);
    if (sites_share_block(site, ground)) return true;
    for (int side = FACE_NORTH; side <= FACE_EAST; side++)
        if (site.around->registry->fluid[site_beside(ground, side).state] == FLUID_WATER)
            return true;
    return false;
}

static bool stands_clear(site_t site) {
    for (int side = FACE_NORTH; side <= FACE_EAST; side++)
        if (is_solid(site_beside(site, side))) return false;
    return true;
}

bool is_supported(site_t site) {
    const behaviour_t *behaviour = site_behaviour(site);
    if (behaviour->beside == BESIDE_WATER && !has_water_at_root(site)) return false;
    if (behaviour->beside == BESIDE_NOTHING_SOLID && !stands_clear(site)) return false;
    const int half_side = other_half_side(site);
    const bool leans_on_own_half = half_side != FACE_NONE && leans_on(site, half_side);
    return behaviour->support == SUPPORT_NONE || leans_on_own_half || is_held(site);
}
