// Converts text components to an earlier version: from NBT back to JSON, and without what came
// later.
#include <stdio.h>

#include "base/numbers.h"
#include "codec/json.h"
#include "storage/upgrade/downgrade.h"

// An item of a list of several types is wrapped in a compound, under an empty name.
static nbt_node_t *unwrapped(nbt_node_t *node) {
    nbt_node_t *inner = node_get(node, "");
    return inner && !inner->next && !inner->previous ? inner : node;
}

// The parts of a component, in either version's spelling, that are components themselves.
static void visit_parts(upgrade_t *upgrade, nbt_node_t *text, step_t *step) {
    text = unwrapped(text);
    if (node_is(text, NBT_LIST)) {
        FOR_EACH_NODE (part, text) visit_parts(upgrade, part, step);
    }
    if (!node_is(text, NBT_COMPOUND)) return;
    nbt_node_t *hover = node_get(text, "hover_event");
    visit_parts(upgrade, node_get(hover, "value"), step);
    visit_parts(upgrade, node_get(hover, "name"), step);
    visit_parts(upgrade, node_get(text, "extra"), step);
    visit_parts(upgrade, node_get(text, "with"), step);
    visit_parts(upgrade, node_get(text, "separator"), step);
    step(upgrade, text);
}

static const struct {
    const char *name;
    int version;
} ADDED_FIELDS[] = {
    {"fallback", VERSION_1_19_4},
    {"shadow_color", VERSION_1_21_4},
    {"sprite", VERSION_1_21_9},
    {"player", VERSION_1_21_9},
};

// An item shown on hovering is not converted, so it cannot have components.
static void check_fields(upgrade_t *upgrade, nbt_node_t *text) {
    for (int i = 0; i < COUNT_OF(ADDED_FIELDS); i++)
        if (undoes(upgrade, ADDED_FIELDS[i].version) && node_get(text, ADDED_FIELDS[i].name))
            refuse_content(upgrade, "text with a", text_of(ADDED_FIELDS[i].name));
    const text_t action = node_text(node_get(node_get(text, "click_event"), "action"));
    if (undoes(upgrade, VERSION_1_21_6) && has_word("show_dialog custom", action))
        refuse_content(upgrade, "click event", action);
    const bool changes_items = upgrade->from >= VERSION_1_21_5 ? !reaches(upgrade, VERSION_1_21_5)
                                                               : undoes(upgrade, VERSION_1_20_5);
    if (changes_items && node_first(node_get(node_get(text, "hover_event"), "components")))
        refuse_content(upgrade, "hover event", text_of("show_item"));
}

static void downgrade_click_event(upgrade_t *upgrade, nbt_node_t *event) {
    node_rename(event, "url", "value");
    text_t command = node_text(node_rename(event, "command", "value"));
    if (text_equals(node_text(node_get(event, "action")), "run_command") && command.length > 0 &&
        command.data[0] != '/')
        node_put_text(event, "value", nbt_tree_join(&upgrade->tree, "/", command, ""));
    const nbt_node_t *page = take_integer(event, "page");
    if (!page) return;
    char number[sizeof "-9223372036854775808"];
    snprintf(number, sizeof number, "%lld", (long long)node_integer(page, 1));
    node_put_text(event, "value", text_of(number));
}

// Every version takes a UUID as a string.
static void downgrade_hover_event(upgrade_t *upgrade, nbt_node_t *event) {
    nbt_node_t *action = node_take(event, "action");
    if (!action) return;
    if (text_equals(node_text(action), "show_entity")) {
        node_rename(event, "id", "type");
        int32_t uuid[4];
        if (take_uuid(event, "uuid", uuid))
            node_put_text(event, "id", format_uuid(&upgrade->tree, uuid));
    }
    if (text_equals(node_text(action), "show_text")) node_rename(event, "value", "contents");
    else node_wrap(event, "contents");
    node_put(event, "action", action);
}

