// The standard block properties, such as `facing` and `half`, as small integers. A block's property
// names and values are matched against them once, when it is defined. The placement and connection
// rules therefore compare no strings, and work on any block that uses the usual names.
#pragma once

#include "base/arena.h"
#include "base/face.h"
#include "content/block/block.h"

// Numbers 0 to 5 are the properties `down` to `east`, in the order of the faces, with SIDE_ values.
typedef enum {
    STANDARD_FACING = FACE_COUNT, // a face
    STANDARD_AXIS,                // an axis
    STANDARD_ROTATION,            // sixteenths of a turn, clockwise from south
    STANDARD_ORIENTATION,         // ORIENTATION(front, top)
    STANDARD_HALF,                // a HALF_ value: of slabs, stairs, doors and beds alike
    STANDARD_STAIR_SHAPE,
    STANDARD_RAIL_SHAPE, // RAIL(end, end), perhaps with RAIL_RISING(end)
    STANDARD_HAND,       // a door's hinge, or a chest's half of a pair
    STANDARD_MOUNT,
    STANDARD_THICKNESS,
    STANDARD_OPEN, // from here on, false or true
    STANDARD_IN_WALL,
    STANDARD_WATERLOGGED,
    STANDARD_SNOWY,
    STANDARD_LIT,
    STANDARD_TIP,
    STANDARD_PROPERTY_COUNT,
} standard_property_t;

enum { NO_VALUE = -1 };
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

// Ties a standard property to one of a block's own. It is zeroed if the block has no such property.
typedef struct {
    const int16_t *standard_values; // the standard value for each of the property's own
    int property;
} property_binding_t;

// False if memory ran out.
bool bind_standard_properties(const block_t *block, arena_t *arena,
                              property_binding_t bindings[STANDARD_PROPERTY_COUNT]);

// A state's standard value, or NO_VALUE.
int binding_get(property_binding_t binding, const block_t *block, state_t state);

// The state with that standard value, or unchanged if the block has no such value.
state_t binding_set(property_binding_t binding, const block_t *block, state_t state, int value);
