// Turns the columns of a cr_table into numpy arrays.
#include "module.h"

#include "craton/tables.h"

// A view of the table's memory, which keeps `owner` alive.
static PyObject *view(void *values, npy_intp count, int type, PyObject *owner) {
    if (count == 0) return PyArray_SimpleNew(1, &count, type);
    PyObject *array = PyArray_SimpleNewFromData(1, &count, type, values);
    if (!array) return NULL;
    if (PyArray_SetBaseObject((PyArrayObject *)array, Py_NewRef(owner)) < 0) Py_CLEAR(array);
    return array;
}

static PyObject *decode_text(const cr_table *table, int index) {
    const char *start = table->texts[index];
    const char *end = index + 1 < table->text_count
                          ? table->texts[index + 1]
                          : (const char *)table->text_data.data + table->text_data.size;
    return PyUnicode_DecodeUTF8(start, end - start - 1, NULL);
}

// Equal texts share one object. `decoded` borrows each from the first array that holds it.
static PyObject *text_array(const cr_table *table, const int32_t *indices, PyObject **decoded) {
    npy_intp count = (npy_intp)table->row_count;
    PyObject *array = PyArray_SimpleNew(1, &count, NPY_OBJECT); // its items are NULL
    if (!array) return NULL;
    PyObject **items = PyArray_DATA((PyArrayObject *)array);
    for (npy_intp row = 0; row < count; row++) {
        PyObject **text = &decoded[indices[row]];
        if (*text) Py_INCREF(*text);
        else *text = decode_text(table, indices[row]);
        if (!*text) {
            Py_DECREF(array);
            return NULL;
        }
        items[row] = *text;
    }
    return array;
}

static PyObject *column_array(const cr_table *table, const cr_column *column, PyObject **decoded,
                              PyObject *owner) {
    static const int TYPES[] = {[CR_COLUMN_INT32] = NPY_INT32,
                                [CR_COLUMN_INT64] = NPY_INT64,
                                [CR_COLUMN_DOUBLE] = NPY_DOUBLE,
                                [CR_COLUMN_NBT] = NPY_INT64};
    if (column->type == CR_COLUMN_TEXT) return text_array(table, column->values, decoded);
    return view(column->values, (npy_intp)table->row_count, TYPES[column->type], owner);
}

static PyObject *columns_by_name(const cr_table *table, PyObject *owner) {
    PyObject **decoded =
        (PyObject **)PyMem_Calloc((size_t)table->text_count + 1, sizeof(PyObject *));
    if (!decoded) return PyErr_NoMemory();
    PyObject *columns = PyDict_New();
    for (int i = 0; columns && i < table->column_count; i++) {
        const cr_column *column = &table->columns[i];
        PyObject *array = column_array(table, column, decoded, owner);
        if (!array || PyDict_SetItemString(columns, column->name, array) < 0) Py_CLEAR(columns);
        Py_XDECREF(array);
    }
    PyMem_Free((void *)decoded);
    return columns;
}

PyObject *nbt_load_columns(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *address = NULL;
    PyObject *owner = NULL;
    if (!PyArg_ParseTuple(arguments, "O!O", &PyLong_Type, &address, &owner)) return NULL;
    const cr_table *table = PyLong_AsVoidPtr(address);
    if (!table) return PyErr_Format(PyExc_ValueError, "it takes the address of a table");
    PyObject *columns = columns_by_name(table, owner);
    if (!columns) return NULL;
    PyObject *nbt = view(table->nbt.data, (npy_intp)table->nbt.size, NPY_UINT8, owner);
    PyObject *result = nbt ? PyTuple_Pack(2, columns, nbt) : NULL;
    Py_DECREF(columns);
    Py_XDECREF(nbt);
    return result;
}
