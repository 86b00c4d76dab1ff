#include "content/item/loot.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/behaviour/behaviour.h"
#include "content/block/selector.h"
#include "content/item/table_values.h"

enum { CERTAIN = 1000000, ROLL_LIMIT = 64 };
enum { DROP_COST = 1024 }; // to a pack's quota

typedef struct {
    item_t item;
    int least, most;    // a count below 1 drops nothing
    int count_property; // whose value is the count, or NO_INDEX
    int chance;         // out of CERTAIN
    int rolls;
    tool_t tool;              // the only kind that gets it, or TOOL_NONE
    const state_test_t *when; // or NULL
    bool stops;               // if it drops, the later ones do not
} drop_t;

typedef struct {
    const drop_t *drops;
    int count;
    bool is_given; // otherwise the block drops its own item
} block_loot_t;

typedef struct loot {
    block_loot_t *blocks; // by the index of a defined block
} loot_table_t;

static void add_drop(loot_roll_t *roll, item_t item, int count) {
    if (item == ITEM_NONE || count <= 0) return;
    int index = 0;
    while (index < roll->count && roll->drops[index].item != item) index++;
    assert(index < LOOT_LIMIT);
    if (index == roll->count) roll->count++;
    roll->drops[index].item = item;
    roll->drops[index].count += count;
}

// 0 if the value is not a number.
static int number_in_property(const block_t *block, state_t state, int property) {
    const char *value =
        block->properties[property].values[block_value_index(block, state, property)];
    int64_t number = 0;
    if (!text_to_integer(text_of(value), 10, &number) || number > STACK_LIMIT) return 0;
    return number < 0 ? 0 : (int)number;
}

// How many items it took to build the state.
static int placed_count(const block_t *block, state_t state) {
    const behaviour_t *behaviour = behaviour_of(block);
    if (behaviour->kind == KIND_SLAB)
        return strcmp(block_value(block, state, "type"), "double") ? 1 : 2;
    if (behaviour->stacks == NO_INDEX) return 1;
    return block_value_index(block, state, behaviour->stacks) + 1;
}

static bool meets_conditions(const drop_t *drop, const block_t *block, state_t state, tool_t tool) {
    if (drop->tool != TOOL_NONE && drop->tool != tool) return false;
    return !drop->when || block_state_passes(block, state, drop->when);
}

// A certain drop draws no random number.
static int roll_count(const drop_t *drop, const block_t *block, state_t state, uint64_t *random) {
    if (drop->chance < CERTAIN && random_below(random, CERTAIN) >= drop->chance) return 0;
    if (drop->count_property != NO_INDEX)
        return number_in_property(block, state, drop->count_property);
    if (drop->least == drop->most) return drop->least;
    return drop->least + random_below(random, drop->most - drop->least + 1);
}

loot_roll_t loot_roll(const catalog_t *catalog, const registry_t *registry, state_t state,
                      item_t tool, uint64_t *random) {
    loot_roll_t roll = {0};
    const int index = defined_block_index(registry, state);
    if (index == NO_INDEX) return roll;
    if (state >= registry->defined_state_count) state = registry->fallback_state[state];
    const block_t *block = &registry->blocks[index];
    const block_loot_t *loot = &catalog->loot->blocks[index];
    if (!loot->is_given) add_drop(&roll, catalog->item_of_block[index], placed_count(block, state));

    for (int i = 0; i < loot->count; i++) {
        const drop_t *drop = &loot->drops[i];
        if (!meets_conditions(drop, block, state, catalog_item(catalog, tool)->tool)) continue;
        int total = 0;
        for (int k = 0; k < drop->rolls; k++) {
            const int count = roll_count(drop, block, state, random);
            if (count > 0) total += count;
        }
        add_drop(&roll, drop->item, total);
        if (total > 0 && drop->stops) break;
    }
    return roll;
}

static bool to_count(yml_t value, int *count) {
    int64_t number = 0;
    if (!text_to_integer(yml_text(value), 10, &number)) return false;
    *count = (int)number;
    return number >= -STACK_LIMIT && number <= STACK_LIMIT;
}

