#include "pack/json.h"

#include <math.h>
#include <string.h>

static bool parse(json_file_t *file, const buffer_t *contents, cr_error *error) {
    json_tokener *tokener = allocated(json_tokener_new(), error);
    if (!tokener) return false;
    // With the NUL included, input that stops early is an error instead of unfinished.
    const char *text = (const char *)contents->data;
    file->root = json_tokener_parse_ex(tokener, text, (int)strlen(text) + 1);
    const enum json_tokener_error code = json_tokener_get_error(tokener);
    const text_t parsed = {text, strnlen(text, json_tokener_get_parse_end(tokener))};
    json_tokener_free(tokener);
    return json_object_is_type(file->root, json_type_object) ||
           fail(error, CR_DAMAGED, "%s:%d: bad JSON: %s",
                source_path(file->source, file->index).text, text_last_line(parsed),
                code == json_tokener_success ? "not an object" : json_tokener_error_desc(code));
}

bool json_open(json_file_t *file, const pack_source_t *source, int index, cr_error *error) {
    *file = (json_file_t){.source = source, .index = index};
    buffer_t contents = {0};
    const bool ok = source_read(source, index, JSON_SIZE_LIMIT, &contents, error) &&
                    (buffer_decode_text(&contents) || fail_no_memory(error)) &&
                    parse(file, &contents, error);
    buffer_free(&contents);
    return ok;
}

void json_close(json_file_t *file) {
    json_object_put(file->root);
    file->root = NULL;
}

json_object *json_any(const json_object *object, const char *key) {
    json_object *member = NULL;
    json_object_object_get_ex(object, key, &member);
    return member;
}

json_object *json_member(const json_object *object, const char *key, json_type type) {
    json_object *member = json_any(object, key);
    return json_object_is_type(member, type) ? member : NULL;
}

const char *json_string(const json_object *object, const char *key) {
    return json_object_get_string(json_member(object, key, json_type_string));
}

bool json_is_number(const json_object *value) {
    return (json_object_is_type(value, json_type_int) ||
            json_object_is_type(value, json_type_double)) &&
           isfinite((float)json_object_get_double(value));
}

double json_number(const json_object *object, const char *key, double fallback) {
    const json_object *member = json_any(object, key);
    return json_is_number(member) ? json_object_get_double(member) : fallback;
}

bool json_flag(const json_object *object, const char *key, bool fallback) {
    const json_object *member = json_member(object, key, json_type_boolean);
    return member ? json_object_get_boolean(member) : fallback;
}

int json_length(const json_object *array) {
    return json_object_is_type(array, json_type_array) ? (int)json_object_array_length(array) : 0;
}

json_object *json_item(const json_object *array, int index) {
    return json_object_array_get_idx(array, (size_t)index);
}

bool json_floats(const json_object *object, const char *key, float *values, int count) {
    const json_object *array = json_member(object, key, json_type_array);
    if (json_length(array) != count) return false;
    for (int i = 0; i < count; i++) {
        const json_object *item = json_item(array, i);
        if (!json_is_number(item)) return false;
        values[i] = (float)json_object_get_double(item);
    }
    return true;
}

const struct lh_entry *json_first_entry(const json_object *object) {
    if (!json_object_is_type(object, json_type_object)) return NULL;
    return json_object_get_object(object)->head;
}
