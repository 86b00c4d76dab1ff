// From NBT to Python's values. The engine checks the whole document first, so building the values
// can fail only for lack of memory. Most of the time goes into making objects, so those that cannot
// change, short strings and small numbers, are made once and shared.
#include "module.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "codec/modified_utf8.h"

enum {
    INFLATED_LIMIT_MB = 256,
    SHARED_STRING_COUNT = 4096,
    SHARED_STRING_LENGTH = 55, // which makes an entry one cache line
    FIRST_SHARED_INTEGER = INT8_MIN,
    SHARED_INTEGER_COUNT = 512,
};

typedef struct {
    PyObject *string;
    uint8_t length;
    char bytes[SHARED_STRING_LENGTH];
} shared_string_t;

// A string has one possible slot, and replaces the string that is there. A shared key also saves
// the dict from hashing it.
static shared_string_t shared_strings[SHARED_STRING_COUNT];
static PyObject *shared_integers[NBT_LONG + 1][SHARED_INTEGER_COUNT];

typedef struct {
    const uint8_t *at;
    PyObject *arguments; // a tuple of one item, which every conversion reuses
} reader_t;

static PyObject *take_value(reader_t *reader, nbt_type_t type);

// Sets an attribute to a new reference, which may be NULL after a failure, and releases that.
static bool set_attribute(PyObject *object, PyObject *name, PyObject *value) {
    if (!value) return false;
    const int status = PyObject_SetAttr(object, name, value);
    Py_DECREF(value);
    return status == 0;
}

// Converts a new reference, which may be NULL after a failure, and takes it over.
static PyObject *convert(reader_t *reader, PyObject *class, PyObject *plain) {
    if (!plain || PyTuple_SetItem(reader->arguments, 0, plain) < 0) return NULL;
    // These classes have no __init__, so this is all that calling them would do.
    const newfunc create = (newfunc)PyType_GetSlot((PyTypeObject *)class, Py_tp_new);
    return create((PyTypeObject *)class, reader->arguments, NULL);
}

static PyObject *make_undecodable(reader_t *reader, text_t text) {
    const Py_ssize_t length = (Py_ssize_t)text.length;
    PyObject *shown = PyUnicode_DecodeUTF8(text.data, length, "replace");
    PyObject *string = convert(reader, globals.undecodable_class, shown);
    if (!string) return NULL;
    if (!set_attribute(string, globals.data, PyBytes_FromStringAndSize(text.data, length)))
        Py_CLEAR(string);
    return string;
}

static PyObject *make_string(reader_t *reader, text_t text) {
    buffer_t storage = {0};
    const text_t utf8 = modified_utf8_decode(text, &storage);
    PyObject *string =
        storage.failed ? PyErr_NoMemory()
                       : PyUnicode_DecodeUTF8(utf8.data, (Py_ssize_t)utf8.length, "surrogatepass");
    buffer_free(&storage);
    if (string || !PyErr_ExceptionMatches(PyExc_UnicodeDecodeError)) return string;
    PyErr_Clear();
    return make_undecodable(reader, text);
}

static PyObject *take_string(reader_t *reader) {
    const text_t text = nbt_take_text(&reader->at);
    if (text.length > SHARED_STRING_LENGTH) return make_string(reader, text);
    const uint64_t hash = XXH3_64bits(text.data, text.length);
    shared_string_t *shared = &shared_strings[hash % SHARED_STRING_COUNT];
    if (shared->string && shared->length == text.length &&
        !memcmp(shared->bytes, text.data, text.length))
        return Py_NewRef(shared->string);

    PyObject *string = make_string(reader, text);
    // An undecodable string has an attribute, which can change.
    if (!string || !PyUnicode_CheckExact(string)) return string;
    Py_XDECREF(shared->string);
    shared->string = Py_NewRef(string);
    shared->length = (uint8_t)text.length;
    memcpy(shared->bytes, text.data, text.length);
    return string;
}

ALWAYS_INLINE PyObject *take_integer(reader_t *reader, nbt_type_t type) {
    PyObject *class = globals.number_classes[type];
    const int64_t value = nbt_take_integer(&reader->at, type);
    const uint64_t index = (uint64_t)value - (uint64_t)FIRST_SHARED_INTEGER;
    if (index >= SHARED_INTEGER_COUNT) return convert(reader, class, PyLong_FromLongLong(value));
    PyObject **shared = &shared_integers[type][index];
    if (!*shared) *shared = convert(reader, class, PyLong_FromLongLong(value));
    return Py_XNewRef(*shared);
}