static bool read_count(const block_t *block, yml_t count, drop_t *drop, cr_error *error) {
    if (!count.node) return true;
    drop->count_property = block_find_property(block, yml_text(count));
    if (drop->count_property != NO_INDEX) return true;
    const int length = listed_count(count);
    const bool is_read = (length == 1 || length == 2) &&
                         to_count(listed_item(count, 0), &drop->least) &&
                         to_count(listed_item(count, length - 1), &drop->most);
    if (is_read && drop->least <= drop->most) return true;
    return yml_fail(count, error,
                    "count must be a whole number up to %d, a range such as [1, 3], or one of the "
                    "block's properties",
                    STACK_LIMIT);
}

// A drop is an item's name, or a mapping.
static bool read_drop(table_reader_t *reader, const block_t *block, yml_t keys, drop_t *drop,
                      cr_error *error) {
    static const char *const KEYS[] = {"item", "count", "chance", "rolls", "tool",
                                       "when", "stop",  "also",   NULL};
    *drop =
        (drop_t){.least = 1, .most = 1, .count_property = NO_INDEX, .chance = CERTAIN, .rolls = 1};
    if (!yml_is_mapping(keys)) return table_item_value(reader, keys, &drop->item, error);
    if (!table_check_keys(keys, KEYS, error)) return false;

    const yml_t item = yml_find(keys, "item");
    drop->item = reader->catalog->item_of_block[block - reader->registry->blocks];
    if (item.node && !table_item_value(reader, item, &drop->item, error)) return false;
    if (drop->item == ITEM_NONE)
        return yml_fail(keys, error, "%s has no item of its own, so the drop must name one",
                        block->name);

    double chance = 1;
    int tool = TOOL_NONE;
    if (!table_number(keys, "chance", 0, 1, &chance, error)) return false;
    if (!table_choice(reader, keys, "tool", TOOL_NAMES, &tool, error)) return false;
    drop->chance = (int)(chance * CERTAIN + 0.5);
    drop->tool = (tool_t)tool;
    if (!yml_read_int(keys, "rolls", 1, ROLL_LIMIT, &drop->rolls, error)) return false;
    if (!yml_read_flag(keys, "stop", &drop->stops, error)) return false;
    if (!read_count(block, yml_find(keys, "count"), drop, error)) return false;
    return table_state_test(reader, block, yml_find(keys, "when"), &drop->when, error);
}

// An entry is a drop or a list of them, or has those under `drops`.
static bool read_block(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    static const char *const KEYS[] = {"drops", "also", NULL};
    const block_t *block = NULL;
    if (!table_block(reader, entry.name, entry.key, &block, error)) return false;
    yml_t list = yml_find(entry.value, "drops");
    if (list.node && !table_check_keys(entry.value, KEYS, error)) return false;
    if (!list.node) list = entry.value;
    const int count = listed_count(list);
    if (count > LOOT_LIMIT)
        return yml_fail(list, error, "a block has at most %d drops, not %d", LOOT_LIMIT, count);
    if (!table_charge(reader, (int64_t)count * DROP_COST, error)) return false;

    drop_t *drops = arena_alloc(&reader->catalog->arena, (size_t)count * sizeof *drops);
    if (!drops) return fail_no_memory(error);
    for (int i = 0; i < count; i++)
        if (!read_drop(reader, block, listed_item(list, i), &drops[i], error)) return false;
    reader->catalog->loot->blocks[block - reader->registry->blocks] =
        (block_loot_t){drops, count, .is_given = true};
    return true;
}

bool loot_load(table_reader_t *reader, cr_error *error) {
    arena_t *arena = &reader->catalog->arena;
    const size_t count = (size_t)reader->registry->defined_block_count;
    loot_table_t *table = arena_alloc(arena, sizeof *table);
    block_loot_t *blocks = arena_zeroed(arena, count * sizeof *blocks);
    if (!table || !blocks) return fail_no_memory(error);
    table->blocks = blocks;
    reader->catalog->loot = table;
    return table_read(reader, "loot", read_block, error);
}
