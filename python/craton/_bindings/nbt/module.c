// The module's classes and globals.
#define IMPORTS_NUMPY
#include "module.h"

#include <structmember.h>

globals_t globals;

static const struct {
    const char *name; // pickles find the class by it
    const char *doc;
} NUMBER_CLASSES[] = {
    [NBT_BYTE] = {"craton.nbt.Byte", "8 bits, signed."},
    [NBT_SHORT] = {"craton.nbt.Short", "16 bits, signed."},
    [NBT_INT] = {"craton.nbt.Int", "32 bits, signed."},
    [NBT_LONG] = {"craton.nbt.Long", "64 bits, signed."},
    [NBT_FLOAT] = {"craton.nbt.Float", "32 bits."},
    [NBT_DOUBLE] = {"craton.nbt.Double", "64 bits."},
};

// The garbage collector would track each number, and each dict that holds one, if its class were
// written in Python.
static bool add_number_class(PyObject *module, nbt_type_t type) {
    PyType_Slot slots[] = {{Py_tp_doc, (void *)NUMBER_CLASSES[type].doc}, {0}};
    PyType_Spec spec = {.name = NUMBER_CLASSES[type].name,
                        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
                        .slots = slots};
    PyTypeObject *base = type <= NBT_LONG ? &PyLong_Type : &PyFloat_Type;
    PyObject *class = PyType_FromSpecWithBases(&spec, (PyObject *)base);
    globals.number_classes[type] = class;
    return class && PyModule_AddType(module, (PyTypeObject *)class) == 0;
}

// As an ordinary attribute, item_tag would cost each list a dict. The stable ABI hides the layout
// of a list, so the field goes after however many bytes that has.
static bool add_list_class(PyObject *module) {
    PyObject *size = PyObject_GetAttrString((PyObject *)&PyList_Type, "__basicsize__");
    if (!size) return false;
    globals.item_tag_offset = PyLong_AsSsize_t(size);
    Py_DECREF(size);

    PyMemberDef members[] = {{"item_tag", T_INT, globals.item_tag_offset, 0, NULL}, {0}};
    PyType_Slot slots[] = {{Py_tp_members, members}, {0}};
    // A whole pointer's room keeps the fields of a subclass aligned.
    PyType_Spec spec = {.name = "craton._native.nbt.TaggedList",
                        .basicsize = (int)(globals.item_tag_offset + sizeof(void *)),
                        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
                        .slots = slots};
    PyObject *class = PyType_FromSpecWithBases(&spec, (PyObject *)&PyList_Type);
    if (!class) return false;
    const int status = PyModule_AddType(module, (PyTypeObject *)class);
    Py_DECREF(class);
    return status == 0;
}

static bool intern_names(void) {
    const struct {
        PyObject **global;
        const char *text;
    } names[] = {
        {&globals.item_tag, "item_tag"},
        {&globals.name, "name"},
        {&globals.compression, "compression"},
        {&globals.data, "data"},
        {&globals.items, "items"},
        {&globals.class_name, "__name__"},
        {&globals.compressions[NO_WRAPPING], "none"},
        {&globals.compressions[WRAPPING_GZIP], "gzip"},
        {&globals.compressions[WRAPPING_ZLIB], "zlib"},
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        *names[i].global = PyUnicode_InternFromString(names[i].text);
        if (!*names[i].global) return false;
    }
    return true;
}

static bool initialize(PyObject *module) {
    if (_import_array() < 0) return false;
    if (!import_from("craton.errors", "DamagedError", &globals.damaged_error)) return false;
    if (!import_from("collections.abc", "Mapping", &globals.mapping_class)) return false;
    for (nbt_type_t type = NBT_BYTE; type <= NBT_DOUBLE; type++)
        if (!add_number_class(module, type)) return false;
    if (!add_list_class(module)) return false;
    return intern_names();
}

static PyObject *set_classes(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *list = NULL;
    PyObject *file = NULL;
    PyObject *undecodable = NULL;
    if (!PyArg_ParseTuple(arguments, "OOO", &list, &file, &undecodable)) return NULL;
    globals.list_class = Py_NewRef(list);
    globals.file_class = Py_NewRef(file);
    globals.undecodable_class = Py_NewRef(undecodable);
    return Py_NewRef(Py_None);
}

static PyMethodDef functions[] = {
    METHOD("set_classes", set_classes, METH_VARARGS),
    METHOD("loads", nbt_loads, METH_O),
    METHOD("load_compounds", nbt_load_compounds, METH_VARARGS),
    METHOD("load_columns", nbt_load_columns, METH_VARARGS),
    METHOD("dumps", nbt_dumps, METH_FASTCALL),
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "craton._native.nbt",
                                 .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit_nbt(void);

PyMODINIT_FUNC PyInit_nbt(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && !initialize(module)) Py_CLEAR(module);
    return module;
}
