#include "gen/settings/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_plain(yml_t value) {
    return yml_is_scalar(value) && value.node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

static bool is_null(yml_t value) {
    const text_t text = yml_text(value);
    return is_plain(value) && (text_equals(text, "null") || text_equals(text, "~"));
}

setting_t setting_child(const setting_t *parent, const char *key) {
    setting_t child = {.parent = parent, .key = key};
    for (int i = 0; i < parent->count; i++) {
        const yml_t value = yml_find(parent->layers[i], key);
        if (!value.node) continue;
        if (!yml_is_mapping(value) || !yml_is_mapping(setting_value(&child))) child.count = 0;
        if (!is_null(value)) child.layers[child.count++] = value;
    }
    return child;
}

yml_t setting_value(const setting_t *setting) {
    return setting->count ? setting->layers[setting->count - 1] : (yml_t){0};
}

static bool is_listed(const name_list_t *keys, const char *key) {
    for (int i = 0; i < keys->count; i++)
        if (keys->items[i][0] == key[0] && !strcmp(keys->items[i], key)) return true;
    return false;
}

// A key is present unless the highest layer that mentions it sets it to null.
static bool is_present(const setting_t *setting, const yml_t *layer, int index, const char *key) {
    for (const yml_t *above = setting->layers + setting->count - 1; above > layer; above--)
        if (yml_find(*above, key).node) return !is_null(yml_find(*above, key));
    return !is_null(yml_item(*layer, index));
}

bool setting_keys(const setting_t *setting, name_list_t *keys) {
    for (const yml_t *layer = setting->layers; layer < setting->layers + setting->count; layer++) {
        for (int i = 0; yml_is_mapping(*layer) && i < yml_count(*layer); i++) {
            const char *key = yml_text(yml_key(*layer, i)).data;
            if (is_listed(keys, key) || !is_present(setting, layer, i, key)) continue;
            if (!array_push(keys, key)) return false;
        }
    }
    return true;
}

static void write_string(const char *text, buffer_t *json) {
    buffer_append_string(json, "\"");
    for (; *text; text++) {
        char escape[8];
        const bool is_special = (unsigned char)*text < ' ' || *text == '"' || *text == '\\';
        if (is_special) snprintf(escape, sizeof escape, "\\u%04x", *text);
        buffer_append(json, is_special ? escape : text, is_special ? strlen(escape) : 1);
    }
    buffer_append_string(json, "\"");
}

// YAML allows numbers that JSON does not, such as ".5" and "+1". Those are written as strings,
// which read back the same.
static bool is_json_number(const char *text) {
    static const char DIGITS[] = "0123456789";
    text += *text == '-';
    const size_t whole = strspn(text, DIGITS);
    if (whole == 0 || (whole > 1 && *text == '0')) return false;
    text += whole;
    if (*text == '.' && strspn(text + 1, DIGITS)) text += 1 + strspn(text + 1, DIGITS);
    if (*text != 'e') return *text == '\0';
    text += 1 + (text[1] == '-' || text[1] == '+');
    return *text && text[strspn(text, DIGITS)] == '\0';
}

static void write_plain_value(yml_t value, buffer_t *json) {
    const char *text = yml_text(value).data;
    if (yml_is_list(value)) {
        buffer_append_string(json, "[");
        for (int i = 0; i < yml_count(value); i++) {
            if (i > 0) buffer_append_string(json, ", ");
            write_plain_value(yml_item(value, i), json);
        }
        buffer_append_string(json, "]");
    } else if (is_json_number(text) || !strcmp(text, "true") || !strcmp(text, "false")) {
        buffer_append_string(json, text);
    } else {
        write_string(text, json);
    }
}

void setting_write(const setting_t *setting, buffer_t *json) {
    if (!yml_is_mapping(setting_value(setting))) {
        write_plain_value(setting_value(setting), json);
        return;
    }
    name_list_t keys = {0};
    json->failed |= !setting_keys(setting, &keys);
    buffer_append_string(json, "{");
    for (int i = 0; i < keys.count; i++) {
        const setting_t child = setting_child(setting, keys.items[i]);
        if (i > 0) buffer_append_string(json, ", ");
        write_string(child.key, json);
        buffer_append_string(json, ": ");
        setting_write(&child, json);
    }
    buffer_append_string(json, "}");
    free(keys.items);
}

static path_t dotted_name(const setting_t *setting) {
    if (!setting->parent) return path_format("settings");
    if (!setting->parent->parent) return path_format("%.80s", setting->key);
    return path_format("%s.%.80s", dotted_name(setting->parent).text, setting->key);
}

// Settings that a caller passed have no file, so a line number would mean nothing.
static bool is_from_file(yml_t value) { return value.file && value.file->path.text[0] == '/'; }

static bool is_mentioned_below(const setting_t *setting, const yml_t *layer, const char *key) {
    for (const yml_t *below = setting->layers; below < layer; below++)
        if (yml_find(*below, key).node) return true;
    return false;
}

void setting_warn_of_unused_nulls(const setting_t *setting, findings_t *findings) {
    for (const yml_t *layer = setting->layers; layer < setting->layers + setting->count; layer++) {
        for (int i = 0; yml_is_mapping(*layer) && i < yml_count(*layer); i++) {
            const yml_t key = yml_key(*layer, i);
            const char *name = yml_text(key).data;
            if (!is_null(yml_item(*layer, i)) || is_mentioned_below(setting, layer, name)) continue;
            findings_add(findings, FINDING_WARNING, key.file->path.text,
                         is_from_file(key) ? yml_line(key) : 0,
                         "there is no '%.80s' in %s to remove", name, dotted_name(setting).text);
        }
    }
}

void setting_locate_error(const setting_t *setting, cr_error *error) {
    error_prefix(error, "%s", dotted_name(setting).text);
    while (setting->count == 0 && setting->parent) setting = setting->parent;
    const yml_t value = setting_value(setting);
    if (is_from_file(value)) yml_locate_error(value, error);
}