ALWAYS_INLINE PyObject *take_real(reader_t *reader, nbt_type_t type) {
    return convert(reader, globals.number_classes[type],
                   PyFloat_FromDouble(nbt_take_real(&reader->at, type)));
}

static PyObject *take_array(reader_t *reader, nbt_type_t type, int numpy_type) {
    npy_intp count = (npy_intp)nbt_take_count(&reader->at);
    PyObject *array = PyArray_SimpleNew(1, &count, numpy_type);
    if (array)
        nbt_take_elements(&reader->at, type, (size_t)count, PyArray_DATA((PyArrayObject *)array));
    return array;
}

static bool fill_list(reader_t *reader, PyObject *list) {
    const nbt_type_t type = nbt_take_type(&reader->at);
    *(int *)((char *)list + globals.item_tag_offset) = (int)type;
    for (size_t count = nbt_take_count(&reader->at); count > 0; count--) {
        PyObject *item = take_value(reader, type);
        if (!item) return false;
        const int status = PyList_Append(list, item);
        Py_DECREF(item);
        if (status < 0) return false;
    }
    return true;
}

static PyObject *take_list(reader_t *reader) {
    PyObject *list = PyType_GenericAlloc((PyTypeObject *)globals.list_class, 0);
    if (list && !fill_list(reader, list)) Py_CLEAR(list);
    return list;
}

static bool fill_dict(reader_t *reader, PyObject *dict) {
    for (nbt_type_t type = nbt_take_type(&reader->at); type != NBT_END;
         type = nbt_take_type(&reader->at)) {
        PyObject *name = take_string(reader);
        if (!name) return false;
        PyObject *value = take_value(reader, type);
        const int status = value ? PyDict_SetItem(dict, name, value) : -1;
        Py_DECREF(name);
        Py_XDECREF(value);
        if (status < 0) return false;
    }
    return true;
}

static PyObject *take_compound(reader_t *reader) {
    PyObject *dict = PyDict_New();
    if (dict && !fill_dict(reader, dict)) Py_CLEAR(dict);
    return dict;
}

// Each case names its type, so that the size of a number is a constant.
static PyObject *take_value(reader_t *reader, nbt_type_t type) {
    switch (type) {
    case NBT_BYTE: return take_integer(reader, NBT_BYTE);
    case NBT_SHORT: return take_integer(reader, NBT_SHORT);
    case NBT_INT: return take_integer(reader, NBT_INT);
    case NBT_LONG: return take_integer(reader, NBT_LONG);
    case NBT_FLOAT: return take_real(reader, NBT_FLOAT);
    case NBT_DOUBLE: return take_real(reader, NBT_DOUBLE);
    case NBT_BYTE_ARRAY: return take_array(reader, type, NPY_INT8);
    case NBT_INT_ARRAY: return take_array(reader, type, NPY_INT32);
    case NBT_LONG_ARRAY: return take_array(reader, type, NPY_INT64);
    case NBT_STRING: return take_string(reader);
    case NBT_LIST: return take_list(reader);
    default: assert(type == NBT_COMPOUND); return take_compound(reader);
    }
}

static bool fill_file(reader_t *reader, int wrapping, PyObject *file) {
    nbt_take_type(&reader->at); // a compound
    if (!set_attribute(file, globals.compression, Py_NewRef(globals.compressions[wrapping])))
        return false;
    if (!set_attribute(file, globals.name, take_string(reader))) return false;
    return fill_dict(reader, file);
}

static PyObject *read_document(const uint8_t *data, size_t size, int wrapping) {
    nbt_t root;
    cr_error error;
    if (!nbt_parse_within(data, size, DEPTH_LIMIT, &root, &error))
        return PyErr_Format(globals.damaged_error, "%s", error.message);

    // Nothing here is garbage, so a collection would only walk the growing tree again. Without
    // one no Python code runs, and so no other thread sees the change.
    const bool was_collecting = PyGC_Disable();
    reader_t reader = {data, PyTuple_New(1)};
    PyObject *file = reader.arguments ? PyObject_CallNoArgs(globals.file_class) : NULL;
    if (file && !fill_file(&reader, wrapping, file)) Py_CLEAR(file);
    Py_XDECREF(reader.arguments);
    if (was_collecting) PyGC_Enable();
    assert(!file || reader.at == root.end);
    return file;
}

