// The part of handle.py's Handle that every call passes through, and the calls that are too short
// to go through cffi. _native/calls.pyi describes each method.
#include "calls.h"

#include <structmember.h>

// None of its objects can refer back to it, so the garbage collector need not know of them.
typedef struct {
    PyObject_HEAD cr_world *world; // NULL once it is closed
    cr_error *error;
    PyObject *world_pointer, *error_pointer; // the same two, for cffi
    PyObject *acquire, *release;             // the methods of an RLock
    PyObject *dropped_snapshots;
    int32_t process_id;
    int32_t bottom, top; // of the world's y

    int hold_depth; // of `with held()`
    // Once closed, until the last hold ends.
    cr_world *closed_world;
    cr_game *closed_game;

    bool is_in_call;
    bool has_reported;                                       // during this call
    PyObject *raised_type, *raised_value, *raised_traceback; // by that report
} handle_t;

static PyObject *refused_error, *numpy_zeros, *empty_tuple;

static bool succeeded(PyObject *result) {
    Py_XDECREF(result);
    return result != NULL;
}

static bool refuse(const char *reason) {
    PyErr_SetString(refused_error, reason);
    return false;
}

static bool check_count(Py_ssize_t count, Py_ssize_t least, Py_ssize_t most) {
    if (count >= least && count <= most) return true;
    PyErr_SetString(PyExc_TypeError, "the number of arguments is wrong");
    return false;
}

// Holding the world

// It keeps any exception that is set.
static void unlock(handle_t *handle) {
    PyObject *type = NULL;
    PyObject *value = NULL;
    PyObject *traceback = NULL;
    PyErr_Fetch(&type, &value, &traceback);
    Py_XDECREF(PyObject_CallNoArgs(handle->release));
    PyErr_Restore(type, value, traceback);
}

static bool make_ready(handle_t *handle) {
    if (!handle->world) return refuse("the world is closed");
    if (handle->is_in_call)
        return refuse("a progress function or signal handler cannot use the world");
    if (PyList_Size(handle->dropped_snapshots) == 0) return true;
    if (!succeeded(PyObject_CallMethod((PyObject *)handle, "_destroy_snapshots", NULL)))
        return false;
    return make_ready(handle); // a signal handler may have closed it meanwhile
}

static bool hold(handle_t *handle) {
    // Checked before the lock, which a fork may have copied while another thread held it.
    if (handle->process_id != cr_process_id())
        return refuse("this world belongs to the parent process; open it again here");
    if (!succeeded(PyObject_CallNoArgs(handle->acquire))) return false;
    if (make_ready(handle)) return true;
    unlock(handle);
    return false;
}

static PyObject *held(PyObject *self, PyObject *unused) {
    (void)unused;
    return Py_NewRef(self);
}

static PyObject *enter(handle_t *handle, PyObject *unused) {
    (void)unused;
    if (!hold(handle)) return NULL;
    handle->hold_depth++;
    return Py_NewRef(handle->world_pointer);
}

// A signal handler can close the world in the middle of a hold, whose code goes on using it.
static void destroy_if_closed(handle_t *handle) {
    cr_world *world = handle->closed_world;
    if (!world || handle->hold_depth > 0) return;
    handle->closed_world = NULL;
    PyThreadState *thread = PyEval_SaveThread();
    cr_game_destroy(handle->closed_game);
    cr_world_destroy(world);
    PyEval_RestoreThread(thread);
}

static PyObject *leave(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    (void)arguments;
    (void)count;
    handle->hold_depth--;
    destroy_if_closed(handle);
    return PyObject_CallNoArgs(handle->release);
}

// Progress, and the end of a call

// Python runs its signal handlers within this. Whatever is raised stops the call, and is raised
// again once the engine has returned.
static bool report(void *context, int32_t done, int32_t total) {
    handle_t *handle = context;
    const PyGILState_STATE gil = PyGILState_Ensure();
    handle->has_reported = true;
    bool goes_on = false;
    if (!handle->raised_type) {
        goes_on = succeeded(PyObject_CallMethod(context, "_report", "ii", done, total));
        PyErr_Fetch(&handle->raised_type, &handle->raised_value, &handle->raised_traceback);
    }
    PyGILState_Release(gil);
    return goes_on;
}

static bool end_reports(handle_t *handle) {
    const bool is_ended = succeeded(PyObject_CallMethod((PyObject *)handle, "_end_reports", NULL));
    handle->has_reported = false;
    if (!handle->raised_type) return is_ended;
    PyErr_Restore(handle->raised_type, handle->raised_value, handle->raised_traceback);
    handle->raised_type = handle->raised_value = handle->raised_traceback = NULL;
    return false;
}

