#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void error_set(cr_error *error, cr_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->status = status;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void error_prefix(cr_error *error, const char *format, ...) {
    char context[CR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);

    const cr_error cause = *error;
    error_set(error, cause.status, "%s: %s", context, cause.message);
}

void error_drop_prefix(cr_error *error, const char *context) {
    text_t rest = text_of(error->message);
    if (!text_take_prefix(&rest, context)) return;
    if (!text_take_prefix(&rest, ": ")) return;
    memmove(error->message, rest.data, rest.length + 1);
}
