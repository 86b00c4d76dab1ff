// From Python's values to NBT. A user's object can run any code when it is asked for its items or
// its class, and that code can change the containers around it. So whatever is being written is
// held by a reference of its own, and a container that changes size is an error.
#include "module.h"

#include <numpy/arrayscalars.h>

#include "codec/modified_utf8.h"

enum {
    COMPRESSION_LEVEL = 6,
    VALUES_BETWEEN_CHECKS = 65536,
    FIRST_CAPACITY = 100 * 1024, // holds most chunks, which growing would copy again and again
};

typedef struct {
    buffer_t out;
    buffer_t text; // the last string that needed encoding
    uint64_t value_count;
} writer_t;

// Where a value lies in the root, for messages.
typedef struct place {
    const struct place *parent; // NULL for the root
    PyObject *name;             // NULL in a list
    Py_ssize_t index;
    int depth;
} place_t;

static bool put_payload(writer_t *writer, nbt_type_t type, PyObject *value, const place_t *place);

// Such as root.Items[3].count.
static PyObject *describe(const place_t *place) {
    if (!place->parent) return PyUnicode_FromString("root");
    PyObject *parent = describe(place->parent);
    if (!parent) return NULL;
    PyObject *path = place->name ? PyUnicode_FromFormat("%U.%S", parent, place->name)
                                 : PyUnicode_FromFormat("%U[%zd]", parent, place->index);
    Py_DECREF(parent);
    return path;
}

// The format is that of PyUnicode_FromFormat.
static void raise_at(const place_t *place, PyObject *exception, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    PyObject *cause = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    PyObject *path = cause ? describe(place) : NULL;
    if (path) PyErr_Format(exception, "%U: %U", path, cause);
    Py_XDECREF(path);
    Py_XDECREF(cause);
}

#define fail_at(...) (raise_at(__VA_ARGS__), false)

static PyObject *class_name(PyObject *class) { return PyObject_GetAttr(class, globals.class_name); }

static bool fail_too_large(PyObject *number, nbt_type_t type, const place_t *place) {
    PyObject *name = class_name(globals.number_classes[type]);
    if (name) raise_at(place, PyExc_ValueError, "%S is too large for nbt.%U", number, name);
    Py_XDECREF(name);
    return false;
}

static bool fail_changed(const place_t *place) {
    return fail_at(place, PyExc_RuntimeError, "it changed while it was being written");
}

// These three give NBT_END for a value that they do not know.
static nbt_type_t type_of_array(PyArrayObject *array) {
    if (PyArray_NDIM(array) != 1 || !PyArray_ISINTEGER(array)) return NBT_END;
    switch (PyArray_ITEMSIZE(array)) {
    case sizeof(int8_t): return NBT_BYTE_ARRAY;
    case sizeof(int32_t): return NBT_INT_ARRAY;
    case sizeof(int64_t): return NBT_LONG_ARRAY;
    default: return NBT_END;
    }
}

// What `loads` makes, and the built-in classes, by comparing pointers.
ALWAYS_INLINE nbt_type_t type_of_exact_class(PyObject *value) {
    const PyObject *class = (PyObject *)Py_TYPE(value);
    if (PyUnicode_CheckExact(value)) return NBT_STRING;
    if (PyDict_CheckExact(value)) return NBT_COMPOUND;
    if (class == globals.list_class || PyList_CheckExact(value)) return NBT_LIST;
    for (nbt_type_t type = NBT_BYTE; type <= NBT_DOUBLE; type++)
        if (class == globals.number_classes[type]) return type;
    if (PyLong_CheckExact(value)) return NBT_INT;
    if (PyFloat_CheckExact(value)) return NBT_DOUBLE;
    if (PyArray_CheckExact(value)) return type_of_array((PyArrayObject *)value);
    return class == globals.file_class ? NBT_COMPOUND : NBT_END;
}

