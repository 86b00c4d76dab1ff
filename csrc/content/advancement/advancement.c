#include "content/advancement/advancement.h"

#include <string.h>

#include "base/suggest.h"
#include "base/utf8.h"
#include "content/item/table_values.h"

enum { TITLE_LIMIT = 64, TEXT_LIMIT = 256, COUNT_LIMIT = 4096, DEPTH_LIMIT = 4096 };

int advancement_find(const advancement_table_t *table, text_t name) {
    for (int i = 0; i < table->count; i++)
        if (text_equals(name, table->all[i].name)) return i;
    return NO_INDEX;
}

// A name with no namespace is looked for in the file's own, and then among the built-in ones.
static int find_from_file(const table_reader_t *reader, const char *name) {
    resource_name_t own;
    int index = NO_INDEX;
    if (table_own_name(reader, name, &own))
        index = advancement_find(reader->context, catalog_short_name(text_of(own.text)));
    return index != NO_INDEX ? index : advancement_find(reader->context, text_of(name));
}

static bool is_one_line(text_t text) {
    for (size_t i = 0; i < text.length; i++)
        if ((uint8_t)text.data[i] < ' ') return false;
    return utf8_is_valid(text);
}

static bool read_line(const table_reader_t *reader, yml_t keys, const char *key, int limit,
                      const char **line, cr_error *error) {
    const yml_t value = yml_find(keys, key);
    if (!value.node && *line) return true;
    if (!value.node) return yml_fail(keys, error, "an advancement needs a %s", key);
    const text_t text = text_trim(yml_text(value));
    if (text.length == 0 || text.length > (size_t)limit || !is_one_line(text))
        return yml_fail(value, error, "%s must be one line of 1 to %d bytes", key, limit);
    *line = allocated(arena_string(&reader->catalog->arena, text), error);
    return *line != NULL;
}

// A parent comes before its children, so the tree has no cycle.
static bool read_parent(const table_reader_t *reader, yml_t keys, int own_index, int *parent,
                        cr_error *error) {
    const advancement_table_t *table = reader->context;
    const yml_t value = yml_find(keys, "parent");
    resource_name_t name;
    if (!value.node) return true;
    if (!table_text(reader, value, &name, error)) return false;
    *parent = find_from_file(reader, name.text);
    if (*parent != NO_INDEX && *parent < own_index) return true;
    suggester_t suggester = suggester_start(text_of(name.text));
    for (int i = 0; i < own_index; i++) suggester_add(&suggester, table->all[i].name);
    return yml_fail(value, error, "no earlier advancement is named '%s'%s", name.text,
                    suggester_message(&suggester).text);
}

static bool read_goal(table_reader_t *reader, yml_t keys, bool is_new, advancement_t *advancement,
                      cr_error *error) {
    static const char *const GOALS[] = {
        [GOAL_HAVE] = "have", [GOAL_WEAR] = "wear", [GOAL_EVENT] = "event", [GOAL_DEPTH] = "below"};
    int given = 0;
    for (goal_kind_t goal = GOAL_HAVE; goal <= GOAL_DEPTH; goal++) {
        if (!yml_find(keys, GOALS[goal]).node) continue;
        given++;
        advancement->goal = goal;
        advancement->items = (item_set_t){0};
        advancement->needs_item = false;
        advancement->count = 1;
    }
    if (given > 1 || (given == 0 && is_new))
        return yml_fail(keys, error, "an advancement needs one of have, wear, event and below");
    const bool is_event = advancement->goal == GOAL_EVENT;
    const bool counts_items = !is_event && advancement->goal != GOAL_DEPTH;
    if (!is_event && yml_find(keys, "item").node)
        return yml_fail(keys, error, "item goes only with event");
    if (!counts_items && yml_find(keys, "count").node)
        return yml_fail(keys, error, "count goes only with have or wear");

    const yml_t items = yml_find(keys, counts_items ? GOALS[advancement->goal] : "item");
    advancement->needs_item |= items.node != NULL;
    if (!table_item_list(reader, items, &advancement->items, error)) return false;
    if (!table_event(reader, keys, "event", &advancement->event, error)) return false;
    if (!yml_read_int(keys, "count", 1, COUNT_LIMIT, &advancement->count, error)) return false;
    return yml_read_int(keys, "below", -DEPTH_LIMIT, DEPTH_LIMIT, &advancement->depth, error);
}

static bool make_name(const table_reader_t *reader, table_entry_t entry, const char **name,
                      cr_error *error) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789_.-/:";
    resource_name_t own;
    if (!table_own_name(reader, entry.name, &own) || own.text[strspn(own.text, LETTERS)] != '\0')
        return yml_fail(entry.key, error,
                        "'%s' cannot be an advancement's name, which is made of a-z, 0-9 and _.-/",
                        entry.name);
    const text_t text = catalog_short_name(text_of(own.text));
    *name = allocated(arena_string(&reader->catalog->arena, text), error);
    return *name != NULL;
}

// An entry for an advancement that exists changes only the keys that it gives.
static bool read_advancement(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    static const char *const KEYS[] = {"title", "text",  "icon", "parent", "have", "wear",
                                       "count", "event", "item", "below",  NULL};
    advancement_table_t *table = reader->context;
    const yml_t keys = entry.value;
    if (!table_check_keys(keys, KEYS, error)) return false;
    int index = find_from_file(reader, entry.name);
    const bool is_new = index == NO_INDEX;
    if (is_new) index = table->count;
    if (index == ADVANCEMENT_LIMIT)
        return yml_fail(entry.key, error, "there are more than %d advancements", ADVANCEMENT_LIMIT);

    advancement_t read = is_new ? (advancement_t){.parent = NO_INDEX} : table->all[index];
    if (is_new && !make_name(reader, entry, &read.name, error)) return false;
    if (!read_line(reader, keys, "title", TITLE_LIMIT, &read.title, error)) return false;
    if (!read_line(reader, keys, "text", TEXT_LIMIT, &read.text, error)) return false;
    if (!read_parent(reader, keys, index, &read.parent, error)) return false;
    if (!read_goal(reader, keys, is_new, &read, error)) return false;
    const yml_t icon = yml_find(keys, "icon");
    if (icon.node && !table_item_value(reader, icon, &read.icon, error)) return false;
    if (read.icon == ITEM_NONE) return yml_fail(keys, error, "an advancement needs an icon");
    table->all[index] = read;
    table->count += is_new;
    return true;
}

static bool index_goals(catalog_t *catalog, advancement_table_t *table, cr_error *error) {
    advancement_set_t *by_item =
        arena_zeroed(&catalog->arena, (size_t)catalog->item_count * sizeof *by_item);
    if (!by_item) return fail_no_memory(error);
    table->by_item = by_item;
    for (int i = 0; i < table->count; i++) {
        const advancement_t *advancement = &table->all[i];
        const uint64_t bit = UINT64_C(1) << i % 64;
        if (advancement->goal == GOAL_EVENT) continue;
        if (advancement->goal == GOAL_DEPTH) table->by_depth.words[i / 64] |= bit;
        for (int k = 0; k < advancement->items.count; k++)
            by_item[advancement->items.items[k]].words[i / 64] |= bit;
    }
    return true;
}

bool advancements_load(table_reader_t *reader, cr_error *error) {
    advancement_table_t *table = arena_zeroed(&reader->catalog->arena, sizeof *table);
    if (!table) return fail_no_memory(error);
    reader->catalog->advancements = table;
    reader->context = table;
    const bool ok = table_read(reader, "advancements", read_advancement, error);
    reader->context = NULL;
    return ok && index_goals(reader->catalog, table, error);
}
