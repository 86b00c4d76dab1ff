// JSON files, through json-c. The accessors take NULL, or a value of the wrong type, as absent.
#pragma once

#include <json-c/json.h>

#include "content/pack/source.h"

enum { JSON_SIZE_LIMIT = 4 * 1024 * 1024 };

typedef struct {
    json_object *root; // an object
    const pack_source_t *source;
    int index;
} json_file_t;

// Close it even if this fails.
bool json_open(json_file_t *file, const pack_source_t *source, int index, cr_error *error);
void json_close(json_file_t *file);

// The file as plain JSON, whatever liberties its text took. It lasts until the file is closed, and
// is NULL if memory ran out.
const char *json_strict_text(json_file_t *file);

// Puts the file, and the line of one of its objects' keys, before the error's message.
void json_locate_error(const json_file_t *file, const json_object *object, const char *key,
                       cr_error *error);

#define json_fail(file, object, key, error, ...) \
    (error_set(error, CR_DAMAGED, __VA_ARGS__), json_locate_error(file, object, key, error), false)

// These two add to the source's findings instead, and reading goes on.
void json_note(const json_file_t *file, const json_object *object, const char *key,
               const cr_error *error);
PRINTF_LIKE(4)
void json_warn(const json_file_t *file, const json_object *object, const char *key,
               const char *format, ...);

json_object *json_any(const json_object *object, const char *key);
json_object *json_member(const json_object *object, const char *key, json_type type);
const char *json_string(const json_object *object, const char *key);
double json_number(const json_object *object, const char *key, double fallback);
bool json_flag(const json_object *object, const char *key, bool fallback); // quoted or not
bool json_is_number(const json_object *value);                             // and finite as a float

// These two warn of a member of the wrong type.
json_object *json_expect(const json_file_t *file, const json_object *object, const char *key,
                         json_type type);
double json_expect_number(const json_file_t *file, const json_object *object, const char *key,
                          double fallback);

int json_length(const json_object *array);
json_object *json_item(const json_object *array, int index);

// False unless the member is an array of exactly `count` finite numbers.
bool json_floats(const json_object *object, const char *key, float *values, int count);

// Runs over an object's members, in the file's order, as `entry`.
#define JSON_FOR_EACH(entry, object) \
    for (const struct lh_entry *(entry) = json_first_entry(object); entry; (entry) = (entry)->next)

const struct lh_entry *json_first_entry(const json_object *object);
static inline const char *json_entry_key(const struct lh_entry *entry) { return entry->k; }
static inline json_object *json_entry_value(const struct lh_entry *entry) {
    return lh_entry_v(entry);
}
