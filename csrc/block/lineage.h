// A definition together with the classes that it takes its missing keys from.
#pragma once

#include "base/map.h"
#include "pack/yml.h"

enum { LINEAGE_LIMIT = 8 };

// The definitions of data/classes/. All zeros is empty.
typedef struct {
    ARRAY_OF(yml_t) definitions;
    name_map_t by_name;
} classes_t;

bool classes_add(classes_t *classes, text_t name, yml_t definition, cr_error *error);
void classes_free(classes_t *classes);

typedef struct {
    yml_t layers[LINEAGE_LIMIT]; // the block's own definition, then its class, and so on
    int depth;
    int class_index; // of layers[1], or MAP_ABSENT
} lineage_t;

bool lineage_trace(const classes_t *classes, yml_t definition, lineage_t *lineage, cr_error *error);

// The nearest layer that has the key, or else the block's own.
yml_t lineage_owner(const lineage_t *lineage, const char *key);

static inline yml_t lineage_find(const lineage_t *lineage, const char *key) {
    return yml_find(lineage_owner(lineage, key), key);
}
