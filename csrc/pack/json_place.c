// json-c keeps no positions, so an error's line is found afterwards: the nth object of the tree, in
// the order of the file, opens at the nth brace of the text.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "pack/json.h"

enum { REREAD_LIMIT = 64 * 1024 * 1024, COST_OF_OPENING = 2048 }; // in bytes

static bool count_objects_before(const json_object *value, const json_object *wanted, int *count) {
    if (value == wanted) return true;
    *count += json_object_is_type(value, json_type_object);
    JSON_FOR_EACH (entry, value) {
        if (count_objects_before(json_entry_value(entry), wanted, count)) return true;
    }
    for (int i = 0; i < json_length(value); i++)
        if (count_objects_before(json_item(value, i), wanted, count)) return true;
    return false;
}

// Past a string or a comment, or else past one character.
static const char *after_token(const char *text) {
    if (text[0] == '/' && (text[1] == '/' || text[1] == '*')) {
        const char *end = strstr(text + 2, text[1] == '/' ? "\n" : "*/");
        return end ? end + 1 + (text[1] == '*') : text + strlen(text);
    }
    if (*text++ != '"') return text;
    while (*text && *text != '"') text += text[0] == '\\' && text[1] ? 2 : 1;
    return *text ? text + 1 : text;
}

static const char *find_object(const char *text, int objects_before) {
    while (*text && (*text != '{' || objects_before-- > 0)) text = after_token(text);
    return text;
}

// Where the object has the key, or else its own start.
static const char *find_key(const char *object, const char *key) {
    const size_t length = strlen(key);
    int depth = 0;
    for (const char *text = object; *text && (depth > 0 || text == object);
         text = after_token(text)) {
        depth += (*text == '{') - (*text == '}');
        if (depth == 1 && *text == '"' && !strncmp(text + 1, key, length) &&
            text[length + 1] == '"')
            return text;
    }
    return object;
}

// Finding a line means reading the file again, so a flood of faults goes without.
static int line_of(const json_file_t *file, const json_object *object, const char *key) {
    findings_t *findings = file->source->findings;
    buffer_t contents = {0};
    cr_error ignored;
    int objects_before = 0;
    int line = 0;
    if (json_object_is_type(object, json_type_object) && findings->reread_bytes < REREAD_LIMIT &&
        count_objects_before(file->root, object, &objects_before) &&
        source_read(file->source, file->index, JSON_SIZE_LIMIT, &contents, &ignored) &&
        buffer_decode_text(&contents)) {
        const char *text = (const char *)contents.data;
        const char *place = find_key(find_object(text, objects_before), key);
        line = text_last_line((text_t){text, (size_t)(place - text)});
    }
    findings->reread_bytes += contents.size + COST_OF_OPENING;
    buffer_free(&contents);
    return line;
}

void json_locate_error(const json_file_t *file, const json_object *object, const char *key,
                       cr_error *error) {
    const path_t path = source_path(file->source, file->index);
    const int line = line_of(file, object, key);
    if (line) error_prefix(error, "%s:%d", path.text, line);
    else error_prefix(error, "%s", path.text);
}

void json_note(const json_file_t *file, const json_object *object, const char *key,
               const cr_error *error) {
    findings_add(file->source->findings, FINDING_ERROR, source_path(file->source, file->index).text,
                 line_of(file, object, key), "%s", error->message);
}

void json_warn(const json_file_t *file, const json_object *object, const char *key,
               const char *format, ...) {
    char message[CR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    findings_add(file->source->findings, FINDING_WARNING,
                 source_path(file->source, file->index).text, line_of(file, object, key), "%s",
                 message);
}
