// JSON files, through json-c. The accessors take NULL, or a value of the wrong type, as absent.
#pragma once

#include <json-c/json.h>

#include "base/error.h"

// Reads a file whose top level is an object. Release it with json_object_put.
json_object *json_read_file(const char *path, cr_error *error);

json_object *json_member(const json_object *object, const char *key, json_type type);
const char *json_string(const json_object *object, const char *key);
double json_number(const json_object *object, const char *key, double fallback);
bool json_flag(const json_object *object, const char *key, bool fallback);
int json_length(const json_object *array);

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
