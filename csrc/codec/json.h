// JSON, through json-c: parsing, typed accessors, and finding the line that a value came from.
// Every accessor treats NULL, or a value of the wrong type, as absent.
#pragma once

#include <json-c/json.h>

#include "base/error.h"
#include "base/text.h"

// Parses a text whose top level is an object, and returns NULL on failure. Comments and trailing
// commas are allowed. `parsed` is set to the text up to the object's end, or up to the error.
json_object *json_parse_object(const char *text, text_t *parsed, cr_error *error);

// An estimate of the bytes that the parsed text would take.
int64_t json_estimate_tree_size(const char *text);

// The value as standard JSON. The string lasts as long as the value, and is NULL if memory ran out.
const char *json_serialise(json_object *value);

// The line on which `key` of `object` was written, given the text that `root` was parsed from. If
// the key is missing, it is the line of the object. It is 0 if the object is not in the tree.
int json_find_line(const char *text, const json_object *root, const json_object *object,
                   const char *key);

json_object *json_any(const json_object *object, const char *key);
json_object *json_member(const json_object *object, const char *key, json_type type);
const char *json_string(const json_object *object, const char *key);
double json_number(const json_object *object, const char *key, double fallback);

// Accepts a boolean, or one written as a string.
bool json_flag(const json_object *object, const char *key, bool fallback);

// Whether the value is a number that is finite as a float.
bool json_is_number(const json_object *value);

int json_length(const json_object *array);
json_object *json_item(const json_object *array, int index);

// False unless the member is an array of exactly `count` finite numbers.
bool json_floats(const json_object *object, const char *key, float *values, int count);

// Iterates over an object's members, in the file's order.
#define JSON_FOR_EACH(entry, object) \
    for (const struct lh_entry *(entry) = json_first_entry(object); entry; (entry) = (entry)->next)

const struct lh_entry *json_first_entry(const json_object *object);
static inline const char *json_entry_key(const struct lh_entry *entry) { return entry->k; }
static inline json_object *json_entry_value(const struct lh_entry *entry) {
    return lh_entry_v(entry);
}
