#include "content/item/table_values.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/suggest.h"

typedef struct {
    ARRAY_OF(item_t) members;
    int name_count; // of those that exist. A tag may be empty
} item_list_t;

static bool add_items(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    item_list_t *list = reader->context;
    item_set_t set;
    if (!table_item_set(reader, entry.name, entry.key, &set, error)) return false;
    if (!array_reserve(&list->members, set.count)) return fail_no_memory(error);
    for (int i = 0; i < set.count; i++) list->members.items[list->members.count++] = set.items[i];
    list->name_count++;
    return true;
}

bool table_item_list(table_reader_t *reader, yml_t names, item_set_t *set, cr_error *error) {
    if (!names.node) return true;
    item_list_t list = {0};
    void *context = reader->context;
    reader->context = &list;
    bool ok = table_read_names(reader, names, names, add_items, error);
    reader->context = context;
    if (ok && list.name_count == 0) ok = yml_fail(names, error, "this names no item that exists");
    if (ok) ok = table_make_set(reader, list.members.items, list.members.count, set, error);
    free(list.members.items);
    return ok;
}

bool table_event(const table_reader_t *reader, yml_t mapping, const char *key, cr_event_kind *kind,
                 cr_error *error) {
    static const char *const NAMES[] = {"break",  "place", "use",       "fizz", "eat",  "wear_out",
                                        "equip",  "craft", "smelt",     "open", "fill", "pour",
                                        "ignite", "fuse",  "fertilize", "work", "ring", "write",
                                        "sleep",  "death", NULL};
    static const cr_event_kind KINDS[] = {
        CR_EVENT_BREAK,    CR_EVENT_PLACE, CR_EVENT_USE,    CR_EVENT_FIZZ,  CR_EVENT_EAT,
        CR_EVENT_WEAR_OUT, CR_EVENT_EQUIP, CR_EVENT_CRAFT,  CR_EVENT_SMELT, CR_EVENT_OPEN,
        CR_EVENT_FILL,     CR_EVENT_POUR,  CR_EVENT_IGNITE, CR_EVENT_FUSE,  CR_EVENT_FERTILIZE,
        CR_EVENT_WORK,     CR_EVENT_RING,  CR_EVENT_WRITE,  CR_EVENT_SLEEP, CR_EVENT_DEATH};
    _Static_assert(COUNT_OF(NAMES) == COUNT_OF(KINDS) + 1, "each kind needs a name");
    int index = NO_INDEX;
    if (!table_choice(reader, mapping, key, NAMES, &index, error)) return false;
    if (index != NO_INDEX) *kind = KINDS[index];
    return true;
}

bool table_property(const block_t *block, yml_t name, int *property, cr_error *error) {
    *property = block_find_property(block, yml_text(name));
    if (*property != NO_INDEX) return true;
    suggester_t suggester = suggester_start(yml_text(name));
    for (int i = 0; i < block->property_count; i++)
        suggester_add(&suggester, block->properties[i].name);
    return yml_fail(name, error, "%s has no property '%s'%s", block->name, yml_text(name).data,
                    suggester_message(&suggester).text);
}

static bool read_allowed_values(const block_t *block, int property, yml_t values, uint64_t *allowed,
                                cr_error *error) {
    if (listed_count(values) > VALUE_LIMIT)
        return yml_fail(values, error, "a property has at most %d values", VALUE_LIMIT);
    for (int i = 0; i < listed_count(values); i++) {
        const yml_t value = listed_item(values, i);
        const int index = block_find_value(block, property, yml_text(value));
        if (index == NO_INDEX)
            return yml_fail(value, error, "%s has no value '%s' for %s", block->name,
                            yml_text(value).data, block->properties[property].name);
        *allowed |= UINT64_C(1) << index;
    }
    return true;
}

bool table_state_test(table_reader_t *reader, const block_t *block, yml_t when,
                      const state_test_t **result, cr_error *error) {
    if (!when.node) return true;
    if (!yml_is_mapping(when) || yml_count(when) > PROPERTY_LIMIT)
        return yml_fail(when, error, "when must map the block's properties to values");
    state_test_t *test = arena_zeroed(&reader->catalog->arena, sizeof *test);
    if (!test) return fail_no_memory(error);
    for (int i = 0; i < yml_count(when); i++) {
        int property = NO_INDEX;
        uint64_t allowed = 0;
        if (!table_property(block, yml_key(when, i), &property, error)) return false;
        if (!read_allowed_values(block, property, yml_item(when, i), &allowed, error)) return false;
        test->excluded[property] |= ~allowed;
    }
    *result = test;
    return true;
}
