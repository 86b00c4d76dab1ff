// A rail has two ends, kept as a set of horizontal faces. An end is linked when the rail that it
// points to points back. A rail keeps its linked ends, and turns the others towards any rails that
// point at it; a new rail also turns towards rails that have a free end. A straight rail whose
// neighbour is a step higher becomes a slope.
#include "content/block/behaviour/tracks.h"

#include "content/block/behaviour/connection.h"
#include "content/block/behaviour/support.h"

// A set of ends has a bit for each horizontal face.
enum { ALL_ENDS = (1 << FACE_COUNT) - 1, RAIL_ENDS = 2 };

// Where more rails meet than can be linked, these come first.
static const int PREFERRED_ENDS[] = {FACE_SOUTH, FACE_EAST, FACE_NORTH, FACE_WEST};

static int count_ends(int ends) { return __builtin_popcount((unsigned)ends); }

static int ends_of(cell_ref_t cell) {
    const int shape = cell_get(cell, STANDARD_RAIL_SHAPE);
    return cell_behaviour(cell)->kind == KIND_RAIL && shape != NO_VALUE ? shape & ALL_ENDS : 0;
}

// The rail on that side: level, a step up or a step down. If there is none, it has no ends.
static cell_ref_t rail_towards(cell_ref_t rail, int side) {
    const cell_ref_t level = cell_neighbour(rail, side);
    if (ends_of(level)) return level;
    const cell_ref_t higher = cell_neighbour(level, FACE_UP);
    return ends_of(higher) ? higher : cell_neighbour(level, FACE_DOWN);
}

static int sides_pointing_at(cell_ref_t rail) {
    int sides = 0;
    for (int side = FACE_NORTH; side <= FACE_EAST; side++)
        sides |= (ends_of(rail_towards(rail, side)) >> face_opposite(side) & 1) << side;
    return sides;
}

static int linked_ends(cell_ref_t rail) { return ends_of(rail) & sides_pointing_at(rail); }

// A slope climbs to a rail. Once that is gone, it lasts as long as the block that it leads onto.
static bool rises_towards(cell_ref_t rail, int side) {
    const cell_ref_t next = rail_towards(rail, side);
    if (ends_of(next) >> face_opposite(side) & 1) return next.at[AXIS_Y] > rail.at[AXIS_Y];
    return (cell_get(rail, STANDARD_RAIL_SHAPE) & ~ALL_ENDS) == RAIL_RISING(side) &&
           cell_has_full_face(cell_neighbour(rail, side), FACE_UP);
}

// One end alone makes a straight rail. A shape that the block lacks leaves it as it is.
static cell_ref_t with_ends(cell_ref_t rail, int ends) {
    if (count_ends(ends) == 1) ends |= 1 << face_opposite(__builtin_ctz((unsigned)ends));
    return ends_of(rail) == ends ? rail : cell_with(rail, STANDARD_RAIL_SHAPE, ends);
}

static bool can_take_ends(cell_ref_t rail, int ends) {
    return (ends_of(with_ends(rail, ends)) & ends) == ends;
}

static int add_ends(cell_ref_t rail, int ends, int offered) {
    for (int i = 0; i < QUARTER_TURNS && count_ends(ends) < RAIL_ENDS; i++) {
        const int end = offered & 1 << PREFERRED_ENDS[i];
        if (end && can_take_ends(rail, ends | end)) ends |= end;
    }
    return ends;
}

static cell_ref_t sloped(cell_ref_t rail) {
    const int ends = ends_of(rail);
    for (int side = FACE_NORTH; side <= FACE_EAST; side++)
        if (ends == RAIL(side, face_opposite(side)) && rises_towards(rail, side))
            return cell_with(rail, STANDARD_RAIL_SHAPE, ends | RAIL_RISING(side));
    return cell_with(rail, STANDARD_RAIL_SHAPE, ends);
}

static int sides_with_spare_end(cell_ref_t rail) {
    int sides = 0;
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const cell_ref_t other = rail_towards(rail, side);
        if (ends_of(other) && can_take_ends(other, linked_ends(other) | 1 << face_opposite(side)))
            sides |= 1 << side;
    }
    return sides;
}

cell_ref_t rail_placed(cell_ref_t rail) {
    const int pointing = add_ends(rail, 0, sides_pointing_at(rail));
    const int ends = add_ends(rail, pointing, sides_with_spare_end(rail));
    return sloped(ends ? with_ends(rail, ends) : rail);
}

// A link is never given up for another, so a wave of changes along a track must come to an end.
cell_ref_t rail_linked(cell_ref_t rail) {
    const int linked = linked_ends(rail);
    const int ends = add_ends(rail, linked, sides_pointing_at(rail));
    return sloped(ends == linked ? rail : with_ends(rail, ends));
}

static int wire_side(cell_ref_t wire, int side) {
    const cell_ref_t beside = cell_neighbour(wire, side);
    if (!cell_is_opaque(cell_neighbour(wire, FACE_UP)) &&
        cells_share_block(wire, cell_neighbour(beside, FACE_UP)))
        return cell_has_full_face(beside, face_opposite(side)) ? SIDE_TALL : SIDE_JOINED;
    const bool steps_down =
        !cell_is_opaque(beside) && cells_share_block(wire, cell_neighbour(beside, FACE_DOWN));
    return steps_down || connects_to(wire, side) ? SIDE_JOINED : SIDE_NONE;
}

cell_ref_t wire_linked(cell_ref_t wire, bool is_new) {
    bool is_dot = !is_new;
    bool is_linked_along[AXIS_COUNT] = {false};
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) {
        const int link = wire_side(wire, side);
        is_dot &= link == SIDE_NONE && cell_get(wire, side) == SIDE_NONE;
        is_linked_along[face_axis(side)] |= link != SIDE_NONE;
        wire = cell_with(wire, side, link);
    }
    // Wire that does not turn runs right across its cell.
    for (int side = FACE_NORTH; side <= FACE_EAST && !is_dot; side++)
        if (cell_get(wire, side) == SIDE_NONE && !is_linked_along[face_axis(face_clockwise(side))])
            wire = cell_with(wire, side, SIDE_JOINED);
    return wire;
}
