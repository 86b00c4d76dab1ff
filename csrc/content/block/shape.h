// Block shapes: lists of boxes, for the outline that the player aims at, and for collision.
#pragma once

#include <stdint.h>

#include "base/face.h"
#include "codec/yml.h"

enum { SHAPE_BOX_LIMIT = 32, QUARTER_TURNS = 4, FACE_GRID = 16 };

// In blocks, from the cell's lowest corner.
typedef struct {
    float min[AXIS_COUNT];
    float max[AXIS_COUNT];
} shape_box_t;

typedef struct {
    int count;
    const shape_box_t *boxes;
} shape_t;

extern const shape_t SHAPE_CUBE;

// Reads a list of boxes in sixteenths. `boxes` is NULL only if the list is absent.
bool shape_read(yml_t list, arena_t *arena, shape_t *shape, cr_error *error);

// A rectangle on a face, in sixteenths along its FACE_TANGENTS.
typedef struct {
    int low[2];
    int high[2];
} face_patch_t;

extern const face_patch_t WHOLE_FACE;

bool shape_covers(shape_t shape, int face, face_patch_t patch);

// A bit for each face of the cell that the shape fully covers, to a sixteenth of a block.
uint8_t shape_covered_faces(shape_t shape);

// A shape that is being built.
typedef struct {
    int count;
    shape_box_t boxes[SHAPE_BOX_LIMIT];
} box_list_t;

// False if there is no room.
bool box_list_add(box_list_t *list, shape_t shape);

// A copy after quarter turns clockwise, seen from above: north goes to east. `boxes` is NULL if
// memory ran out.
shape_t box_list_rotated(const box_list_t *list, int turns, arena_t *arena);
