// What a block's properties mean to the rules. Names are matched once, as a definition loads, so
// that the rules work on small integers, and on any block whose properties have the usual names.
#pragma once

#include "base/arena.h"
#include "base/face.h"
#include "content/block/block.h"

// The first six are the sides, in the order of the faces, and mean a SIDE_ value.
typedef enum {
    ROLE_FACING = FACE_COUNT, // a face
    ROLE_AXIS,                // an axis
    ROLE_ROTATION,            // sixteenths of a turn, clockwise from south
    ROLE_ORIENTATION,         // ORIENTATION(front, top)
    ROLE_HALF,                // a HALF_ value: of slabs, stairs, doors and beds alike
    ROLE_STAIR_SHAPE,
    ROLE_RAIL_SHAPE, // RAIL(end, end), perhaps with RAIL_RISING(end)
    ROLE_HAND,       // a door's hinge, or a chest's half of a pair
    ROLE_MOUNT,
    ROLE_THICKNESS,
    ROLE_OPEN, // from here on, false or true
    ROLE_IN_WALL,
    ROLE_WATERLOGGED,
    ROLE_SNOWY,
    ROLE_LIT,
    ROLE_TIP,
    ROLE_COUNT,
} role_t;

enum { NO_MEANING = -1 };
enum { SIDE_NONE, SIDE_JOINED, SIDE_TALL };
enum { HALF_LOWER, HALF_UPPER, HALF_BOTH };
enum { STAIR_STRAIGHT, STAIR_INNER_LEFT, STAIR_INNER_RIGHT, STAIR_OUTER_LEFT, STAIR_OUTER_RIGHT };
enum { HAND_NEITHER, HAND_LEFT, HAND_RIGHT };
enum { MOUNT_FLOOR, MOUNT_WALL, MOUNT_CEILING };
enum { SPIKE_MERGED_TIP, SPIKE_TIP, SPIKE_FRUSTUM, SPIKE_MIDDLE, SPIKE_BASE };
enum { ROTATION_STEPS = 16 };

#define ORIENTATION(front, top) ((front)*FACE_COUNT + (top))

// A bit for each end, as a face; above those, the end that rises, or FACE_DOWN if none does.
#define RAIL(first, second) (1 << (first) | 1 << (second))
#define RAIL_RISING(end) ((end) << FACE_COUNT)

// All zeros is a role that none of the block's properties plays.
typedef struct {
    const int16_t *meanings; // of each of the property's values
    int property;
} role_binding_t;

// False if memory ran out.
bool roles_bind(const block_t *block, arena_t *arena, role_binding_t bindings[ROLE_COUNT]);

int role_meaning(role_binding_t binding, const block_t *block, state_t state);

// The state as it is, if no value has that meaning.
state_t role_with_meaning(role_binding_t binding, const block_t *block, state_t state, int meaning);