static void downgrade_events(upgrade_t *upgrade, nbt_node_t *text) {
    downgrade_click_event(upgrade, node_rename(text, "click_event", "clickEvent"));
    downgrade_hover_event(upgrade, node_rename(text, "hover_event", "hoverEvent"));
}

static json_object *to_json(nbt_node_t *node);

// Takes over `value`. False if memory ran out, for it or here.
static bool add_json(json_object *parent, nbt_node_t *source, json_object *value) {
    if (!value) return false;
    const bool is_array = json_object_is_type(parent, json_type_array);
    const char *key = is_array ? "" : nbt_tree_join(source->tree, "", source->tag.name, "").data;
    const int result = is_array ? json_object_array_add(parent, value)
                                : json_object_object_add(parent, key, value);
    if (result != 0) json_object_put(value);
    return result == 0;
}

// A byte in a compound is a flag. In a list, it is a translation's argument.
static json_object *children_to_json(nbt_node_t *node) {
    const bool is_list = node_is(node, NBT_LIST);
    json_object *parent = is_list ? json_object_new_array() : json_object_new_object();
    if (!parent) return NULL;
    FOR_EACH_NODE (child, node) {
        const bool is_flag = !is_list && node_is(child, NBT_BYTE);
        json_object *value =
            is_flag ? json_object_new_boolean(node_integer(child, 0) != 0) : to_json(child);
        if (add_json(parent, child, value)) continue;
        json_object_put(parent);
        return NULL;
    }
    return parent;
}

static json_object *ints_to_json(nbt_node_t *node) {
    json_object *array = json_object_new_array();
    for (int i = 0; array && i < nbt_count(node->tag); i++) {
        if (add_json(array, node, json_object_new_int(nbt_int_at(node->tag, i)))) continue;
        json_object_put(array);
        return NULL;
    }
    return array;
}

// Strings stay in modified UTF-8, since the JSON goes back into NBT.
static json_object *to_json(nbt_node_t *node) {
    node = unwrapped(node);
    if (node_is(node, NBT_LIST) || node_is(node, NBT_COMPOUND)) return children_to_json(node);
    if (node_is(node, NBT_INT_ARRAY)) return ints_to_json(node);
    if (node_is_integer(node)) return json_object_new_int64(node_integer(node, 0));
    if (node_is(node, NBT_FLOAT) || node_is(node, NBT_DOUBLE))
        return json_object_new_double(node_number(node, 0));
    const text_t text = node_text(node);
    return json_object_new_string_len(text.data, (int)text.length);
}

static void replace_with_json(nbt_node_t *text) {
    json_object *value = to_json(text);
    const char *json =
        value ? json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE) : NULL;
    if (json) node_assign_text(text, text_of(json));
    else nbt_tree_note_no_memory(text->tree);
    json_object_put(value);
}

// The JSON is left as it is.
static nbt_node_t *parsed_copy(upgrade_t *upgrade, nbt_node_t *json) {
    nbt_node_t *copy = node_create(json, NBT_COMPOUND);
    node_assign_text(copy, node_text(json));
    if (copy) upgrade_text_to_nbt(upgrade, copy);
    return copy;
}

void downgrade_text(upgrade_t *upgrade, nbt_node_t *text) {
    if (reaches(upgrade, VERSION_1_21_5)) {
        visit_parts(upgrade, text, check_fields);
    } else if (node_is(text, NBT_STRING) && upgrade->from < VERSION_1_21_5) {
        if (holds_text(text, "{")) visit_parts(upgrade, parsed_copy(upgrade, text), check_fields);
    } else {
        visit_parts(upgrade, text, check_fields);
        visit_parts(upgrade, text, downgrade_events);
        replace_with_json(text);
    }
}

bool find_plain_text(upgrade_t *upgrade, nbt_node_t *json, text_t *plain) {
    nbt_node_t *text = node_is(json, NBT_STRING) ? parsed_copy(upgrade, json) : NULL;
    nbt_node_t *words = node_get(text, "text");
    if (words && !words->next && !words->previous) text = words;
    *plain = node_text(text);
    return node_is(text, NBT_STRING);
}
