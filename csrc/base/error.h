// Error reporting. Inside the engine, a function that can fail returns false or NULL and fills in a
// cr_error.
#pragma once

#include "craton/core.h"

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

PRINTF_LIKE(3) void error_set(cr_error *error, cr_status status, const char *format, ...);

// Puts "context: " before the message, as an error passes through a caller that knows the place.
PRINTF_LIKE(2) void error_prefix(cr_error *error, const char *format, ...);

// Takes "context: " away, if the message starts with it, so that a place is not named twice.
void error_drop_prefix(cr_error *error, const char *context);

// These set or prefix the error and evaluate to false, for `return fail(...)`. They are macros so
// that static analysis sees the value.
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_within(...) (error_prefix(__VA_ARGS__), false)
#define fail_no_memory(error) fail(error, CR_NO_MEMORY, "out of memory")

// Whether a caller may report the error and go on. It may not when memory ran out, since the result
// would then be wrong with nothing to show it.
static inline bool is_tolerable(const cr_error *error) { return error->status != CR_NO_MEMORY; }

// Returns its argument, and sets an out-of-memory error if that is NULL.
static inline void *allocated(void *memory, cr_error *error) {
    if (!memory) error_set(error, CR_NO_MEMORY, "out of memory");
    return memory;
}
