// The geometry of one model face after its rotations: positions, UVs and facing, but no texture. So
// all materials of stairs, for example, share the same few.
#pragma once

#include <stdint.h>

#include "base/face.h"

enum { QUAD_CORNERS = 4 };

typedef enum { LAYER_SOLID, LAYER_CUTOUT, LAYER_TRANSLUCENT } layer_t;

typedef uint16_t coverage_t; // see content/model/coverage.h

typedef struct {
    // Counter-clockwise from outside, starting nearest the facing's corner (0, 0).
    float position[QUAD_CORNERS][AXIS_COUNT]; // in blocks
    float uv[QUAD_CORNERS][2];                // 0 to 1 across the sprite

    coverage_t needs;  // what a neighbour must cover to cull it
    coverage_t gives;  // what it covers of the cell face that it points towards
    uint8_t facing;    // the face nearest its normal
    uint8_t cull_face; // the neighbour that can hide it, or FACE_NONE

    uint8_t emission;     // the least light that it is drawn with
    uint8_t shade_facing; // the direction that it is shaded as, or FACE_NONE for `facing`
    bool aligned;         // its normal is exactly `facing`
    bool has_area;
    bool tinted;

    bool is_fluid;
    bool is_fluid_side; // its texture is cut off by the surface, not squeezed below it
} geometry_t;

// One face of a model's element, in the file's units: sixteenths of a block, and degrees.
typedef struct {
    float from[AXIS_COUNT];
    float to[AXIS_COUNT];
    int face;
    bool has_uv;
    float uv[4];
    int uv_turns;
    int cull_face;

    float angles[AXIS_COUNT]; // about x, then y, then z
    float origin[AXIS_COUNT];
    bool rescale;
} element_face_t;

// How a blockstate rotates a model: quarter turns about x, then y, then z.
typedef struct {
    uint8_t turns[AXIS_COUNT];
    bool uv_lock;
} model_rotation_t;

// Fills in position, uv, facing, cull_face and aligned. False if it has no area.
bool geometry_place(geometry_t *result, const element_face_t *face, model_rotation_t rotation);

// Where a corner lies across its facing, from 0 to 1 along each of FACE_TANGENTS.
void geometry_corner_weights(const geometry_t *quad, int corner, float weights[2]);

// How deep an aligned quad lies in the cell: 0 on the face that it points towards, 1 on the other.
float geometry_depth(const geometry_t *quad);
bool geometry_is_on_face(const geometry_t *quad);

// The unit vector that it faces along.
void geometry_normal(const geometry_t *quad, float normal[AXIS_COUNT]);