static nbt_type_t type_of_subclass(PyObject *value) {
    for (nbt_type_t type = NBT_BYTE; type <= NBT_DOUBLE; type++)
        if (PyObject_TypeCheck(value, (PyTypeObject *)globals.number_classes[type])) return type;
    if (PyBool_Check(value) || PyArray_IsScalar(value, Bool)) return NBT_BYTE;
    if (PyArray_IsScalar(value, Int8)) return NBT_BYTE;
    if (PyArray_IsScalar(value, Int16)) return NBT_SHORT;
    if (PyLong_Check(value) || PyArray_IsScalar(value, Int32)) return NBT_INT;
    if (PyArray_IsScalar(value, Int64)) return NBT_LONG;
    if (PyArray_IsScalar(value, Float32)) return NBT_FLOAT;
    if (PyFloat_Check(value)) return NBT_DOUBLE;
    if (PyUnicode_Check(value)) return NBT_STRING;
    if (PyList_Check(value) || PyTuple_Check(value)) return NBT_LIST;
    if (PyArray_Check(value)) return type_of_array((PyArrayObject *)value);
    return NBT_END;
}

static bool find_other_type(PyObject *value, const place_t *place, nbt_type_t *type) {
    *type = type_of_subclass(value);
    if (*type != NBT_END) return true;
    *type = NBT_COMPOUND;
    const int is_mapping = PyObject_IsInstance(value, globals.mapping_class);
    if (is_mapping != 0) return is_mapping > 0;
    PyObject *name = class_name((PyObject *)Py_TYPE(value));
    if (name) raise_at(place, PyExc_TypeError, "NBT has no tag for %S %.40R", name, value);
    Py_XDECREF(name);
    return false;
}

ALWAYS_INLINE bool find_type(PyObject *value, const place_t *place, nbt_type_t *type) {
    *type = type_of_exact_class(value);
    return *type != NBT_END || find_other_type(value, place, type);
}

static bool put_integer(writer_t *writer, nbt_type_t type, PyObject *number, const place_t *place) {
    int overflow = 0;
    // numpy's booleans have no __index__.
    const int64_t value = Py_IS_TYPE(number, &PyBoolArrType_Type)
                              ? PyObject_IsTrue(number)
                              : PyLong_AsLongLongAndOverflow(number, &overflow);
    if (value == -1 && PyErr_Occurred()) return false;
    if (overflow || !nbt_integer_fits(type, value)) return fail_too_large(number, type, place);
    nbt_put_integer(&writer->out, NULL, type, value);
    return true;
}

static bool put_real(writer_t *writer, nbt_type_t type, PyObject *number, const place_t *place) {
    const double value = PyFloat_AsDouble(number);
    if (value == -1 && PyErr_Occurred()) {
        if (!PyErr_ExceptionMatches(PyExc_OverflowError)) return false;
        PyErr_Clear();
        return fail_too_large(number, type, place);
    }
    if (type == NBT_DOUBLE) {
        nbt_put_double(&writer->out, NULL, value);
        return true;
    }
    uint32_t bits = 0;
    if (!nbt_narrow_double(value, &bits)) return fail_too_large(number, type, place);
    nbt_put_integer(&writer->out, NULL, NBT_FLOAT, bits);
    return true;
}

static bool check_count(Py_ssize_t count, const place_t *place) {
    if (count <= INT32_MAX) return true;
    return fail_at(place, PyExc_ValueError, "%zd items are too many for NBT", count);
}

static bool put_array(writer_t *writer, nbt_type_t type, PyObject *value, const place_t *place) {
    // Unsigned elements keep their bits, so only the layout may need converting.
    const int layout = NPY_ARRAY_C_CONTIGUOUS | NPY_ARRAY_NOTSWAPPED;
    PyArrayObject *array = (PyArrayObject *)value;
    if (!check_count(PyArray_SIZE(array), place)) return false;
    array = (PyArrayObject *)(PyArray_ISCARRAY_RO(array) ? Py_NewRef(value)
                                                         : PyArray_FROM_OF(value, layout));
    if (!array) return false;
    // Code that ran since its type was found may have reshaped it.
    const bool ok = type_of_array(array) == type || fail_changed(place);
    if (ok) {
        const int count = (int)PyArray_DIM(array, 0);
        uint8_t *bytes = nbt_put_array(&writer->out, NULL, type, count);
        if (bytes) nbt_convert_elements(bytes, PyArray_DATA(array), type, (size_t)count);
    }
    Py_DECREF(array);
    return ok;
}