static bool end_call(handle_t *handle, cr_status status) {
    bool ok = !handle->has_reported || end_reports(handle);
    if (ok && status != CR_OK)
        ok = succeeded(PyObject_CallMethod((PyObject *)handle, "_raise", "i", (int)status));
    handle->is_in_call = false; // only now, since another call would overwrite the error
    return ok;
}

// Calls through cffi

// Calls arguments[0] with `first` unless it is NULL, the other arguments, and the error.
static PyObject *call_function(handle_t *handle, PyObject *first, PyObject *const *arguments,
                               Py_ssize_t count) {
    PyObject *all = PyTuple_New(count + (first != NULL));
    if (!all) return NULL;
    Py_ssize_t filled = 0;
    if (first) PyTuple_SetItem(all, filled++, Py_NewRef(first));
    for (Py_ssize_t i = 1; i < count; i++) PyTuple_SetItem(all, filled++, Py_NewRef(arguments[i]));
    PyTuple_SetItem(all, filled, Py_NewRef(handle->error_pointer));

    handle->is_in_call = true;
    PyObject *result = PyObject_CallObject(arguments[0], all);
    Py_DECREF(all);
    const long status = result ? PyLong_AsLong(result) : -1;
    Py_XDECREF(result);
    if (status < 0) { // cffi refused an argument
        handle->is_in_call = false;
        return NULL;
    }
    return end_call(handle, (cr_status)status) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *run(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    if (!check_count(count, 1, PY_SSIZE_T_MAX)) return NULL;
    // The lock does not keep out a signal handler, which runs on the thread that holds it.
    if (!make_ready(handle)) return NULL;
    return call_function(handle, NULL, arguments, count);
}

static PyObject *call(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    if (!check_count(count, 1, PY_SSIZE_T_MAX) || !hold(handle)) return NULL;
    PyObject *result = call_function(handle, handle->world_pointer, arguments, count);
    unlock(handle);
    return result;
}

// Direct calls

// Holds the world, and releases the GIL: even one block may need its chunk to be generated.
static PyThreadState *begin_direct_call(handle_t *handle) {
    if (!hold(handle)) return NULL;
    handle->is_in_call = true;
    return PyEval_SaveThread();
}

static bool end_direct_call(handle_t *handle, PyThreadState *thread, cr_status status) {
    PyEval_RestoreThread(thread);
    const bool ok = end_call(handle, status);
    unlock(handle);
    return ok;
}

static PyObject *get_block(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    int32_t at[3];
    if (!check_count(count, 3, 3) || !to_position(arguments, at)) return NULL;
    PyThreadState *thread = begin_direct_call(handle);
    if (!thread) return NULL;
    cr_state state = 0;
    const cr_status status =
        cr_world_get_block(handle->world, at[0], at[1], at[2], &state, handle->error);
    return end_direct_call(handle, thread, status) ? PyLong_FromLong(state) : NULL;
}

static PyObject *set_block(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    int32_t at[3];
    if (!check_count(count, 4, 4) || !to_position(arguments, at)) return NULL;
    const long state = PyLong_AsLong(arguments[3]);
    if (PyErr_Occurred()) return NULL;
    PyThreadState *thread = begin_direct_call(handle);
    if (!thread) return NULL;
    const cr_status status =
        cr_world_set_block(handle->world, at[0], at[1], at[2], (cr_state)state, handle->error);
    return end_direct_call(handle, thread, status) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *biome_name(handle_t *handle, PyObject *biome) {
    const long index = PyLong_AsLong(biome);
    if (PyErr_Occurred() || !hold(handle)) return NULL;
    const char *name = NULL;
    PyObject *result = NULL;
    if (end_call(handle, cr_world_biome_name(handle->world, (int32_t)index, &name, handle->error)))
        result = name ? PyUnicode_DecodeUTF8(name, (Py_ssize_t)strlen(name), "replace")
                      : Py_NewRef(Py_None);
    unlock(handle);
    return result;
}

// `member` is an offset in cr_arrays.
static bool read_into(handle_t *handle, const small_box_t *box, size_t member, PyObject *array) {
    cr_arrays arrays = {0};
    void *memory = array_memory(array, box, false);
    if (!memory) return succeeded(PyErr_NoMemory());
    memcpy((char *)&arrays + member, &memory, sizeof memory);
    PyThreadState *thread = begin_direct_call(handle);
    if (!thread) return false;
    const cr_status status = cr_world_read(handle->world, &box->cells, &arrays, handle->error);
    return end_direct_call(handle, thread, status);
}

// Takes the member's offset and its dtype.
static PyObject *read_array(handle_t *handle, const small_box_t *box, PyObject *const *arguments) {
    const size_t member = PyLong_AsSize_t(arguments[0]);
    PyObject *shape = PyErr_Occurred() ? NULL : shape_as_tuple(box);
    if (!shape) return NULL;
    PyObject *array = PyObject_CallFunctionObjArgs(numpy_zeros, shape, arguments[1], NULL);
    Py_DECREF(shape);
    if (!array) return NULL;
    PyObject *result = NULL;
    if (read_into(handle, box, member, array))
        result = box->dimensions > 0 ? Py_NewRef(array) : PyObject_GetItem(array, empty_tuple);
    Py_DECREF(array);
    return result;
}

static PyObject *read_box(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    if (!check_count(count, 3, 3)) return NULL;
    small_box_t box;
    if (!parse_small_box(arguments[0], handle->bottom, handle->top, &box))
        return Py_NewRef(Py_None);
    return read_array(handle, &box, &arguments[1]);
}

static PyObject *read_area(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    if (!check_count(count, 3, 3)) return NULL;
    small_box_t box;
    if (!parse_small_area(arguments[0], handle->top, &box)) return Py_NewRef(Py_None);
    return read_array(handle, &box, &arguments[1]);
}

static PyObject *write_box(handle_t *handle, PyObject *const *arguments, Py_ssize_t count) {
    if (!check_count(count, 2, 2)) return NULL;
    small_box_t box;
    if (!parse_small_box(arguments[0], handle->bottom, handle->top, &box))
        return Py_NewRef(Py_False);
    cr_writing writing = {0};
    if (PyLong_CheckExact(arguments[1])) {
        writing.state = (cr_state)PyLong_AsLong(arguments[1]);
        if (PyErr_Occurred()) return NULL;
    } else {
        writing.states = array_memory(arguments[1], &box, true);
        if (!writing.states) return Py_NewRef(Py_False);
    }
    PyThreadState *thread = begin_direct_call(handle);
    if (!thread) return NULL;
    const cr_status status = cr_world_write(handle->world, &box.cells, &writing, handle->error);
    return end_direct_call(handle, thread, status) ? Py_NewRef(Py_True) : NULL;
}

// The handle's life

static int start_handle(handle_t *handle, PyObject *arguments, PyObject *keywords) {
    (void)keywords;
    PyObject *world = NULL;
    PyObject *world_address = NULL;
    PyObject *error = NULL;
    PyObject *error_address = NULL;
    PyObject *lock = NULL;
    if (!PyArg_ParseTuple(arguments, "OOOOO", &world, &world_address, &error, &error_address,
                          &lock))
        return -1;
    handle->world_pointer = Py_NewRef(world);
    handle->error_pointer = Py_NewRef(error);
    handle->world = PyLong_AsVoidPtr(world_address);
    handle->error = PyLong_AsVoidPtr(error_address);
    handle->acquire = PyObject_GetAttrString(lock, "acquire");
    handle->release = PyObject_GetAttrString(lock, "release");
    handle->dropped_snapshots = PyList_New(0);
    if (PyErr_Occurred()) return -1;
    handle->process_id = cr_process_id();

    cr_world_info info = {0};
    cr_status status = cr_world_describe(handle->world, &info, handle->error);
    if (status == CR_OK)
        status =
            cr_world_set_progress(handle->world, &(cr_progress){report, handle}, handle->error);
    handle->bottom = info.min_y;
    handle->top = info.min_y + info.height;
    return end_call(handle, status) ? 0 : -1;
}

static void free_handle(handle_t *handle) {
    Py_XDECREF(handle->world_pointer);
    Py_XDECREF(handle->error_pointer);
    Py_XDECREF(handle->acquire);
    Py_XDECREF(handle->release);
    Py_XDECREF(handle->dropped_snapshots);
    PyTypeObject *type = Py_TYPE((PyObject *)handle);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(handle);
    Py_DECREF(type);
}

static PyObject *mark_closed(handle_t *handle, PyObject *unused) {
    (void)unused;
    handle->world = NULL;
    return Py_NewRef(Py_None);
}

static PyObject *destroy(handle_t *handle, PyObject *const *addresses, Py_ssize_t count) {
    if (!check_count(count, 2, 2)) return NULL;
    handle->closed_world = PyLong_AsVoidPtr(addresses[0]);
    handle->closed_game = PyLong_AsVoidPtr(addresses[1]);
    if (PyErr_Occurred()) return NULL;
    destroy_if_closed(handle);
    return Py_NewRef(Py_None);
}

static PyObject *is_usable(PyObject *self, void *unused) {
    (void)unused;
    const handle_t *handle = (const handle_t *)self;
    return PyBool_FromLong(handle->world && handle->process_id == cr_process_id());
}

// The module

static PyObject *integer(PyObject *module, PyObject *arguments, PyObject *keywords) {
    (void)module;
    static char *names[] = {"name", "value", "bits", "error", NULL};
    const char *name = NULL;
    PyObject *value = NULL;
    int bits = 32;
    PyObject *error = PyExc_ValueError;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "sO|iO", names, &name, &value, &bits,
                                     &error))
        return NULL;
    long long result = 0;
    return to_integer(name, value, bits, error, &result) ? PyLong_FromLongLong(result) : NULL;
}

