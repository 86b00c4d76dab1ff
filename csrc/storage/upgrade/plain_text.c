#include "storage/upgrade/plain_text.h"

#include <stdio.h>

#include "base/numbers.h"
#include "storage/upgrade/steps.h"

#define SECTION_SIGN "\xc2\xa7" // begins an old formatting code

// Arguments can be repeated within arguments, so a short text could otherwise take for ever. This
// counts its components and their characters, and is far more than a sign can show.
enum { WORK_FOR_EACH_BYTE = 16 };

typedef struct {
    buffer_t *out;
    int64_t work_left;
} flattener_t;

// Leaves out formatting codes, and turns a line break into a space.
static void put_characters(buffer_t *out, text_t text) {
    const size_t start = out->size;
    uint8_t *next = buffer_extend(out, text.length);
    if (!next) return;
    const uint8_t *first = next;
    for (size_t i = 0; i < text.length; i++) {
        const bool is_code = text.data[i] == SECTION_SIGN[0] && i + 2 < text.length &&
                             text.data[i + 1] == SECTION_SIGN[1] && (int8_t)text.data[i + 2] > 0;
        if (is_code) i += 2;
        else *next++ = text.data[i] == '\n' ? ' ' : (uint8_t)text.data[i];
    }
    out->size = start + (size_t)(next - first);
}

static void put_literal(flattener_t *flattener, text_t text) {
    flattener->work_left -= (int64_t)text.length;
    if (flattener->work_left >= 0) put_characters(flattener->out, text);
}

static void put_component(flattener_t *flattener, nbt_node_t *component);

static void put_argument(flattener_t *flattener, nbt_node_t *arguments, int64_t index) {
    nbt_node_t *argument = node_first(arguments);
    for (; argument && index > 0; index--, flattener->work_left--) argument = argument->next;
    put_component(flattener, argument);
}

// Takes "s", or a number and "$s", from the start of the text. The number counts from 1.
static bool take_specifier(text_t *text, int64_t *next_index, int64_t *index) {
    enum { MOST_DIGITS = 4 };
    if (text_take_prefix(text, "s")) {
        *index = (*next_index)++;
        return true;
    }
    text_t rest = {text->data, text->length > MOST_DIGITS ? MOST_DIGITS + 1 : text->length};
    const text_t digits = text_split(&rest, '$');
    rest = (text_t){text->data + digits.length, text->length - digits.length};
    if (!text_take_prefix(&rest, "$s") || !text_to_integer(digits, 10, index)) return false;
    (*index)--;
    *text = rest;
    return true;
}

static void put_translation(flattener_t *flattener, text_t format, nbt_node_t *arguments) {
    int64_t next_index = 0;
    while (flattener->work_left-- >= 0) {
        const bool has_specifier = text_contains(format, '%');
        put_literal(flattener, text_split(&format, '%'));
        if (!has_specifier) return;
        int64_t index = 0;
        if (take_specifier(&format, &next_index, &index)) {
            put_argument(flattener, arguments, index);
        } else {
            text_take_prefix(&format, "%");
            put_literal(flattener, text_of("%"));
        }
    }
}

// Only a running game can look up a key, a selector or a score, so those show as they are written.
static void put_content(flattener_t *flattener, nbt_node_t *compound) {
    static const char *const SHOWN[] = {"", "text", "keybind", "selector"};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        nbt_node_t *content = node_get(compound, SHOWN[i]);
        if (!content) continue;
        put_component(flattener, content);
        return;
    }
    nbt_node_t *fallback = node_get(compound, "fallback");
    nbt_node_t *key = node_get(compound, "translate");
    if (key)
        put_translation(flattener, node_text(fallback ? fallback : key),
                        node_get(compound, "with"));
    else
        put_component(flattener,
                      fallback ? fallback : node_get(node_get(compound, "score"), "value"));
}

static void put_component(flattener_t *flattener, nbt_node_t *component) {
    if (!component || flattener->work_left-- < 0) return;
    char number[sizeof "-9223372036854775808"] = "";
    if (node_is(component, NBT_LIST)) {
        FOR_EACH_NODE (part, component) put_component(flattener, part);
    } else if (node_is(component, NBT_COMPOUND)) {
        put_content(flattener, component);
        put_component(flattener, node_get(component, "extra"));
    } else if (node_is_integer(component)) {
        snprintf(number, sizeof number, "%lld", (long long)node_integer(component, 0));
        put_literal(flattener, text_of(number));
    } else if (node_is(component, NBT_DOUBLE)) {
        snprintf(number, sizeof number, "%g", nbt_real(component->tag, 0));
        put_literal(flattener, text_of(number));
    } else {
        put_literal(flattener, node_text(component));
    }
}

// Nearly all JSON is in one of the forms that Minecraft and Bukkit write for typed text. Finding
// the characters in those takes a fraction of the time that parsing does.
static bool find_typed_text(text_t json, text_t *typed) {
    static const char *const FORMS[][2] = {
        {"{\"text\":\"", "\"}"}, {"\"", "\""}, {"{\"extra\":[{\"text\":\"", "\"}],\"text\":\"\"}"}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        *typed = json;
        if (!text_take_prefix(typed, FORMS[i][0]) || !text_take_suffix(typed, FORMS[i][1]))
            continue;
        if (!text_contains(*typed, '"') && !text_contains(*typed, '\\')) return true;
    }
    return false;
}

bool put_plain_line(nbt_t text, int version, buffer_t *out, cr_error *error) {
    if (text.type == NBT_END) return true;
    const bool may_be_json = text.type == NBT_STRING && version < VERSION_1_21_5;
    text_t typed = nbt_string(text);
    if (may_be_json && text_equals(typed, "null")) return true; // an empty line, in 1.8
    if (text.type == NBT_STRING && (!may_be_json || find_typed_text(typed, &typed))) {
        put_characters(out, typed);
        return true;
    }
    upgrade_t upgrade = {.from = version};
    nbt_node_t *component = nbt_tree_open(&upgrade.tree, text);
    if (may_be_json) upgrade_text_to_nbt(&upgrade, component);
    put_component(&(flattener_t){out, WORK_FOR_EACH_BYTE * (text.end - text.payload)}, component);
    // A tree that ran out of steps has given all that the limit on work would allow.
    const bool ok = nbt_tree_check(&upgrade.tree, error) || is_tolerable(error);
    nbt_tree_free(&upgrade.tree);
    return ok;
}
