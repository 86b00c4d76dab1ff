// Collects the properties and values that a blockstate file tests, without knowing its block.
#pragma once

#include "content/block/block.h"
#include "content/pack/json.h"

// The texts point into the JSON.
typedef struct {
    text_t name;
    text_t values[VALUE_LIMIT]; // in the order of first use
    int value_count;
    int case_count; // of the variants or multipart cases that test it
    int last_case;  // the latest of those, counted from 1
} used_property_t;

typedef struct {
    used_property_t properties[PROPERTY_LIMIT];
    int count;
    int case_count;
    bool is_multipart;
} property_usage_t;

bool property_usage_collect(const json_file_t *file, property_usage_t *usage, cr_error *error);

// NULL if the file does not test the property.
used_property_t *property_usage_find(property_usage_t *usage, text_t name);
bool used_property_has(const used_property_t *property, text_t value);

// Does nothing if the value is there. False if there is no room.
bool used_property_add(used_property_t *property, text_t value);

// True for a file in Forge's own format, which is then reported once for its whole pack.
bool blockstate_is_forge(const json_file_t *file);
