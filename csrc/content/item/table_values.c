#include "content/item/table_values.h"

#include <stdlib.h>

#include "base/numbers.h"

typedef ARRAY_OF(item_t) item_list_t;

static bool add_items(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    item_list_t *list = reader->context;
    item_set_t set;
    if (!table_item_set(reader, entry.name, entry.key, &set, error)) return false;
    if (!array_reserve(list, set.count)) return fail_no_memory(error);
    for (int i = 0; i < set.count; i++) list->items[list->count++] = set.items[i];
    return true;
}

bool table_item_list(table_reader_t *reader, yml_t names, item_set_t *set, cr_error *error) {
    if (!names.node) return true;
    item_list_t list = {0};
    void *context = reader->context;
    reader->context = &list;
    bool ok = table_read_names(reader, names, names, add_items, error);
    reader->context = context;
    if (ok && list.count == 0) ok = yml_fail(names, error, "this names no item that exists");
    if (ok) ok = table_make_set(reader, list.items, list.count, set, error);
    free(list.items);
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
