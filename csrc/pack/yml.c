#include "pack/yml.h"

#include <strings.h>

enum { SIZE_LIMIT = 16 * 1024 * 1024, MERGE_DEPTH_LIMIT = 16 };

static bool parse(yml_file_t *file, const buffer_t *text, cr_error *error) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) return fail_no_memory(error);
    yaml_parser_set_input_string(&parser, text->data, text->size);
    const bool ok =
        yaml_parser_load(&parser, &file->document) ||
        fail(error, CR_DAMAGED, "%s:%zu: bad YAML: %s", file->path.text,
             parser.problem_mark.line + 1, parser.problem ? parser.problem : "unreadable");
    yaml_parser_delete(&parser);
    return ok;
}

bool yml_open(yml_file_t *file, const char *path, yml_t *root, cr_error *error) {
    file->path = path_format("%s", path);
    buffer_t text = {0};
    const bool ok = file_read_all(path, SIZE_LIMIT, &text, error) && parse(file, &text, error);
    buffer_free(&text);
    if (!ok) return false;
    *root = (yml_t){file, yaml_document_get_root_node(&file->document)};
    if (yml_is_mapping(*root)) return true;
    yml_close(file);
    return fail(error, CR_DAMAGED, "%s: expected 'key: value' lines", path);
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
    return (yml_t){sibling.file, yaml_document_get_node(&sibling.file->document, id)};
}

yml_t yml_item(yml_t list_or_mapping, int index) {
    const yml_t parent = list_or_mapping;
    if (yml_is_list(parent)) return node_at(parent, parent.node->data.sequence.items.start[index]);
    return node_at(parent, parent.node->data.mapping.pairs.start[index].value);
}

yml_t yml_key(yml_t mapping, int index) {
    return node_at(mapping, mapping.node->data.mapping.pairs.start[index].key);
}

text_t yml_text(yml_t scalar) {
    return text_of(yml_is_scalar(scalar) ? (const char *)scalar.node->data.scalar.value : "");
}

static yml_t find_own(yml_t mapping, const char *key) {
    const int count = yml_is_mapping(mapping) ? yml_count(mapping) : 0;
    for (int i = 0; i < count; i++)
        if (text_equals(yml_text(yml_key(mapping, i)), key)) return yml_item(mapping, i);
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
    *result = !strcasecmp(word, "true");
    return *result || !strcasecmp(word, "false") ||
           yml_fail(value, error, "%s must be true or false, not '%s'", key, word);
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

void yml_locate_error(yml_t value, cr_error *error) {
    error_prefix(error, "%s:%zu", value.file->path.text,
                 value.node ? value.node->start_mark.line + 1 : 1);
}
