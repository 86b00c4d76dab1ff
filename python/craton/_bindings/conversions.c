// Python's integers, keys and arrays as the C API's.
#include "calls.h"

enum { SMALL_BOX_CELLS = 1 << 18 }; // few enough that memory need not be checked first

// What an array's __array_struct__ points to, as numpy's array interface defines it. The stable ABI
// of Python 3.10 has no buffer protocol.
typedef struct {
    int two;
    int dimensions;
    char kind;
    int item_size;
    int flags;
    Py_intptr_t *shape;
    Py_intptr_t *strides;
    void *data;
} array_interface_t;

enum { ARRAY_CONTIGUOUS = 0x1, ARRAY_ALIGNED = 0x100, ARRAY_NOT_SWAPPED = 0x200 };

static PyObject *start_name, *stop_name, *array_struct_name;

bool start_conversions(void) {
    start_name = PyUnicode_InternFromString("start");
    stop_name = PyUnicode_InternFromString("stop");
    array_struct_name = PyUnicode_InternFromString("__array_struct__");
    return start_name && stop_name && array_struct_name;
}

bool to_integer(const char *name, PyObject *value, int bits, PyObject *range_error,
                long long *result) {
    PyObject *number = PyNumber_Index(value);
    if (!number) {
        if (!PyErr_ExceptionMatches(PyExc_TypeError)) return false;
        PyErr_Clear();
        PyErr_Format(PyExc_TypeError, "%s must be an integer, not %R", name, value);
        return false;
    }
    int overflow = 0;
    *result = PyLong_AsLongLongAndOverflow(number, &overflow);
    const long long sign_bits = *result >> (bits - 1);
    const bool fits = !overflow && (sign_bits == 0 || sign_bits == -1);
    if (!fits) PyErr_Format(range_error, "%s = %S is out of range", name, number);
    Py_DECREF(number);
    return fits;
}

bool to_position(PyObject *const *values, int32_t position[3]) {
    static const char *const NAMES[3] = {"x", "y", "z"};
    for (int axis = 0; axis < 3; axis++) {
        long long coordinate = 0;
        if (!to_integer(NAMES[axis], values[axis], 32, PyExc_IndexError, &coordinate)) return false;
        position[axis] = (int32_t)coordinate;
    }
    return true;
}

static bool lacks_bound(PyObject *slice, PyObject *name) {
    PyObject *bound = PyObject_GetAttr(slice, name);
    const bool is_none = bound == Py_None;
    Py_XDECREF(bound);
    return is_none;
}

// Reads an integer, or a slice with a step of 1. A bound that is missing is left as it was. It may
// set an exception.
static bool read_span(PyObject *index, Py_ssize_t *start, Py_ssize_t *stop) {
    if (!PySlice_Check(index)) {
        *start = PyNumber_AsSsize_t(index, NULL);
        *stop = *start < INT32_MAX ? *start + 1 : *start;
        return *start != -1 || !PyErr_Occurred();
    }
    Py_ssize_t first = 0;
    Py_ssize_t end = 0;
    Py_ssize_t step = 0;
    if (PySlice_Unpack(index, &first, &end, &step) < 0 || step != 1) return false;
    // Missing bounds unpack as these two values, which can also be given.
    if (first != 0 || !lacks_bound(index, start_name)) *start = first;
    if (end != PY_SSIZE_T_MAX || !lacks_bound(index, stop_name)) *stop = end;
    return true;
}

// The cells must lie from `low` to just below `high`.
static bool parse_axis(PyObject *index, int axis, int32_t low, int32_t high, small_box_t *box) {
    // Only y may lack a bound. The other axes' defaults are out of range.
    Py_ssize_t start = axis == 1 ? low : PY_SSIZE_T_MIN;
    Py_ssize_t stop = axis == 1 ? high : PY_SSIZE_T_MAX;
    if (!read_span(index, &start, &stop)) {
        PyErr_Clear();
        return false;
    }
    if (start < low || stop > high || stop <= start || stop - start > SMALL_BOX_CELLS) return false;
    box->cells.min[axis] = (int32_t)start;
    box->cells.count[axis] = (int32_t)(stop - start);
    if (PySlice_Check(index)) box->shape[box->dimensions++] = stop - start;
    return true;
}

static bool is_small(const small_box_t *box) {
    const int32_t *count = box->cells.count;
    return (int64_t)count[0] * count[1] * count[2] <= SMALL_BOX_CELLS;
}

bool parse_small_box(PyObject *key, int32_t bottom, int32_t top, small_box_t *box) {
    if (!PyTuple_CheckExact(key) || PyTuple_Size(key) != 3) return false;
    *box = (small_box_t){.cells = {.step = {1, 1, 1}}};
    return parse_axis(PyTuple_GetItem(key, 0), 0, INT32_MIN, INT32_MAX, box) &&
           parse_axis(PyTuple_GetItem(key, 1), 1, bottom, top, box) &&
           parse_axis(PyTuple_GetItem(key, 2), 2, INT32_MIN, INT32_MAX, box) && is_small(box);
}

bool parse_small_area(PyObject *key, int32_t top, small_box_t *box) {
    if (!PyTuple_CheckExact(key) || PyTuple_Size(key) != 2) return false;
    *box = (small_box_t){.cells = {.min = {0, top - 1, 0}, .count = {0, 1, 0}, .step = {1, 1, 1}}};
    return parse_axis(PyTuple_GetItem(key, 0), 0, INT32_MIN, INT32_MAX, box) &&
           parse_axis(PyTuple_GetItem(key, 1), 2, INT32_MIN, INT32_MAX, box) && is_small(box);
}

static bool fits_box(const array_interface_t *array, const small_box_t *box) {
    const int wanted = ARRAY_CONTIGUOUS | ARRAY_ALIGNED | ARRAY_NOT_SWAPPED;
    if ((array->flags & wanted) != wanted || array->dimensions != box->dimensions) return false;
    for (int i = 0; i < box->dimensions; i++)
        if (array->shape[i] != box->shape[i]) return false;
    return true;
}

void *array_memory(PyObject *array, const small_box_t *box, bool holds_states) {
    PyObject *capsule = PyObject_GetAttr(array, array_struct_name);
    const array_interface_t *layout = capsule ? PyCapsule_GetPointer(capsule, NULL) : NULL;
    void *memory = NULL;
    if (!layout) PyErr_Clear();
    else if (fits_box(layout, box)) memory = layout->data;
    if (memory && holds_states && (layout->kind != 'u' || layout->item_size != sizeof(cr_state)))
        memory = NULL;
    Py_XDECREF(capsule);
    return memory;
}

PyObject *shape_as_tuple(const small_box_t *box) {
    static const char *const FORMATS[4] = {"()", "(n)", "(nn)", "(nnn)"};
    return Py_BuildValue(FORMATS[box->dimensions], box->shape[0], box->shape[1], box->shape[2]);
}
