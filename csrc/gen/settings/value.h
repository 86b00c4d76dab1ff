// One value of the generator's settings, across a stack of YAML documents. Mappings merge key by
// key. Any other value replaces those below it, and null removes them.
#pragma once

#include "content/pack/stack.h"

enum { SETTING_LAYER_LIMIT = PACK_LIMIT + 2 };

typedef struct setting {
    yml_t layers[SETTING_LAYER_LIMIT]; // lowest first
    int count;                         // 0 if it is absent
    const struct setting *parent;
    const char *key;
} setting_t;

setting_t setting_child(const setting_t *parent, const char *key);

// The highest layer's node, which is absent if the setting is.
yml_t setting_value(const setting_t *setting);

// Appends a mapping's keys, in the order of their first mention. False if memory ran out.
bool setting_keys(const setting_t *setting, name_list_t *keys);

// Warns of each null in a mapping that has nothing below it to remove.
void setting_warn_of_unused_nulls(const setting_t *setting, findings_t *findings);

// Appends the merged value as JSON.
void setting_write(const setting_t *setting, buffer_t *json);

// Prefixes the error with the file, the line and the dotted name, such as biomes.desert.ground.
void setting_locate_error(const setting_t *setting, cr_error *error);

#define setting_fail(setting, error, ...) \
    (error_set(error, CR_BAD_ARGUMENT, __VA_ARGS__), setting_locate_error(setting, error), false)
