// One face of a model, placed in a cell: all of it but its texture, so that every material of
// stairs, say, shares the same few.
#pragma once

#include <stdint.h>

#include "base/face.h"

enum { QUAD_CORNERS = 4 };

typedef enum { LAYER_SOLID, LAYER_CUTOUT, LAYER_TRANSLUCENT } layer_t;

typedef uint16_t cover_t; // see content/model/cover.h

typedef struct {
    // Counter-clockwise from outside, starting nearest the facing's corner (0, 0).
    float position[QUAD_CORNERS][AXIS_COUNT]; // in blocks
    float uv[QUAD_CORNERS][2];                // 0 to 1 across the sprite

    cover_t needs, gives;
    uint8_t facing;    // the face nearest its normal
    uint8_t cull_face; // the neighbour that can hide it, or FACE_NONE

    uint8_t emission;     // the least light that it is drawn with
    uint8_t shade_facing; // whose brightness it has, or FACE_NONE for its own
    bool aligned;         // its normal is exactly `facing`
    bool has_area;
    bool tinted;

    bool is_fluid;
    bool is_fluid_side; // its texture is cut off by the surface, not squeezed below it
} geometry_t;

// One face of a model's element, in the file's own terms: sixteenths and degrees.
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

// How a blockstate turns a model: by quarters about x, then y, then z.
typedef struct {
    uint8_t turns[AXIS_COUNT];
    bool uv_lock;
} placement_t;

// Fills in position, uv, facing, cull_face and aligned. False if it has no area.
bool geometry_place(geometry_t *result, const element_face_t *face, placement_t placement);

// Where a corner lies across its facing, from 0 to 1 along each of FACE_TANGENTS.
void geometry_corner_weights(const geometry_t *quad, int corner, float weights[2]);

// How deep a flat quad lies in the cell: 0 on the face that it looks out of, 1 on the far one.
float geometry_depth(const geometry_t *quad);
bool geometry_is_on_face(const geometry_t *quad);

// How bright its facing is against a top face, which makes edges readable in even light.
float geometry_shade(const geometry_t *quad);
