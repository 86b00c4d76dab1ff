// The extension module behind craton.nbt. The engine's codec knows the format, and this module
// only turns its values into Python's and back, and a table's columns into arrays. Every call holds
// the GIL, which guards the globals.
#pragma once

#include "../stable_abi.h"

// The files share one table of numpy's functions, which module.c fills in.
#define PY_ARRAY_UNIQUE_SYMBOL craton_nbt_numpy_api
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_24_API_VERSION // the oldest that pyproject.toml allows
#ifndef IMPORTS_NUMPY
#define NO_IMPORT_ARRAY
#endif
#include <numpy/arrayobject.h>

#include "codec/compress.h"
#include "codec/nbt_values.h"

enum { DEPTH_LIMIT = 256 };

// The objects that the module holds for as long as the process runs.
typedef struct {
    PyObject *number_classes[NBT_DOUBLE + 1]; // by tag type
    PyObject *damaged_error;
    PyObject *mapping_class;
    Py_ssize_t item_tag_offset; // of the int that TaggedList adds to a list
    // From craton.nbt.
    PyObject *list_class;
    PyObject *file_class;
    PyObject *undecodable_class;
    // The names of attributes.
    PyObject *item_tag;
    PyObject *name;
    PyObject *compression;
    PyObject *data;
    PyObject *items;
    PyObject *class_name;
    // "none", and then the name of each wrapping_t.
    PyObject *compressions[WRAPPING_ZLIB + 1];
} globals_t;

extern globals_t globals;

enum { NO_WRAPPING = 0 };

// The module's functions, which nbt.pyi describes.
PyObject *nbt_loads(PyObject *module, PyObject *data);
PyObject *nbt_load_compounds(PyObject *module, PyObject *arguments);
PyObject *nbt_load_columns(PyObject *module, PyObject *arguments);
PyObject *nbt_dumps(PyObject *module, PyObject *const *arguments, Py_ssize_t count);
