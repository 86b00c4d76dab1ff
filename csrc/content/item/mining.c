#include "content/item/mining.h"

#include <math.h>

#include "content/item/table.h"

// The game ticks that a hardness of 1 takes at a speed of 1.
enum { HARVESTING_GAME_TICKS = 30, WASTING_GAME_TICKS = 100 };

static const double LEAST_SPEED = 0.01;    // so that a time in ticks is never too large to hold
static const double SAME_AS_HARDNESS = -1; // a resistance, while the table is being read

// For a block that no file describes. Any tool harvests it, so that nothing is lost by a guess.
static const block_mining_t USUAL = {.hardness = 1.5, .resistance = 1.5, .tool = TOOL_PICKAXE};

typedef struct mining {
    block_mining_t *blocks; // by the index of a defined block
} mining_table_t;

const block_mining_t *block_mining(const catalog_t *catalog, const registry_t *registry,
                                   state_t state) {
    const int block = defined_block_index(registry, state);
    return block == NO_INDEX ? &USUAL : &catalog->mining->blocks[block];
}

double block_hardness(const catalog_t *catalog, const registry_t *registry, state_t state) {
    return block_mining(catalog, registry, state)->hardness;
}

double block_blast_resistance(const catalog_t *catalog, const registry_t *registry, state_t state) {
    return block_mining(catalog, registry, state)->resistance;
}

// 0 if the tool does not suit the block.
static double suited_speed(const block_mining_t *block, const item_def_t *tool) {
    if (tool->tool == TOOL_NONE) return 0;
    if (tool->tool == block->tool) return tool->mining_speed;
    if (tool->tool == TOOL_SWORD) return block->sword_speed;
    return tool->tool == TOOL_SHEARS ? block->shears_speed : 0;
}

static bool harvests(const block_mining_t *block, const item_def_t *tool) {
    return block->tier == 0 || (suited_speed(block, tool) > 0 && tool->tier >= block->tier);
}

bool tool_harvests(const catalog_t *catalog, const registry_t *registry, item_t tool,
                   state_t state) {
    return harvests(block_mining(catalog, registry, state), catalog_item(catalog, tool));
}

double mining_rate(const catalog_t *catalog, const registry_t *registry, item_t tool,
                   state_t state) {
    // High enough to break a block in one game tick, however the miner is hindered.
    static const double AT_ONCE = 100;
    const block_mining_t *block = block_mining(catalog, registry, state);
    if (block->hardness < 0) return 0;
    if (block->hardness == 0) return AT_ONCE;
    const item_def_t *item = catalog_item(catalog, tool);
    const double suited = suited_speed(block, item);
    const double speed = suited > 0 ? fmax(suited, LEAST_SPEED) : 1;
    return speed / block->hardness /
           (harvests(block, item) ? HARVESTING_GAME_TICKS : WASTING_GAME_TICKS);
}

static bool read_tools(const table_reader_t *reader, yml_t keys, block_mining_t *block,
                       cr_error *error) {
    int tool = (int)block->tool;
    if (!table_choice(reader, keys, "tool", TOOL_NAMES, &tool, error)) return false;
    block->tool = (tool_t)tool;
    if (!yml_read_int(keys, "tier", 0, TIER_LIMIT, &block->tier, error)) return false;
    if (!table_number(keys, "sword_speed", 0, 1000, &block->sword_speed, error)) return false;
    if (!table_number(keys, "shears_speed", 0, 1000, &block->shears_speed, error)) return false;
    const bool has_tool =
        block->tool != TOOL_NONE || block->sword_speed > 0 || block->shears_speed > 0;
    if (block->tier > 0 && !has_tool) return yml_fail(keys, error, "a tier needs a tool");
    return true;
}

static bool read_block(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    static const char *const KEYS[] = {"hardness",    "resistance",   "tool", "tier",
                                       "sword_speed", "shears_speed", "also", NULL};
    const block_t *block = NULL;
    if (!table_block(reader, entry.name, entry.key, &block, error)) return false;
    if (!table_check_keys(entry.value, KEYS, error)) return false;
    block_mining_t *kept = &reader->catalog->mining->blocks[block - reader->registry->blocks];

    // A built-in entry is complete. A pack's changes only the keys that it has.
    block_mining_t changed =
        reader->source ? *kept : (block_mining_t){.resistance = SAME_AS_HARDNESS};
    if (!table_number(entry.value, "hardness", -1, 10000, &changed.hardness, error)) return false;
    if (!table_number(entry.value, "resistance", 0, 1e7, &changed.resistance, error)) return false;
    if (!read_tools(reader, entry.value, &changed, error)) return false;
    *kept = changed;
    return true;
}

bool mining_load(table_reader_t *reader, cr_error *error) {
    static const double UNBREAKABLE_RESISTANCE = 3600000;
    const registry_t *registry = reader->registry;
    const int count = registry->defined_block_count;
    mining_table_t *table = arena_alloc(&reader->catalog->arena, sizeof *table);
    block_mining_t *blocks = arena_alloc(&reader->catalog->arena, (size_t)count * sizeof *blocks);
    if (!table || !blocks) return fail_no_memory(error);
    table->blocks = blocks;
    reader->catalog->mining = table;

    // What can be walked through, such as a plant, breaks at once.
    for (int i = 0; i < count; i++) {
        blocks[i] = USUAL;
        blocks[i].resistance = SAME_AS_HARDNESS;
        if (registry->collision[registry->blocks[i].default_state].count == 0)
            blocks[i].hardness = 0;
    }
    if (!table_read(reader, "mining", read_block, error)) return false;
    for (int i = 0; i < count; i++) {
        if (blocks[i].resistance != SAME_AS_HARDNESS) continue;
        blocks[i].resistance = blocks[i].hardness < 0 ? UNBREAKABLE_RESISTANCE : blocks[i].hardness;
    }
    return true;
}
