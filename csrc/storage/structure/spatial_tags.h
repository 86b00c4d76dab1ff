// Reads and moves the NBT values that hold a position or a direction. Each keeps its type, and one
// that lacks the expected form is left as it is.
#pragma once

#include "codec/nbt_tree.h"
#include "storage/structure/placement.h"

// From a list of three numbers, or an array of three ints. False unless all are finite.
bool nbt_read_point(nbt_t tag, point_t *point);
bool node_read_point(nbt_node_t *node, point_t *point);

// Writes a list of three doubles.
void nbt_put_point(buffer_t *out, const char *name, point_t point);
void node_put_point(nbt_node_t *compound, const char *name, point_t point);

// A list of exactly `count` finite numbers. Assign only what could be read.
bool node_read_numbers(nbt_node_t *list, double *values, int count);
void node_assign_numbers(nbt_node_t *list, const double *values, int count);
void node_assign_point(nbt_node_t *node, point_t point);

void node_assign_number(nbt_node_t *node, double value);

// Three tags of a compound, whose names have x, y and z, such as SleepingX.
typedef const char *const triple_t[AXIS_COUNT];

bool node_read_triple(nbt_node_t *compound, triple_t names, point_t *point);
void node_assign_triple(nbt_node_t *compound, triple_t names, point_t point);

// A cell is three numbers since 1.20.5, and a compound of X, Y and Z before.
bool node_read_cell(nbt_node_t *node, point_t *cell);
void node_assign_cell(nbt_node_t *node, point_t cell);

// Calls the visitor on each node that a path such as "Brain/memories/*/value" leads to. A * stands
// for every child of a list or a compound.
typedef void node_visitor_t(nbt_node_t *node, void *context);
void node_visit_path(nbt_node_t *node, text_t path, node_visitor_t *visitor, void *context);

// Minecraft numbers the six directions as Craton numbers faces.
int face_transformed(int face, transform_t transform);
void node_transform_face(nbt_node_t *number, transform_t transform);

// A block state, as in a palette.
void node_transform_state(nbt_node_t *state, transform_t transform);
