// Python's C API, as the extension modules use it. Include this in place of Python.h.
#pragma once

#include <Python.h>
#include <stdbool.h>

// A module that is built with any Python's headers must run on 3.10. From 3.12 these macros take no
// reference, since their objects never die there, so on 3.10 they would free None. Use Py_NewRef.
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE
#undef Py_RETURN_NOTIMPLEMENTED
#undef Py_RETURN_RICHCOMPARE

// An entry of a PyMethodDef table.
#define METHOD(name, function, flags) \
    { name, (PyCFunction)(void (*)(void))(function), flags, NULL }

// Sets `*result` to a new reference.
static inline bool import_from(const char *module_name, const char *name, PyObject **result) {
    PyObject *module = PyImport_ImportModule(module_name);
    *result = module ? PyObject_GetAttrString(module, name) : NULL;
    Py_XDECREF(module);
    return *result != NULL;
}
