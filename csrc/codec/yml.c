#include "codec/yml.h"

#include <assert.h>
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"

enum { SIZE_LIMIT = 16 * 1024 * 1024, DEPTH_LIMIT = 16, TOKEN_LIMIT = 20000 };

static bool start_parser(yaml_parser_t *parser, text_t text, cr_error *error) {
    if (!yaml_parser_initialize(parser)) return fail_no_memory(error);
    yaml_parser_set_input_string(parser, (const unsigned char *)text.data, text.length);
    return true;
}

static int depth_change(yaml_token_type_t type) {
    switch (type) {
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN: return 1;
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN: return -1;
    default: return 0;
    }
}

// libyaml's time grows with the square of the nesting, and of the number of anchors.
static bool check_limits(const char *path, text_t text, cr_error *error) {
    yaml_parser_t parser;
    if (!start_parser(&parser, text, error)) return false;
    bool ok = true;
    int depth = 0;
    for (int count = 1; ok; count++) {
        yaml_token_t token;
        // A syntax error is left for the real parse to report.
        if (!yaml_parser_scan(&parser, &token) || token.type == YAML_NO_TOKEN) break;
        depth += depth_change(token.type);
        if (depth > DEPTH_LIMIT || count > TOKEN_LIMIT)
            ok = fail(error, CR_DAMAGED, "%s:%zu: past the limit of %d levels or %d tokens", path,
                      token.start_mark.line + 1, DEPTH_LIMIT, TOKEN_LIMIT);
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return ok;
}

// For text in a bad encoding, libyaml gives only an offset.
static int problem_line(const yaml_parser_t *parser, text_t text) {
    if (parser->error != YAML_READER_ERROR) return (int)parser->problem_mark.line + 1;
    if (parser->problem_offset < text.length) text.length = parser->problem_offset;
    return text_last_line(text);
}

// For a tab in the indentation, libyaml says only that some character cannot start a token.
static const char *problem_of(const yaml_parser_t *parser, text_t text) {
    if (parser->error == YAML_SCANNER_ERROR) {
        for (size_t line = 0; line < parser->problem_mark.line; line++) text_split(&text, '\n');
        while (text_take_prefix(&text, " ")) continue;
        if (text_take_prefix(&text, "\t")) return "this line is indented with a tab; use spaces";
    }
    return parser->problem ? parser->problem : "unreadable";
}

// The line on which the next non-empty document starts, or 0.
static int find_next_document(yaml_parser_t *parser, text_t text) {
    int line = 0;
    for (bool has_more = true; has_more && !line;) {
        yaml_document_t next;
        if (!yaml_parser_load(parser, &next)) return problem_line(parser, text);
        const yaml_node_t *root = yaml_document_get_root_node(&next);
        has_more = root != NULL;
        if (root && root->start_mark.index != root->end_mark.index)
            line = (int)root->start_mark.line + 1;
        yaml_document_delete(&next);
    }
    return line;
}

static bool parse(yml_file_t *file, const char *path, text_t text, yml_t *root, cr_error *error) {
    file->path = path_format("%s", path);
    *root = (yml_t){file, NULL};
    yaml_parser_t parser;
    if (!start_parser(&parser, text, error)) return false;
    const bool ok = yaml_parser_load(&parser, &file->document);
    if (!ok)
        error_set(error, CR_DAMAGED, "%s:%d: bad YAML: %s%s", path, problem_line(&parser, text),
                  problem_of(&parser, text),
                  parser.error == YAML_READER_ERROR ? "; save it as UTF-8 text" : "");
    file->unread_line = ok ? find_next_document(&parser, text) : 0;
    yaml_parser_delete(&parser);
    if (!ok) return false;
    root->node = yaml_document_get_root_node(&file->document);
    if (yml_is_mapping(*root)) return true;
    root->node = NULL;
    yml_close(file);
    return fail(error, CR_DAMAGED, "%s: expected 'key: value' lines", path);
}

static bool parse_within_limits(yml_file_t *file, const char *path, text_t text, yml_t *root,
                                cr_error *error) {
    if (!check_limits(path, text, error)) return false;
    return parse(file, path, text, root, error);
}

bool yml_parse(yml_file_t *file, const char *path, text_t text, yml_t *root, cr_error *error) {
    // libyaml decodes the text. Only in UTF-8 can no-break spaces be replaced beforehand.
    if (!utf8_is_valid(text)) return parse_within_limits(file, path, text, root, error);

    buffer_t copy = {0};
    buffer_append(&copy, text.data, text.length);
    bool ok = utf8_prepare_file(&copy, error);
    if (ok) {
        utf8_replace_no_break_spaces(&copy);
        ok = parse_within_limits(file, path, buffer_text(&copy), root, error);
    } else {
        error_prefix(error, "%s", path);
    }
    buffer_free(&copy);
    return ok;
}

bool yml_open(yml_file_t *file, const char *path, yml_t *root, cr_error *error) {
    buffer_t text = {0};
    bool ok = file_read_all(path, SIZE_LIMIT, &text, error);
    if (ok) ok = parse(file, path, buffer_text(&text), root, error);
    buffer_free(&text);
    return ok;
}

void yml_close(yml_file_t *file) { yaml_document_delete(&file->document); }

bool yml_is_mapping(yml_t value) { return value.node && value.node->type == YAML_MAPPING_NODE; }
bool yml_is_list(yml_t value) { return value.node && value.node->type == YAML_SEQUENCE_NODE; }
bool yml_is_scalar(yml_t value) { return value.node && value.node->type == YAML_SCALAR_NODE; }

int yml_count(yml_t value) {
    const yaml_node_t *node = value.node;
    if (yml_is_list(value))
        return (int)(node->data.sequence.items.top - node->data.sequence.items.start);
    if (yml_is_mapping(value))
        return (int)(node->data.mapping.pairs.top - node->data.mapping.pairs.start);
    return 0;
}

static yml_t node_at(yml_t sibling, int id) {
    return (yml_t){sibling.file, &sibling.file->document.nodes.start[id - 1]};
}

yml_t yml_item(yml_t list_or_mapping, int index) {
    const yml_t parent = list_or_mapping;
    assert(index >= 0 && index < yml_count(parent));
    if (yml_is_list(parent)) return node_at(parent, parent.node->data.sequence.items.start[index]);
    return node_at(parent, parent.node->data.mapping.pairs.start[index].value);
}

yml_t yml_key(yml_t mapping, int index) {
    assert(yml_is_mapping(mapping) && index >= 0 && index < yml_count(mapping));
    return node_at(mapping, mapping.node->data.mapping.pairs.start[index].key);
}

text_t yml_text(yml_t scalar) {
    if (!yml_is_scalar(scalar)) return text_of("");
    return (text_t){(const char *)scalar.node->data.scalar.value, scalar.node->data.scalar.length};
}

// Ignores merge keys. Most lookups miss, so the first letter is compared before calling strcmp.
static yml_t find_own(yml_t mapping, const char *key) {
    const int count = yml_is_mapping(mapping) ? yml_count(mapping) : 0;
    for (int i = 0; i < count; i++) {
        const char *own = yml_text(yml_key(mapping, i)).data;
        if (own[0] == key[0] && !strcmp(own, key)) return yml_item(mapping, i);
    }
    return (yml_t){mapping.file, NULL};
}

yml_t yml_find(yml_t mapping, const char *key) {
    yml_t found = find_own(mapping, key);
    for (int depth = 0; !found.node && mapping.node && depth < MERGE_DEPTH_LIMIT; depth++) {
        mapping = find_own(mapping, "<<");
        found = find_own(mapping, key);
    }
    return found;
}

bool yml_read_flag(yml_t mapping, const char *key, bool *result, cr_error *error) {
    const yml_t value = yml_find(mapping, key);
    if (!value.node) return true;
    const char *word = yml_text(value).data;
    *result = ascii_equals_any_case(word, "true");
    if (*result || ascii_equals_any_case(word, "false")) return true;
    return yml_fail(value, error, "%s must be true or false, not '%s'", key, word);
}

bool yml_read_int(yml_t mapping, const char *key, int low, int high, int *result, cr_error *error) {
    const yml_t value = yml_find(mapping, key);
    if (!value.node) return true;
    int64_t number = 0;
    if (!text_to_integer(yml_text(value), 10, &number) || number < low || number > high)
        return yml_fail(value, error, "%s must be a whole number from %d to %d, not '%s'", key, low,
                        high, yml_text(value).data);
    *result = (int)number;
    return true;
}

int yml_line(yml_t value) { return value.node ? (int)value.node->start_mark.line + 1 : 1; }

void yml_locate_error(yml_t value, cr_error *error) {
    error_prefix(error, "%s:%d", value.file->path.text, yml_line(value));
}