// Writes a string's payload if `type` is NBT_END, and otherwise the header of a tag of that name.
ALWAYS_INLINE bool put_text(writer_t *writer, nbt_type_t type, text_t text, const place_t *place) {
    if (text.length > NBT_STRING_LIMIT)
        return fail_at(place, PyExc_ValueError, "%zu is too large for a string's length",
                       text.length);
    if (type == NBT_END) nbt_put_text(&writer->out, NULL, text);
    else nbt_put_header(&writer->out, type, text);
    return true;
}

// A string that has no UTF-8 form: one that keeps its own bytes, or one with surrogates.
static bool put_unusual_string(writer_t *writer, nbt_type_t type, PyObject *string,
                               const place_t *place) {
    const bool has_bytes = Py_IS_TYPE(string, (PyTypeObject *)globals.undecodable_class);
    PyObject *bytes = has_bytes ? PyObject_GetAttr(string, globals.data)
                                : PyUnicode_AsEncodedString(string, "utf-8", "surrogatepass");
    if (!bytes) return false;
    char *data = NULL;
    Py_ssize_t length = 0;
    bool ok = PyBytes_AsStringAndSize(bytes, &data, &length) == 0;
    if (ok) {
        text_t text = {data, (size_t)length};
        if (!has_bytes) text = modified_utf8_encode(text, &writer->text);
        ok = put_text(writer, type, text, place);
    }
    Py_DECREF(bytes);
    return ok;
}

static bool put_string(writer_t *writer, nbt_type_t type, PyObject *string, const place_t *place) {
    if (Py_IS_TYPE(string, (PyTypeObject *)globals.undecodable_class))
        return put_unusual_string(writer, type, string, place);
    Py_ssize_t length = 0;
    const char *utf8 = PyUnicode_AsUTF8AndSize(string, &length);
    if (!utf8) {
        if (!PyErr_ExceptionMatches(PyExc_UnicodeEncodeError)) return false;
        PyErr_Clear();
        return put_unusual_string(writer, type, string, place);
    }
    const text_t text = modified_utf8_encode((text_t){utf8, (size_t)length}, &writer->text);
    return put_text(writer, type, text, place);
}

// The type that a list remembers for its items, or NBT_END.
static bool find_remembered_type(PyObject *list, const place_t *place, nbt_type_t *type) {
    *type = NBT_END;
    if (!PyObject_TypeCheck(list, (PyTypeObject *)globals.list_class)) return true;
    PyObject *item_tag = PyObject_GetAttr(list, globals.item_tag);
    if (!item_tag) return false;
    const long number = PyLong_AsLong(item_tag);
    Py_DECREF(item_tag);
    if (number == -1 && PyErr_Occurred()) return false;
    if (number < NBT_END || number > NBT_LONG_ARRAY)
        return fail_at(place, PyExc_ValueError, "its item_tag, %ld, is not a tag of NBT", number);
    *type = (nbt_type_t)number;
    return true;
}

// Plain numbers that are added to a list of some other width take that width.
ALWAYS_INLINE bool takes_width(PyObject *item, nbt_type_t remembered) {
    if (PyLong_CheckExact(item)) return remembered >= NBT_BYTE && remembered <= NBT_DOUBLE;
    return PyFloat_CheckExact(item) && remembered == NBT_FLOAT;
}

