// Upgrades text components: names, lore, signs and the pages of books.
#include "codec/modified_utf8.h"
#include "content/pack/json.h"
#include "storage/upgrade/steps.h"

enum { JSON_DEPTH_LIMIT = 128 };

static bool is_component(json_object *value) {
    if (json_object_is_type(value, json_type_array)) return is_component(json_item(value, 0));
    return json_object_is_type(value, json_type_string) || json_first_entry(value);
}

// NULL unless the whole string is a component. A bare number or word is plain text.
static json_object *parse(nbt_node_t *string) {
    const text_t text = text_trim(node_text(string));
    if (text.length < 2 || !text_contains(text_of("\"{["), text.data[0])) return NULL;
    json_tokener *tokener = json_tokener_new_ex(JSON_DEPTH_LIMIT);
    if (!tokener) {
        nbt_tree_note_no_memory(string->tree);
        return NULL;
    }
    json_object *value = json_tokener_parse_ex(tokener, text.data, (int)text.length);
    const bool is_whole = json_tokener_get_parse_end(tokener) == text.length;
    json_tokener_free(tokener);
    if (is_whole && is_component(value)) return value;
    json_object_put(value);
    return NULL;
}

bool is_json_text(nbt_node_t *string) {
    json_object *value = parse(string);
    json_object_put(value);
    return value != NULL;
}

bool holds_text(const nbt_node_t *string, const char *part) {
    const text_t text = node_text(string);
    return memmem(text.data, text.length, part, strlen(part)) != NULL;
}

void quote_text(nbt_node_t *string) {
    if (!node_is(string, NBT_STRING)) return;
    const text_t plain = node_text(string);
    json_object *value = json_object_new_string_len(plain.data, (int)plain.length);
    const char *json =
        value ? json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE) : NULL;
    if (json) node_assign_text(string, text_of(json));
    else nbt_tree_note_no_memory(string->tree);
    json_object_put(value);
}

void upgrade_text_to_json(upgrade_t *upgrade, nbt_node_t *node) {
    if (upgrade->from < VERSION_1_21_5 && !is_json_text(node)) quote_text(node);
}

// JSON's escapes decode to standard UTF-8, and NBT has Java's form.
static void put_string(nbt_node_t *parent, const char *name, text_t text) {
    buffer_t storage = {0};
    const text_t encoded = modified_utf8_encode(text, &storage);
    if (storage.failed) nbt_tree_note_no_memory(parent->tree);
    else node_put_text(parent, name, encoded);
    buffer_free(&storage);
}

static void put_json(nbt_node_t *parent, const char *name, json_object *value) {
    if (!parent) return;
    const json_type type = json_object_get_type(value);
    if (type == json_type_boolean) {
        node_put_integer(parent, name, NBT_BYTE, json_object_get_boolean(value));
    } else if (type == json_type_int) {
        node_put_integer(parent, name, NBT_INT, json_object_get_int(value));
    } else if (type == json_type_double) {
        node_put_real(parent, name, NBT_DOUBLE, json_object_get_double(value));
    } else if (type == json_type_string) {
        const size_t length = (size_t)json_object_get_string_len(value);
        put_string(parent, name, (text_t){json_object_get_string(value), length});
    } else if (type == json_type_array) {
        nbt_node_t *list = node_put_empty(parent, name, NBT_LIST);
        for (int i = 0; i < json_length(value); i++) put_json(list, "", json_item(value, i));
    } else if (type == json_type_object) {
        nbt_node_t *compound = node_put_empty(parent, name, NBT_COMPOUND);
        JSON_FOR_EACH (entry, value) {
            const text_t key = nbt_tree_join(parent->tree, json_entry_key(entry), text_of(""), "");
            put_json(compound, key.data, json_entry_value(entry));
        }
    }
}

static void upgrade_click_event(nbt_node_t *event) {
    const text_t action = node_text(node_get(event, "action"));
    if (text_equals(action, "open_url")) node_rename(event, "value", "url");
    if (text_equals(action, "run_command") || text_equals(action, "suggest_command"))
        node_rename(event, "value", "command");
    if (!text_equals(action, "change_page")) return;
    const nbt_node_t *value = node_take(event, "value");
    int64_t page = node_integer(value, 1);
    if (node_is(value, NBT_STRING) && !text_to_integer(node_text(value), 10, &page)) page = 1;
    node_put_integer(event, "page", NBT_INT, page < 1 ? 1 : page);
}

static void upgrade_events(nbt_node_t *text);

// False for the form before 1.16, in which an item or entity is a string of SNBT.
static bool upgrade_hover_event(nbt_node_t *event) {
    const text_t action = node_text(node_get(event, "action"));
    if (text_equals(action, "show_text")) {
        node_rename(event, "contents", "value");
        upgrade_events(node_get(event, "value"));
        return true;
    }
    nbt_node_t *contents = node_take(event, "contents");
    if (!contents) return false;
    if (node_is(contents, NBT_STRING)) node_wrap(contents, "id");
    if (text_equals(action, "show_entity")) {
        node_rename(contents, "id", "uuid");
        node_rename(contents, "type", "id");
        upgrade_events(node_get(contents, "name"));
    }
    FOR_EACH_NODE (field, contents)
        node_put_as(event, field->tag.name, node_remove(contents, field));
    return true;
}

// An event that cannot be upgraded keeps its old name. Minecraft ignores it, and still shows the
// text.
static void upgrade_events(nbt_node_t *text) {
    if (node_is(text, NBT_LIST)) {
        FOR_EACH_NODE (part, text) upgrade_events(part);
    }
    if (!node_is(text, NBT_COMPOUND)) return;
    upgrade_click_event(node_rename(text, "clickEvent", "click_event"));
    if (upgrade_hover_event(node_get(text, "hoverEvent")))
        node_rename(text, "hoverEvent", "hover_event");
    upgrade_events(node_get(text, "extra"));
    upgrade_events(node_get(text, "with"));
    upgrade_events(node_get(text, "separator"));
}

void upgrade_text_to_nbt(upgrade_t *upgrade, nbt_node_t *node) {
    (void)upgrade;
    json_object *value = parse(node);
    if (!value) return;
    nbt_node_t *holder = node_create(node, NBT_LIST);
    put_json(holder, "", value);
    json_object_put(value);
    node_assign(node, node_first(holder));
    upgrade_events(node);
}
