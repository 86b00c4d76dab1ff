// GL with no display. A context is current on one thread at a time, so one thread of the library's
// own holds it for the life of the process, and runs tasks for any other.
#pragma once

#include "base/error.h"

typedef bool headless_task_t(void *context, cr_error *error);

// Waits for the task, and returns its result. The first call sets up EGL.
bool headless_run(headless_task_t *task, void *context, cr_error *error);