// `items` is a list, whose header is written once its first item gives the type.
static bool put_items(writer_t *writer, PyObject *items, nbt_type_t remembered,
                      const place_t *place) {
    const Py_ssize_t count = PyList_Size(items);
    if (!check_count(count, place)) return false;
    if (count == 0) nbt_begin_list(&writer->out, NULL, remembered, 0);
    nbt_type_t first_type = NBT_END;
    for (Py_ssize_t index = 0; index < count; index++) {
        const place_t inner = {place, .index = index, .depth = place->depth + 1};
        PyObject *item = Py_NewRef(PyList_GetItem(items, index));
        nbt_type_t type = remembered;
        bool ok = takes_width(item, remembered) || find_type(item, &inner, &type);
        if (ok && index == 0) {
            first_type = type;
            nbt_begin_list(&writer->out, NULL, type, (int)count);
        }
        if (ok && type != first_type)
            ok = fail_at(place, PyExc_TypeError, "the items of a list must all be of one type");
        if (ok) ok = put_payload(writer, type, item, &inner);
        Py_DECREF(item);
        if (!ok) return false;
        if (PyList_Size(items) != count) return fail_changed(place);
    }
    return true;
}

static bool put_list(writer_t *writer, PyObject *value, const place_t *place) {
    nbt_type_t remembered = NBT_END;
    if (!find_remembered_type(value, place, &remembered)) return false;
    if (Py_IS_TYPE(value, (PyTypeObject *)globals.list_class) || PyList_CheckExact(value))
        return put_items(writer, value, remembered, place);
    PyObject *items = PySequence_List(value);
    if (!items) return false;
    const bool ok = put_items(writer, items, remembered, place);
    Py_DECREF(items);
    return ok;
}

static bool put_named(writer_t *writer, PyObject *name, PyObject *value, const place_t *place) {
    if (!PyUnicode_CheckExact(name) && !PyUnicode_Check(name))
        return fail_at(place, PyExc_TypeError, "a tag's name must be a string");
    nbt_type_t type = NBT_END;
    if (!find_type(value, place, &type)) return false;
    if (!put_string(writer, type, name, place)) return false;
    return put_payload(writer, type, value, place);
}

static bool put_dict(writer_t *writer, PyObject *dict, const place_t *place) {
    const Py_ssize_t count = PyDict_Size(dict);
    Py_ssize_t position = 0;
    for (Py_ssize_t index = 0; index < count; index++) {
        PyObject *name = NULL;
        PyObject *value = NULL;
        if (!PyDict_Next(dict, &position, &name, &value)) return fail_changed(place);
        Py_INCREF(name);
        Py_INCREF(value);
        const place_t inner = {place, name, .depth = place->depth + 1};
        const bool ok = put_named(writer, name, value, &inner);
        Py_DECREF(name);
        Py_DECREF(value);
        if (!ok) return false;
    }
    if (PyDict_Size(dict) != count || PyDict_Next(dict, &position, NULL, NULL))
        return fail_changed(place);
    nbt_end_compound(&writer->out);
    return true;
}

static bool put_pair(writer_t *writer, PyObject *pair, const place_t *place) {
    PyObject *tuple = PySequence_Tuple(pair);
    if (!tuple) return false;
    place_t inner = {place, .depth = place->depth + 1};
    PyObject *value = NULL;
    bool ok = PyArg_UnpackTuple(tuple, NULL, 2, 2, &inner.name, &value);
    if (ok) ok = put_named(writer, inner.name, value, &inner);
    Py_DECREF(tuple);
    return ok;
}

// Any mapping, even a subclass of dict, may have an order or items of its own.
static bool put_mapping(writer_t *writer, PyObject *mapping, const place_t *place) {
    PyObject *items = PyObject_CallMethodObjArgs(mapping, globals.items, NULL);
    if (!items) return false;
    PyObject *iterator = PyObject_GetIter(items);
    Py_DECREF(items);
    if (!iterator) return false;
    for (PyObject *pair = PyIter_Next(iterator); pair; pair = PyIter_Next(iterator)) {
        const bool ok = put_pair(writer, pair, place);
        Py_DECREF(pair);
        if (!ok) break;
    }
    Py_DECREF(iterator);
    nbt_end_compound(&writer->out);
    return !PyErr_Occurred();
}

