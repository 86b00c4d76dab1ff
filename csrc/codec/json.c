#include "codec/json.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/ascii.h"

// Each choice in an item definition adds up to three levels, so json-c's default of 32 is too few.
enum { JSON_NESTING_LIMIT = 128 };

json_object *json_parse_object(const char *text, text_t *parsed, cr_error *error) {
    *parsed = (text_t){text, 0};
    json_tokener *tokener = allocated(json_tokener_new_ex(JSON_NESTING_LIMIT), error);
    if (!tokener) return NULL;
    // With the NUL included, input that stops early is an error instead of unfinished.
    json_object *root = json_tokener_parse_ex(tokener, text, (int)strlen(text) + 1);
    const enum json_tokener_error code = json_tokener_get_error(tokener);
    parsed->length = strnlen(text, json_tokener_get_parse_end(tokener));
    json_tokener_free(tokener);
    if (json_object_is_type(root, json_type_object)) return root;
    json_object_put(root);
    error_set(error, CR_DAMAGED, "bad JSON: %s",
              code == json_tokener_success ? "not an object" : json_tokener_error_desc(code));
    return NULL;
}

// json-c takes hundreds of bytes for an object, however short its text.
int64_t json_estimate_tree_size(const char *text) {
    enum { PER_OBJECT = 768, PER_ARRAY = 320, PER_VALUE = 96, PER_CHARACTER = 4 };
    int64_t size = 0;
    for (; *text; text++) {
        switch (*text) {
        case '{': size += PER_OBJECT; break;
        case '[': size += PER_ARRAY; break;
        case ',': size += PER_VALUE; break;
        default: size += PER_CHARACTER; break;
        }
    }
    return size;
}

// json-c would otherwise write a number as the input had it, which may be invalid, such as "1.".
static void reset_number_formats(json_object *value) {
    if (json_object_is_type(value, json_type_double))
        json_object_set_serializer(value, NULL, NULL, NULL);
    for (int i = 0; i < json_length(value); i++) reset_number_formats(json_item(value, i));
    JSON_FOR_EACH (entry, value) reset_number_formats(json_entry_value(entry));
}

const char *json_serialise(json_object *value) {
    reset_number_formats(value);
    return json_object_to_json_string_ext(value, JSON_C_TO_STRING_PLAIN);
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

// Finding a line. json-c keeps no positions, so the keys and indices that lead from the root to an
// object are found in the tree, and then followed through the text.

typedef struct {
    const char *key; // NULL in an array
    int index;
} step_t;

// The steps from the wanted object back to the root.
typedef struct {
    step_t steps[JSON_NESTING_LIMIT];
    int count;
} json_path_t;

static bool find_path(const json_object *value, const json_object *wanted, json_path_t *path) {
    if (value == wanted) return true;
    JSON_FOR_EACH (entry, value) {
        if (!find_path(json_entry_value(entry), wanted, path)) continue;
        path->steps[path->count++] = (step_t){.key = json_entry_key(entry)};
        return true;
    }
    for (int i = 0; i < json_length(value); i++) {
        if (!find_path(json_item(value, i), wanted, path)) continue;
        path->steps[path->count++] = (step_t){.index = i};
        return true;
    }
    return false;
}

// Skips white space and comments.
static const char *skip_blanks(const char *text) {
    for (;;) {
        while (ascii_is_space(*text)) text++;
        if (text[0] != '/' || (text[1] != '/' && text[1] != '*')) return text;
        const char *end = strstr(text + 2, text[1] == '/' ? "\n" : "*/");
        text = end ? end + 1 + (text[1] == '*') : text + strlen(text);
    }
}

// Skips a string, or else one character, and then any blanks.
static const char *next_token(const char *text) {
    if (!*text) return text;
    const char quote = *text++;
    if (quote != '"' && quote != '\'') return skip_blanks(text);
    while (*text && *text != quote) text += text[0] == '\\' && text[1] ? 2 : 1;
    return skip_blanks(*text ? text + 1 : text);
}

// Moves from the start of an array's item or an object's key to the next. NULL after the last.
static const char *next_member(const char *text) {
    for (int depth = 0; *text && depth >= 0; text = next_token(text)) {
        if (*text == ',' && depth == 0) return next_token(text);
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
    }
    return NULL;
}

// Of a repeated key, the last one counts. NULL if the key is missing, or is written with escapes.
static const char *find_member(const char *container, step_t step) {
    const size_t length = step.key ? strlen(step.key) : 0;
    const char *found = NULL;
    const char *text = next_token(container);
    for (int index = 0; text && *text; text = next_member(text), index++) {
        if (!step.key && index == step.index) return text;
        if (step.key && !strncmp(text + 1, step.key, length) && text[length + 1] == text[0])
            found = text;
    }
    return found;
}

// The position of the key in the path's object, or else of the last step that could be found.
static const char *follow_path(const char *text, const json_path_t *path, const char *key) {
    text = skip_blanks(text);
    for (int i = path->count - 1; i >= 0; i--) {
        const char *member = find_member(text, path->steps[i]);
        if (!member) return text;
        text = path->steps[i].key ? next_token(next_token(member)) : member;
    }
    const char *member = find_member(text, (step_t){.key = key});
    return member ? member : text;
}

int json_find_line(const char *text, const json_object *root, const json_object *object,
                   const char *key) {
    json_path_t path = {0};
    if (!find_path(root, object, &path)) return 0;
    assert(path.count <= JSON_NESTING_LIMIT);
    const char *position = follow_path(text, &path, key);
    return text_last_line((text_t){text, (size_t)(position - text)});
}
