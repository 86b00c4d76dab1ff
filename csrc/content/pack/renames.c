#include "content/pack/renames.h"

#include <string.h>

bool renames_open(renames_t *renames, const char *assets, cr_error *error) {
    return yml_open(&renames->file, path_format("%s/data/renames.yml", assets).text, &renames->root,
                    error);
}

void renames_close(renames_t *renames) {
    if (renames->root.node) yml_close(&renames->file);
    renames->root.node = NULL;
}

// A pattern has at most one '*', which stands for any text that is not empty.
static bool matches(text_t pattern, text_t name, text_t *wildcard_text) {
    if (!text_contains(pattern, '*')) return text_compare(pattern, name) == 0;
    const text_t head = text_split(&pattern, '*');
    if (name.length <= head.length + pattern.length) return false;
    *wildcard_text = (text_t){name.data + head.length, name.length - head.length - pattern.length};
    return !memcmp(name.data, head.data, head.length) &&
           !memcmp(wildcard_text->data + wildcard_text->length, pattern.data, pattern.length);
}

// Replaces the pattern's '*' with the matched text, itself renamed if the table "words" lists it.
static path_t substitute(const renames_t *renames, text_t pattern, text_t wildcard_text) {
    if (!text_contains(pattern, '*')) return path_format("%.*s", TEXT_ARGS(pattern));
    const yml_t word = yml_find(yml_find(renames->root, "words"),
                                path_format("%.*s", TEXT_ARGS(wildcard_text)).text);
    if (word.node) wildcard_text = yml_text(word);
    const text_t head = text_split(&pattern, '*');
    return path_format("%.*s%.*s%.*s", TEXT_ARGS(head), TEXT_ARGS(wildcard_text),
                       TEXT_ARGS(pattern));
}

static bool holds_for_format(yml_t entry, int format) {
    if (format == FORMAT_UNDECLARED) return true;
    int64_t bound = 0;
    if (text_to_integer(yml_text(yml_find(entry, "before")), 10, &bound)) return format < bound;
    if (text_to_integer(yml_text(yml_find(entry, "since")), 10, &bound)) return format >= bound;
    return true;
}

path_t renames_apply(const renames_t *renames, const char *table, int format, text_t name) {
    const yml_t entries = yml_find(renames->root, table);
    for (int i = 0; i < yml_count(entries); i++) {
        text_t wildcard_text = {"", 0};
        if (!matches(yml_text(yml_key(entries, i)), name, &wildcard_text)) continue;
        const yml_t entry = yml_item(entries, i);
        if (!holds_for_format(entry, format)) continue;
        const yml_t new_name = yml_is_mapping(entry) ? yml_find(entry, "becomes") : entry;
        return substitute(renames, yml_text(new_name), wildcard_text);
    }
    return path_format("%.*s", TEXT_ARGS(name));
}
