#include "os/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

path_t path_format(const char *format, ...) {
    path_t path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE) path.text[0] = '\0';
    return path;
}

path_t path_parent(const char *path) {
    int length = (int)strlen(path);
    while (length > 1 && path[length - 1] == '/') length--;
    while (length > 0 && path[length - 1] != '/') length--;
    while (length > 1 && path[length - 1] == '/') length--;
    return length ? path_format("%.*s", length, path) : path_format(".");
}

text_t path_name(const char *path) {
    text_t name = {"", 0};
    for (text_t rest = text_of(path); rest.length > 0;) {
        const text_t component = text_split(&rest, '/');
        if (component.length > 0 && !text_equals(component, ".")) name = component;
    }
    return name;
}

bool path_normalise(char *path) {
    char *end = path;
    for (const char *component = path; *component;) {
        const text_t name = {component, strcspn(component, "/\\")};
        component += name.length + (component[name.length] != '\0');
        if (text_equals(name, "..")) return false;
        if (name.length == 0 || text_equals(name, ".")) continue;
        if (end != path) *end++ = '/';
        memmove(end, name.data, name.length);
        end += name.length;
    }
    *end = '\0';
    return true;
}
