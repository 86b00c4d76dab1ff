#include "render/offscreen/headless.h"

#include <glad/egl.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

#include "os/system.h"
#include "render/gl/gl.h"

enum { DEVICE_LIMIT = 16 };

static struct {
    pthread_mutex_t mutex; // held by the caller whose task is running
    atomic_int process_id; // of the process that has the thread
    sem_t posted, finished;
    bool has_context;
    headless_task_t *task;
    void *context;
    cr_error *error;
    bool result;
} gl_thread = {.mutex = PTHREAD_MUTEX_INITIALIZER};

static bool make_current(EGLDisplay display) {
    static const EGLint CONFIG[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                    EGL_OPENGL_BIT, EGL_NONE};
    const EGLint core_3_3[] = {EGL_CONTEXT_MAJOR_VERSION,
                               3,
                               EGL_CONTEXT_MINOR_VERSION,
                               3,
                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                               gl_wants_debug() ? EGL_CONTEXT_OPENGL_DEBUG : EGL_NONE,
                               EGL_TRUE,
                               EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    if (display == EGL_NO_DISPLAY) return false;
    if (!eglInitialize(display, NULL, NULL)) return false;
    // Most of EGL can only be looked up once there is a display.
    if (!gladLoaderLoadEGL(display)) return false;
    if (!GLAD_EGL_VERSION_1_4) return false;
    if (!eglBindAPI(EGL_OPENGL_API)) return false;
    if (!eglChooseConfig(display, CONFIG, &config, 1, &count)) return false;
    if (count == 0) return false;
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, core_3_3);
    if (context == EGL_NO_CONTEXT) return false;
    return eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

// EGL promises no order, but Mesa lists its software renderer after the GPUs.
static bool try_every_device(void) {
    EGLDeviceEXT devices[DEVICE_LIMIT];
    EGLint count = 0;
    if (!eglGetPlatformDisplayEXT) return false;
    if (!eglQueryDevicesEXT || !eglQueryDevicesEXT(DEVICE_LIMIT, devices, &count)) count = 0;
    for (int i = 0; i < count; i++)
        if (make_current(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL)))
            return true;
    return make_current(
        eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL));
}

static bool open_context(cr_error *error) {
    if (gl_is_loaded())
        return fail(error, CR_REFUSED,
                    "a process draws with one GL context, and a cr_renderer has the caller's own");
    if (!gladLoaderLoadEGL(EGL_NO_DISPLAY) || !try_every_device())
        return fail(
            error, CR_NO_GRAPHICS,
            "Craton needs OpenGL 3.3 to draw, and no EGL driver here offers it; install your "
            "GPU's driver, or Mesa's (on Debian and Ubuntu: libegl1 libegl-mesa0 libgl1-mesa-dri)");
    return gl_load(eglGetProcAddress, error);
}

static void wait_for(sem_t *signal) {
    while (sem_wait(signal) != 0) continue; // interrupted
}

static void *run_tasks(void *unused) {
    for (;;) {
        wait_for(&gl_thread.posted);
        if (!gl_thread.has_context) gl_thread.has_context = open_context(gl_thread.error);
        gl_thread.result = false;
        if (gl_thread.has_context)
            gl_thread.result = gl_thread.task(gl_thread.context, gl_thread.error);
        sem_post(&gl_thread.finished);
    }
    return unused;
}

static bool start_thread(cr_error *error) {
    pthread_t thread = 0;
    sem_init(&gl_thread.posted, 0, 0);
    sem_init(&gl_thread.finished, 0, 0);
    if (pthread_create(&thread, NULL, run_tasks, NULL) != 0)
        return fail(error, CR_NO_MEMORY, "cannot start the drawing thread");
    pthread_detach(thread);
    gl_thread.process_id = system_process_id();
    return true;
}

bool headless_run(headless_task_t *task, void *context, cr_error *error) {
    if (gl_thread.process_id && gl_thread.process_id != system_process_id())
        return fail(error, CR_NO_GRAPHICS,
                    "GL drivers cannot draw in a process that was forked after its parent drew; "
                    "spawn it instead");
    pthread_mutex_lock(&gl_thread.mutex);
    bool ok = true;
    if (!gl_thread.process_id) ok = start_thread(error);
    if (ok) {
        gl_thread.task = task;
        gl_thread.context = context;
        gl_thread.error = error;
        sem_post(&gl_thread.posted);
        wait_for(&gl_thread.finished);
        ok = gl_thread.result;
    }
    pthread_mutex_unlock(&gl_thread.mutex);
    return ok;
}
