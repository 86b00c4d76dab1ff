// What the files of the module craton._native.calls share. As in Python's own API, NULL or false
// means that an exception is set.
#pragma once

#include "stable_abi.h" // first, as Python requires

#include <craton/craton.h>

// Sets `*result` to an integer of `bits` bits. One that is too large raises `range_error`.
bool to_integer(const char *name, PyObject *value, int bits, PyObject *range_error,
                long long *result);

// Converts three objects: x, y and z.
bool to_position(PyObject *const *values, int32_t position[3]);

// A small box, and the shape of its array, which lacks the axes that an integer picks.
typedef struct {
    cr_cells cells;
    int dimensions;
    Py_ssize_t shape[3];
} small_box_t;

// The next three accept only the plainest keys and arrays, and raise nothing. cells.py deals with
// all others, and so with every mistake. The world's y runs from `bottom` to just below `top`.
bool parse_small_box(PyObject *key, int32_t bottom, int32_t top, small_box_t *box);

// The same for [x, z], as the cells at the top of the world.
bool parse_small_area(PyObject *key, int32_t top, small_box_t *box);

// The memory of a numpy array that has the box's shape in C's order, or NULL. With `holds_states`,
// its elements must be cr_states.
void *array_memory(PyObject *array, const small_box_t *box, bool holds_states);

PyObject *shape_as_tuple(const small_box_t *box);

// Call once, before any of the above.
bool start_conversions(void);
