#include "content/pack/json.h"

#include <math.h>
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"

enum { TREE_SIZE_LIMIT = 64 * 1024 * 1024 };

// json-c takes hundreds of bytes for an object, however short its text.
static int64_t tree_size(const char *text) {
    enum { PER_OBJECT = 768, PER_ARRAY = 320, PER_VALUE = 96, PER_CHARACTER = 4 };
    int64_t size = 0;
    for (; *text; text++)
        size += *text == '{'   ? PER_OBJECT
                : *text == '[' ? PER_ARRAY
                : *text == ',' ? PER_VALUE
                               : PER_CHARACTER;
    return size;
}

static bool afford(const json_file_t *file, const buffer_t *contents, cr_error *error) {
    if (!file->source->budget) return true;
    const int64_t size = tree_size((const char *)contents->data);
    if (size > TREE_SIZE_LIMIT)
        return fail(error, CR_DAMAGED, "%s: parsed, it would pass the limit of %d bytes",
                    source_path(file->source, file->index).text, TREE_SIZE_LIMIT);
    return source_spend(file->source, file->index, COST_PARSED, size, error);
}

// Minecraft reads no further either, but a brace too many is the likely cause.
static void note_rest(const json_file_t *file, text_t parsed) {
    if (text_trim(text_of(parsed.data + parsed.length)).length == 0) return;
    findings_add(file->source->findings, FINDING_WARNING,
                 source_path(file->source, file->index).text, text_last_line(parsed),
                 "the JSON ends here, and the rest is ignored");
}

static bool parse(json_file_t *file, const buffer_t *contents, cr_error *error) {
    json_tokener *tokener = allocated(json_tokener_new(), error);
    if (!tokener) return false;
    // With the NUL included, input that stops early is an error instead of unfinished.
    const char *text = (const char *)contents->data;
    file->root = json_tokener_parse_ex(tokener, text, (int)strlen(text) + 1);
    const enum json_tokener_error code = json_tokener_get_error(tokener);
    const text_t parsed = {text, strnlen(text, json_tokener_get_parse_end(tokener))};
    json_tokener_free(tokener);
    if (json_object_is_type(file->root, json_type_object)) note_rest(file, parsed);
    return json_object_is_type(file->root, json_type_object) ||
           fail(error, CR_DAMAGED, "%s:%d: bad JSON: %s",
                source_path(file->source, file->index).text, text_last_line(parsed),
                code == json_tokener_success ? "not an object" : json_tokener_error_desc(code));
}

bool json_open(json_file_t *file, const pack_source_t *source, int index, cr_error *error) {
    *file = (json_file_t){.source = source, .index = index};
    buffer_t contents = {0};
    const bool ok = source_read(source, index, JSON_SIZE_LIMIT, &contents, error) &&
                    (utf8_convert_file(&contents) || fail_no_memory(error)) &&
                    afford(file, &contents, error) && parse(file, &contents, error);
    buffer_free(&contents);
    return ok;
}

void json_close(json_file_t *file) {
    json_object_put(file->root);
    file->root = NULL;
}

// json-c would otherwise write a number as it was spelled, such as "1.".
static void forget_spellings(json_object *value) {
    if (json_object_is_type(value, json_type_double))
        json_object_set_serializer(value, NULL, NULL, NULL);
    for (int i = 0; i < json_length(value); i++) forget_spellings(json_item(value, i));
    JSON_FOR_EACH (entry, value) forget_spellings(json_entry_value(entry));
}

const char *json_strict_text(json_file_t *file) {
    forget_spellings(file->root);
    return json_object_to_json_string_ext(file->root, JSON_C_TO_STRING_PLAIN);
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
    json_object *member = json_any(object, key);
    if (json_object_is_type(member, json_type_string))
        return ascii_equals_any_case(json_object_get_string(member), "true");
    return json_object_is_type(member, json_type_boolean) ? json_object_get_boolean(member)
                                                          : fallback;
}

json_object *json_expect(const json_file_t *file, const json_object *object, const char *key,
                         json_type type) {
    json_object *member = json_any(object, key);
    if (!member || json_object_is_type(member, type)) return member;
    json_warn(file, object, key, "'%s' is ignored: it must be a JSON %s", key,
              json_type_to_name(type));
    return NULL;
}

double json_expect_number(const json_file_t *file, const json_object *object, const char *key,
                          double fallback) {
    const json_object *member = json_any(object, key);
    if (json_is_number(member)) return json_object_get_double(member);
    if (member) json_warn(file, object, key, "'%s' is ignored: it must be a number", key);
    return fallback;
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