static PyObject *position(PyObject *module, PyObject *const *arguments, Py_ssize_t count) {
    (void)module;
    int32_t at[3];
    if (!check_count(count, 3, 3) || !to_position(arguments, at)) return NULL;
    return Py_BuildValue("(iii)", at[0], at[1], at[2]);
}

static Py_ssize_t count_lines(const char *text, const char *end) {
    Py_ssize_t count = 1;
    for (; (text = memchr(text, '\n', (size_t)(end - text))); text++) count++;
    return count;
}

// With bytes.decode and str.split, megabytes of names would be copied twice more.
static PyObject *split_lines(PyObject *module, PyObject *address) {
    (void)module;
    const cr_bytes *bytes = PyLong_AsVoidPtr(address);
    if (!bytes) return NULL;
    const char *line = (const char *)bytes->data;
    const char *end = line + bytes->size;
    const Py_ssize_t count = count_lines(line, end);
    PyObject *lines = PyTuple_New(count);
    for (Py_ssize_t i = 0; lines && i < count; i++) {
        const char *stop = i + 1 < count ? memchr(line, '\n', (size_t)(end - line)) : end;
        PyObject *string = PyUnicode_DecodeUTF8(line, stop - line, NULL);
        if (string) PyTuple_SetItem(lines, i, string);
        else Py_CLEAR(lines);
        line = stop + 1;
    }
    return lines;
}

