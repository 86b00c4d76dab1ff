// One of a pack's JSON files. Errors and warnings about it name the file and the line.
#pragma once

#include "codec/json.h"
#include "content/pack/source.h"

enum { JSON_SIZE_LIMIT = 4 * 1024 * 1024 };

typedef struct {
    json_object *root; // an object, unless json_open_object_or_list opened it
    const pack_source_t *source;
    int index; // among the source's files
} json_file_t;

// Close it even if this fails.
bool json_open(json_file_t *file, const pack_source_t *source, int index, cr_error *error);
// Some of Bedrock's files are lists.
bool json_open_object_or_list(json_file_t *file, const pack_source_t *source, int index,
                              cr_error *error);
void json_close(json_file_t *file);

// The file as standard JSON, without comments or trailing commas. The string lasts until the file
// is closed, and is NULL if memory ran out.
const char *json_strict_text(json_file_t *file);

// Puts the file, and the line of one of its objects' keys, before the error's message.
void json_locate_error(const json_file_t *file, const json_object *object, const char *key,
                       cr_error *error);

#define json_fail(file, object, key, error, ...) \
    (error_set(error, CR_DAMAGED, __VA_ARGS__), json_locate_error(file, object, key, error), false)

// These two record an error or a warning in the pack's findings, so that loading can go on.
void json_report_error(const json_file_t *file, const json_object *object, const char *key,
                       const cr_error *error);
PRINTF_LIKE(4)
void json_warn(const json_file_t *file, const json_object *object, const char *key,
               const char *format, ...);

// Like json_member and json_number, but these warn if the member has the wrong type.
json_object *json_expect(const json_file_t *file, const json_object *object, const char *key,
                         json_type type);
double json_expect_number(const json_file_t *file, const json_object *object, const char *key,
                          double fallback);
