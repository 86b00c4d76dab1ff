// json-c keeps no positions, so an error's line is found afterwards: the keys and indices that lead
// to an object in the tree are followed through the text.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "content/pack/json.h"

enum { REREAD_LIMIT = 64 * 1024 * 1024, COST_OF_OPENING = 2048 }; // in bytes

typedef struct {
    const char *key; // NULL in an array
    int index;
} step_t;

// From the wanted object back to the root.
typedef struct {
    step_t steps[JSON_TOKENER_DEFAULT_DEPTH];
    int count;
} route_t;

static bool find_route(const json_object *value, const json_object *wanted, route_t *route) {
    if (value == wanted) return true;
    JSON_FOR_EACH (entry, value) {
        if (!find_route(json_entry_value(entry), wanted, route)) continue;
        route->steps[route->count++] = (step_t){.key = json_entry_key(entry)};
        return true;
    }
    for (int i = 0; i < json_length(value); i++) {
        if (!find_route(json_item(value, i), wanted, route)) continue;
        route->steps[route->count++] = (step_t){.index = i};
        return true;
    }
    return false;
}

// Past spaces and comments.
static const char *skip_blanks(const char *text) {
    for (;;) {
        while (ascii_is_space(*text)) text++;
        if (text[0] != '/' || (text[1] != '/' && text[1] != '*')) return text;
        const char *end = strstr(text + 2, text[1] == '/' ? "\n" : "*/");
        text = end ? end + 1 + (text[1] == '*') : text + strlen(text);
    }
}

// Past a string, or else past one character, and the blanks after it.
static const char *next_token(const char *text) {
    if (!*text) return text;
    const char quote = *text++;
    if (quote != '"' && quote != '\'') return skip_blanks(text);
    while (*text && *text != quote) text += text[0] == '\\' && text[1] ? 2 : 1;
    return skip_blanks(*text ? text + 1 : text);
}

// From the start of an array's item or an object's key to that of the next. NULL after the last.
static const char *next_member(const char *text) {
    for (int depth = 0; *text && depth >= 0; text = next_token(text)) {
        if (*text == ',' && depth == 0) return next_token(text);
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
    }
    return NULL;
}

// Of a repeated key, the last counts. NULL if the text lacks it, or spells it with escapes.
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

// Where the route's object has the key, or else as near to that as the text leads.
static const char *follow_route(const char *text, const route_t *route, const char *key) {
    text = skip_blanks(text);
    for (int i = route->count - 1; i >= 0; i--) {
        const char *member = find_member(text, route->steps[i]);
        if (!member) return text;
        text = route->steps[i].key ? next_token(next_token(member)) : member;
    }
    const char *member = find_member(text, (step_t){.key = key});
    return member ? member : text;
}

// Finding a line means reading the file again, so a flood of faults goes without.
static int line_of(const json_file_t *file, const json_object *object, const char *key) {
    findings_t *findings = file->source->findings;
    buffer_t contents = {0};
    cr_error ignored;
    route_t route = {0};
    int line = 0;
    if (json_object_is_type(object, json_type_object) && findings->reread_bytes < REREAD_LIMIT &&
        find_route(file->root, object, &route) &&
        source_read(file->source, file->index, JSON_SIZE_LIMIT, &contents, &ignored) &&
        utf8_convert_file(&contents)) {
        const char *text = (const char *)contents.data;
        const char *place = follow_route(text, &route, key);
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
