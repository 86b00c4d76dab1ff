// Block classes, and the chain of them from which a definition inherits the keys that it lacks.
#pragma once

#include "base/map.h"
#include "codec/yml.h"

enum { INHERITANCE_LIMIT = 8 };

// The definitions of data/classes/. All zeros is empty.
typedef struct {
    ARRAY_OF(yml_t) definitions;
    name_map_t by_name;
} classes_t;

bool classes_add(classes_t *classes, text_t name, yml_t definition, cr_error *error);
void classes_free(classes_t *classes);

typedef struct {
    yml_t layers[INHERITANCE_LIMIT]; // the block's own definition, then its class, and so on
    int depth;
    int class_index; // of layers[1], or MAP_ABSENT
} inheritance_t;

bool inheritance_resolve(const classes_t *classes, yml_t definition, inheritance_t *inheritance,
                         cr_error *error);

// The nearest layer that has the key, or else the block's own.
yml_t inheritance_owner(const inheritance_t *inheritance, const char *key);

static inline yml_t inheritance_find(const inheritance_t *inheritance, const char *key) {
    return yml_find(inheritance_owner(inheritance, key), key);
}