static PyMethodDef handle_methods[] = {
    METHOD("held", held, METH_NOARGS),
    METHOD("__enter__", enter, METH_NOARGS),
    METHOD("__exit__", leave, METH_FASTCALL),
    METHOD("call", call, METH_FASTCALL),
    METHOD("run", run, METH_FASTCALL),
    METHOD("get_block", get_block, METH_FASTCALL),
    METHOD("set_block", set_block, METH_FASTCALL),
    METHOD("biome_name", biome_name, METH_O),
    METHOD("read_box", read_box, METH_FASTCALL),
    METHOD("read_area", read_area, METH_FASTCALL),
    METHOD("write_box", write_box, METH_FASTCALL),
    METHOD("_destroy", destroy, METH_FASTCALL),
    METHOD("_mark_closed", mark_closed, METH_NOARGS),
    {0},
};

static PyMemberDef handle_members[] = {
    {"dropped_snapshots", T_OBJECT_EX, offsetof(handle_t, dropped_snapshots), READONLY, NULL},
    {0},
};

static PyGetSetDef handle_properties[] = {{.name = "is_usable", .get = is_usable}, {0}};

static PyType_Slot handle_slots[] = {
    {Py_tp_init, start_handle},        {Py_tp_dealloc, free_handle},
    {Py_tp_methods, handle_methods},   {Py_tp_members, handle_members},
    {Py_tp_getset, handle_properties}, {0},
};

static PyType_Spec handle_spec = {.name = "craton._native.calls.BaseHandle",
                                  .basicsize = sizeof(handle_t),
                                  .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
                                  .slots = handle_slots};

static PyMethodDef functions[] = {
    METHOD("integer", integer, METH_VARARGS | METH_KEYWORDS),
    METHOD("position", position, METH_FASTCALL),
    METHOD("split_lines", split_lines, METH_O),
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "craton._native.calls",
                                 .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit_calls(void);

PyMODINIT_FUNC PyInit_calls(void) {
    empty_tuple = PyTuple_New(0);
    if (!empty_tuple || !start_conversions()) return NULL;
    if (!import_from("craton.errors", "RefusedError", &refused_error)) return NULL;
    if (!import_from("numpy", "zeros", &numpy_zeros)) return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (!module) return NULL;
    PyObject *type = PyType_FromSpec(&handle_spec);
    if (PyModule_AddObjectRef(module, "BaseHandle", type) < 0) Py_CLEAR(module);
    Py_XDECREF(type);
    return module;
}
