#include "content/item/uses.h"

#include "content/item/table_values.h"

enum { USE_LIMIT = 64 };  // in one entry
enum { USE_COST = 4096 }; // to a pack's quota

static bool read_hand(table_reader_t *reader, yml_t keys, block_use_t *use, cr_error *error) {
    const yml_t put = yml_find(keys, "put");
    const yml_t with = yml_find(keys, "with");
    int tool = TOOL_NONE;
    bool is_empty = false;
    if (!table_choice(reader, keys, "tool", TOOL_NAMES, &tool, error)) return false;
    if (!yml_read_flag(keys, "empty_hand", &is_empty, error)) return false;
    if ((put.node != NULL) + (with.node != NULL) + (tool != TOOL_NONE) + is_empty > 1)
        return yml_fail(keys, error, "a use has at most one of put, with, tool and empty_hand");
    use->tool = (tool_t)tool;
    if (is_empty) use->hand = HAND_EMPTY;
    if (put.node) use->hand = HAND_PUTS;
    if (with.node) use->hand = HAND_ITEM;
    if (use->tool != TOOL_NONE) use->hand = HAND_TOOL;
    return table_item_list(reader, put.node ? put : with, &use->items, error);
}

static bool read_set(yml_t values, block_use_t *use, cr_error *error) {
    const block_t *block = use->into;
    use->set.state = block->default_state;
    if (!values.node) return true;
    if (!yml_is_mapping(values))
        return yml_fail(values, error, "set must map the block's properties to values");
    for (int i = 0; i < yml_count(values); i++) {
        int property = NO_INDEX;
        if (!table_property(block, yml_key(values, i), &property, error)) return false;
        const yml_t value = yml_item(values, i);
        const int index = block_find_value(block, property, yml_text(value));
        if (index == NO_INDEX)
            return yml_fail(value, error, "%s has no value '%.*s' for %s", block->name,
                            TEXT_ARGS(yml_text(value)), block->properties[property].name);
        use->set.state = block_with_value(block, use->set.state, property, index);
        use->set.given |= (uint16_t)(1 << property);
    }
    return true;
}

static bool read_block_name(const table_reader_t *reader, yml_t value, const block_t **block,
                            cr_error *error) {
    if (!value.node) return true;
    resource_name_t name;
    if (!table_text(reader, value, &name, error)) return false;
    return table_block(reader, name.text, value, block, error);
}

static bool read_change(const table_reader_t *reader, yml_t keys, block_use_t *use,
                        cr_error *error) {
    if (!read_block_name(reader, yml_find(keys, "into"), &use->into, error)) return false;
    if (!read_set(yml_find(keys, "set"), use, error)) return false;
    const yml_t increase = yml_find(keys, "increase");
    if (increase.node && !table_property(use->into, increase, &use->increase, error)) return false;
    double chance = 1;
    if (!table_number(keys, "chance", 0, 1, &chance, error)) return false;
    use->chance = (int)(chance * USE_CERTAIN + 0.5);
    if (!yml_read_int(keys, "release_game_ticks", 1, INT16_MAX, &use->release_game_ticks, error))
        return false;
    return yml_read_flag(keys, "lights_tnt", &use->lights_tnt, error);
}

static bool read_yield(const table_reader_t *reader, yml_t keys, block_use_t *use,
                       cr_error *error) {
    const yml_t gives = yml_find(keys, "gives");
    const yml_t drops = yml_find(keys, "drops");
    if (gives.node && !table_item_value(reader, gives, &use->gives, error)) return false;
    if (drops.node && !table_item_value(reader, drops, &use->drops, error)) return false;
    if (!yml_read_int(keys, "count", 1, STACK_LIMIT, &use->least, error)) return false;
    use->most = use->least;
    if (!yml_read_int(keys, "up_to", use->least, STACK_LIMIT, &use->most, error)) return false;
    if (!yml_read_int(keys, "hunger", 0, CR_FOOD_MAX, &use->hunger, error)) return false;
    return table_number(keys, "saturation", 0, CR_FOOD_MAX, &use->saturation, error);
}

static bool read_use(table_reader_t *reader, const block_t *named, yml_t keys, block_use_t *use,
                     cr_error *error) {
    static const char *const KEYS[] = {
        "from",       "put",   "with",  "tool",     "empty_hand", "when",
        "open_top",   "into",  "set",   "increase", "chance",     "release_game_ticks",
        "lights_tnt", "gives", "drops", "count",    "up_to",      "hunger",
        "saturation", "event", "also",  NULL};
    *use = (block_use_t){.block = named, .into = named, .increase = NO_INDEX, .least = 1};
    if (!table_check_keys(keys, KEYS, error)) return false;
    if (!read_block_name(reader, yml_find(keys, "from"), &use->block, error)) return false;
    if (!read_hand(reader, keys, use, error)) return false;
    if (!table_state_test(reader, use->block, yml_find(keys, "when"), &use->when, error))
        return false;
    if (!yml_read_flag(keys, "open_top", &use->needs_open_top, error)) return false;
    if (!read_change(reader, keys, use, error)) return false;
    if (!read_yield(reader, keys, use, error)) return false;
    use->event = use_is_blocks_own(use) ? CR_EVENT_USE : CR_EVENT_WORK;
    return table_event(reader, keys, "event", &use->event, error);
}

// An entry is a use or a list of them. They are tried before those of earlier entries, and an empty
// list removes those.
static bool read_block(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    const block_t *block = NULL;
    if (!table_block(reader, entry.name, entry.key, &block, error)) return false;
    const int count = listed_count(entry.value);
    if (count > USE_LIMIT)
        return yml_fail(entry.value, error, "an entry has at most %d uses, not %d", USE_LIMIT,
                        count);
    if (!table_charge(reader, (int64_t)count * USE_COST, error)) return false;
    const block_use_t **first = reader->catalog->uses->first;
    if (count == 0) {
        first[block - reader->registry->blocks] = NULL;
        return true;
    }
    block_use_t *uses = arena_alloc(&reader->catalog->arena, (size_t)count * sizeof *uses);
    if (!uses) return fail_no_memory(error);
    for (int i = 0; i < count; i++)
        if (!read_use(reader, block, listed_item(entry.value, i), &uses[i], error)) return false;
    for (int i = count - 1; i >= 0; i--) {
        const ptrdiff_t index = uses[i].block - reader->registry->blocks;
        uses[i].next = first[index];
        first[index] = &uses[i];
    }
    return true;
}

bool uses_load(table_reader_t *reader, cr_error *error) {
    arena_t *arena = &reader->catalog->arena;
    const size_t count = (size_t)reader->registry->defined_block_count;
    block_uses_t *table = arena_alloc(arena, sizeof *table);
    if (!table) return fail_no_memory(error);
    table->first = arena_zeroed(arena, count * sizeof(const block_use_t *));
    if (!table->first) return fail_no_memory(error);
    reader->catalog->uses = table;
    return table_read(reader, "uses", read_block, error);
}