static bool inflate_document(wrapping_t wrapping, const uint8_t *data, size_t size,
                             buffer_t *inflated) {
    cr_error error;
    PyThreadState *thread = PyEval_SaveThread();
    const bool ok = inflate_up_to(wrapping, data, size, INFLATED_LIMIT_MB << 20, inflated, &error);
    PyEval_RestoreThread(thread);
    if (ok) return true;
    if (error.status == CR_NO_MEMORY) PyErr_NoMemory();
    else if (error.status == CR_UNSUPPORTED)
        PyErr_Format(globals.damaged_error, "it inflates to more than %d MB", INFLATED_LIMIT_MB);
    else PyErr_Format(globals.damaged_error, "it is not NBT, or %s", error.message);
    return false;
}

PyObject *nbt_loads(PyObject *module, PyObject *data) {
    (void)module;
    enum { GZIP_FIRST_BYTE = 0x1f };
    assert(globals.file_class);
    char *characters = NULL;
    Py_ssize_t size = 0;
    if (PyBytes_AsStringAndSize(data, &characters, &size) < 0) return NULL;
    const uint8_t *bytes = (const uint8_t *)characters;
    if (size == 0 || bytes[0] == NBT_COMPOUND)
        return read_document(bytes, (size_t)size, NO_WRAPPING);

    const wrapping_t wrapping = bytes[0] == GZIP_FIRST_BYTE ? WRAPPING_GZIP : WRAPPING_ZLIB;
    buffer_t inflated = {0};
    PyObject *file = NULL;
    if (inflate_document(wrapping, bytes, (size_t)size, &inflated))
        file = read_document(inflated.data, inflated.size, (int)wrapping);
    buffer_free(&inflated);
    return file;
}

static bool fill_compounds(reader_t *reader, PyArrayObject *data, PyArrayObject *offsets,
                           PyObject *list) {
    const uint8_t *bytes = PyArray_DATA(data);
    const int64_t *starts = PyArray_DATA(offsets);
    for (npy_intp i = 0; i < PyArray_SIZE(offsets); i++) {
        const bool is_inside = starts[i] >= 0 && starts[i] < PyArray_SIZE(data);
        reader->at = is_inside ? bytes + starts[i] : NULL;
        const nbt_t rest = {NBT_COMPOUND, .payload = reader->at, .end = bytes + PyArray_SIZE(data)};
        if (!is_inside || !nbt_nests_within(rest, DEPTH_LIMIT)) {
            PyErr_Format(globals.damaged_error,
                         "the NBT of row %zd is invalid, or nests more than %d deep", i,
                         DEPTH_LIMIT);
            return false;
        }
        PyObject *compound = take_compound(reader);
        if (!compound || PyList_SetItem(list, i, compound) < 0) return false;
    }
    return true;
}

static bool is_plain_array(PyArrayObject *array, int type) {
    return PyArray_TYPE(array) == type && PyArray_ISCARRAY_RO(array);
}

PyObject *nbt_load_compounds(PyObject *module, PyObject *arguments) {
    (void)module;
    PyArrayObject *data = NULL;
    PyArrayObject *offsets = NULL;
    if (!PyArg_ParseTuple(arguments, "O!O!", &PyArray_Type, &data, &PyArray_Type, &offsets))
        return NULL;
    if (!is_plain_array(data, NPY_UINT8) || !is_plain_array(offsets, NPY_INT64))
        return PyErr_Format(PyExc_TypeError, "it takes contiguous arrays of uint8 and int64");

    const bool was_collecting = PyGC_Disable(); // as in read_document
    reader_t reader = {.arguments = PyTuple_New(1)};
    PyObject *list = reader.arguments ? PyList_New(PyArray_SIZE(offsets)) : NULL;
    if (list && !fill_compounds(&reader, data, offsets, list)) Py_CLEAR(list);
    Py_XDECREF(reader.arguments);
    if (was_collecting) PyGC_Enable();
    return list;
}
