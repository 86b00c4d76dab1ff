// The properties and values that a blockstate file mentions.
#pragma once

#include "content/block/block.h"
#include "content/pack/json.h"

// The texts point into the JSON.
typedef struct {
    text_t name;
    text_t values[VALUE_LIMIT]; // in the order of their first mention
    int value_count;
    int case_count; // of the variants or multipart cases that test it
    int last_case;
} mention_t;

typedef struct {
    mention_t properties[PROPERTY_LIMIT];
    int count;
    int case_count;
    bool is_multipart;
} mentions_t;

bool mentions_gather(const json_file_t *file, mentions_t *mentions, cr_error *error);

// NULL if it is not mentioned.
mention_t *mentions_find(mentions_t *mentions, text_t name);
bool mention_has(const mention_t *mention, text_t value);

// Does nothing if the value is there. False if there is no room.
bool mention_add(mention_t *mention, text_t value);

// True for a file in Forge's own format, which is then reported once for its whole pack.
bool blockstate_is_forge(const json_file_t *file);
