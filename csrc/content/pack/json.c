#include "content/pack/json.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

// All in bytes.
enum {
    TREE_SIZE_LIMIT = 64 * 1024 * 1024,
    REREAD_LIMIT = 64 * 1024 * 1024,
    COST_OF_OPENING = 2048,
};

static bool read_text(const json_file_t *file, buffer_t *contents, cr_error *error) {
    if (!source_read(file->source, file->index, JSON_SIZE_LIMIT, contents, error)) return false;
    if (!utf8_prepare_file(contents, error))
        return fail_within(error, "%s", source_path(file->source, file->index).text);
    return true;
}

static void warn_at_line(const json_file_t *file, int line, const char *message) {
    findings_add(file->source->findings, FINDING_WARNING,
                 source_path(file->source, file->index).text, line, "%s", message);
}

static bool charge_for_tree(const json_file_t *file, const char *text, cr_error *error) {
    const int64_t size = json_estimate_tree_size(text);
    if (size > TREE_SIZE_LIMIT)
        return fail(error, CR_DAMAGED, "%s: parsed, it would pass the limit of %d bytes",
                    source_path(file->source, file->index).text, TREE_SIZE_LIMIT);
    return source_charge(file->source, file->index, COST_PARSED, size, error);
}

static json_object *parse_list(const char *text) {
    json_object *value = json_tokener_parse(text);
    if (json_object_is_type(value, json_type_array)) return value;
    json_object_put(value);
    return NULL;
}

static bool parse(json_file_t *file, text_t text, bool may_be_list, cr_error *error) {
    const bool is_built_in = !file->source->quota;
    if (!is_built_in) {
        if (!charge_for_tree(file, text.data, error)) return false;
        // Minecraft also reads such a file: the stray bytes are usually in a comment or a credit.
        if (!utf8_is_valid(text)) warn_at_line(file, 0, NOT_UTF8_MESSAGE);
    }

    text_t parsed;
    file->root = json_parse_object(text.data, &parsed, error);
    if (!file->root && may_be_list) file->root = parse_list(text.data);
    if (!file->root)
        return fail_within(error, "%s:%d", source_path(file->source, file->index).text,
                           text_last_line(parsed));

    // Minecraft ignores the rest too, but the likely cause is a closing brace too many.
    const text_t rest = text_trim(text_of(parsed.data + parsed.length));
    if (rest.length > 0)
        warn_at_line(file, text_last_line(parsed), "the JSON ends here, and the rest is ignored");
    return true;
}

static bool open_file(json_file_t *file, const pack_source_t *source, int index, bool may_be_list,
                      cr_error *error) {
    *file = (json_file_t){.source = source, .index = index};
    buffer_t contents = {0};
    bool ok = read_text(file, &contents, error);
    if (ok) ok = parse(file, buffer_text(&contents), may_be_list, error);
    buffer_free(&contents);
    return ok;
}

bool json_open(json_file_t *file, const pack_source_t *source, int index, cr_error *error) {
    return open_file(file, source, index, false, error);
}

bool json_open_object_or_list(json_file_t *file, const pack_source_t *source, int index,
                              cr_error *error) {
    return open_file(file, source, index, true, error);
}

void json_close(json_file_t *file) {
    json_object_put(file->root);
    file->root = NULL;
}

const char *json_strict_text(json_file_t *file) { return json_serialise(file->root); }

// Finding a line means reading the file again. Past REREAD_LIMIT, findings have no line.
static int line_of(const json_file_t *file, const json_object *object, const char *key) {
    findings_t *findings = file->source->findings;
    buffer_t contents = {0};
    cr_error ignored;
    int line = 0;
    const bool is_worth_reading =
        json_object_is_type(object, json_type_object) && findings->reread_bytes < REREAD_LIMIT;
    if (is_worth_reading && read_text(file, &contents, &ignored))
        line = json_find_line((const char *)contents.data, file->root, object, key);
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

void json_report_error(const json_file_t *file, const json_object *object, const char *key,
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
    warn_at_line(file, line_of(file, object, key), message);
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