static bool put_compound(writer_t *writer, PyObject *value, const place_t *place) {
    if (PyDict_CheckExact(value) || Py_IS_TYPE(value, (PyTypeObject *)globals.file_class))
        return put_dict(writer, value, place);
    return put_mapping(writer, value, place);
}

// Containers that share their items can describe more than memory holds, so Ctrl-C must work.
static bool may_continue(const writer_t *writer) {
    if (!writer->out.failed) return PyErr_CheckSignals() == 0;
    PyErr_NoMemory();
    return false;
}

static bool put_payload(writer_t *writer, nbt_type_t type, PyObject *value, const place_t *place) {
    assert(type != NBT_END);
    writer->value_count++;
    if (writer->value_count % VALUES_BETWEEN_CHECKS == 0 && !may_continue(writer)) return false;
    if (place->depth > DEPTH_LIMIT) {
        PyErr_Format(PyExc_ValueError, "the NBT nests deeper than %d, or holds itself",
                     DEPTH_LIMIT);
        return false;
    }
    if (type == NBT_STRING) return put_string(writer, NBT_END, value, place);
    if (type == NBT_COMPOUND) return put_compound(writer, value, place);
    if (type == NBT_LIST) return put_list(writer, value, place);
    if (type <= NBT_LONG) return put_integer(writer, type, value, place);
    if (type <= NBT_DOUBLE) return put_real(writer, type, value, place);
    return put_array(writer, type, value, place);
}

static PyObject *bytes_of(const buffer_t *buffer) {
    if (buffer->failed) return PyErr_NoMemory();
    return PyBytes_FromStringAndSize((const char *)buffer->data, (Py_ssize_t)buffer->size);
}

static PyObject *compress(const buffer_t *document, int wrapping) {
    if (wrapping == NO_WRAPPING || document->failed) return bytes_of(document);
    buffer_t deflated = {0};
    cr_error error;
    PyThreadState *thread = PyEval_SaveThread();
    const bool ok = deflate_at_level((wrapping_t)wrapping, COMPRESSION_LEVEL, document->data,
                                     document->size, &deflated, &error);
    PyEval_RestoreThread(thread);
    PyObject *bytes = ok ? bytes_of(&deflated) : PyErr_NoMemory();
    buffer_free(&deflated);
    return bytes;
}

static bool find_wrapping(PyObject *compression, int *wrapping) {
    for (*wrapping = 0; *wrapping < COUNT_OF(globals.compressions); ++*wrapping) {
        PyObject *known = globals.compressions[*wrapping];
        const int is_equal = PyObject_RichCompareBool(compression, known, Py_EQ);
        if (is_equal != 0) return is_equal > 0;
    }
    PyErr_Format(PyExc_ValueError, "compression must be \"gzip\", \"zlib\" or \"none\", not %R",
                 compression);
    return false;
}

PyObject *nbt_dumps(PyObject *module, PyObject *const *arguments, Py_ssize_t count) {
    (void)module;
    assert(globals.file_class);
    if (count != 3) return PyErr_Format(PyExc_TypeError, "dumps takes 3 arguments");
    PyObject *root = arguments[0];
    PyObject *name = arguments[1];
    int wrapping = NO_WRAPPING;
    if (!find_wrapping(arguments[2], &wrapping)) return NULL;

    writer_t writer = {0};
    buffer_extend(&writer.out, FIRST_CAPACITY);
    writer.out.size = 0;
    PyObject *bytes = NULL;
    if (put_named(&writer, name, root, &(place_t){0})) {
        writer.out.failed |= writer.text.failed;
        bytes = compress(&writer.out, wrapping);
    }
    buffer_free(&writer.out);
    buffer_free(&writer.text);
    return bytes;
}
