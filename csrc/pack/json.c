#include "pack/json.h"

#include <math.h>
#include <string.h>

#include "base/file.h"

enum { SIZE_LIMIT = 16 * 1024 * 1024 };

static int line_at(const char *text, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset && text[i]; i++) line += text[i] == '\n';
    return line;
}

static json_object *parse(const char *path, const char *text, cr_error *error) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    if (!strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK))) text += strlen(BYTE_ORDER_MARK);
    json_tokener *tokener = allocated(json_tokener_new(), error);
    if (!tokener) return NULL;
    // With the NUL included, input that stops early is an error instead of unfinished.
    json_object *root = json_tokener_parse_ex(tokener, text, (int)strlen(text) + 1);
    if (!json_object_is_type(root, json_type_object)) {
        const enum json_tokener_error code = json_tokener_get_error(tokener);
        error_set(error, CR_DAMAGED, "%s:%d: bad JSON: %s", path,
                  line_at(text, json_tokener_get_parse_end(tokener)),
                  code == json_tokener_success ? "not an object" : json_tokener_error_desc(code));
        json_object_put(root);
        root = NULL;
    }
    json_tokener_free(tokener);
    return root;
}

json_object *json_read_file(const char *path, cr_error *error) {
    buffer_t file = {0};
    json_object *root = NULL;
    if (file_read_all(path, SIZE_LIMIT, &file, error)) {
        const char *text = allocated((void *)buffer_string(&file), error);
        if (text) root = parse(path, text, error);
    }
    buffer_free(&file);
    return root;
}

json_object *json_member(const json_object *object, const char *key, json_type type) {
    json_object *member = NULL;
    json_object_object_get_ex(object, key, &member);
    return json_object_is_type(member, type) ? member : NULL;
}

const char *json_string(const json_object *object, const char *key) {
    return json_object_get_string(json_member(object, key, json_type_string));
}

static bool is_finite_number(const json_object *value) {
    return (json_object_is_type(value, json_type_int) ||
            json_object_is_type(value, json_type_double)) &&
           isfinite((float)json_object_get_double(value));
}

double json_number(const json_object *object, const char *key, double fallback) {
    json_object *member = NULL;
    json_object_object_get_ex(object, key, &member);
    return is_finite_number(member) ? json_object_get_double(member) : fallback;
}

bool json_flag(const json_object *object, const char *key, bool fallback) {
    const json_object *member = json_member(object, key, json_type_boolean);
    return member ? json_object_get_boolean(member) : fallback;
}

int json_length(const json_object *array) {
    return json_object_is_type(array, json_type_array) ? (int)json_object_array_length(array) : 0;
}

bool json_floats(const json_object *object, const char *key, float *values, int count) {
    const json_object *array = json_member(object, key, json_type_array);
    if (json_length(array) != count) return false;
    for (int i = 0; i < count; i++) {
        const json_object *item = json_object_array_get_idx(array, (size_t)i);
        if (!is_finite_number(item)) return false;
        values[i] = (float)json_object_get_double(item);
    }
    return true;
}

const struct lh_entry *json_first_entry(const json_object *object) {
    if (!json_object_is_type(object, json_type_object)) return NULL;
    return json_object_get_object(object)->head;
}
