// The axes, and the six faces of a cell. +X is east, +Y up and +Z south.
#pragma once

#include <stdbool.h>

enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT };

// Opposite faces differ in the lowest bit. The odd one points in its axis's positive direction.
enum { FACE_DOWN, FACE_UP, FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST, FACE_COUNT };
enum { FACE_NONE = FACE_COUNT };

static const char *const FACE_NAMES[FACE_COUNT] = {"down", "up", "north", "south", "west", "east"};

static const int FACE_NORMALS[FACE_COUNT][AXIS_COUNT] = {
    {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0},
};

// The axes (u, v) across each face, ordered so that the corners (0,0), (1,0), (1,1), (0,1) run
// counter-clockwise when seen from outside.
static const int FACE_TANGENTS[FACE_COUNT][2] = {
    {AXIS_X, AXIS_Z}, {AXIS_Z, AXIS_X}, {AXIS_Y, AXIS_X},
    {AXIS_X, AXIS_Y}, {AXIS_Z, AXIS_Y}, {AXIS_Y, AXIS_Z},
};

static inline int face_opposite(int face) { return face ^ 1; }
static inline bool face_is_positive(int face) { return face & 1; }

static inline int face_axis(int face) {
    return face <= FACE_UP ? AXIS_Y : face <= FACE_SOUTH ? AXIS_Z : AXIS_X;
}

static inline int face_along(int axis, bool positive) {
    return (axis == AXIS_Y ? FACE_DOWN : axis == AXIS_Z ? FACE_NORTH : FACE_WEST) + positive;
}
