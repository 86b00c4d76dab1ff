// YAML files, through libyaml. A node that is absent or of the wrong kind reads as empty.
#pragma once

#include <yaml.h>

#include "base/error.h"
#include "base/map.h"
#include "os/file.h"

typedef struct {
    yaml_document_t document;
    path_t path;
    int unread_line; // where a second document starts, or 0
} yml_file_t;

typedef struct {
    yml_file_t *file;
    yaml_node_t *node; // NULL if absent
} yml_t;

// Both expect a mapping at the top level. yml_open is for the engine's own files. yml_parse is for
// a user's text, in UTF-8 or UTF-16: it applies limits, and uses `path` only in messages.
bool yml_open(yml_file_t *file, const char *path, yml_t *root, cr_error *error);
bool yml_parse(yml_file_t *file, const char *path, text_t text, yml_t *root, cr_error *error);
void yml_close(yml_file_t *file);

bool yml_is_mapping(yml_t value);
bool yml_is_list(yml_t value);
bool yml_is_scalar(yml_t value);

// The number of a list's items, or of a mapping's pairs.
int yml_count(yml_t value);
yml_t yml_item(yml_t list_or_mapping, int index);
yml_t yml_key(yml_t mapping, int index);
text_t yml_text(yml_t scalar);

int yml_line(yml_t value);

// Also looks through a chain of "<<" merge keys.
enum { MERGE_DEPTH_LIMIT = 16 };
yml_t yml_find(yml_t mapping, const char *key);

// These leave `*result` as it is when the key is absent.
bool yml_read_flag(yml_t mapping, const char *key, bool *result, cr_error *error);
bool yml_read_int(yml_t mapping, const char *key, int low, int high, int *result, cr_error *error);

// Puts the value's file and line before the error's message.
void yml_locate_error(yml_t value, cr_error *error);

#define yml_fail(value, error, ...) \
    (error_set(error, CR_DAMAGED, __VA_ARGS__), yml_locate_error(value, error), false)
